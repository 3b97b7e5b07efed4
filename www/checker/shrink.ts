// Makes a failing input as small and plain as it can be while it fails in the same way.
import { expected, outcomeOf } from "./answers.js";
import { limitFor } from "./limits.js";
import { sizeOf } from "./problems/inputs.js";
import type { Problem } from "./problems/problem.js";
import type { Input } from "./run.js";
import type { Attempt, Runner } from "./runner.js";

/** Shrinking stops after this much effort. */
const MOST_EFFORT = 5_000_000;
/** What a run costs besides its counted effort. */
const OVERHEAD = 1000;

/** A way to make an input simpler. It gives nothing where it does not apply. */
type Change = (input: Input) => Input | undefined;

/** Stretches of a length: its halves, then its quarters, and so on. The last comes first. */
function* stretches(length: number, longest = Math.ceil(length / 2)): Generator<[number, number]> {
  for (let size = longest; size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
    for (let start = length - size; start > -size; start -= size) {
      yield [Math.max(start, 0), size + Math.min(start, 0)];
    }
  }
}

const withoutRows = (input: Input, start: number, size: number) => input.toSpliced(start, size);
const withoutColumns = (input: Input, start: number, size: number) =>
  input.map((row) => row.toSpliced(start, size));

function* cuts({ limits }: Problem, { length: rows, 0: { length: columns } }: Input) {
  const ofRows = [...stretches(rows)].map(([start, size]) => ({ start, size, cut: withoutRows }));
  if (limits.square) {
    for (const { start, size } of ofRows) {
      for (const left of new Set([start, 0, columns - size])) {
        yield (input: Input) => withoutColumns(withoutRows(input, start, size), left, size);
      }
    }
    return;
  }
  const ofColumns = [...stretches(columns)].map(([start, size]) => {
    return { start, size, cut: withoutColumns };
  });
  const share = ({ size, cut }: (typeof ofRows)[0]) =>
    size / (cut === withoutRows ? rows : columns);
  for (const { start, size, cut } of [...ofRows, ...ofColumns].sort(
    (a, b) => share(b) - share(a),
  )) {
    yield (input: Input) => cut(input, start, size);
  }
}

/** Turns stretches of cells, in row order, into the plainest kind. */
function* clearings({ kinds: [plain] }: Problem, first: Input): Generator<Change> {
  const width = first[0].length;
  for (const [start, size] of stretches(sizeOf(first), sizeOf(first))) {
    const isInside = (at: number) => at >= start && at < start + size;
    yield (input) =>
      input.map((cells, row) =>
        cells.map((cell, column) => (isInside(row * width + column) ? plain.value : cell)),
      );
  }
}

/** For a set of cells: fewer of them, and then nearer to (0, 0). */
function* thinnings(first: Input): Generator<Change> {
  for (const [start, size] of stretches(first.length)) {
    yield (input) => withoutRows(input, start, size);
  }
  for (const axis of [0, 1]) {
    yield (input) => {
      const least = Math.min(...input.map((cell) => cell[axis] as number));
      return input.map((cell) => cell.with(axis, (cell[axis] as number) - least));
    };
  }
}

export async function shrink(problem: Problem, runner: Runner, failure: Attempt): Promise<Attempt> {
  const outcome = await outcomeOf(problem, failure);
  const isCells = problem.signature.takes === "cells";
  let smallest = failure;
  let spent = 0;
  const tried = new Set([JSON.stringify(failure.input)]);

  async function stillFails(input: Input | undefined): Promise<boolean> {
    if (!input || (!isCells && sizeOf(input) === 0) || problem.refuse?.(input)) return false;
    if (problem.limits.square && input.length !== input[0].length) return false;
    const key = JSON.stringify(input);
    spent += sizeOf(input);
    if (tried.has(key) || (await expected(problem, input)) === undefined) return false;
    tried.add(key);
    const limit = limitFor(input);
    const attempt = await runner.run(input, { limit, fresh: true });
    const isCostly = attempt.fault?.limit === "memory" || attempt.fault?.limit === "printed";
    spent += attempt.killed ? MOST_EFFORT : OVERHEAD + (isCostly ? limit : attempt.effort);
    const isSameLine = outcome !== "error" || attempt.fault?.line === failure.fault?.line;
    if (attempt.killed || !isSameLine || (await outcomeOf(problem, attempt)) !== outcome) {
      return false;
    }
    smallest = attempt;
    return true;
  }

  /** With `restarts`, it ends at the first change that is kept, since the rest no longer fit. */
  async function tryAll(changes: Iterable<Change>, restarts: boolean): Promise<boolean> {
    const before = smallest;
    for (const change of changes) {
      if (spent >= MOST_EFFORT) return false;
      if ((await stillFails(change(smallest.input))) && restarts) break;
    }
    return smallest !== before;
  }

  if (!problem.generate) return failure;
  for (let isSimpler = true; isSimpler;) {
    const { input } = smallest;
    isSimpler = isCells
      ? await tryAll(thinnings(input), true)
      : (await tryAll(cuts(problem, input), true)) ||
        (await tryAll(clearings(problem, input), false));
  }
  return smallest;
}
