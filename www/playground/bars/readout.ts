import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { describeCell, describeSurface, superscript } from "../../view/describe.js";
import { describeStep } from "../study/outcome.js";
import { Part } from "../controls/part.js";

/** As many as crate/src/view/ground.rs draws. */
const BANDS = 10;

/** The line beside the tool's settings: a hint or the cell under the pointer, and the heat map's legend. */
@customElement("lifegate-readout")
export class Readout extends Part {
  static override styles = css`
    :host {
      display: flex;
      flex-wrap: wrap;
      align-content: center;
      align-items: center;
      justify-content: space-between;
      gap: 0 16px;
      padding: 0 12px;
      color: var(--muted);
      font-size: 13px;
      line-height: 1.2;
      container-type: inline-size;
    }
    p {
      min-width: 0;
      margin: 0;
      overflow-wrap: anywhere;
    }
    :host([brief]) p {
      flex: 0 1 auto;
      margin-block: 4px;
      padding: 3px 8px;
      border-radius: 6px;
      background: var(--surface);
    }
    .hint {
      color: var(--text);
      font-weight: 500;
    }
    .whereabouts b {
      color: var(--text);
    }
    .loss {
      color: var(--danger);
    }
    .legend {
      display: flex;
      align-items: center;
      gap: 6px;
      min-width: 0;
      white-space: nowrap;
      font-variant-numeric: tabular-nums;
    }
    .ramp {
      width: 110px;
      height: 12px;
      color: var(--live);
      font-size: 11px;
      line-height: 12px;
      text-align: center;
      border-radius: 3px;
      outline: 1px solid var(--line);
    }
    .key {
      margin-left: 8px;
    }
    .limit {
      padding: 0 6px;
      border-radius: 5px;
      background: var(--tint);
      color: var(--text);
      font-weight: 600;
    }
    @container (max-width: 980px) {
      .wide {
        display: none;
      }
    }
    /* Two lines, whatever their lengths, so that nothing jumps as the pointer moves. */
    @container (max-width: 700px) {
      p,
      .legend {
        flex-basis: 100%;
        font-size: 12px;
      }
      .ramp {
        flex: 0 1 110px;
        width: auto;
        min-width: 24px;
      }
    }
    @container (max-width: 340px) {
      .key:has(~ .limit) {
        display: none;
      }
    }
    @container (max-width: 240px) {
      .key {
        display: none;
      }
    }
  `;

  /** A notice has its place, so it says only what the pointer or a floating piece asks. */
  @property({ type: Boolean, reflect: true }) brief = false;
  @query(".ramp") private ramp?: HTMLElement;

  override connectedCallback(): void {
    super.connectedCallback();
    this.app.view.on("frame", () => this.requestUpdate(), this.signal);
  }

  override updated(): void {
    const { heat = [], live } = this.app.view.colours ?? {};
    const band = 100 / BANDS;
    const bands = `repeating-linear-gradient(90deg, transparent 0 ${band}%, color-mix(in srgb, ${live} 6%, transparent) 0 ${2 * band}%)`;
    this.ramp?.style.setProperty("background", `${bands}, linear-gradient(90deg, ${heat.join()})`);
  }

  #line(): TemplateResult | typeof nothing {
    const { view, board, welcoming, selection, toolbox } = this.app;
    const { size, rule, name, fill, hasGates, population } = board.status;
    const report = view.frame?.report;
    if (selection.overhangs) {
      return html`<p class="hint loss" role="status">
        Cells past the edge will be lost.<span class="wide"> Grow the board to keep them.</span>
      </p>`;
    }
    if (selection.floating)
      return this.brief ? nothing : html`<p class="hint">Drag to aim. Click or tap to place.</p>`;
    const draws = !["select", "pan"].includes(toolbox.brush.tool);
    if (draws && view.framing.isTooFarToDraw && view.pointer)
      return html`<p class="hint">Zoom in to draw. From here, a drag moves the view.</p>`;
    if (report) {
      const steps = (report.route?.length ?? 0) / 2 - 1;
      return html`<p>
        ${describeCell(report, board.status)}${steps > 0 ? ` · route of ${steps} step${steps > 1 ? "s" : ""}` : ""}
      </p>`;
    }
    if (this.brief) return nothing;
    if (toolbox.brush.tool === "select" && !selection.area)
      return html`<p class="hint">Drag to select cells.</p>`;
    const { cellLog2 } = view.camera.layout().viewport;
    if (toolbox.brush.tool === "pan" && cellLog2 === 0)
      return html`<p class="hint">Drag to move. Tap a cell to read it.</p>`;
    if (fill && !hasGates) {
      const isForLife = toolbox.brush.tool === "cell" && population === 0n;
      return html`<p class="hint">
        ${isForLife ? "Draw cells and press Play. " : nothing}Draw a gate to see distances.
      </p>`;
    }
    if (welcoming) return html`<p class="hint">Draw on the board, or point at a room.</p>`;
    const facts = [
      name,
      [size ? `${size.width}×${size.height}` : "Infinite", describeSurface(board.status)]
        .join(" ")
        .trim(),
      rule,
      cellLog2 > 0 && `1 dot is 2${superscript(cellLog2)} cells wide`,
    ];
    return html`<p>${facts.filter(Boolean).join(" · ")}</p>`;
  }

  /** Such as "3 right, 1 up, 2 generations on", and what will come of a floating piece. */
  #whereabouts(): TemplateResult | null {
    const { board, lookahead } = this.app;
    if (!board.status.selection) return null;
    const { offset, age } = board.status.selection;
    const parts = [describeStep(offset), age && `${age} generation${age === 1 ? "" : "s"} on`];
    return html`<p class="whereabouts" role="status">
      <b>${lookahead.outcome}</b> <span class="muted">${parts.filter(Boolean).join(", ")}</span>
    </p>`;
  }

  #legend(): TemplateResult | typeof nothing {
    const { view, board } = this.app;
    const { fill, hasGates } = board.status;
    const span = hasGates && view.look.shading === "heat" ? view.frame?.span : undefined;
    if (!fill || (span === undefined && fill.limit === undefined)) return nothing;
    // With weights, each band holds equally many rooms, and the middle is not half of the span.
    const middle = view.frame?.stops[BANDS / 2] ?? 0;
    const scale = html`Distance 0<span
        class="ramp"
        role="img"
        aria-label="Legend: distance from 0 to ${span}"
        >${2 * middle === span ? nothing : Math.round(middle)}</span
      >${span}<span class="key">× unreachable</span>`;
    return html`<div class="legend">
      ${span === undefined ? nothing : scale}
      ${fill.limit === undefined ? nothing : html`<span class="limit" title="Three dots mark a room past the limit">Limit ${fill.limit}</span>`}
    </div>`;
  }

  override render(): TemplateResult {
    if (this.brief)
      return html`${this.#line()}${this.app.selection.floating ? this.#whereabouts() : nothing}`;
    return html`${this.#line()}${this.#whereabouts() ?? this.#legend()}`;
  }
}
