// What is shown beside the editor once the button has been pressed.
import { html, nothing, type TemplateResult } from "lit";
import { choice } from "../../lessons/figures.js";
import { answerOf, type Verdict } from "../judge.js";
import type { Problem } from "../problems.js";
import { RuntimeMissing } from "../runtimes.js";
import { assess, type Assessment } from "../work.js";
import { comparison } from "./boards.js";
import { workReport } from "./charts.js";
import { type Checking, isMeasured } from "./checking.js";
import "./replay.js";
import { faultText, LEFTOVER, printout, remarkList, verdictHeadline } from "./report.js";

export type Tab = "Replay" | "Work";

export interface Panel {
  problem: Problem;
  code: string;
  /** Undefined until the reader chooses one. */
  tab?: Tab;
  choose(tab: Tab): void;
  light(line: number): void;
  runElsewhere(): void;
}

/** A failure that cannot be played. */
function still({ problem }: Panel, { failure, leftover, remarks }: Verdict) {
  const { fault, input, printed } = failure!;
  const got = fault ? undefined : answerOf(problem, failure!);
  return html`${fault ? html`<p class="finding">${faultText(fault, failure!)}</p>` : nothing}
  ${leftover ? html`<p class="finding">${LEFTOVER}</p>` : nothing} ${remarkList(remarks)}
  ${fault?.early ? nothing : comparison(problem, input, got)} ${printout(printed)}`;
}

function status(panel: Panel, { progress, trouble, verdict }: Checking, work?: Assessment) {
  if (verdict) return verdictHeadline(verdict, work);
  // The numbers change too often to be read aloud.
  if (progress) {
    return html`<span class="spoken">Checking.</span>
      <p class="muted" aria-live="off">${progress.text}</p>
      <progress aria-label="Progress" value=${progress.done ?? nothing}></progress>`;
  }
  const offer = html`<div>
    <button @click=${panel.runElsewhere}>Run it yourself, and paste its output</button>
  </div>`;
  return html`<p class="error">${trouble?.message}</p>
    ${trouble instanceof RuntimeMissing ? offer : nothing}`;
}

export function result(panel: Panel, checking: Checking) {
  const { problem } = panel;
  const { verdict, recording, work, measuring, trouble } = checking;
  const assessed = work && assess(problem, work);
  const isTelling = verdict?.verdict === "right" && (assessed?.wasteful || assessed?.failsBeyond);
  const tab = panel.tab ?? (isTelling ? "Work" : "Replay");
  const tabs = html`<div class="segments" role="group" aria-label="View">
    ${(["Replay", "Work"] as const).map((name) => choice(name, name === tab, () => panel.choose(name)))}
  </div>`;

  let body: TemplateResult | typeof nothing = nothing;
  if (verdict && recording) {
    // A reader who has begun to step is not taken away when the measurement comes in.
    body = html`<lifegate-replay
        ?hidden=${tab !== "Replay"}
        .problem=${problem}
        .run=${checking.run}
        .code=${panel.code}
        .first=${recording}
        .failed=${verdict.verdict !== "right"}
        .remarks=${verdict.remarks}
        @click=${() => panel.choose("Replay")}
        @line=${({ detail }: CustomEvent<number>) => panel.light(detail)}
      ></lifegate-replay>
      ${tab === "Work" && work ? workReport(problem, work) : nothing}
      ${tab === "Work" && measuring ? html`<p class="muted small">Measuring…</p>` : nothing}
      ${tab === "Work" && trouble ? html`<p class="error">${trouble.message}</p>` : nothing}`;
  } else if (verdict) {
    body = still(panel, verdict);
  }
  return {
    status: status(panel, checking, assessed),
    tabs: verdict && isMeasured(verdict) ? tabs : nothing,
    body,
  };
}
