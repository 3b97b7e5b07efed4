// Reads an author's answer. Each of these is the same grid of marks:
//
//     [[0, 1], [1, 0]]      0 1       .x      0,1; 1,0
//                           1 0       x.
//
// Any other number makes it a grid of numbers, in which `.` or `#` is a cell that is not asked about.
import { failure, rangeError } from "../../lib/errors.js";
import { many } from "../../lessons/words.js";
import type { Size } from "../../worker/commands.js";
import { numberIn } from "./exercise.js";

const MARK = /^(1|[xo*#✓]|true)$/i;
const NO_MARK = /^(0|[._-]|false)$/i;
const NOT_ASKED = /^([.#_-]|null|none)$/i;

/** In row order. */
export type AnswerGrid = { marks: boolean[] } | { numbers: (number | null)[] };

function rowsOf(text: string, { width, height }: Size): string[][] {
  const hasBrackets = /[[{]/.test(text);
  const splitsAtSemicolons = !/\S\s*[\r\n]\s*\S/.test(text) && height > 1;
  const rowEnd = hasBrackets ? /[\]}]/ : splitsAtSemicolons ? /;/ : /[\r\n]/;
  const rows = text.split(rowEnd).map((row): string[] => row.match(/[^\s,;|[{"']+/g) ?? []);
  return rows
    .filter((words) => words.length > 0)
    .map((words) => (words.length === 1 && width > 1 ? [...words[0]] : words));
}

export function readAnswer(text: string, size: Size): AnswerGrid {
  const rows = rowsOf(text, size);
  if (rows.length === 0)
    throw failure("invalid", 'exercise="marks" needs its answer, in a child with slot="answer".');
  const asked = `the exercise is ${size.width} wide and ${size.height} high`;
  if (rows.length !== size.height)
    throw rangeError(`The answer has ${many(rows.length, "row")}, but ${asked}.`);
  const odd = rows.findIndex((row) => row.length !== size.width);
  if (odd >= 0)
    throw rangeError(
      `Row ${odd + 1} of the answer has ${many(rows[odd].length, "cell")}, but ${asked}.`,
    );

  const words = rows.flat();
  if (words.every((word) => MARK.test(word) || NO_MARK.test(word)))
    return { marks: words.map((word) => MARK.test(word)) };
  const numbers = words.map((word) => (NOT_ASKED.test(word) ? null : numberIn(word)));
  const bad = numbers.findIndex(Number.isNaN);
  if (bad < 0) return { numbers };
  const row = Math.floor(bad / size.width) + 1;
  throw rangeError(`Row ${row} of the answer has "${words[bad]}", which is no mark and no number.`);
}
