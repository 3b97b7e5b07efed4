// Small templates that the bars and panels are made of.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../../view/icon.js";
import type { Action } from "../commands/actions.js";
import type { App } from "../app.js";
import { spellKey } from "./spell-key.js";

const tooltip = ({ label, keys }: Pick<Action, "label" | "keys">): string =>
  keys ? `${label} (${spellKey(keys[0])})` : label;

/** An action's button. Its label is in a `.caption`, which styles show or leave to screen readers. */
export function button(app: App, action: Action, style = "quiet icon"): TemplateResult {
  return html`<button
    class=${style}
    data-repeats
    title=${tooltip(action)}
    aria-pressed=${action.pressed ? String(action.pressed(app)) : nothing}
    ?disabled=${action.enabled?.(app) === false}
    @click=${() => app.run(action)}
  >
    ${action.icon ? icon(action.icon) : nothing}<span class="caption">${action.label}</span>
  </button>`;
}

export const buttons = (
  app: App,
  actions: Record<string, Action>,
  style?: string,
): TemplateResult[] => Object.values(actions).map((action) => button(app, action, style));

export const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** One choice among a few, as radio buttons that look like a segmented control. */
export function segments<Value extends string>(
  legend: string,
  labels: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => unknown,
): TemplateResult {
  return html`<fieldset class="segments">
    <legend>${legend}</legend>
    <div>
      ${(Object.keys(labels) as Value[]).map(
        (value) =>
          html`<label
            ><input
              type="radio"
              name=${legend}
              .checked=${live(value === chosen)}
              @change=${() => choose(value)}
            /><span>${labels[value]}</span></label
          >`,
      )}
    </div>
  </fieldset>`;
}

/** One choice among many. `labels` pairs each value with its words; any other value shows `other`. */
export function menu<Value extends string>(
  label: string,
  labels: [Value, string][],
  chosen: string,
  choose: (value: Value) => unknown,
  other = "",
): TemplateResult {
  const listed = labels.some(([value]) => value === chosen);
  const option = ([value, words]: [Value, string]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`;
  return field(
    label,
    html`<select @change=${(event: Event) => choose(inputOf(event).value as Value)}>
      ${listed ? nothing : html`<option disabled .selected=${live(true)}>${other}</option>`}
      ${labels.map(option)}
    </select>`,
  );
}

export const field = (label: string, control: TemplateResult): TemplateResult =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

export function checkbox(
  label: string,
  checked: boolean,
  set: (checked: boolean) => unknown,
): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event) => set(inputOf(event).checked)}
    />${label}
  </label>`;
}

export function slider(
  label: string,
  value: number,
  [min, max]: [number, number],
  set: (value: number) => unknown,
  shown = String(value),
): TemplateResult {
  return html`<label class="slider">
    <span>${label}</span>
    <input
      type="range"
      min=${min}
      max=${max}
      .value=${live(String(value))}
      aria-valuetext=${shown}
      @input=${(event: Event) => set(inputOf(event).valueAsNumber)}
    />
    <span class="value" aria-hidden="true">${shown}</span>
  </label>`;
}
