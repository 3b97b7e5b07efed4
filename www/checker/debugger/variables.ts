// The call stack, and the variables of one call.
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Call, Shown, Snapshot, Variable } from "../recording/snapshot.js";
import { count } from "../run.js";
import { hasKeys, ORDERS, spellEntry, spellValue } from "./words.js";

/** Of a deep recursion, the outermost call and this many of the innermost are listed. */
const MOST_CALLS = 7;

export interface VariableChoices {
  /** The call whose variables are shown. By default, the innermost. */
  call?: number;
  chooseCall(call: number): void;
  isFollowed(call: number, name: string): boolean;
  follow?(call: number, name: string): void;
}

/** The index of the top level, among calls. */
export const TOP_LEVEL = -1;

const changeMark = (changed: boolean) =>
  changed ? html`<span class="spoken">, just changed</span>` : nothing;

function valueView({ name, value, grid }: Variable): TemplateResult {
  if (value.kind === "scalar" || value.kind === "tuple") return html`${spellValue(value)}`;
  if (grid !== undefined) return html`<span class="muted">drawn above</span>`;
  const { kind, type, items, length } = value;
  const item = (one: Shown) =>
    html`<li class=${one.changed ? "changed" : ""}>
      ${hasKeys(value) ? spellEntry(one) : spellValue(one)}
    </li>`;
  const order = length > 1 && (kind === "stack" ? "bottom first" : ORDERS[kind]);
  const more = length > items.length && `${count(length)} in all`;
  const notes = [type, length === 0 && "empty", order, more].filter(Boolean).join(", ");
  return html`<ol class="items" aria-label=${name}>
      ${items.map(item)}
    </ol>
    <small class="muted">${notes}</small>`;
}

function rows(variables: Variable[], call: number, choices: VariableChoices) {
  const follower = (name: string) =>
    html`<button
      class="name"
      title="Follow ${name}"
      aria-pressed=${choices.isFollowed(call, name)}
      @click=${() => choices.follow?.(call, name)}
    >
      ${name}
    </button>`;
  const isShort = ({ value, grid }: Variable) =>
    value.kind === "scalar" || value.kind === "tuple" || grid !== undefined;
  const shortFirst = variables.toSorted((a, b) => Number(isShort(b)) - Number(isShort(a)));
  return shortFirst.map(
    (variable) =>
      html`<tr class=${classMap({ changed: variable.changed, long: !isShort(variable) })}>
        <th scope="row">${choices.follow ? follower(variable.name) : variable.name}</th>
        <td>${valueView(variable)}${changeMark(variable.changed)}</td>
      </tr>`,
  );
}

function stack(calls: Call[], chosen: number, choices: VariableChoices) {
  const skipped = Math.max(0, calls.length - MOST_CALLS - 1);
  const entry = (index: number) =>
    html`<li>
      <button
        class="name"
        aria-pressed=${index === chosen}
        @click=${() => choices.chooseCall(index)}
      >
        ${calls[index].name} <span class="muted">line ${calls[index].line}</span>
      </button>
    </li>`;
  const inner = Array.from({ length: calls.length - skipped - 1 }, (_, at) => at + skipped + 1);
  return html`<ol class="calls" aria-label="Call stack">
    ${entry(0)} ${skipped > 0 ? html`<li class="muted">${count(skipped)} more</li>` : nothing}
    ${inner.map(entry)}
  </ol>`;
}

export function variablesView({ calls, globals }: Snapshot, choices: VariableChoices) {
  const chosen = Math.min(choices.call ?? Infinity, calls.length - 1);
  return html`<div class="variables" translate="no">
    ${calls.length > 0 ? stack(calls, chosen, choices) : nothing}
    <table aria-label="Variables">
      <tbody>
        ${rows(calls[chosen]?.variables ?? [], chosen, choices)}
      </tbody>
      <tbody>
        ${rows(globals, TOP_LEVEL, choices)}
      </tbody>
    </table>
  </div>`;
}
