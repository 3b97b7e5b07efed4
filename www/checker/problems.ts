import { build, GATE, type Matrix, randomMatrix, type Reading, WALL } from "../lessons/matrix.js";
import { fill_gates, INF, tick } from "../lib/index.js";
import type { Names } from "./run.js";
import type { Signature } from "./source/starters.js";

export interface Problem {
  id: "life" | "gates";
  reading: Reading;
  title: string;
  statement: string;
  names: Names;
  signature: Signature;
  solve(board: Matrix): void;
  /** The first is an ordinary board, and the rest catch the usual slips. */
  examples: Matrix[];
}

/** Rows of one character a cell, parted by spaces. */
function draw(cells: Record<string, number>, pictures: string[]): Matrix[] {
  return pictures.map((rows) => rows.split(" ").map((row) => [...row].map((cell) => cells[cell])));
}

const LIFE_NAMES = ["gameOfLife"];
const GATES_NAMES = ["wallsAndGates", "islandsAndTreasure", "islandsAndTreasures", "fillGates"];

const life: Problem = {
  id: "life",
  reading: "life",
  title: "Game of Life",
  statement:
    "Advance a board of 0s (dead) and 1s (alive) by one generation. A live cell stays alive with two or three live neighbours out of eight, and a dead cell comes alive with exactly three. Everything beyond the edges is dead.",
  names: { usual: LIFE_NAMES, rare: ["nextGeneration", "tick"], others: GATES_NAMES },
  signature: { name: "gameOfLife", parameter: "board" },
  solve: tick,
  examples: [
    ...draw({ ".": 0, O: 1 }, [
      ".O... ..O.. OOO.. .....",
      ".",
      "O",
      "OOO",
      "O O O",
      "OO O.",
      "OO OO",
      "... OOO ...",
      "OOO OOO OOO",
      "OOO O.O OOO",
      "O..O .... O..O",
      "O.... O.... O....",
      "OOO ... ... ...",
    ]),
    // As wide as the problem allows on practice sites, which solutions may rely on.
    build(25, 3, (x, y) => Number(y === 1 && x % 4 > 0)),
  ],
};

const rooms: Problem = {
  id: "gates",
  reading: "rooms",
  title: "Walls and Gates",
  statement:
    "In a grid of walls (−1), gates (0) and empty rooms (2147483647, shown as ∞), give each room the number of steps to its nearest gate, moving up, down, left or right. A room that no gate can reach keeps its value.",
  names: { usual: GATES_NAMES, rare: [], others: LIFE_NAMES },
  signature: { name: "wallsAndGates", parameter: "rooms" },
  solve: fill_gates,
  examples: [
    ...draw({ ".": INF, "#": WALL, G: GATE }, [
      "..#.G G...# .##.. ...#.",
      ".",
      "#",
      "G",
      "G...",
      ". . . G",
      "G#.",
      "G# #.",
      "... ...",
      "GG GG",
      "G.....G",
      "... .G. ...",
      "G#... .#.#. ...#.",
    ]),
    // One winding corridor, whose far end is more steps away than a byte can count.
    build(25, 25, (x, y) => {
      const turn = y % 4 === 1 ? 24 : 0;
      return x + y === 0 ? GATE : y % 2 === 1 && x !== turn ? WALL : INF;
    }),
  ],
};

export const PROBLEMS = [life, rooms];

/** The problem that some code names, if it names just one. */
export function problemOf(code: string): Problem | undefined {
  const text = code.toLowerCase().replaceAll("_", "");
  const isNamed = ({ names }: Problem) =>
    names.usual.some((name) => new RegExp(`${name.toLowerCase()}\\w*\\s*[(=]`).test(text));
  const named = PROBLEMS.filter(isNamed);
  return named.length === 1 ? named[0] : undefined;
}

const RANDOM_BOARDS = 200;
/**
 * A common depth-first solution follows every shortest route, and on open ground their number is
 * exponential. It is right, so rooms stay small, and all but the smallest get many walls. Large
 * open boards are left to work.ts, where being stopped means wasteful and not wrong.
 */
const LONGEST_SIDE = { life: 20, rooms: 10 };
const MOST_OPEN_CELLS = 48;

/** The examples and seeded random boards of many shapes, the smallest first. */
export function cases({ reading, examples }: Problem): Matrix[] {
  const random = Array.from({ length: RANDOM_BOARDS }, (_, seed) => {
    const side = 1 + Math.floor((seed * LONGEST_SIDE[reading]) / RANDOM_BOARDS);
    const other = 1 + ((seed * 7) % side);
    const [width, height] = seed % 2 ? [side, other] : [other, side];
    const isMaze = reading === "rooms" && width * height > MOST_OPEN_CELLS;
    const density = isMaze ? 0.3 + 0.03 * (seed % 4) : 0.15 + 0.1 * (seed % 4);
    return randomMatrix(reading, width, height, seed, density);
  });
  return [...examples, ...random].sort((a, b) => cellsIn(a) - cellsIn(b));
}

export const cellsIn = (board: Matrix): number => board.length * board[0].length;

export function expected(problem: Problem, input: Matrix): Matrix {
  const board = structuredClone(input);
  problem.solve(board);
  return board;
}
