// A problem is data. Nothing outside this folder knows one by name.
import type { Runnable } from "../languages.js";
import type { Cell, Input, Plain, Takes } from "../run.js";
import type { Place } from "../recording/snapshot.js";

/** Where the answer is: in the input as it was left, or in what is returned. */
export type Gives = "in-place" | "number" | "grid" | "cells" | "value";

export interface Signature {
  /** The function's name on practice sites, and what it calls its input. */
  name: string;
  parameter: string;
  takes: Takes;
  /** `cells` come in any order. `value` is any other data, which only an author's problem gives. */
  gives: Gives;
}

export const LOOKS = [
  "empty",
  "alive",
  "wall",
  "gate",
  "land",
  "water",
  "fresh",
  "rotten",
] as const;

/** One of the values that an input holds. Any other value is drawn as its text. */
export interface CellKind {
  value: Cell;
  /** Such as "wall" or "fresh orange". */
  name: string;
  look: (typeof LOOKS)[number];
  /** What to show in place of the value, such as "∞". */
  text?: string;
}

/** A seeded source of numbers from 0 up to 1. */
export type Random = () => number;

export interface Limits {
  /** The most rows and columns that practice sites promise. */
  rows: number;
  columns: number;
  cells?: number;
  square?: boolean;
}

/** The usual solution, in one language or more. It is shown in the reader's if it can be. */
export interface Usual extends Partial<Record<Runnable, string>> {
  /** Such as "One queue". */
  name: string;
}

export interface Problem {
  id: string;
  title: string;
  /** Plain text. */
  statement: string;
  /** What it teaches, in a few words. */
  teaches: string;
  /** The lesson that it follows in Learn. */
  lesson?: "in-place" | "infinite" | "race";
  signature: Signature;
  /** Other names of the function, and names that count only if there is no better. */
  aliases?: string[];
  rareNames?: string[];
  /** What code must hold as well, where many problems have a function of this name. */
  sign?: RegExp;
  /** The plainest comes first: shrinking turns other cells into it. */
  kinds: CellKind[];
  /** The least and greatest integer, if an input may hold others than those of `kinds`. */
  range?: [number, number];
  limits: Limits;
  /** The first is an ordinary input, which the replay opens on. The rest catch the usual slips. */
  examples: Input[];
  /** A random input of about this shape. Without it, only the examples are tried. */
  generate?(rows: number, columns: number, random: Random): Input;
  /** Inputs at the limits, besides the long rows and columns that `generate` is asked for. */
  large?(): Input[];
  /** An input that holds the numbers which a solution spells out, since it may use one as a mark. */
  holding?(numbers: number[]): Input;
  /** A costly input with this side, for measuring work and memory. By default, a random one. */
  costly?(side: number): Input;
  /** Why an input of the right shape and cells is still not allowed. Shrinking keeps to this. */
  refuse?(input: Input): string | undefined;
  /**
   * The reference. It may change `input`, and gives the answer even where that is in place. An
   * author's reference may have no answer, and then the input is not used.
   */
  solve(input: Input): Plain | undefined | Promise<Plain | undefined>;
  /** Why a cell of the answer is what it is, in a sentence. */
  explain?(input: Input, place: Place, answer: Plain): string;
  /** The cell that a search starts from, if it starts from many. */
  source?: Cell;
  /** Every cell's answer depends on the input as it was, so reading an overwritten cell is a slip. */
  simultaneous?: boolean;
  /** The memory that the problem's follow-up asks for. */
  memory?: "constant";
  usual?: Usual;
}

/** What a problem's file holds. Its id is the file's name. */
export type ProblemFile = Omit<Problem, "id">;
