// A cause is named only if the solution becomes right once that one thing is changed.
import { outcomeOf } from "../answers.js";
import { limitFor } from "../limits.js";
import { seeded } from "../problems/boards.js";
import { cases } from "../problems/inputs.js";
import type { Problem } from "../problems/problem.js";
import type { Input, Plain, RunOptions } from "../run.js";
import type { Attempt, Runner } from "../runner.js";
import type { Evidence } from "./evidence.js";

/** One case in this many is tried, which rules out luck. */
const STRIDE = 6;
const PROVING_SIDE = 10;

/** A run on the proving board, and the answer that it should have had. */
export interface Proving {
  evidence: Evidence;
  want: Plain[][];
}

/** What each search for a cause is given. */
export interface Inquiry {
  problem: Problem;
  runner: Runner;
  evidence: Evidence;
  proving?: Proving;
  /** Whether the solution is rid of its fault with this code in place of its own. */
  isCuredBy(code: string): Promise<boolean>;
}

export const sampleOf = (problem: Problem): Input[] =>
  cases(problem).filter((_, at) => at % STRIDE === STRIDE - 1);

/** Large and crowded enough that every line meets every case. */
export function provingBoard({ generate, examples }: Problem): Input {
  const minority = (input: Input) => input.flat().filter((cell) => cell !== input[0][0]).length;
  const mixture = (input: Input) =>
    Math.min(minority(input), input.flat().length - minority(input));
  const boards = [1, 2, 3, 4].map(
    (seed) => generate?.(PROVING_SIDE, PROVING_SIDE, seeded(seed)) ?? examples[0],
  );
  return boards.reduce((best, one) => (mixture(one) > mixture(best) ? one : best));
}

export function attemptAll(runner: Runner, inputs: Input[], options: Partial<RunOptions> = {}) {
  return runner.runAll(
    inputs.map((input) => ({
      input,
      options: { limit: limitFor(input), fresh: true, ...options },
    })),
  );
}

export async function areRight(problem: Problem, attempts: Attempt[]): Promise<boolean> {
  for (const attempt of attempts) if ((await outcomeOf(problem, attempt)) !== "right") return false;
  return true;
}

/** Whether one of these versions of the code is rid of the fault. */
export async function anyCures(inquiry: Inquiry, versions: string[]): Promise<boolean> {
  for (const code of new Set(versions)) {
    if (code !== inquiry.runner.source.code && (await inquiry.isCuredBy(code))) return true;
  }
  return false;
}
