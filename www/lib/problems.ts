// The two problems as they are posed: nested arrays, changed in place.
import { Board } from "./board.js";
import { rangeError, typeError } from "./errors.js";
import type { Reading } from "./options.js";

type Answer = (x: number, y: number) => number;

/** A typed array would wrap or round a number that it cannot hold. */
function checkRoom(row: number[], y: number, answer: Answer): void {
  if (Array.isArray(row as unknown)) return;
  // `map` makes an array of the row's own type.
  const x = row.map((_, x) => answer(x, y)).findIndex((held, x) => held !== answer(x, y));
  if (x < 0) return;
  throw rangeError(
    `The answer in row ${y + 1}, column ${x + 1} is ${answer(x, y)}, which its ` +
      `${row.constructor.name} cannot hold. Use rows of Int32Array, or plain arrays.`,
  );
}

function solve(matrix: number[][], as: Reading, answer: (board: Board) => Answer): void {
  if (!Array.isArray(matrix)) throw typeError("The board must be an array of rows.");
  const width = matrix[0]?.length ?? 0;
  const values: number[] = [];
  for (const [y, row] of matrix.entries()) {
    if (typeof row !== "object" || row?.length === undefined) {
      throw typeError(`The board's row ${y + 1} is not an array.`);
    }
    if (row.length !== width) {
      throw rangeError(`The board's row ${y + 1} has ${row.length} cells, but row 1 has ${width}.`);
    }
    for (const value of row) values.push(value);
  }
  const board = Board.from(values, width, matrix.length, { as });
  try {
    const valueAt = answer(board);
    matrix.forEach((row, y) => checkRoom(row, y, valueAt));
    matrix.forEach((row, y) => row.forEach((_, x) => (row[x] = valueAt(x, y))));
  } finally {
    board.free();
  }
}

/** Game of Life: advances a matrix of 0s and 1s, with dead surroundings, by one generation. */
export function tick(matrix: number[][]): void {
  solve(matrix, "life", (board) => {
    board.tick();
    const [cells, stride] = [board.cells({ copy: false }), board.stride];
    return (x, y) => (cells[y * stride + (x >> 3)] >> (x & 7)) & 1;
  });
}

/** Walls and Gates: gives each room (`INF`) its distance to the nearest gate (0). Walls are -1. */
export function fill_gates(rooms: number[][]): void {
  solve(rooms, "rooms", (board) => {
    const [distances, width] = [board.fill_gates({ copy: false }), board.width];
    return (x, y) => distances[y * width + x];
  });
}
