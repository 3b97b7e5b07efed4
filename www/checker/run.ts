// What the page and a runner say to each other about one run of a solution on one input. A runner
// knows a language and no problem: it calls one function, and reports what it saw as plain data.
import type { Recording } from "./recording/format.js";

/** A cell is an integer, or a string of one character. */
export type Cell = number | string;

/** The rows of a board or, where a problem takes `cells`, a list of `[row, column]`. */
export type Input = Cell[][];

/**
 * What a solution is given. `integers` and `characters` are a board, as a list of rows. `cells` is
 * a set of tuples in Python, an array of pairs in JavaScript, and in C++ a `vector` or `set` of
 * `pair`, whichever the function asks for. It may be empty.
 */
export type Takes = "integers" | "characters" | "cells";

/**
 * A value in no language. Any sequence, set or pair is an array, and a map is an array of pairs. A
 * `char` is a string, `True` is `true` and never 1, and what is not data is a short description.
 */
export type Plain = null | boolean | number | string | Plain[];

/** Something that the reader should know, whatever the verdict. */
export interface Remark {
  message: string;
  line?: number;
}

/** What a run may use up, apart from its steps: the call stack, memory and printing. */
export type Limit = "deep" | "memory" | "printed";

/** Why a run did not reach its end. */
export interface Fault {
  kind: "error" | "slow";
  message: string;
  /** What ran out, if the error is that and no mistake in the code itself. */
  limit?: Limit;
  line?: number;
  /** It came before the solution was called, so no input is to blame. */
  early?: boolean;
}

export interface RunOptions {
  /** The most effort that the run may spend. */
  limit: number;
  /** Runs the code's top level again, so that nothing is left from earlier inputs. */
  fresh?: boolean;
  /**
   * What to report besides the answer. Without it the run is as fast as it can be: only effort is
   * counted, and an error still has its line.
   */
  watch?: "work" | "memory" | "steps";
  /** With `steps`: how many to record. The run goes on to its end unrecorded. */
  mostSteps?: number;
  /** With `work`: how many accesses to the board itself to list. */
  mostAccesses?: number;
  /** With `work`: lines whose reads of the board are given it as it was passed in. */
  oldReads?: number[];
}

/** One access to a cell of the board. A new row that is put in the board writes each of its cells. */
export interface Access {
  kind: "read" | "write";
  row: number;
  column: number;
  value: Plain;
  line: number;
}

/**
 * Accesses to cells: those of the board, and those of any other sequence of numbers, characters or
 * booleans that is at least as long as the board is wide. Copying a row reads and writes each cell.
 */
export interface Accesses {
  reads: number;
  writes: number;
  /** How often each cell of the board itself was written, in row order. */
  heat: number[];
  /** The first `mostAccesses` of those to the board itself. */
  steps?: Access[];
}

export interface Memory {
  /**
   * The most that was held at one time, the call stack included, less what the input held at the
   * start. Only its growth with the input is used, so an estimate will do.
   */
  bytes: number;
  /** The line that allocated most of it or, if the stack did, the recursive call. */
  line?: number;
}

export interface Run {
  /** The input as it was left. */
  board: Plain;
  /** What the function returned, even if that is the input. Absent for `None` and `void`. */
  returned?: Plain;
  fault?: Fault;
  remarks: Remark[];
  /** Turns of loops, and calls. Unlike time, it is the same on every device. */
  effort: number;
  /** Each of these three answers one kind of `watch`. */
  accesses?: Accesses;
  memory?: Memory;
  recording?: Recording;
}

/** How `chooseEntry` finds the solution. Case and underscores do not matter. */
export interface Names {
  usual: string[];
  /** These count only where there is no usual one, since helpers have them too. */
  rare: string[];
  /** Those of other problems, which are never taken for a solution to this one. */
  others: string[];
  /** Of several solutions, the one defined on this line. By default, the last. */
  line?: number;
}

export interface Source {
  code: string;
  names: Names;
  takes: Takes;
}

export type Print = (text: string) => void;

/** A solution that has compiled. */
export interface Program {
  /**
   * Leaves `input` as it is. The first run with a `watch` may wait for a second, slower build, so
   * that the verdict does not.
   */
  run(input: Input, options: RunOptions, print: Print): Run | Promise<Run>;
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
export function bareRun(board: Plain, fault?: Fault): Run {
  return { board, fault, remarks: [], effort: 0 };
}

/** Of what one run prints, this many characters are shown, and this many are allowed. */
export const PRINT_SHOWN = 4000;
export const PRINT_ALLOWED = 16_000_000;
/** `board` and `returned` are cut off after this many values in all, and this many levels. */
export const MOST_VALUES = 200_000;
export const MOST_DEPTH = 6;

export const count = (value: number): string => value.toLocaleString("en-US");

export const MESSAGES: Record<Limit, string> = {
  deep: "The recursion went too deep. Does every chain of calls come to an end?",
  memory: "The code used more memory than it may have. Does something grow without end?",
  printed: "The code printed more than 16 million characters on one board.",
};

export const pastLimit = (limit: Limit): Fault => ({
  kind: "error",
  message: MESSAGES[limit],
  limit,
});

export const tooSlow = (steps: number): Fault => ({
  kind: "slow",
  message: `Stopped after ${count(steps)} steps.`,
});

/** What an engine's error comes to. Only its words tell that the stack or the memory ran out. */
export function faultOfError(message: string): Fault {
  if (/call stack size|too much recursion/.test(message)) return pastLimit("deep");
  const isMemory = /MemoryError|out of memory|allocation|Invalid string length/i.test(message);
  return isMemory ? pastLimit("memory") : { kind: "error", message };
}
