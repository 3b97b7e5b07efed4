// What the page and the runners say to each other about one run of a solution on one board.

import type { TraceStep } from "./types.js";

export type Step = TraceStep;

/** What the code left in a board: numbers, or a description of whatever else was there. */
export type Output = Step["value"][][];

/** Something that the reader should know, whatever the verdict. */
export interface Remark {
  message: string;
  line?: number;
  /** How many recorded steps came before it. */
  after?: number;
}

/** Why a run did not reach its end. */
export interface Fault {
  kind: "error" | "slow";
  message: string;
  line?: number;
  /** It came before the solution was called, so no board is to blame. */
  early?: boolean;
}

export interface RunOptions {
  /** The most effort that the run may spend. */
  limit: number;
  /** How many steps to record. The rest are only counted. */
  record?: number;
  /** Runs the code's top level again, so that nothing is left from earlier boards. */
  fresh?: boolean;
  /** Lines whose reads are given the board as it was passed in, whatever has been written since. */
  oldReads?: number[];
}

export interface Run {
  /** The board that was passed in, as it was left. */
  board: Output;
  /** Another board, if the solution returned one. */
  returned?: Output;
  fault?: Fault;
  remarks: Remark[];
  reads: number;
  writes: number;
  /** Reads, writes, turns of loops and calls. Unlike time, it is the same on every device. */
  effort: number;
  /** How often each cell was written, in row order. */
  heat: number[];
  steps: Step[];
}

/** The names that a problem's solutions go by. Case and underscores do not matter. */
export interface Names {
  usual: string[];
  /** These count only where there is no usual one, since helpers have them too. */
  rare: string[];
  /** Those of the other problem, which are never taken for a solution to this one. */
  others: string[];
}

export interface Source {
  code: string;
  names: Names;
}

export type Print = (text: string) => void;

/** A solution that has compiled. */
export interface Program {
  run(board: number[][], options: RunOptions, print: Print): Run;
  /** Frees what the garbage collector cannot. */
  free?(): void;
}

/** Rejects with a `CodeError` if the code is at fault. */
export type Compile = (source: Source) => Promise<Program>;

/** Code that cannot be run at all. */
export class CodeError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** A run of which nothing is known but its board and its fault. */
export function bareRun(board: Output, fault?: Fault): Run {
  return { board, fault, remarks: [], reads: 0, writes: 0, effort: 0, heat: [], steps: [] };
}

/** Of what one run prints, this many characters are shown, and this many are allowed. */
export const PRINT_SHOWN = 4000;
export const PRINT_ALLOWED = 16_000_000;
/** A board that has grown is cut off at this many rows and columns. */
export const MOST_SIDE = 300;

export const count = (value: number): string => value.toLocaleString("en-US");

export const MESSAGES = {
  slow: (limit: number) => `Stopped after ${count(limit)} steps.`,
  deep: "The recursion went too deep. Does every chain of calls come to an end?",
  memory: "The code used more memory than it may have. Does something grow without end?",
  printed: "The code printed more than 16 million characters on one board.",
};
