import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import type { Layout } from "../../view/lattice.js";
import type { Colours } from "../../view/colours.js";
import { spellCount } from "../../view/describe.js";
import type { Context } from "../../view/painter.js";
import type { Census, CensusRow, Sighting } from "../../lib/census.js";
import type { Rect } from "../../lib/options.js";
import { thumbnail } from "../export/thumbnail.js";
import { labelOf } from "../study/outcome.js";
import { ring } from "../study/paint.js";
import { cardStyles } from "./identity-card.js";
import { StudySection } from "./study-section.js";
import { Panel, nested } from "./panel.js";

const styles = css`
  .objects button {
    width: 100%;
    padding: 3px 8px 3px 3px;
    justify-content: start;
    gap: 10px;
    text-align: left;
    white-space: normal;
  }
  .picture,
  .picture img {
    flex: none;
    width: 48px;
    height: 40px;
    border-radius: 6px;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .words code {
    color: var(--muted);
  }
  .count {
    font-variant-numeric: tabular-nums;
  }
`;

/** Lists the objects that the board or the selection leaves, and lights those of a chosen row. */
@customElement("lifegate-census")
export class CensusList extends StudySection<"census"> {
  static override styles = [Panel.styles, nested, cardStyles, styles];

  protected readonly question = "census";
  @state() private chosen: CensusRow | null = null;

  /** A selection is run alone, so the board's own future is another. */
  protected get lasts(): boolean {
    return this.subject === "board";
  }

  /** How many generations the board is past the census's; negative before it. */
  #since({ generation }: Census): number {
    return (this.lasts ? Number(this.app.board.status.generation) : 0) - generation;
  }

  #whereNow({ x, y, width, height, period, dx, dy }: Sighting, since: number): Rect {
    const { size, edges } = this.app.board.status;
    const laps = Math.floor(since / period);
    const along = (start: number, side = 0): number =>
      edges === "wrap" ? ((start % side) + side) % side : start;
    return {
      x: along(this.origin.x + x + laps * dx, size?.width),
      y: along(this.origin.y + y + laps * dy, size?.height),
      width,
      height,
    };
  }

  protected paint(context: Context, layout: Layout, colours: Colours): void {
    const { answer, chosen } = this;
    if (!answer || !chosen || this.#since(answer) < 0) return;
    const sightings = answer.sightings[answer.objects.indexOf(chosen)] ?? [];
    const areas = sightings.map((sighting) => this.#whereNow(sighting, this.#since(answer)));
    ring(context, layout, areas, colours.gate);
  }

  async #choose(census: Census, row: CensusRow): Promise<string | void> {
    const { player, view } = this.app;
    this.chosen = this.chosen === row ? null : row;
    view.redraw();
    if (!this.chosen) return;
    if (census.sightings[census.objects.indexOf(row)].length === 0)
      return "They lie too far out to be marked.";
    if (this.#since(census) >= 0) return;
    if (!this.lasts) return "They are not on the board: the selection has yet to settle.";
    await player.goTo(BigInt(census.generation));
    view.framing.fit();
  }

  #row(census: Census, row: CensusRow): TemplateResult {
    const { apgcode, name, count } = row;
    const { colours } = this.app.view;
    const image = (address: string): TemplateResult => html`<img alt="" src=${address} />`;
    const picture = apgcode && colours && thumbnail(apgcode, colours).then(image, () => nothing);
    return html`<li>
      <button
        class="quiet"
        aria-pressed=${row === this.chosen}
        @click=${() => this.attempt("census", () => this.#choose(census, row))}
      >
        <span class="picture">${until(picture, nothing)}</span>
        <span class="words">
          <span class="name">${name ?? (apgcode ? "no name" : labelOf(row))}</span>
          <code>${apgcode ?? "large, or held by a wall or an edge"}</code>
        </span>
        <span class="count">${count.toLocaleString("en")}</span>
      </button>
    </li>`;
  }

  #summary({ generation, objects }: Census): string {
    const count = objects.reduce((sum, row) => sum + row.count, 0);
    const what =
      count === 0 ? "nothing" : `${count.toLocaleString("en")} object${count === 1 ? "" : "s"}`;
    const when = spellCount(BigInt(generation));
    return this.lasts
      ? `By generation ${when} it leaves ${what}.`
      : `Run alone for ${when} generations, it leaves ${what}.`;
  }

  override render(): TemplateResult {
    const { answer } = this;
    const label = this.app.selection.area ? "Census of the selection" : "Census";
    return html`
      ${this.askButton(label, "Stop the census")}
      <p role="status" class=${answer ? "" : "muted"}>
        ${answer ? this.#summary(answer) : "Lists the objects that are left once it settles."}
      </p>
      ${this.remarkAt("census")}
      ${
        answer
          ? html`<ul class="objects" aria-label="Objects">
              ${answer.objects.map((row) => this.#row(answer, row))}
            </ul>`
          : nothing
      }
    `;
  }
}
