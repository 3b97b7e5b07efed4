import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatDistances } from "../../lib/field.js";
import { defaultMoves, hasCorners, type FillOptions, type Moves } from "../../lib/fill.js";
import { optionalNumberBox } from "../controls/box.js";
import { checkbox, segments, slider } from "../controls/controls.js";
import { download, saveBoard } from "../export/text.js";
import { toggleField } from "../commands/shape.js";
import "./generate.js";
import { Panel, copyText } from "./panel.js";

const MOVE_LABELS = { four: "Four", six: "Six", eight: "Eight", octile: "Octile" };
const MOVE_NOTES = {
  four: "No diagonal steps.",
  six: "As on hexagons.",
  eight: "A diagonal costs 1.",
  octile: "A diagonal costs √2.",
};
const SHADING_LABELS = { heat: "Heat map", regions: "Regions", plain: "Plain" };
const LABEL_LABELS = { numbers: "Numbers", arrows: "Arrows", none: "None" };
/** The distance field: how it is computed, shown and exported. */
@customElement("lifegate-field-panel")
export default class FieldPanel extends Panel {
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.app.view.wavefront.hold();
  }

  /** Choosing an option turns the field on, so that its effect shows. */
  #set(changes: FillOptions): Promise<void> {
    return this.attempt("options", () => this.app.setFill(changes));
  }

  async #export(form: "csv" | "matrix"): Promise<string> {
    const { board, fillOptions } = this.app;
    return formatDistances(
      await board.ask("distances", fillOptions),
      board.status.size!.width,
      form,
    );
  }

  #options(): TemplateResult {
    const usual = defaultMoves(this.app.board.status.hexagonal);
    const { moves = usual, live = "block", cutCorners = false, limit } = this.app.fillOptions;
    // The usual moves are left unsaid, so that they follow the rule.
    const choose = (moves: Moves): Promise<void> =>
      this.#set({ moves: moves === usual ? undefined : moves });
    const limitBox = optionalNumberBox({
      label: "Limit",
      value: limit,
      min: 0,
      fractions: true,
      placeholder: "None",
      commit: (limit) => this.app.setFill({ limit }),
    });
    return html`<section>
      ${segments("Moves", MOVE_LABELS, moves, choose)}
      <div class="row">
        <div>
          <p class="muted">${MOVE_NOTES[moves]}</p>
          ${checkbox("Live cells block", live === "block", (blocks) => this.#set({ live: blocks ? "block" : "pass" }))}
          ${!hasCorners(moves) ? nothing : checkbox("Cut corners", cutCorners, (cutCorners) => this.#set({ cutCorners }))}
        </div>
        ${limitBox}
      </div>
      ${this.remarkAt("options")}
    </section>`;
  }

  #view(): TemplateResult {
    const { view, board } = this.app;
    const { shading, labels, route } = view.look;
    const { wavefront } = view;
    const { reach, farthest, spreading } = wavefront;
    if (!board.status.fill)
      return html`<section>
        ${this.action("options", "Show the distance field", () => toggleField(this.app))}
      </section>`;
    return html`<section>
      ${segments("Colour", SHADING_LABELS, shading, (shading) => view.restyle({ shading }))}
      ${segments("In each room, when zoomed in", LABEL_LABELS, labels, (labels) => view.restyle({ labels }))}
      ${checkbox("Route from the pointer to its gate", route, (route) => view.restyle({ route }))}
      <div class="row">
        <div class="grow">
          ${slider("Wavefront", reach, [0, farthest], (distance) => wavefront.slideTo(distance))}
        </div>
        <button
          ?disabled=${farthest === 0}
          @click=${() => (spreading ? wavefront.hold() : wavefront.spread())}
        >
          ${spreading ? "Hold" : "Spread"}
        </button>
      </div>
    </section>`;
  }

  #exports(): TemplateResult {
    const { app } = this;
    const { limit } = app.fillOptions;
    return html`<section>
      <h3>Export the distances</h3>
      <div class="row wrap">
        ${this.action("export", "Download CSV", async () => download(app.board, "distances.csv", await this.#export("csv")))}
        ${this.action("export", "Copy as array", () => copyText(this.#export("matrix")))}
      </div>
      ${this.remarkAt("export")}
      <p class="muted">
        -1 is blocked, 0 a gate, and 2147483647
        unreachable${limit === undefined ? "" : ` or past the limit of ${limit}`}.
      </p>
      <h3>Export the map</h3>
      <div class="row wrap">
        ${this.action("map", "Tiled map", () => saveBoard(app.board, "tiled"))}
        ${this.action("map", "Moving AI map", () => saveBoard(app.board, "movingai"))}
      </div>
      ${this.remarkAt("map")}
      <p class="muted">A Moving AI map holds walls alone. To open a map, drop it on the board.</p>
    </section>`;
  }

  /** One template for both kinds of board, so that the generator keeps what was typed into it. */
  override render(): TemplateResult {
    const { app } = this;
    const { size } = app.board.status;
    const unbounded = html`<section>
      <p>A distance field needs a bounded board, and this one is infinite.</p>
      ${this.action("options", "Show the distance field", () => toggleField(app))}
    </section>`;
    return html`
      ${size ? [this.#options(), this.#view()] : unbounded}
      <section><lifegate-generate .app=${app}></lifegate-generate></section>
      ${size ? this.#exports() : nothing}
    `;
  }
}
