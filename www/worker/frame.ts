// What the page asks the engine to draw, and what it gets back. crate/src/wasm/picture.rs declares
// most of it.
import type { Drawn, PictureRequest, Shading } from "../../crate/pkg/lifegate.js";
import type { Point } from "./commands.js";

export type { BigRect, Coverage, Details, Palette } from "../../crate/pkg/lifegate.js";
export type { Shading, Staging, Viewport } from "../../crate/pkg/lifegate.js";

export const SHADINGS: readonly Shading[] = ["plain", "heat", "regions"];

export interface FrameRequest extends PictureRequest {
  /** A cell to report on. */
  probe?: Point;
  /** The last frame's pixels, to be written over. */
  spare?: ArrayBuffer;
}

/** The low bits and the flags of a mark, as in crate/src/render/details.rs. */
export const Mark = {
  Live: 1,
  Wall: 2,
  Gate: 3,
  Unreachable: 4,
  PastLimit: 6,
  Kind: 7,
  BorderRight: 8,
  BorderBelow: 16,
  BorderBelowRight: 32,
} as const;

export interface CellReport extends Point {
  kind: "live" | "wall" | "gate" | "room" | "dead";
  /** Of the board's rule; 0 on a wall or a gate. */
  state: number;
  /** How many the rule counts as live. Null if it has a longer range than 1. */
  neighbours: number | null;
  weight: number;
  /** Null without a field or where blocked; `Infinity` if it is not reached. */
  distance: number | null;
  /** Whether only the field's limit keeps it from being reached. */
  pastLimit: boolean;
  /** The `x, y` pairs from here to the gate. */
  route?: Uint32Array;
}

export interface Frame extends Drawn {
  pixels: Uint8ClampedArray<ArrayBuffer>;
  report: CellReport | null;
}
