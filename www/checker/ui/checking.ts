// One press of the button: the verdict first, then the replay, and then the work and the memory.
import type { Submission } from "../calls.js";
import { judge, seemsEndless, type Verdict } from "../judge.js";
import type { Problem } from "../problems/problem.js";
import type { Input } from "../run.js";
import type { Runner } from "../runner.js";
import { type Progress, type Solution, usualSolution } from "../solution.js";
import { type Assessment, measure, type Work } from "../work.js";
import { type Opening, Playback } from "./playback.js";

/** Work is worth measuring if the solution is right, or slow without being endless. */
const isWorthMeasuring = ({ verdict, failure }: Verdict): boolean =>
  !failure || (verdict === "slow" && !failure.killed && !seemsEndless(failure));

const canReplay = ({ failure, leftover }: Verdict): boolean =>
  !failure?.fault?.early && !failure?.killed && !leftover;

/** A syntax error is one in any problem. */
const isMistyped = ({ failure }: Verdict): boolean =>
  Boolean(failure?.fault?.early && failure.fault.line);

export interface CheckRequest {
  /** It may have to wait, since an author's problem is not whole until its reference has run. */
  submit(signal: AbortSignal, report: (progress: Progress) => void): Promise<Submission>;
  /** The name of the code's function, if that belongs to no problem here. */
  foreign?: string;
  /** Where the replay opens, if not on the failing board or the example. */
  opening(problem: Problem): Opening | undefined;
  /** The reader's own board. */
  drawing?: Input;
}

export class Checking {
  /** Set until there is a verdict, or trouble. */
  progress?: Progress = { text: "Checking…" };
  problem?: Problem;
  verdict?: Verdict;
  /** The code solves some other problem, as far as anyone can tell, so it has no verdict to show. */
  isForeign = false;
  playback?: Playback;
  work?: Work;
  /** Its work has been measured, or is being. A problem with only its examples cannot grow. */
  isMeasured = false;
  measuring = false;
  /** Why there is no verdict or measurement, if that is not the code's fault. */
  trouble?: Error;

  readonly done: Promise<Verdict>;
  /** Settles once the first replay is in view. */
  opened?: Promise<void>;
  private assessing?: Promise<Assessment | undefined>;
  private readonly controller = new AbortController();
  private readonly solutions: Solution[] = [];

  constructor(
    private readonly request: CheckRequest,
    private readonly changed: () => void,
  ) {
    this.done = this.check();
  }

  async assessment(): Promise<Assessment> {
    const { verdict } = await this.done;
    if (verdict !== "right")
      throw new Error(`Only a right solution is measured, and this one is "${verdict}".`);
    if (!this.isMeasured) throw new Error("This problem has only its examples to measure.");
    const assessment = await this.assessing;
    if (!assessment) throw this.trouble;
    return assessment;
  }

  /** Rejects `done`, if it is still waiting. */
  cancel(): void {
    this.controller.abort(new DOMException("The check was cancelled.", "AbortError"));
    for (const solution of this.solutions) solution.release();
  }

  private readonly report = (progress: Progress): void => {
    if (!this.progress) return;
    this.progress = progress;
    this.changed();
  };

  private start(solution: Solution): Runner {
    this.solutions.push(solution);
    return solution.runner(this.controller.signal, this.report);
  }

  private async check(): Promise<Verdict> {
    const { request, report } = this;
    try {
      const submission = await request.submit(this.controller.signal, report);
      const { problem, solution } = submission;
      const opening = request.opening(problem);
      this.problem = problem;
      const runner = this.start(solution);
      const searching = () => report({ text: "Looking for the fault…" });
      const counting = (done: number, total: number) =>
        report({ text: `Checking board ${done} of ${total}…`, done: done / total });
      const judged = await judge(problem, runner, counting, searching);
      const verdict = { ...judged, remarks: [...solution.remarks, ...judged.remarks] };
      this.isForeign = Boolean(request.foreign && judged.failure) && !isMistyped(judged);
      this.verdict = this.isForeign ? this.withoutBlame(problem, verdict) : verdict;
      if (canReplay(this.verdict)) this.follow(submission, runner, opening);
      return this.verdict;
    } catch (error) {
      this.trouble = error as Error;
      throw error;
    } finally {
      this.progress = undefined;
      this.changed();
    }
  }

  private withoutBlame({ title, signature }: Problem, verdict: Verdict): Verdict {
    const message = `${this.request.foreign} is the function of no problem here. If it is meant for ${title}, name it ${signature.name}.`;
    const fault = { kind: "error", message, early: true } as const;
    const failure = { ...verdict.failure!, fault, printed: "" };
    return { ...verdict, verdict: "error", passed: 0, failure, remarks: [] };
  }

  /** Starts what comes after the verdict, and does not wait for it. */
  private follow({ problem, code, runtimes }: Submission, runner: Runner, opening?: Opening): void {
    const verdict = this.verdict!;
    const usualIn = (language: Runner["language"]) => {
      const usual = usualSolution(problem, language, runtimes);
      return usual && this.start(usual);
    };
    const subject = { problem, runner, code, usual: usualIn(runner.language) };
    const playback = (this.playback = new Playback(subject, verdict, this.changed));
    playback.drawing = this.request.drawing;
    this.opened = playback.start(opening);
    this.measuring = this.isMeasured = Boolean(problem.generate) && isWorthMeasuring(verdict);
    if (!this.measuring) return;
    const usual = usualIn("javascript");
    this.assessing = this.opened.then(() => this.measure(problem, runner, usual));
  }

  private async measure(problem: Problem, runner: Runner, usual?: Runner) {
    try {
      for await (const work of measure(problem, runner, usual)) {
        this.work = work;
        this.changed();
      }
    } catch (error) {
      this.trouble = error as Error;
    }
    this.measuring = false;
    this.changed();
    return this.work?.assessment;
  }
}
