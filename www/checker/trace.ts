// A recorded run, and the board at each point of it.
import type { Matrix } from "../lessons/matrix.js";
import { type Attempt, limitFor, type Runner } from "./judge.js";
import type { Output, RunOptions, Step } from "./run.js";

/** No trace may spend more, however large its board. */
const MOST_EFFORT = 6_000_000;

export interface Trace extends Attempt {
  /** Whether `steps` holds every read and write. */
  whole: boolean;
}

/**
 * A cell can change unseen, through a list that the code put in the board and still holds. This
 * adds a write without a line for each such change, so that the steps lead to the final board.
 */
function withUnseenWrites({ input, steps, board, remarks }: Attempt, whole: boolean) {
  const known: Output = structuredClone(input);
  const all: Step[] = [];
  const places: number[] = [];
  const notice = (row: number, column: number, value: Step["value"] | undefined) => {
    if (value === undefined || Object.is(known[row][column], value)) return;
    all.push({ kind: "write", row, column, value, line: 0 });
  };
  for (const step of steps) {
    if (step.kind === "read") notice(step.row, step.column, step.value);
    known[step.row][step.column] = step.value;
    places.push(all.push(step));
  }
  for (const [row, cells] of whole ? input.entries() : []) {
    for (const column of cells.keys()) notice(row, column, board[row]?.[column]);
  }
  const moved = remarks.map((one) => (one.after ? { ...one, after: places[one.after - 1] } : one));
  return { steps: all, remarks: moved };
}

/** Runs the solution afresh, and keeps up to `most` of its steps. */
export async function trace(run: Runner, board: Matrix, most: number): Promise<Trace> {
  const options: RunOptions = {
    limit: Math.min(limitFor(board), MOST_EFFORT),
    fresh: true,
    record: most,
  };
  const attempt = await run(board, options);
  const whole = !attempt.killed && attempt.steps.length === attempt.reads + attempt.writes;
  return { ...attempt, ...withUnseenWrites(attempt, whole), whole };
}

/** The board after `count` steps, and how often each cell has been written by then. */
export function replay({ input, steps }: Attempt, count: number) {
  const board: Output = structuredClone(input);
  const writes = input.map((cells) => cells.map(() => 0));
  for (let at = 0; at < count; at++) {
    const { kind, row, column, value } = steps[at];
    if (kind !== "write") continue;
    board[row][column] = value;
    writes[row][column]++;
  }
  return { board, writes };
}
