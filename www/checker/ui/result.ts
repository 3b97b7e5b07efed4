// What is shown beside the editor once the button has been pressed: the verdict, one sentence and
// the board. The rest waits to be asked for.
import { html, nothing, type TemplateResult } from "lit";
import { choice } from "../../lessons/figures.js";
import { answerOf } from "../answers.js";
import type { Verdict } from "../judge.js";
import "../debugger/sharing.js";
import type { Problem } from "../problems/problem.js";
import type { Input } from "../run.js";
import { RuntimeMissing } from "../runtimes.js";
import { comparison } from "./boards.js";
import { workReport } from "./charts.js";
import type { Checking } from "./checking.js";
import type { Playback } from "./playback.js";
import { findingsOf, replayView } from "./replay.js";
import { faultText, headline, LEFTOVER, printout, remarkList, verdictHeadline } from "./report.js";

export type Tab = "Replay" | "Compare" | "Work";

export interface ResultActions {
  tab: Tab;
  site?: string;
  choose(tab: Tab): void;
  draw(input: Input): void;
  runByHand(): void;
}

/** A failure that cannot be played. */
function still(problem: Problem, { failure, expected, leftover, remarks }: Verdict) {
  const { fault, input, printed } = failure!;
  const got = fault ? undefined : { value: answerOf(problem, failure!) };
  return html`${fault ? html`<p class="finding">${faultText(fault, failure!)}</p>` : nothing}
  ${leftover ? html`<p class="finding">${LEFTOVER}</p>` : nothing} ${remarkList(remarks)}
  ${fault?.early ? nothing : comparison(problem, input, expected, got)} ${printout(printed)}`;
}

function status(checking: Checking, actions: ResultActions): TemplateResult {
  const { progress, trouble, verdict, work, measuring, isForeign } = checking;
  if (isForeign) return headline("waiting", "Not checked.");
  if (verdict) return verdictHeadline(verdict, measuring ? "measuring" : work?.assessment);
  // The numbers change too often to be read aloud.
  if (progress) {
    return html`<span class="spoken">Checking.</span>
      <p class="muted" aria-live="off">${progress.text}</p>
      <progress aria-label="Progress" value=${progress.done ?? nothing}></progress>`;
  }
  const offer = html`<div>
    <button @click=${actions.runByHand}>Run it yourself, and paste its output</button>
  </div>`;
  return html`<p class="error">${trouble?.message}</p>
    ${trouble instanceof RuntimeMissing ? offer : nothing}`;
}

/** What the work and the memory of a right solution come to. */
function assessed({ work, measuring, trouble }: Checking, { tab, choose }: ResultActions) {
  if (measuring)
    return html`<p class="finding muted">
      Its work and memory are being measured on larger boards…
    </p>`;
  if (!work?.assessment) return html`<p class="finding error">${trouble?.message}</p>`;
  const { text, wasteful, failsBeyond, memoryText } = work.assessment;
  const more = html`<button class="link" @click=${() => choose("Work")}>See the work</button>`;
  return html`<p class="finding">
    ${wasteful || failsBeyond ? text : memoryText} ${tab === "Work" ? nothing : more}
  </p>`;
}

function played(checking: Checking, playback: Playback, actions: ResultActions) {
  const { verdict, work, measuring } = checking;
  const { problem, board, shown, pair } = playback;
  if (actions.tab === "Work") {
    const waiting = html`<p class="muted">Measuring…</p>`;
    return html`${work ? workReport(problem, work) : nothing} ${measuring ? waiting : nothing}`;
  }
  const [first, ...others] = findingsOf(playback);
  const isExplaining = board === "Failing board" && !pair && !shown?.findings && !playback.trouble;
  let sentence: unknown = board === "Draw your own" ? nothing : first;
  if (!verdict!.failure) sentence = checking.isMeasured ? assessed(checking, actions) : nothing;
  else if (isExplaining)
    sentence = first ?? html`<p class="finding muted">Looking for the cause…</p>`;
  const remarks = [...verdict!.remarks, ...(shown?.recorded.remarks ?? [])].filter(
    (one, at, all) =>
      at ===
      all.findIndex(({ line, message }) =>
        one.line ? line === one.line : message === one.message,
      ),
  );
  const more = html`<details class="more">
    <summary>More about this run</summary>
    ${others}
  </details>`;
  const sharing = html`<lifegate-replay-sharing
    .clock=${shown?.clock}
    .step=${playback.step}
    .site=${actions.site}
  ></lifegate-replay-sharing>`;
  return html`<div class="findings" aria-live="polite">${sentence}</div>
    ${replayView(playback, actions.draw)} ${others.length > 0 ? more : nothing}
    ${remarkList(remarks)} ${printout(pair ? "" : (shown?.recorded.printed ?? ""))}
    ${shown?.clock ? sharing : nothing}`;
}

function tabs({ isMeasured, playback }: Checking, { tab, choose }: ResultActions) {
  if (!playback) return nothing;
  const names: Tab[] = ["Replay"];
  if (playback.contenders.length > 1) names.push("Compare");
  if (isMeasured) names.push("Work");
  if (names.length === 1) return nothing;
  return html`<div class="segments" role="group" aria-label="View">
    ${names.map((name) => choice(name, name === tab, () => choose(name)))}
  </div>`;
}

export function result(checking: Checking, actions: ResultActions) {
  const { problem, verdict, playback } = checking;
  let body: unknown = nothing;
  if (playback) body = played(checking, playback, actions);
  else if (problem && verdict) body = still(problem, verdict);
  return { status: status(checking, actions), tabs: tabs(checking, actions), body };
}
