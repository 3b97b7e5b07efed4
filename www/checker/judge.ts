// Judges a solution on every board, and shrinks its first failure. Nothing here looks at a clock.
import { EMPTY, type Matrix, withCell } from "../lessons/matrix.js";
import { cases, cellsIn, expected, type Problem } from "./problems.js";
import { MESSAGES, type Output, type Remark, type Run, type RunOptions } from "./run.js";

/** A run, with what it was given and what it printed. */
export interface Attempt extends Run {
  input: Matrix;
  printed: string;
  /** It was ended by the clock or by a crash of its runtime, and is too costly to repeat. */
  killed?: boolean;
}

/** Runs one solution on a board. */
export type Runner = (board: Matrix, options: RunOptions) => Promise<Attempt>;

export type Outcome = "right" | "wrong" | "error" | "slow";

export interface Verdict {
  verdict: Outcome;
  passed: number;
  /** Fewer than `total` if an error or a slow run ended the check. */
  tried: number;
  total: number;
  failure?: Attempt;
  /** The failure came only after other boards: run alone, the same board is solved. */
  leftover?: boolean;
  remarks: Remark[];
}

/** The effort allowed on a board. A depth-first search needs a twentieth of it at worst. */
export const limitFor = (board: Matrix): number => 1_000_000 + 5000 * cellsIn(board);

/** Shrinking stops after this much effort. */
const SHRINK_EFFORT = 4_000_000;
/** What a run costs besides its counted effort. */
const OVERHEAD = 1000;

export function same(a: Output, b: Output): boolean {
  const sameRow = (row: Output[number], y: number) =>
    row.length === b[y].length && row.every((cell, x) => cell === b[y][x]);
  return a.length === b.length && a.every(sameRow);
}

/** The board that was passed in, unless the solution clearly meant the one that it returned. */
export function answerOf(problem: Problem, { input, board, returned }: Attempt): Output {
  const isMeant = returned && (same(board, input) || same(returned, expected(problem, input)));
  return isMeant ? returned : board;
}

export function outcomeOf(problem: Problem, attempt: Attempt): Outcome {
  if (attempt.fault) return attempt.fault.kind;
  return same(answerOf(problem, attempt), expected(problem, attempt.input)) ? "right" : "wrong";
}

/** No search takes a million steps over this many cells. */
const TINY_BOARD = 9;

export const seemsEndless = ({ input, fault }: Attempt): boolean =>
  fault?.kind === "slow" && (fault.early || cellsIn(input) <= TINY_BOARD);

/** Boards a little simpler than this one, the greatest cuts first. */
function* simpler(board: Matrix, empty: number): Generator<Matrix> {
  const [width, height] = [board[0].length, board.length];
  for (let cut = Math.max(width, height) >> 1; cut >= 1; cut >>= 1) {
    for (let y = 0; cut < height && y + cut <= height; y += cut) yield board.toSpliced(y, cut);
    for (let x = 0; cut < width && x + cut <= width; x += cut) {
      yield board.map((row) => row.toSpliced(x, cut));
    }
  }
  for (const [y, row] of board.entries()) {
    for (const [x, cell] of row.entries()) {
      if (cell !== empty) yield withCell(board, { x, y }, empty);
    }
  }
}

/** A board on which the solution fails in the same way, and none of whose `simpler` ones does. */
async function shrink(problem: Problem, run: Runner, failure: Attempt): Promise<Attempt> {
  const kind = outcomeOf(problem, failure);
  let smallest = failure;
  let spent = 0;
  let boards = simpler(failure.input, EMPTY[problem.reading]);
  for (let next = boards.next(); !next.done && spent < SHRINK_EFFORT; next = boards.next()) {
    const limit = limitFor(next.value);
    const attempt = await run(next.value, { limit, fresh: true });
    const isCostly = [MESSAGES.memory, MESSAGES.printed].includes(attempt.fault?.message ?? "");
    spent += OVERHEAD + (isCostly ? limit : attempt.effort);
    if (attempt.killed) break;
    const isSameLine = kind !== "error" || attempt.fault?.line === failure.fault?.line;
    if (outcomeOf(problem, attempt) === kind && isSameLine) {
      smallest = attempt;
      boards = simpler(attempt.input, EMPTY[problem.reading]);
    }
  }
  return smallest;
}

const RETURNED =
  "The solution returns a new board. That counts here, but practice sites look only at the board that was passed in.";

/** One remark for each line: the first. */
function distinct(remarks: Remark[]): Remark[] {
  const keys = remarks.map(
    ({ line, message, after }) => (after === undefined ? message : "") + line,
  );
  return remarks.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** As on practice sites, one load of the code serves all the boards. */
export async function judge(
  problem: Problem,
  run: Runner,
  onProgress?: (done: number, total: number) => void,
  onShrink?: () => void,
): Promise<Verdict> {
  const inputs = cases(problem);
  const tally = { passed: 0, tried: 0, total: inputs.length };
  let remarks: Remark[] = [];
  let first: Attempt | undefined;
  for (const input of inputs) {
    const attempt = await run(input, { limit: limitFor(input), fresh: tally.tried === 0 });
    tally.tried++;
    onProgress?.(tally.tried, tally.total);
    const isRight = outcomeOf(problem, attempt) === "right";
    if (isRight) tally.passed++;
    else first ??= attempt;
    const isReturned = isRight && !same(attempt.board, answerOf(problem, attempt));
    remarks = distinct([
      ...remarks,
      ...attempt.remarks,
      ...(isReturned ? [{ message: RETURNED }] : []),
    ]);
    if (attempt.fault) break;
  }
  if (!first) return { verdict: "right", ...tally, remarks };

  const verdict = outcomeOf(problem, first);
  const result = { verdict, ...tally, remarks, failure: first };
  if (first.fault?.early || first.killed) return result;
  if (first.input !== inputs[0] && verdict !== "slow") {
    const alone = await run(first.input, { limit: limitFor(first.input), fresh: true });
    if (outcomeOf(problem, alone) === "right") return { ...result, leftover: true };
  }
  onShrink?.();
  return { ...result, failure: await shrink(problem, run, first) };
}
