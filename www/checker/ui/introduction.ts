// What is shown beside the editor before the first check.
import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { guard } from "lit/directives/guard.js";
import { expected } from "../answers.js";
import type { Problem } from "../problems/problem.js";
import type { Input } from "../run.js";
import { comparison } from "./boards.js";

/** An author's problem has no answer to show yet. */
export function introduction(problem: Problem, input: Input): TemplateResult {
  const example = async () => comparison(problem, input, await expected(problem, input));
  return html`${guard([problem, input], () => until(example(), nothing))}
    <p class="muted small">
      Paste a solution in Python, C++, JavaScript or TypeScript and press Check, to step through it
      with its variables drawn on the board. It runs in this browser, and is sent nowhere.
    </p>`;
}
