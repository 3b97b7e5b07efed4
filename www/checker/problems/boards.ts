// What problems share for making boards and solving them.
import { build } from "../../lessons/matrix.js";
import type { Place } from "../recording/snapshot.js";
import type { Cell, Input } from "../run.js";
import type { Random } from "./problem.js";

export const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
export const SIDES_AND_CORNERS = [...SIDES, [-1, -1], [-1, 1], [1, 1], [1, -1]];

export const board = <T>(rows: number, columns: number, at: (row: number, column: number) => T) =>
  build(columns, rows, (x, y) => at(y, x));

/** Boards from pictures, which have a character for each cell and a space between rows. */
export function draw(cells: Record<string, Cell>, pictures: string[]): Input[] {
  return pictures.map((rows) => rows.split(" ").map((row) => [...row].map((cell) => cells[cell])));
}

/** A counter through an integer hash, so that every device makes the same boards. */
export function seeded(seed: number): Random {
  let counter = Math.imul(seed + 1, 0x632be5ab);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const pick = <T>(choices: T[], random: Random): T =>
  choices[Math.floor(random() * choices.length)];

/** A board of `ground`, with about `share` of its cells `other`. */
export function scatter(
  rows: number,
  columns: number,
  [ground, other]: [Cell, Cell],
  share: number,
  random: Random,
): Input {
  return board(rows, columns, () => (random() < share ? other : ground));
}

/** One corridor that starts at (0, 0), and winds along every other row. */
export function corridor(rows: number, columns: number, open: Cell, wall: Cell): Input {
  return board(rows, columns, (row, column) => {
    const gap = row % 4 === 1 ? columns - 1 : 0;
    return row % 2 === 0 || column === gap ? open : wall;
  });
}

export const withCell = (input: Input, row: number, column: number, cell: Cell): Input =>
  input.with(row, input[row].with(column, cell));

export function placesOf<T>(cells: T[][], test: (cell: T, place: Place) => boolean): Place[] {
  const found: Place[] = [];
  for (const [row, line] of cells.entries()) {
    for (const [column, cell] of line.entries()) {
      if (test(cell, { row, column })) found.push({ row, column });
    }
  }
  return found;
}

/** The fewest moves from one of `starts` to each cell, through cells that are `open`. */
export function distances(input: Input, starts: Place[], open: Cell, moves = SIDES): number[][] {
  const steps = input.map((cells) => cells.map(() => Infinity));
  const queue = [...starts];
  for (const { row, column } of starts) steps[row][column] = 0;
  for (const from of queue) {
    for (const [down, right] of moves) {
      const [row, column] = [from.row + down, from.column + right];
      if (input[row]?.[column] !== open || steps[row][column] < Infinity) continue;
      steps[row][column] = steps[from.row][from.column] + 1;
      queue.push({ row, column });
    }
  }
  return steps;
}

/** `distances` from every cell that is `source`. */
export function distancesFrom(input: Input, source: Cell, open: Cell): number[][] {
  const starts = placesOf(input, (cell) => cell === source);
  return distances(input, starts, open);
}

/** A square of `open`, with sources spread over it. With more sources, it has all those of fewer. */
export function withSources(side: number, sources: number, source: Cell, open: Cell): Input {
  const random = seeded(side);
  const order = Array.from({ length: side * side }, (_, cell) => ({ cell, rank: random() }));
  const first = order.sort((a, b) => a.rank - b.rank).slice(0, sources);
  const chosen = new Set(first.map(({ cell }) => cell));
  return board(side, side, (row, column) => (chosen.has(row * side + column) ? source : open));
}
