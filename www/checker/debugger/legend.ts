// Under the boards: what the rings, badges and line on them stand for. Its height is the same at
// every step, so that the controls below it hold still.
import { html, nothing, type TemplateResult } from "lit";
import { count } from "../run.js";
import { spellPlace } from "./diagram.js";
import type { RunState } from "./clock.js";
import { firstCells, ORDERS } from "./words.js";

/** More than fit on a line. */
const MOST_LISTED = 16;

function groupRow({ groups }: RunState, name: string, slot: number): TemplateResult {
  const group = groups.find((one) => one.slot === slot);
  const cells = group ? firstCells(group, MOST_LISTED) : [];
  const order = group && ORDERS[group.kind];
  const title = order ? `${name}, ${order}` : name;
  return html`<div class="group slot-${slot}" title=${title}>
    <code>${name}</code>
    <b>${group ? count(group.cells.length) : "–"}</b>
    <ol class="items" aria-label=${title}>
      ${cells.map((cell) => html`<li>${spellPlace(cell)}</li>`)}
    </ol>
  </div>`;
}

export function legendView(state: RunState): TemplateResult {
  const { cursors, path } = state.snapshot;
  return html`<div class="key" translate="no">
    <div class="cursors">
      ${cursors.map(
        (cursor, index) =>
          html`<code class=${index === 0 ? "current" : "near"}
            >${cursor.label} = ${spellPlace(cursor)}</code
          >`,
      )}
      ${path.length > 1 ? html`<span class="path">${count(path.length)} calls deep</span>` : nothing}
    </div>
    ${state.run.groupNames.map((name, slot) => groupRow(state, name, slot))}
  </div>`;
}
