// The engine's side of the lessons. It is no part of the library's public face.
import { lesson_max_side, lesson_trace, lesson_work_by_gates } from "../../crate/pkg/lifegate.js";

/** A cell enters a table, or without a value leaves it. */
export type Write = [table: string, x: number, y: number, value?: number];

/** One step of an algorithm: the cell in hand, and what the listing's `line` worked out. */
export interface Step {
  line: string;
  x: number;
  y: number;
  value: number;
  writes: Write[];
}

type RawStep = [line: string, x: number, y: number, value: number, writes: Write[]];

/** The longest side of a board that a lesson takes. */
export const longestSide = (): number => lesson_max_side();

/** Runs an algorithm in the engine. Its steps go from `start` to `done`. */
export function trace(algorithm: string, rows: number[][]): Step[] {
  const steps: RawStep[] = lesson_trace(algorithm, Int32Array.from(rows.flat()), rows[0].length);
  return steps.map(([line, x, y, value, writes]) => ({ line, x, y, value, writes }));
}

/** The rooms that one queue and a search for each gate write, with one gate, two, and so on. */
export function workByGates(rows: number[][]): [together: number, apart: number][] {
  return lesson_work_by_gates(Int32Array.from(rows.flat()), rows[0].length);
}
