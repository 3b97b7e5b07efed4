import { html, type TemplateResult } from "lit";
import type { CellView, Marks } from "./cell-view.js";
import "./grid.js";
import { build } from "./matrix.js";

export interface Area {
  x?: number;
  y?: number;
  width: number;
  height: number;
}

/** A grid over `area`, each cell drawn by `cell`. */
export function grid(
  caption: string,
  { x: left = 0, y: top = 0, width, height }: Area,
  cell: (x: number, y: number) => CellView,
  { editable = false } = {},
): TemplateResult {
  return html`<lifegate-grid
    caption=${caption}
    ?editable=${editable}
    .corner=${{ x: left, y: top }}
    .cells=${build(width, height, (x, y) => cell(left + x, top + y))}
  ></lifegate-grid>`;
}

/** A set or queue, spelled out. */
export function chips(label: string, items: (string | TemplateResult)[]): TemplateResult {
  return html`<div class="chips">
    <b>${label}</b>
    ${items.length === 0 ? html`<span class="muted">empty</span>` : ""}
    <ol aria-label=${label}>
      ${items.map((item) => html`<li>${item}</li>`)}
    </ol>
  </div>`;
}

/** Explains the marks on the boards above it. */
export function legend(meanings: Partial<Record<keyof Marks, string>>): TemplateResult {
  return html`<ul class="legend" aria-label="Legend">
    ${Object.entries(meanings).map(([mark, meaning]) => html`<li class=${mark}>${meaning}</li>`)}
  </ul>`;
}

/** One of a row of buttons of which one is chosen. Put them in a `.choice`. */
export function choice(label: string, chosen: boolean, choose: () => void): TemplateResult {
  return html`<button aria-pressed=${chosen} @click=${choose}>${label}</button>`;
}
