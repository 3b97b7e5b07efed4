// Tells how a solution's memory grows, from what it holds on square boards whose side doubles.
import type { Problem } from "./problems/problem.js";
import { count, type Memory } from "./run.js";
import type { MeasureResult } from "./types.js";

export type Growth = MeasureResult["memory"];

export interface Weighing extends Memory {
  side: number;
  /** The run was stopped, so it may have needed more. */
  isPartial?: boolean;
}

const GROWTHS: Growth[] = ["constant", "row", "board"];
/** Less than this for each cell of a side is noise, unless it comes with every doubling. */
const BYTES_PER_SIDE = 4;

/**
 * From the first side to the last, memory grows some times as much as it does up to the last but
 * one. For sides 4, 32 and 64 that factor is 2.1 for a row and 4.0 for a board.
 */
function growthOver(all: Weighing[]): Growth {
  const [first, [early, middle, last]] = [all[0], all.slice(-3)];
  if (!last) return "constant";
  const isSteady = early.bytes < middle.bytes && middle.bytes < last.bytes;
  const factor = (size: (one: Weighing) => number) =>
    (size(last) - size(first)) / Math.max(size(middle) - size(first), 1);
  const grown = last.bytes - first.bytes;
  const doubles = last.bytes - middle.bytes >= 1.5 * (middle.bytes - early.bytes);
  if (grown < BYTES_PER_SIDE * last.side && !(isSteady && doubles)) return "constant";
  // A board may come with a long queue beside it, so a third of the memory is enough.
  const between = (3 * factor(({ side }) => side) + factor(({ side }) => side ** 2)) / 4;
  const hasBitPerCell = grown >= (last.side ** 2 - first.side ** 2) / 8;
  return hasBitPerCell && factor(({ bytes }) => bytes) >= between ? "board" : "row";
}

export function growthOf(all: Weighing[]): Growth {
  const whole = all.filter(({ isPartial }) => !isPartial);
  const ranks = [whole, all].map((some) => GROWTHS.indexOf(growthOver(some)));
  return GROWTHS[Math.max(...ranks)];
}

/** On small boards, a board of bits looks like a row, and a row of bits like a word or two. */
export function isInDoubt(all: Weighing[]): boolean {
  const [before, last] = all.slice(-2);
  const growth = growthOf(all);
  return growth === "row" || (growth === "constant" && last.bytes > before.bytes);
}

/** An array that is declared at the problem's limits never grows, and still holds a board or a row. */
export function growthOfFixed({ limits }: Problem, { bytes }: Memory): Growth {
  return bytes >= limits.rows * limits.columns ? "board" : "row";
}

export function describeMemory(problem: Problem, growth: Growth, { line, side }: Weighing): string {
  if (growth === "constant") {
    return `It needs no more memory for a ${side}×${side} board than for a small one.`;
  }
  const cells = problem.signature.takes === "cells" ? "the live cells" : "the board's cells";
  const grows = `Its memory grows with ${growth === "row" ? "the board's side" : cells}`;
  const where = line ? `, and line ${count(line)} allocates most of it` : "";
  const asked = problem.memory
    ? " The follow-up asks for constant memory, in the board itself."
    : "";
  return `${grows}${where}.${asked}`;
}
