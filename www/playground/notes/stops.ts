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

const describeStop = ({ generation, wavefront }: Stop): string =>
  wavefront === undefined
    ? `At generation ${generation}`
    : `Wavefront ${wavefront}${generation > 0 ? `, generation ${generation}` : ""}`;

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

  #add(): Promise<void> {
    const stop = { ...this.app.view.toStop(), pause: PLAIN_PAUSE };
    // A double click adds one stop.
    const isRepeat = (last?: Stop): boolean =>
      JSON.stringify([last?.generation, last?.view, last?.wavefront, last?.caption]) ===
      JSON.stringify([stop.generation, stop.view, stop.wavefront, null]);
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
          ${index + 1}. ${describeStop(stop)}
        </button>
        ${tool(`Set ${name} to this view and generation`, Video, () => this.#edit(index, this.app.view.toStop()))}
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
