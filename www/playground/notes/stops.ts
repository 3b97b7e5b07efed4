import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { ArrowUp, Trash2, Video, type IconNode } from "lucide";
import { PLAIN_PAUSE } from "../../view/tour.js";
import { icon } from "../../view/icon.js";
import type { Stop } from "../../lib/notes.js";
import { numberBox, textBox } from "../controls/box.js";
import { Panel, nested } from "../panels/panel.js";
import { earlierStopsWarning } from "./about.js";

const MOST_LISTED = 200;

/** Records a tour, and edits its stops. */
@customElement("lifegate-stops")
export class Stops extends Panel {
  static override styles = [
    Panel.styles,
    nested,
    css`
      li {
        padding-bottom: 8px;
      }
      .place {
        justify-content: start;
        padding: 0 6px;
      }
      .row:first-child {
        gap: 0;
      }
      .row > lifegate-box:last-child > .field {
        flex: 0 0 84px;
      }
    `,
  ];

  #changes: Promise<unknown> = Promise.resolve();

  /** Each change starts from the tour that the one before has left. */
  #change(change: (tour: Stop[]) => Stop[]): Promise<void> {
    const { app } = this;
    const done = this.#changes.then(() =>
      app.apply({ type: "annotate", tour: change(app.board.status.annotations.tour) }),
    );
    this.#changes = done.catch(() => {});
    return done;
  }

  #edit(index: number, changes: Partial<Stop>): Promise<void> {
    return this.#change((tour) => tour.with(index, { ...tour[index], ...changes }));
  }

  /** The generation and the view on screen. */
  #here(): Pick<Stop, "generation" | "view" | "follow"> {
    const generation = Number(this.app.board.status.generation);
    if (this.app.view.framing.follows) return { generation, view: undefined, follow: true };
    // On a screen of another shape, the space beside a bounded board is not worth keeping in view.
    const area = this.app.view.visibleArea(1);
    const cut = (cells: number): number => Math.trunc(cells * 100) / 100;
    const view = {
      x: cut(area.x),
      y: cut(area.y),
      width: cut(area.width),
      height: cut(area.height),
    };
    return { generation, view, follow: undefined };
  }

  #add(): Promise<void> {
    const stop = { ...this.#here(), pause: PLAIN_PAUSE };
    // A double click adds one stop.
    const isRepeat = (last?: Stop): boolean =>
      JSON.stringify([last?.generation, last?.view, last?.caption]) ===
      JSON.stringify([stop.generation, stop.view, null]);
    return this.#change((tour) => (isRepeat(tour.at(-1)) ? tour : [...tour, stop]));
  }

  #stop(stop: Stop, index: number): TemplateResult {
    const name = `stop ${index + 1}`;
    const tool = (
      label: string,
      picture: IconNode,
      work: () => unknown,
      disabled = false,
    ): TemplateResult =>
      html`<button
        class="quiet icon"
        aria-label=${label}
        title=${label}
        ?disabled=${disabled}
        @click=${() => this.attempt("tour", work)}
      >
        ${icon(picture)}
      </button>`;
    const raise = (tour: Stop[]): Stop[] =>
      tour.toSpliced(index - 1, 2, tour[index], tour[index - 1]);
    return html`<li role="group" aria-label="Stop ${index + 1}">
      <div class="row">
        <button
          class="quiet grow place"
          title="Go there"
          aria-pressed=${this.app.tour.index === index}
          @click=${() => this.app.tour.goTo(index)}
        >
          ${index + 1}. At generation ${stop.generation}
        </button>
        ${tool(`Set ${name} to this view and generation`, Video, () => this.#edit(index, this.#here()))}
        ${tool(`Move ${name} up`, ArrowUp, () => this.#change(raise), index === 0)}
        ${tool(`Delete ${name}`, Trash2, () => this.#change((tour) => tour.toSpliced(index, 1)))}
      </div>
      <div class="row">
        ${textBox({
          label: "Caption",
          value: (stop.caption ?? "").replaceAll("\n", "\\n"),
          commit: (text) =>
            this.#edit(index, { caption: text.replaceAll("\\n", "\n") || undefined }),
        })}
        ${numberBox({ label: "Seconds", value: stop.pause ?? PLAIN_PAUSE, min: 0, max: 3600, fractions: true, commit: (pause) => this.#edit(index, { pause }) })}
      </div>
    </li>`;
  }

  override render(): TemplateResult {
    const { stops } = this.app.tour;
    return html`<h3>Tour</h3>
      ${
        stops.length === 0
          ? html`<p class="muted">
              Run the board and frame what matters, then add a stop there. Readers play the tour, or
              go stop by stop.
            </p>`
          : html`<ul role="none">
              ${stops.slice(0, MOST_LISTED).map((stop, index) => this.#stop(stop, index))}
            </ul>`
      }
      ${stops.length > MOST_LISTED ? html`<p class="muted">The first ${MOST_LISTED} of ${stops.length} stops are listed.</p>` : nothing}
      ${this.action("tour", "Add stop", () => this.#add())} ${this.remarkAt("tour")}
      ${earlierStopsWarning(this.app)}`;
  }
}
