// Plays a solution on a board, one read or write at a time.
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { define } from "../../view/define.js";
import { choice } from "../../lessons/figures.js";
import type { PressEvent } from "../../lessons/grid.js";
import { build, EMPTY, GATE, type Matrix, WALL, withCell } from "../../lessons/matrix.js";
import "../../lessons/stepper.js";
import type { SeekEvent, Stepper } from "../../lessons/stepper.js";
import { at, diagnose, type Finding, spelled } from "../diagnose.js";
import { answerOf, outcomeOf, type Runner } from "../judge.js";
import { expected, type Problem } from "../problems.js";
import { count, type Remark } from "../run.js";
import { replay, type Trace, trace } from "../trace.js";
import { comparison, figure } from "./boards.js";
import { faultText, printout, remarkList } from "./report.js";
import { replayStyles } from "./styles.js";

const MOST_STEPS = 50_000;
const MOST_SIDE = 12;
const MOST_ABREAST = 6;
const TOOLS = { Wall: WALL, Gate: GATE };

export interface Recording {
  trace: Trace;
  findings: Finding[];
}

export async function record(problem: Problem, run: Runner, board: Matrix): Promise<Recording> {
  const traced = await trace(run, board, MOST_STEPS);
  const isWrong = outcomeOf(problem, traced) === "wrong";
  return { trace: traced, findings: isWrong ? await diagnose(problem, run, traced) : [] };
}

/** The reader's drawings outlive a check, so that a mended solution can be tried on the same one. */
const drawings = new Map<Problem, Matrix>();

type BoardName = "Failing board" | "Example" | "Draw your own";

/** Fires `line`, whose detail is the line that the step in view is on, or 0. */
@define("lifegate-replay")
export class Replay extends LitElement {
  static override styles = replayStyles;

  @property({ attribute: false }) problem!: Problem;
  @property({ attribute: false }) run!: Runner;
  @property({ attribute: false }) code = "";
  /** The run to start with: on the failing board if `failed`, and else on the example. */
  @property({ attribute: false }) first!: Recording;
  @property({ attribute: false }) failed = false;
  /** Remarks that hold for any board. */
  @property({ attribute: false }) remarks: Remark[] = [];

  @state() private chosen: BoardName = "Example";
  @state() private recording?: Recording;
  @state() private input!: Matrix;
  @state() private position = 0;
  @state() private tool: keyof typeof TOOLS = "Wall";
  @state() private trouble = "";
  @query("lifegate-stepper") private stepper?: Stepper;

  private isRecording = false;
  /** What the stroke in progress puts down. */
  private ink = 0;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("first")) return;
    this.chosen = this.failed ? "Failing board" : "Example";
    this.show(this.first);
  }

  protected override updated(): void {
    const detail = this.recording?.trace.steps[this.position - 1]?.line ?? 0;
    this.dispatchEvent(new CustomEvent("line", { detail }));
  }

  /** Opens where there is most to see: at the fault, or else at the start. */
  private show(recording: Recording): void {
    const { trace: traced, findings } = recording;
    const isAtEnd = traced.fault?.kind === "error" || findings.length > 0;
    this.recording = recording;
    this.input = traced.input;
    this.position = findings[0]?.jump?.position ?? (isAtEnd ? traced.steps.length : 0);
  }

  /** A stroke changes the board faster than it can be run, so only the latest board is. */
  private async open(board: Matrix): Promise<void> {
    this.stepper?.pause();
    this.input = board;
    this.recording = undefined;
    this.position = 0;
    this.trouble = "";
    if (this.isRecording) return;
    this.isRecording = true;
    try {
      while (!this.recording) {
        const recording = await record(this.problem, this.run, this.input);
        if (recording.trace.input === this.input) this.recording ??= recording;
      }
    } catch (error) {
      this.trouble = (error as Error).message;
    }
    this.isRecording = false;
  }

  private choose(name: BoardName): void {
    const drawing = drawings.get(this.problem) ?? this.problem.examples[0];
    this.chosen = name;
    if (name === "Failing board") this.show(this.first);
    else void this.open(name === "Example" ? this.problem.examples[0] : drawing);
  }

  private draw(board: Matrix): void {
    drawings.set(this.problem, board);
    void this.open(board);
  }

  private press({ detail: { x, y, dragged } }: PressEvent): void {
    const { reading } = this.problem;
    const value = reading === "life" ? 1 : TOOLS[this.tool];
    if (!dragged) this.ink = this.input[y][x] === value ? EMPTY[reading] : value;
    if (this.input[y][x] !== this.ink) this.draw(withCell(this.input, { x, y }, this.ink));
  }

  private seek(position: number): void {
    this.stepper?.pause();
    this.position = position;
  }

  private jumper(position: number | undefined, label: string) {
    if (position === undefined) return nothing;
    return html`<button class="link" @click=${() => this.seek(position)}>${label}</button>`;
  }

  private commentary({ trace: traced }: Recording): string {
    const { steps, reads, writes, whole } = traced;
    const step = steps[this.position - 1];
    if (!step) {
      const part = whole ? "" : ` The first ${count(steps.length)} are kept.`;
      return `On this board it makes ${count(reads)} ${reads === 1 ? "read" : "reads"} and ${count(writes)} ${writes === 1 ? "write" : "writes"}.${part}`;
    }
    const value = spelled(step.value);
    if (!step.line && step.kind === "write")
      return `${at(step)} has become ${value}, through another name for its row.`;
    if (step.kind === "read") return `Line ${step.line} reads ${value} from ${at(step)}.`;
    const before = replay(traced, this.position - 1).board[step.row][step.column];
    return `Line ${step.line} writes ${value} to ${at(step)}, which held ${spelled(before)}.`;
  }

  private renderFindings({ trace: traced, findings }: Recording) {
    const isOwn = (remark: Remark) => remark.after !== undefined;
    const own = traced.remarks.filter(isOwn);
    const others = this.remarks.filter(
      (one) => !isOwn(one) || !own.some(({ line }) => line === one.line),
    );
    const action = (remark: Remark) =>
      own.includes(remark)
        ? this.jumper(Math.min(remark.after! + 1, traced.steps.length), "Go there")
        : nothing;
    return html`${traced.fault ? html`<p class="finding">${faultText(traced.fault, traced)}</p>` : nothing}
    ${findings.map(
      ({ message, jump }) =>
        html`<p class="finding">${message} ${this.jumper(jump?.position, jump?.label ?? "")}</p>`,
    )}
    ${remarkList([...own, ...others], action)}`;
  }

  private renderTools() {
    const { input, problem } = this;
    const size = { width: input[0].length, height: input.length };
    const resize = (side: keyof typeof size, { target }: Event) => {
      const wanted = Math.round((target as HTMLInputElement).valueAsNumber) || size[side];
      const length = Math.max(1, Math.min(wanted, MOST_SIDE));
      const [width, height] = side === "width" ? [length, size.height] : [size.width, length];
      this.draw(build(width, height, (x, y) => input[y]?.[x] ?? EMPTY[problem.reading]));
    };
    const box = (label: string, side: keyof typeof size) =>
      html`<label
        >${label}
        <input
          type="number"
          min="1"
          max=${MOST_SIDE}
          .value=${live(`${size[side]}`)}
          @change=${(event: Event) => resize(side, event)}
      /></label>`;
    const tools = (Object.keys(TOOLS) as (keyof typeof TOOLS)[]).map((tool) =>
      choice(tool, tool === this.tool, () => (this.tool = tool)),
    );
    return html`<div class="row">
      ${problem.reading === "life" ? nothing : html`<div class="segments" role="group" aria-label="Tool">${tools}</div>`}
      ${box("Rows", "height")} ${box("Columns", "width")}
    </div>`;
  }

  private renderBoards() {
    const { problem, input, position } = this;
    const traced = this.recording?.trace;
    const right = expected(problem, input);
    const step = traced?.steps[position - 1];
    const now = traced && replay(traced, position);
    const isOver = traced?.whole && !traced.fault && position === traced.steps.length;
    const marks = (row: number, column: number) => ({
      current: step?.row === row && step.column === column,
      changed: !isOver && Boolean(now?.writes[row]?.[column]),
    });
    const shown = isOver ? answerOf(problem, traced) : (now?.board ?? input);
    const editable = this.chosen === "Draw your own";
    const before = figure(problem, "Input", input, { editable });
    const during = figure(problem, isOver ? "Got" : "Now", shown, {
      right: isOver ? right : undefined,
      marks,
    });
    // Where three do not fit side by side, the one that plays is the one to keep in view.
    const isWide = input[0].length > MOST_ABREAST && !editable;
    return html`<div class="figures" style="--rows: ${input.length}" @press=${this.press}>
      ${isWide ? during : before} ${isWide ? before : during} ${figure(problem, "Expected", right)}
    </div>`;
  }

  protected override render() {
    const { recording, position } = this;
    const names: BoardName[] = ["Failing board", "Example", "Draw your own"];
    const line = recording?.trace.steps[position - 1]?.line ?? 0;
    const findings = html`<div class="findings" aria-live="polite">
      ${recording ? this.renderFindings(recording) : nothing}
    </div>`;
    const isDrawing = this.chosen === "Draw your own";
    // Words that come and go above a board would move it from under the pointer.
    return html`${isDrawing ? nothing : findings}
      <div class="row">
        <div class="segments" role="group" aria-label="Board to play on">
          ${names
            .slice(this.failed ? 0 : 1)
            .map((name) => choice(name, name === this.chosen, () => this.choose(name)))}
        </div>
        ${isDrawing ? this.renderTools() : nothing}
      </div>
      ${recording?.trace.killed ? comparison(this.problem, this.input) : this.renderBoards()}
      <lifegate-stepper
        .index=${position}
        .last=${recording?.trace.steps.length ?? 0}
        .pace=${250}
        @seek=${(event: SeekEvent) => (this.position = event.detail)}
      >
        <p class="commentary">
          ${recording ? this.commentary(recording) : this.trouble || "Running…"}
        </p>
        <code class="source" aria-hidden="true">${this.code.split("\n")[line - 1]?.trim()}</code>
      </lifegate-stepper>
      ${isDrawing ? findings : nothing} ${printout(recording?.trace.printed ?? "")}`;
  }
}
