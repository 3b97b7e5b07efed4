// What a page's script may ask of the code in the editor, apart from a check.
import { inspectOnce, traceOnce } from "./api.js";
import { checkInput, readInput } from "./problems/inputs.js";
import type { Problem } from "./problems/problem.js";
import { writeReplay } from "./recording/stored.js";
import { recordTake } from "./replays.js";
import { CodeError, type Input } from "./run.js";
import type { Runner } from "./runner.js";
import { replayElement } from "./snippets.js";
import { type Solution, usualSolution } from "./solution.js";
import type { InspectResult, TraceResult } from "./types.js";

/** The code in the editor at one moment. */
export interface Submission {
  problem: Problem;
  solution: Solution;
  /** As the editor shows it. */
  code: string;
  runtimes: string;
}

const inputOf = (problem: Problem, given: unknown): Input =>
  typeof given === "string" ? readInput(problem, given) : checkInput(problem, given);

async function running<T>(solution: Solution, use: (runner: Runner) => Promise<T>): Promise<T> {
  try {
    return await use(solution.runner(new AbortController().signal));
  } finally {
    solution.release();
  }
}

export const trace = ({ problem, solution }: Submission, given: unknown): Promise<TraceResult> =>
  running(solution, (runner) => traceOnce(problem, runner, inputOf(problem, given)));

export const inspect = (
  { problem, solution }: Submission,
  given: unknown,
): Promise<InspectResult> =>
  running(solution, (runner) => inspectOnce(problem, runner, inputOf(problem, given)));

/** With `compare`, the usual solution runs beside it. */
export function embed(submission: Submission, given: unknown, compare: boolean): Promise<string> {
  const { problem, solution, code, runtimes } = submission;
  const input = inputOf(problem, given ?? problem.examples[0]);
  return running(solution, async (runner) => {
    async function write(rival?: Runner): Promise<string> {
      const usual = rival
        ? [{ name: problem.usual!.name, runner: rival, code: rival.source.code }]
        : [];
      const { replay, recorded } = await recordTake(
        problem,
        [{ name: "This solution", runner, code }, ...usual],
        input,
      );
      if (recorded.fault?.early || recorded.killed)
        throw new CodeError(recorded.fault!.message, recorded.fault!.line);
      return replayElement(await writeReplay(replay));
    }
    if (!compare) return write();
    const usual = usualSolution(problem, runner.language, runtimes);
    if (!usual) throw new Error("This problem has no usual solution to compare with.");
    return running(usual, write);
  });
}
