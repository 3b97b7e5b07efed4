// What a page's script may ask of the code in the editor, apart from a check.
import { inspectOnce, traceOnce } from "./api.js";
import { checkInput, readInput } from "./problems/inputs.js";
import type { Problem } from "./problems/problem.js";
import { writeReplay } from "./recording/stored.js";
import { type Contender, recordReplay } from "./replays.js";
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

export interface EmbedOptions {
  /** Runs the usual solution beside it. */
  compare?: boolean;
  /** What the replay calls the solution. */
  name?: string;
}

export function embed(
  submission: Submission,
  given: unknown,
  options: EmbedOptions,
): Promise<string> {
  const { problem, solution, code, runtimes } = submission;
  const { compare = false, name = "This solution" } = options;
  const input = inputOf(problem, given ?? problem.examples[0]);

  async function write(contenders: Contender[]): Promise<string> {
    const { replay, recorded } = await recordReplay(problem, contenders, input);
    const { fault, killed } = recorded;
    if (fault && (fault.early || killed)) throw new CodeError(fault.message, fault.line);
    return replayElement(await writeReplay(replay));
  }

  return running(solution, (runner) => {
    const own = { name, runner, code };
    if (!compare) return write([own]);
    const usual = usualSolution(problem, runner.language, runtimes);
    if (!usual) throw new Error("This problem has no usual solution to compare with.");
    return running(usual, (rival) =>
      write([own, { name: problem.usual!.name, runner: rival, code: rival.source.code }]),
    );
  });
}
