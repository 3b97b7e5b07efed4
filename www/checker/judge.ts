// Judges a solution on every input, and shrinks its first failure.
import { many } from "../lessons/words.js";
import { expected, type Outcome, outcomeOf } from "./answers.js";
import { largeLimitFor, limitFor } from "./limits.js";
import { cases, casesFor, largeCases, sizeOf } from "./problems/inputs.js";
import type { Problem } from "./problems/problem.js";
import type { Input, Plain, Remark } from "./run.js";
import type { Attempt, Runner } from "./runner.js";
import { shrink } from "./shrink.js";

export interface Verdict {
  verdict: Outcome;
  passed: number;
  /** Fewer than `total` if a failure ended the check. */
  tried: number;
  /** It leaves out the large inputs that were too much for a solution, which a remark tells of. */
  total: number;
  failure?: Attempt;
  /** The right answer to the failure's input. */
  expected?: Plain;
  /** The failure came only after other inputs: run alone, the same input is solved. */
  leftover?: boolean;
  remarks: Remark[];
}

/** Small inputs go to the sandbox this many at a time. */
const BATCH = 54;
/** Once a solution has been stopped on a large input, it is not given one with more cells. */
const MOST_CELLS_IF_SLOW = 2000;
/** No search takes a million steps over this many cells. */
const TINY_INPUT = 9;

export const seemsEndless = ({ input, fault }: Attempt): boolean =>
  fault?.kind === "slow" && (fault.early || sizeOf(input) <= TINY_INPUT);

/** A right solution may be slow, or need a deeper stack than a browser has. */
export const isTooMuch = ({ fault }: Attempt): boolean =>
  fault?.kind === "slow" || fault?.limit === "deep" || fault?.limit === "memory";

function unjudged(count: number, { fault }: Attempt): Remark {
  const reason =
    fault?.limit === "deep"
      ? "the recursion goes deeper than a browser allows"
      : "it had to be stopped";
  return { message: `Not judged on ${many(count, "large board")}: ${reason}.`, line: fault?.line };
}

class Score {
  passed = 0;
  tried = 0;
  failure?: Attempt;
  readonly remarks = new Map<string, Remark>();

  constructor(private readonly problem: Problem) {}

  async add(attempt: Attempt): Promise<void> {
    this.tried++;
    if ((await outcomeOf(this.problem, attempt)) === "right") this.passed++;
    else this.failure ??= attempt;
    for (const remark of attempt.remarks) {
      // A line gets one remark of each wording, whatever its numbers.
      const key = `${remark.line} ${remark.message.replace(/-?\d+/g, "")}`;
      if (!this.remarks.has(key)) this.remarks.set(key, remark);
    }
  }
}

async function answerable(problem: Problem, inputs: Input[]): Promise<Input[]> {
  const kept = [];
  for (const input of inputs) if ((await expected(problem, input)) !== undefined) kept.push(input);
  return kept;
}

/** As on practice sites, one load of the code serves all the inputs. */
export async function judge(
  problem: Problem,
  runner: Runner,
  onProgress?: (done: number, total: number) => void,
  onShrink?: () => void,
): Promise<Verdict> {
  const small = await answerable(problem, [
    ...cases(problem),
    ...casesFor(problem, runner.source.code),
  ]);
  const large = largeCases(problem);
  const score = new Score(problem);
  let total = small.length + large.length;

  const tasks = small.map((input, index) => {
    return { input, options: { limit: limitFor(input), fresh: index === 0 } };
  });
  for (let hasFault = false; !hasFault && score.tried < tasks.length;) {
    const attempts = await runner.runAll(tasks.slice(score.tried, score.tried + BATCH));
    for (const attempt of attempts) await score.add(attempt);
    hasFault = attempts.some(({ fault }) => fault);
    onProgress?.(score.tried, total);
  }

  let stopped: Attempt | undefined;
  for (const input of large) {
    if (score.failure) break;
    const isSpared = stopped?.fault?.kind === "slow" && sizeOf(input) > MOST_CELLS_IF_SLOW;
    // A run that was stopped may have left anything behind.
    const options = { limit: largeLimitFor(input), fresh: stopped !== undefined };
    const attempt = isSpared || stopped?.killed ? stopped! : await runner.run(input, options);
    if (isTooMuch(attempt)) [stopped, total] = [attempt, total - 1];
    else await score.add(attempt);
    onProgress?.(score.tried, total);
  }

  const { passed, tried, failure } = score;
  const remarks = [...score.remarks.values()];
  if (stopped && !failure) remarks.push(unjudged(small.length + large.length - total, stopped));
  const tally = { passed, tried, total, remarks };
  if (!failure) return { verdict: "right", ...tally };

  const verdict = await outcomeOf(problem, failure);
  const ending = async (attempt: Attempt): Promise<Verdict> => {
    return {
      verdict,
      ...tally,
      failure: attempt,
      expected: await expected(problem, attempt.input),
    };
  };
  if (failure.fault?.early || failure.killed) return ending(failure);
  if (failure.input !== small[0] && verdict !== "slow") {
    const alone = await runner.run(failure.input, { limit: limitFor(failure.input), fresh: true });
    const isLeftover = (await outcomeOf(problem, alone)) === "right";
    if (isLeftover) return { ...(await ending(failure)), leftover: true };
  }
  onShrink?.();
  return ending(await shrink(problem, runner, failure));
}
