// A run in any language, as data: lines, calls, and changes to variables and containers.
//
// A container has an id and a list of items, and a variable holds a value that may refer to one.
// There is no event for grids. A grid is a container whose items are containers of cells, so a
// copy is traced like the board, and a row that two grids share is one id in both.
import type { Plain } from "../run.js";

/**
 * An array is a value that never changes in place, such as a tuple, a `pair` or a small struct. A
 * map's items are `[key, value]`, and a record's are `[field, value]`. `text` is for what is not
 * data, such as an iterator.
 */
export type Value = null | boolean | number | string | Value[] | { id: number } | { text: string };

/**
 * Items are listed front first. A `queue` or `heap` lists them as they would leave, and a `stack`
 * from the bottom. A `record` is an object with fields, such as `self`.
 */
export const KINDS = ["list", "queue", "stack", "heap", "set", "map", "record"] as const;
export type Kind = (typeof KINDS)[number];

/**
 * Each event is four integers: one of these, then its operands, padded with zeros. A name or a
 * value is an index into `values`. These numbers are stored, and never change their meaning.
 */
export const Op = {
  /** line: it is about to run. This starts a step. */
  line: 0,
  /** name */
  call: 1,
  /** value: what the innermost call returns. */
  leave: 2,
  /** depth, name, value. Depth 0 is the top level, and 1 is the outermost call. */
  assign: 3,
  /** depth, name: the variable has gone out of scope. */
  forget: 4,
  /** id, index into `KINDS`, the name of its type: a new, empty container. */
  create: 5,
  /** id, index, value */
  insert: 6,
  /** id, index, count */
  remove: 7,
  /** id, index, value */
  write: 8,
  /** id, index */
  read: 9,
} as const;
export const EVENT_SIZE = 4;

export interface Recording {
  events: Int32Array;
  values: Value[];
  /** The id of the container that the solution was given. Ids count up from 0. */
  input: number;
  /** The run went on after the last event. */
  cut: boolean;
}

export const isReference = (value: Value | undefined): value is { id: number } =>
  typeof value === "object" && value !== null && "id" in value;

export const isScalar = (value: Value | Plain | undefined): value is boolean | number | string =>
  value !== undefined && typeof value !== "object";
