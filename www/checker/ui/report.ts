// The words of a verdict.
import { html, nothing, type TemplateResult } from "lit";
import { CircleCheck, CircleX, Hourglass, Info, TriangleAlert } from "lucide";
import { icon } from "../../canvas/icon.js";
import type { Attempt, Verdict } from "../judge.js";
import { cellsIn } from "../problems.js";
import { type Fault, PRINT_SHOWN, type Remark } from "../run.js";

const TONES = { right: CircleCheck, wasteful: TriangleAlert, wrong: CircleX, slow: Hourglass };
/** No search takes a million steps over this many cells. */
const TINY_BOARD = 9;

/** The headline of a result, with a sign as well as a colour. */
export function headline(tone: keyof typeof TONES, title: string, detail = ""): TemplateResult {
  return html`<p class="headline ${tone}">
    ${icon(TONES[tone])}<span><b>${title}</b> <span class="muted">${detail}</span></span>
  </p>`;
}

export function verdictHeadline(result: Verdict, wasteful: boolean): TemplateResult {
  const { verdict, passed, tried, total, failure } = result;
  if (verdict === "right") {
    if (total === 1) return headline("right", "Right on this board.");
    if (wasteful) return headline("wasteful", "Right, but wasteful.", `All ${total} boards pass.`);
    return headline("right", `Right on all ${total} boards.`, "Edge cases and random ones.");
  }
  const titles = { wrong: "Wrong answer.", error: "Error.", slow: "Too slow." };
  const rest = tried < total ? "; the check ended early" : "";
  const isCounted = total > 1 && !failure?.fault?.early;
  const detail = isCounted ? `${passed} of ${total} boards passed${rest}.` : "";
  return headline(verdict === "slow" ? "slow" : "wrong", titles[verdict], detail);
}

export const withLine = ({ message, line }: Remark): string =>
  line ? `Line ${line}: ${message}` : message;

export function faultText(fault: Fault, { input, killed }: Attempt): string {
  if (fault.kind === "error" || killed) return withLine(fault);
  const isTiny = fault.early || cellsIn(input) <= TINY_BOARD;
  const where = fault.line ? ` It was on line ${fault.line}.` : "";
  const ask = isTiny
    ? "Is there a loop that never ends?"
    : "Either a loop never ends, or the work grows far too fast with the board.";
  return `${fault.message}${where} ${ask}`;
}

export const LEFTOVER =
  "Run alone, it solves this board, so something is left over from the boards before it. Look for a global or static variable that is never reset.";

export function remarkList(remarks: Remark[], action?: (remark: Remark) => unknown) {
  if (remarks.length === 0) return nothing;
  return html`<ul class="remarks muted" aria-label="Remarks">
    ${remarks.map((one) => html`<li>${icon(Info)}<span>${withLine(one)} ${action?.(one)}</span></li>`)}
  </ul>`;
}

export function printout(printed: string) {
  if (!printed) return nothing;
  const cut = printed.length > PRINT_SHOWN ? "\n… and more, which is not shown" : "";
  return html`<details open>
    <summary>What it printed</summary>
    <pre tabindex="0">${printed.slice(0, PRINT_SHOWN)}${cut}</pre>
  </details>`;
}
