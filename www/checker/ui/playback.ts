// Which board the replay is on, which solutions run on it, and where it stands.
import { diagnose, type Finding } from "../diagnosis/index.js";
import type { Verdict } from "../judge.js";
import { Clock } from "../debugger/clock.js";
import type { Problem } from "../problems/problem.js";
import { type Contender, recordReplay, type JudgedReplay } from "../replays.js";
import type { Input } from "../run.js";
import type { Runner } from "../runner.js";
import { solutionsIn } from "../source/recognise.js";

export type BoardName = "Failing board" | "Example" | "Draw your own";

/** The reader's solution. */
export interface Subject {
  problem: Problem;
  runner: Runner;
  code: string;
  usual?: Runner;
}

export interface Opening {
  input: Input;
  step?: number;
}

export interface OpenReplay extends JudgedReplay {
  /** Undefined if nothing could be recorded. */
  clock?: Clock;
  /** Undefined until the diagnosis is done. */
  findings?: Finding[];
}

export const isSameInput = (a?: Input, b?: Input): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export class Playback {
  readonly problem: Problem;
  /** The reader's solution first, then any others in the same text, and the usual one. */
  readonly contenders: Contender[];

  board: BoardName = "Example";
  input: Input;
  /** The reader's own board. */
  drawing?: Input;
  /** The two that run side by side, while any do. */
  pair?: Contender[];
  /** The last replay that was made. It is out of date while `isRecording`. */
  shown?: OpenReplay;
  isRecording = false;
  trouble = "";
  step = 0;

  private revision = 0;
  private wantedStep?: number;

  constructor(
    { problem, runner, code, usual }: Subject,
    private readonly verdict: Verdict,
    private readonly changed: () => void,
  ) {
    this.problem = problem;
    this.input = problem.examples[0];
    const { source, language } = runner;
    const all = solutionsIn(source.code, language, problem);
    const inText = all.map(({ name, line }) => ({
      name: `${name}, line ${line}`,
      runner: runner.variant({ names: { ...source.names, line } }),
      code,
    }));
    this.contenders = [
      { name: all.length > 1 ? "The one checked" : "This solution", runner, code },
      ...(all.length > 1 ? inText : []),
      ...(usual ? [{ name: problem.usual!.name, runner: usual, code: usual.source.code }] : []),
    ];
  }

  get boards(): BoardName[] {
    const names: BoardName[] = ["Failing board", "Example", "Draw your own"];
    return names.slice(this.verdict.failure ? 0 : 1);
  }

  /** The first two solutions of a text that has several, or else the reader's and the usual one. */
  get firstPair(): Contender[] {
    const { contenders } = this;
    return contenders.length > 2 ? contenders.slice(1, 3) : contenders;
  }

  /** The line that the reader's own code has reached, or 0. */
  get line(): number {
    const clock = this.isRecording || this.pair ? undefined : this.shown?.clock;
    return clock?.runs[0].timeline.lineAt(this.step) ?? 0;
  }

  start(opening?: Opening): Promise<void> {
    if (!opening) return this.choose(this.boards[0]);
    this.wantedStep = opening.step;
    const known = this.boards
      .slice(0, -1)
      .find((name) => isSameInput(this.inputOf(name), opening.input));
    return known ? this.choose(known) : this.draw(opening.input);
  }

  choose(board: BoardName): Promise<void> {
    this.input = this.inputOf(board);
    this.board = board;
    return this.record();
  }

  draw(input: Input): Promise<void> {
    this.drawing = input;
    return this.choose("Draw your own");
  }

  /** Without a pair, it goes back to the reader's solution alone. */
  compare(pair?: Contender[]): Promise<void> {
    this.pair = pair;
    return this.record();
  }

  seek(step: number): void {
    this.step = Math.max(0, Math.min(step, this.shown?.clock?.last ?? 0));
    this.changed();
  }

  private inputOf(board: BoardName): Input {
    if (board === "Failing board") return this.verdict.failure!.input;
    return (board === "Draw your own" && this.drawing) || this.problem.examples[0];
  }

  /** A stroke changes the board faster than it can be run, so only the latest board is. */
  private async record(): Promise<void> {
    const revision = ++this.revision;
    const wasRecording = this.isRecording;
    this.isRecording = true;
    this.trouble = "";
    this.changed();
    if (wasRecording) return;
    try {
      const shown = await this.recordLatest(revision);
      this.show(shown);
      await this.explain(shown);
    } catch (error) {
      // A replay is still worth having if its diagnosis fails.
      if (this.isRecording) this.shown = undefined;
      this.isRecording = false;
      this.trouble = (error as Error).message;
    }
    this.changed();
  }

  private async recordLatest(revision: number): Promise<JudgedReplay> {
    const judged = await recordReplay(this.problem, this.pair ?? [this.contenders[0]], this.input);
    return revision === this.revision ? judged : this.recordLatest(this.revision);
  }

  private show(shown: OpenReplay): void {
    const isRecorded = shown.replay.runs.every(({ recording }) => recording.events.length > 0);
    shown.clock = isRecorded ? new Clock(shown.replay) : undefined;
    this.shown = shown;
    this.isRecording = false;
    const endsBadly = !this.pair && shown.recorded.fault?.kind === "error";
    this.seek(this.wantedStep ?? (endsBadly ? Infinity : 0));
  }

  /** Goes to the fault, unless the reader or a link has chosen a step. */
  private async explain(shown: OpenReplay): Promise<void> {
    const { step, wantedStep, problem, pair } = this;
    this.wantedStep = undefined;
    const { runner } = this.contenders[0];
    shown.findings = shown.isRight || pair ? [] : await diagnose(problem, runner, shown.recorded);
    const isLeftAlone = shown === this.shown && step === this.step && wantedStep === undefined;
    if (isLeftAlone) this.seek(shown.findings[0]?.step ?? step);
  }
}
