// The lists from which the reader chooses a problem and a language.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isRunnable, type Language, LANGUAGES } from "../languages.js";
import { PROBLEMS } from "../problems/index.js";
import type { Problem } from "../problems/problem.js";

const selectOf = ({ target }: Event) => target as HTMLSelectElement;

export function problemList(chosen: Problem, choose: (problem: Problem) => void): TemplateResult {
  return html`<select
    aria-label="Problem"
    @change=${(event: Event) => choose(PROBLEMS[selectOf(event).selectedIndex])}
  >
    ${PROBLEMS.map((one) => html`<option value=${one.id} .selected=${live(one === chosen)}>${one.title}</option>`)}
  </select>`;
}

export function languageList(chosen: Language, choose: (language: Language) => void) {
  const options = (runsHere: boolean) =>
    (Object.keys(LANGUAGES) as Language[])
      .filter((key) => isRunnable(key) === runsHere)
      .map(
        (key) =>
          html`<option value=${key} .selected=${live(key === chosen)}>${LANGUAGES[key]}</option>`,
      );
  return html`<select
    aria-label="Language"
    @change=${(event: Event) => choose(selectOf(event).value as Language)}
  >
    <optgroup label="Runs here">${options(true)}</optgroup>
    <optgroup label="You run it">${options(false)}</optgroup>
  </select>`;
}
