// One turn of the playground's crowd: units that follow a board's field, one to a cell.
import type { Board } from "../lib/board.js";
import type { Field } from "../lib/field.js";
import type { FillOptions } from "../lib/fill.js";

/** In place of the cell of a unit that has found no room. */
export const ABSENT = -1;
/** A unit that arrives starts again at least this share of the way to the farthest room. */
const FAR = 0.7;

export interface CrowdStep {
  units: Int32Array;
  /** How many stand in rooms that no gate reaches. */
  stranded: number;
}

/** Hands out free rooms at random, far from the gates while there are any. */
function roomDealer(field: Field, taken: Uint8Array, anywhere: boolean): () => number {
  const farthest = field.farthest();
  const least = farthest && !anywhere ? FAR * field.get(...farthest) : 0;
  const far: number[] = [];
  const others: number[] = [];
  field.values.forEach((value, cell) => {
    if (value > 0 && !taken[cell]) (value >= least && value < Infinity ? far : others).push(cell);
  });
  return () => {
    const rooms = far.length > 0 ? far : others;
    const index = Math.floor(Math.random() * rooms.length);
    return rooms.splice(index, 1)[0] ?? ABSENT;
  };
}

/**
 * Moves each unit a step, round the others if need be. A unit is its cell's index in row order.
 * Those that stand on a gate, or have been built over, start again elsewhere.
 */
export function stepCrowd(board: Board, options: FillOptions, units: Int32Array): CrowdStep {
  const field = board.field(options);
  const { width, values } = field;
  const moved = units.map((cell) => (values[cell] > 0 ? cell : ABSENT));
  const walking = [...moved.keys()].filter((unit) => moved[unit] !== ABSENT);
  const taken = new Uint8Array(values.length);
  for (const unit of walking) taken[moved[unit]] = 1;
  const avoid = (x: number, y: number): boolean => taken[y * width + x] === 1;

  // Those in front go first, and leave room for those behind.
  walking.sort((one, other) => values[moved[one]] - values[moved[other]] || 0);
  for (const unit of walking) {
    const [x, y] = [moved[unit] % width, Math.floor(moved[unit] / width)];
    const isBoggedDown = Math.random() * board.weight(x, y) > 1;
    const step = isBoggedDown ? null : field.next(x, y, { avoid });
    if (!step) continue;
    taken[moved[unit]] = 0;
    moved[unit] = step[1] * width + step[0];
    // A gate takes any number at once.
    if (values[moved[unit]] > 0) taken[moved[unit]] = 1;
  }

  const dealRoom = roomDealer(field, taken, walking.length === 0);
  const placed = moved.map((cell) => (cell === ABSENT ? dealRoom() : cell));
  return { units: placed, stranded: placed.filter((cell) => values[cell] === Infinity).length };
}
