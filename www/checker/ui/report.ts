// The words of a verdict.
import { html, nothing, type TemplateResult } from "lit";
import { CircleCheck, CircleDashed, CircleX, Hourglass, Info, TriangleAlert } from "lucide";
import { icon } from "../../view/icon.js";
import { seemsEndless, type Verdict } from "../judge.js";
import { type Fault, PRINT_SHOWN, type Remark } from "../run.js";
import type { Attempt } from "../runner.js";
import type { Assessment } from "../work.js";

const TONES = {
  right: CircleCheck,
  wasteful: TriangleAlert,
  wrong: CircleX,
  slow: Hourglass,
  waiting: CircleDashed,
};
const MOST_REMARKS = 2;

/** The headline of a result, with a sign as well as a colour. */
export function headline(tone: keyof typeof TONES, title: string, detail = ""): TemplateResult {
  return html`<p class="headline ${tone}">
    ${icon(TONES[tone])}<span><b>${title}</b> <span class="muted">${detail}</span></span>
  </p>`;
}

export function verdictHeadline(result: Verdict, work?: Assessment | "measuring"): TemplateResult {
  const { verdict, passed, tried, total, failure } = result;
  if (verdict === "right") {
    if (total === 1) return headline("right", "Right on this board.");
    if (work === "measuring") return headline("waiting", `All ${total} boards pass.`, "Measuring…");
    if (work?.failsBeyond)
      return headline("wasteful", "Fails on a large board.", `The other ${total} pass.`);
    if (work?.wasteful)
      return headline("wasteful", "Right, but wasteful.", `All ${total} boards pass.`);
    if (work?.tooMuchMemory)
      return headline("wasteful", "Right, but not in place.", `All ${total} boards pass.`);
    return headline("right", `Right on all ${total} boards.`);
  }
  const titles = { wrong: "Wrong answer.", error: "Error.", slow: "Too slow." };
  const isCounted = total > 1 && !failure?.fault?.early;
  const tally = tried < total ? `${passed} of the first ${tried}` : `${passed} of ${total}`;
  const detail = isCounted && tried > 1 ? `${tally} boards passed.` : "";
  return headline(verdict === "slow" ? "slow" : "wrong", titles[verdict], detail);
}

export const withLine = ({ message, line }: Remark): string =>
  line ? `Line ${line}: ${message}` : message;

export function faultText(fault: Fault, attempt: Attempt): string {
  if (fault.kind === "error" || attempt.killed) return withLine(fault);
  const where = fault.line ? ` It was on line ${fault.line}.` : "";
  const ask = seemsEndless(attempt)
    ? "Is there a loop that never ends?"
    : "Either a loop never ends, or the work grows far too fast with the board.";
  return `${fault.message}${where} ${ask}`;
}

export const LEFTOVER =
  "Run alone, it solves this board, so something is left over from the boards before it. Look for a global or static variable that is never reset.";

export function remarkList(remarks: Remark[]) {
  if (remarks.length === 0) return nothing;
  const item = (one: Remark) => html`<li>${icon(Info)}<span>${withLine(one)}</span></li>`;
  const list = (some: Remark[]) =>
    html`<ul class="remarks muted" aria-label="Remarks">
      ${some.map(item)}
    </ul>`;
  if (remarks.length <= MOST_REMARKS + 1) return list(remarks);
  return html`${list(remarks.slice(0, MOST_REMARKS))}
    <details class="more muted">
      <summary>${remarks.length - MOST_REMARKS} more remarks</summary>
      ${list(remarks.slice(MOST_REMARKS))}
    </details>`;
}

export function printout(printed: string) {
  if (!printed) return nothing;
  const cut = printed.length > PRINT_SHOWN ? "\n… and more, which is not shown" : "";
  return html`<details open>
    <summary>What it printed</summary>
    <pre tabindex="0">${printed.slice(0, PRINT_SHOWN)}${cut}</pre>
  </details>`;
}
