// Finds every answer in what a program printed. Numbers are kept exactly as they were written.
import type { Problem } from "../problems/problem.js";
import type { Cell, Plain } from "../run.js";

type Output = Cell[][];
/** The cells that a word stands for, or undefined for a word that no board holds. */
type ReadWord = (word: string) => Cell[] | undefined;

const INF = 2 ** 31 - 1;
const INFINITY = /^\+?(?:inf|infinity|∞|int_max|(?:integer\.)?max_value)$/i;
const NUMBER = /^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;

function readNumber(word: string): Cell[] | undefined {
  if (INFINITY.test(word)) return [INF];
  if (NUMBER.test(word)) return [Number(word)];
  return /^(?:true|false|null|nil|none|nan|undefined)$/i.test(word) ? [word] : undefined;
}

/** A word is one character, which may be a mark that the code left, or a row such as `XOX`. */
const characterReader =
  ({ kinds }: Problem): ReadWord =>
  ([...letters]) => {
    const isCell = (letter: string) => kinds.some(({ value }) => value === letter);
    return letters.length === 1 || letters.every(isCell) ? letters : undefined;
  };

function row(text: string, read: ReadWord): Cell[] | undefined {
  const words = (text.match(/[^\s,;|"'[\]{}()]+/g) ?? []).map(read);
  return words.length > 0 && words.every((cells) => cells !== undefined) ? words.flat() : undefined;
}

const NESTED = /[[{(]\s*(?:[[{(][^[\]{}()]*[\]})][\s,;]*)+[\]})]/g;
const INNERMOST = /[[{(][^[\]{}()]*[\]})]/g;

/** Runs of lines that hold nothing but cells, after any label such as `Output:`. */
function blocks(text: string, read: ReadWord): Output[] {
  const found: Output[] = [[]];
  for (const line of text.split("\n")) {
    const [label] = /^\s*\p{L}[^:=]*[:=]/u.exec(line) ?? [""];
    const cells = row(line.slice(label.length), read);
    if (!cells || (label && !/^\s*row/i.test(label))) found.push([]);
    if (cells) found.at(-1)!.push(cells);
  }
  return found.filter((rows) => rows.length > 0);
}

/** In order, whether they are in nested brackets or one row a line. */
function matrices(text: string, readWord: ReadWord): Output[] {
  const found: Output[][] = [];
  let read = 0;
  for (const { 0: nested, index } of text.matchAll(NESTED)) {
    const rows = nested
      .slice(1)
      .match(INNERMOST)!
      .map((one) => row(one, readWord));
    if (rows.includes(undefined)) continue;
    // The rest of a line that holds a matrix is its label.
    const before = text.slice(read, Math.max(read, text.lastIndexOf("\n", index)));
    found.push(blocks(before, readWord), [rows as Output]);
    read = index + nested.length;
  }
  return [...found.flat(), ...blocks(text.slice(read), readWord)];
}

const EMPTY = /[[{(]\s*[\]})]/;

/** In order, as the problem gives them: numbers, boards or lists of cells. */
export function answersIn(problem: Problem, printed: string): Plain[] {
  const text = printed.replaceAll("−", "-");
  const { gives, takes } = problem.signature;
  if (gives === "cells") {
    return text
      .split(EMPTY)
      .flatMap((part, index) => [...(index ? [[]] : []), ...matrices(part, readNumber)]);
  }
  if (gives === "number" || gives === "value") {
    // A board that is printed beside its answer is passed over.
    const lines = blocks(text.replace(NESTED, ""), readNumber).flat();
    const single = lines.filter((cells) => cells.length === 1);
    return (single.length > 0 ? single : lines).flat();
  }
  const isText = takes === "characters" && gives === "in-place";
  return matrices(text, isText ? characterReader(problem) : readNumber);
}
