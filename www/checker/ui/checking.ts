// One press of the button: the verdict, the first replay, and then the measurement of work.
import { judge, type Runner, seemsEndless, type Verdict } from "../judge.js";
import type { Problem } from "../problems.js";
import type { Progress, Solution } from "../solution.js";
import { measure, type Work } from "../work.js";
import { record, type Recording } from "./replay.js";

/** Work is worth measuring if the solution is right, or slow without being endless. */
export const isMeasured = ({ verdict, failure }: Verdict): boolean =>
  !failure || (verdict === "slow" && !failure.killed && !seemsEndless(failure));

export class Checking {
  /** Set until there is a verdict, or trouble. */
  progress?: Progress = { text: "Checking…" };
  verdict?: Verdict;
  recording?: Recording;
  work?: Work;
  measuring = false;
  /** Why there is no verdict, if that is not the code's fault. */
  trouble?: Error;

  readonly run: Runner;
  readonly done: Promise<Verdict>;
  private readonly controller = new AbortController();

  constructor(
    private readonly problem: Problem,
    private readonly solution: Solution,
    private readonly changed: () => void,
  ) {
    this.run = solution.runner(this.controller.signal, (progress) => this.report(progress));
    this.done = this.check();
  }

  /** Rejects `done`, if it is still waiting. */
  cancel(): void {
    this.controller.abort(new DOMException("The check was cancelled.", "AbortError"));
    this.solution.release();
  }

  private report(progress: Progress): void {
    if (!this.progress) return;
    this.progress = progress;
    this.changed();
  }

  private async check(): Promise<Verdict> {
    const { problem, run } = this;
    try {
      const searching = () => this.report({ text: "Looking for the fault…" });
      const counting = (done: number, total: number) =>
        this.report({ text: `Checking board ${done} of ${total}…`, done: done / total });
      const judged = await judge(problem, run, counting, searching);
      const { failure } = judged;
      if (!failure?.fault?.early && !failure?.killed && !judged.leftover) {
        this.recording = await record(problem, run, failure?.input ?? problem.examples[0]);
      }
      this.verdict = { ...judged, remarks: [...this.solution.remarks, ...judged.remarks] };
      if (isMeasured(judged)) void this.measure();
      return this.verdict;
    } catch (error) {
      this.trouble = error as Error;
      throw error;
    } finally {
      this.progress = undefined;
      this.changed();
    }
  }

  private async measure(): Promise<void> {
    this.measuring = true;
    try {
      for await (const work of measure(this.problem, this.run)) {
        this.work = work;
        this.changed();
      }
    } catch (error) {
      this.trouble = error as Error;
    }
    this.measuring = false;
    this.changed();
  }
}
