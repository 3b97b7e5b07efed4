// The checker's replay: the choice of board, the debugger, and what was found on that board.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { choice } from "../../lessons/figures.js";
import type { SeekEvent } from "../../lessons/stepper.js";
import { wrongCells } from "../answers.js";
import type { Finding } from "../diagnosis/index.js";
import "../debugger/debugger.js";
import type { Input } from "../run.js";
import "./board-editor.js";
import { answerFigure, comparison, inputFigure } from "./boards.js";
import type { Playback, OpenReplay } from "./playback.js";
import { faultText } from "./report.js";

function findingView(playback: Playback, { message, step, label }: Finding): TemplateResult {
  const jump = html`<button class="link" @click=${() => playback.seek(step!)}>
    ${label ?? "Go there"}
  </button>`;
  return html`<p class="finding">${message} ${step === undefined ? nothing : jump}</p>`;
}

/** What is wrong on the board in view, the most telling first. */
export function findingsOf(playback: Playback): TemplateResult[] {
  const { shown, isRecording, pair } = playback;
  if (!shown || isRecording || pair || shown.isRight) return [];
  const { recorded, findings = [] } = shown;
  const fault = recorded.fault ? [{ message: faultText(recorded.fault, recorded) }] : [];
  const isProved = findings[0]?.cause !== undefined;
  const all = isProved ? [...findings, ...fault] : [...fault, ...findings];
  return all.map((finding) => findingView(playback, finding));
}

function pairChoice(playback: Playback) {
  const { pair, contenders } = playback;
  if (!pair || contenders.length <= 2) return nothing;
  const select = (side: number) => {
    const choose = ({ target }: Event) =>
      playback.compare(pair.with(side, contenders[(target as HTMLSelectElement).selectedIndex]));
    return html`<select aria-label=${side ? "Second solution" : "First solution"} @change=${choose}>
      ${contenders.map((one) => html`<option .selected=${one === pair[side]}>${one.name}</option>`)}
    </select>`;
  };
  return html`<div class="row">${select(0)} against ${select(1)}</div>`;
}

/** Beside a wrong run: what it started from, what it should give, and what it returned. */
function references(
  { problem, board }: Playback,
  { recorded: { input, fault }, got, want }: OpenReplay,
) {
  const isInPlace = problem.signature.gives === "in-place";
  const wrong = wrongCells(problem, got, want);
  return html`${isInPlace && board !== "Draw your own" ? inputFigure(problem, input) : nothing}
  ${answerFigure(problem, input, { name: "Expected", value: want })}
  ${isInPlace || fault ? nothing : answerFigure(problem, input, { name: "Got", value: got, wrong })}`;
}

function debuggerView(playback: Playback, shown: OpenReplay) {
  const { problem, isRecording, step } = playback;
  const { clock, recorded, got, want, isRight } = shown;
  if (!clock) return comparison(problem, recorded.input, want);
  const isInPlace = problem.signature.gives === "in-place";
  return html`<lifegate-debugger
    ?inert=${isRecording}
    .clock=${clock}
    .step=${step}
    .wrong=${guard([shown], () => (isInPlace && !recorded.fault ? wrongCells(problem, got, want) : []))}
    @seek=${({ detail }: SeekEvent) => playback.seek(detail)}
    >${guard([shown], () => (isRight ? nothing : references(playback, shown)))}</lifegate-debugger
  >`;
}

export function replayView(playback: Playback, draw: (input: Input) => void): TemplateResult {
  const { problem, board, input, shown, trouble } = playback;
  const isDrawing = board === "Draw your own";
  const editor = html`<lifegate-board-editor
      .problem=${problem}
      .input=${input}
      @draw=${({ detail }: CustomEvent<Input>) => draw(detail)}
    ></lifegate-board-editor>
    <div class="findings" aria-live="polite">${findingsOf(playback)[0]}</div>`;
  const waiting = trouble
    ? html`<p class="error">${trouble}</p>`
    : html`<p class="muted">Recording…</p>`;
  return html`<div class="row">
      <div class="segments" role="group" aria-label="Board to play on">
        ${playback.boards.map((name) => choice(name, name === board, () => playback.choose(name)))}
      </div>
      ${pairChoice(playback)}
    </div>
    ${isDrawing ? editor : nothing} ${shown ? debuggerView(playback, shown) : waiting}`;
}
