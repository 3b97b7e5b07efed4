// The vocabulary of a board's methods.
import type { Axis, Joins } from "../../crate/pkg/lifegate.js";

export type { Axis };

export const Cell = Object.freeze({ Empty: 0, Live: 1, Wall: -1, Gate: -2 } as const);
export type Cell = (typeof Cell)[keyof typeof Cell];

export const FORMATS = Object.freeze([
  "rle",
  "cells",
  "life106",
  "macrocell",
  "matrix",
  "csv",
  "maze",
  "movingai",
  "tiled",
  "json",
] as const);
export type Format = (typeof FORMATS)[number];

/** How a board's edges are joined. The axis is the coordinate that a crossing shifts or mirrors. */
export type Edges = Joins;

/** The part of the plane in which one coordinate is from 0 up to `size`. */
export interface Tube {
  axis: Axis;
  size: number;
  edges: "dead" | "wrap";
}

export const READINGS = ["life", "rooms", "walls", "costs", "cells", "tiles", "points"] as const;
export type Reading = (typeof READINGS)[number];

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface BoardOptions {
  edges?: Edges;
  /** A rule's spelling or name, or the text of a `.rule` file. */
  rule?: string;
}

export interface UnboundedOptions extends Pick<BoardOptions, "rule"> {
  /** Its edges wrap unless they are said to be dead. */
  tube?: Omit<Tube, "edges"> & Partial<Tube>;
}

export const TERRAINS = ["wall", "gate", "floor", "live"] as const;
/** What a value in a file stands for. A number is a weight, from 1 to 255. */
export type Terrain = (typeof TERRAINS)[number] | number;

/** By value, character, tile id or IntGrid value. The key `"*"` is all others. */
export type Legend = Readonly<Record<string, Terrain>>;

export interface FromOptions {
  /** What a matrix's numbers mean. It also settles whether a picture is Life or a maze. */
  as?: Reading;
  legend?: Legend;
  /** A name for the board, if the text gives none. */
  name?: string;
}

export interface ParseOptions extends FromOptions, LossyOptions {
  /** The layer, or layers, that hold a level's walls. */
  walls?: string | readonly string[];
  /** The name of an LDtk level. */
  level?: string;
  /** The texts of `.rule` files that the pattern may name. */
  rules?: readonly string[];
  /**
   * The tilesets, templates and levels that a map names, by path or by file name. `null` says that a
   * tileset has Tiled's defaults.
   */
  files?: Readonly<Record<string, string | null>>;
  /** Which of several patterns or matrices in the text to read, from 1. */
  pattern?: number;
  /** Whether a matrix's first line is its size, or its first row or column only numbers the rest. */
  headings?: boolean;
  /** Opens a file that is cut off, as far as it goes. */
  partial?: boolean;
}

export interface CopyOptions {
  /**
   * `false` gives a view of wasm memory in place of an array of your own. Use it at once: the next
   * call to any board may change it or empty it.
   */
  copy?: boolean;
}

export interface LossyOptions {
  /** Goes ahead although a part of the board is lost. */
  lossy?: boolean;
}

export type SaveOptions = LossyOptions;

export interface RunOptions {
  signal?: AbortSignal;
  /** Called after each slice, with the generations done so far and the number asked for. */
  onProgress?: (done: bigint, total: bigint) => void;
}

export interface RandomOptions {
  /** One seed gives one result, on every machine. Without one, each call differs. */
  seed?: number;
  /** The share of cells that live, from 0 to 1. */
  density?: number;
}

export interface CaveOptions extends RandomOptions {
  rule?: string;
  generations?: number;
}
