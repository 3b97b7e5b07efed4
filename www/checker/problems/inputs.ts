// The inputs that a problem is judged on, and those that a reader gives.
import { type Cell, count, type Input } from "../run.js";
import { seeded } from "./boards.js";
import type { Problem } from "./problem.js";

const RANDOM_INPUTS = 200;
/** These are small, so that even an exponential solution is through with them. */
const LONGEST_RANDOM_SIDE = 10;
const MIDDLE_SIDE = 25;
/** A reader's own board may be this large, even where the problem promises less. */
const MOST_SIDE = 300;

export const sizeOf = (input: Input): number => input.length * (input[0]?.length ?? 0);

const bySize = (inputs: Input[]) => inputs.sort((a, b) => sizeOf(a) - sizeOf(b));

/** Gives the same array each time, so that answers can be kept by their input. */
function once(make: (problem: Problem) => Input[]): (problem: Problem) => Input[] {
  const made = new WeakMap<Problem, Input[]>();
  return (problem) => {
    if (!made.has(problem)) made.set(problem, bySize(make(problem)));
    return made.get(problem)!;
  };
}

function generated({ generate, limits }: Problem, shapes: number[][]): Input[] {
  if (!generate) return [];
  return shapes.map(([rows, columns], seed) => {
    const width = Math.min(limits.square ? rows : columns, limits.columns);
    return generate(Math.min(rows, limits.rows), width, seeded(seed));
  });
}

/** The examples and seeded random inputs of many shapes, the smallest first. */
export const cases = once((problem) => {
  const shapes = Array.from({ length: RANDOM_INPUTS }, (_, index) => {
    const side = 1 + Math.floor((index * LONGEST_RANDOM_SIDE) / RANDOM_INPUTS);
    const other = 1 + ((index * 7) % side);
    return index % 2 || problem.limits.square ? [side, other] : [other, side];
  });
  return [...problem.examples, ...generated(problem, shapes)];
});

/** Inputs that reach the problem's limits, the smallest first. */
export const largeCases = once((problem) => {
  const { rows, columns, cells = Infinity, square } = problem.limits;
  const across = (length: number) => Math.min(3, Math.floor(cells / length));
  const long = [
    [across(columns), columns],
    [rows, across(rows)],
  ];
  const shapes = [[MIDDLE_SIDE, MIDDLE_SIDE], ...(square ? [[rows, columns]] : long)];
  const isSmall = Math.max(rows, columns) <= LONGEST_RANDOM_SIDE;
  return [...generated(problem, isSmall ? [] : shapes), ...(problem.large?.() ?? [])];
});

const NUMBER = /\b(\d[\d_']*(?:e\d+)?|0x[\da-f]+)[lu]*\b(?:\s*(\*\*|<<)\s*(\d+))?/gi;

/** Inputs that are made for one solution, from such numbers in it as `999`, `1e9` and `1 << 30`. */
export function casesFor({ holding, range }: Problem, code: string): Input[] {
  if (!holding || !range) return [];
  const numbers = [...code.matchAll(NUMBER)].flatMap(([, digits, operator, power = 0]) => {
    const base = Number(digits.replace(/[_']/g, ""));
    const value = operator === "**" ? base ** Number(power) : base * 2 ** Number(power);
    return [value, -value];
  });
  return [holding([...new Set(numbers)].filter((one) => one >= range[0] && one <= range[1]))];
}

function checkCell({ kinds, range, signature }: Problem, cell: unknown, where: string): void {
  const inRange = range && Number.isInteger(cell) && Number(cell) >= range[0];
  if (inRange && Number(cell) <= range[1]) return;
  if (signature.takes !== "cells" && kinds.some(({ value }) => value === cell)) return;
  const allowed = range
    ? `an integer from ${count(range[0])} to ${count(range[1])}`
    : `one of ${kinds.map(({ value }) => JSON.stringify(value)).join(", ")}`;
  throw new RangeError(`${where} holds ${JSON.stringify(cell)}, but must hold ${allowed}.`);
}

/** A copy of `given`, if it is an input of this problem. Otherwise the error says why not. */
export function checkInput(problem: Problem, given: unknown): Input {
  const isList = (value: unknown) => Array.isArray(value) || ArrayBuffer.isView(value);
  if (!Array.isArray(given) || !given.every(isList)) {
    throw new TypeError("The input must be a list of lists.");
  }
  const input: Input = given.map((row) => [...(row as Cell[])]);
  const isCells = problem.signature.takes === "cells";
  const width = isCells ? 2 : input[0]?.length;
  const most = Math.max(problem.limits.rows, problem.limits.columns, MOST_SIDE);
  const fits = sizeOf(input) <= MOST_SIDE ** 2;
  if (!fits || (!isCells && !(width >= 1 && width <= most && input.length <= most))) {
    throw new RangeError(
      `A board has from 1 to ${count(most)} rows and columns, and at most ${count(MOST_SIDE ** 2)} cells.`,
    );
  }
  for (const [row, cells] of input.entries()) {
    const name = `${isCells ? "Pair" : "Row"} ${row}`;
    if (cells.length !== width) {
      throw new RangeError(`${name} has a length of ${cells.length}, but must have ${width}.`);
    }
    for (const cell of cells) checkCell(problem, cell, name);
  }
  if (problem.limits.square && input.length !== width) {
    throw new RangeError(`The board must be square, but is ${input.length} by ${width}.`);
  }
  const refusal = problem.refuse?.(input);
  if (refusal) throw new RangeError(refusal);
  return isCells ? [...new Map(input.map((cell) => [`${cell}`, cell])).values()] : input;
}

const INFINITE = /^(?:inf(?:inity)?|∞|int_max|(?:integer|int)\.max_?value)$/i;

/** The words of each row of the first board in a text, however it is bracketed and separated. */
export function rowsIn(text: string): string[][] {
  const plain = text
    .replace(/[–−]/g, "-")
    .replace(/\[\s*\]\s*\[\s*\]\w*/g, "")
    .split(/^\s*(?:Output|Expected|Explanation)\b/im)[0];
  const wordsOf = (row: string) => row.match(/[^\s,;|"'“”‘’[\]{}()]+/g) ?? [];
  const start = plain.search(/[[{(]/);
  if (start < 0) {
    const lines = plain.replace(/^[^=:]*[=:]/, "").split(/[\r\n]+/);
    return lines.map(wordsOf).filter((words) => words.length > 0);
  }

  let depth = 0;
  let end = start;
  do depth += Number("[{(".includes(plain[end])) - Number("]})".includes(plain[end]));
  while (++end < plain.length && depth > 0);
  if (depth > 0) throw new SyntaxError("The board is cut off: a bracket is never closed.");
  const inside = plain.slice(start + 1, end - 1);
  const nested = inside.match(/[[{(][^[\]{}()]*[\]})]/g);
  const quoted = inside.match(/"[^"]{2,}"|'[^']{2,}'/g);
  const isStrings = quoted && !/^\s*["'].["']/.test(inside);
  const rows = nested ?? (isStrings ? quoted : plain.slice(start).match(/[[{(][^[\]{}()]+[\]})]/g));
  return (rows ?? []).map(wordsOf);
}

/** A test case as it is copied from a practice site, a program or a terminal. */
export function readInput(problem: Problem, text: string): Input {
  const { kinds, range, signature } = problem;
  const spelled = (word: string) =>
    kinds.find(({ value }) => `${value}`.toLowerCase() === word.toLowerCase())?.value;
  const cellOf = (word: string): Cell => {
    if (signature.takes === "characters") return spelled(word) ?? word;
    if (INFINITE.test(word)) return 2 ** 31 - 1;
    return Number.isNaN(Number(word)) ? word : Number(word);
  };
  // A row such as `0110` has a character for each cell.
  const isPacked = ([word, ...others]: string[]) =>
    others.length === 0 &&
    (!range || signature.takes === "characters") &&
    [...(word ?? "")].every((one) => spelled(one) !== undefined);
  const rows = rowsIn(text);
  if (rows.length === 0 && !(signature.takes === "cells" && /[[{(]/.test(text))) {
    throw new SyntaxError("Found no board. Write it as rows, such as [[0, 1], [1, 0]].");
  }
  const words = rows.every(isPacked) ? rows.map(([word = ""]) => [...word]) : rows;
  return checkInput(
    problem,
    words.map((row) => row.map(cellOf)),
  );
}
