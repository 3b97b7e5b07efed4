// Finds every matrix in what a program printed. Numbers are kept exactly as they were written.
import { INF } from "../../lib/index.js";
import type { Output } from "../run.js";

const INFINITY = /^\+?(?:inf|infinity|∞|int_max|(?:integer\.)?max_value)$/i;
const NUMBER = /^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;

/** Undefined for a word that no board holds. */
function cell(word: string): Output[number][number] | undefined {
  if (INFINITY.test(word)) return INF;
  if (NUMBER.test(word)) return Number(word);
  return /^(?:true|false|null|nil|none|nan|undefined)$/i.test(word) ? word : undefined;
}

function row(text: string): Output[number] | undefined {
  const cells = text
    .split(/[\s,;|[\]{}()]+/)
    .filter(Boolean)
    .map(cell);
  return cells.length > 0 && !cells.includes(undefined) ? (cells as Output[number]) : undefined;
}

const NESTED = /[[{(]\s*(?:[[{(][^[\]{}()]*[\]})][\s,;]*)+[\]})]/g;
const INNERMOST = /[[{(][^[\]{}()]*[\]})]/g;

/** Runs of lines that hold nothing but cells, after any label such as `Output:`. */
function blocks(text: string): Output[] {
  const found: Output[] = [[]];
  for (const line of text.split("\n")) {
    const [label] = /^\s*\p{L}[^:=]*[:=]/u.exec(line) ?? [""];
    const cells = row(line.slice(label.length));
    if (!cells || (label && !/^\s*row/i.test(label))) found.push([]);
    if (cells) found.at(-1)!.push(cells);
  }
  return found.filter((rows) => rows.length > 0);
}

/** In order, whether they are in nested brackets or one row a line. */
export function matrices(printed: string): Output[] {
  const text = printed.replaceAll("−", "-");
  const found: Output[][] = [];
  let read = 0;
  for (const { 0: nested, index } of text.matchAll(NESTED)) {
    const rows = nested.slice(1).match(INNERMOST)!.map(row);
    if (rows.includes(undefined)) continue;
    // The rest of a line that holds a matrix is its label.
    const before = text.slice(read, Math.max(read, text.lastIndexOf("\n", index)));
    found.push(blocks(before), [rows as Output]);
    read = index + nested.length;
  }
  return [...found.flat(), ...blocks(text.slice(read))];
}
