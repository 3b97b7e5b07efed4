// What the page asks the engine to draw, and what it gets back.
import type { Point } from "./commands.js";

/** `columns` × `rows` texels from cell `(x, y)`, each `2 ** cellLog2` cells wide. */
export interface Viewport {
  x: bigint;
  y: bigint;
  cellLog2: number;
  columns: number;
  rows: number;
}

export type { BigRect } from "../../crate/pkg/lifegate.js";

export const SHADINGS = ["plain", "heat", "regions"] as const;
export type Shading = (typeof SHADINGS)[number];

export interface FrameRequest {
  viewport: Viewport;
  /** In the order of the crate's `Palette`. */
  palette: Uint32Array;
  shading: Shading;
  /** Only rooms this near to a gate are shown as reached. */
  wavefront: number;
  trail: boolean;
  /** Whether cells are large enough to be drawn as shapes. */
  detailed: boolean;
  /** Shows the floating piece, or what the gesture under way would leave. */
  hovering?: boolean;
  /** A cell to report on. */
  probe?: Point;
  /** The last frame's pixels, to be written over. */
  spare?: ArrayBuffer;
}

/** The low bits and the flags of a mark, as in crate/src/view/details.rs. */
export const Mark = {
  Live: 1,
  Wall: 2,
  Gate: 3,
  Unreachable: 4,
  Newborn: 5,
  Kind: 7,
  BorderRight: 8,
  BorderBelow: 16,
} as const;

/** One entry a texel; see crate/src/view/details.rs. */
export interface Details {
  marks: Uint8Array;
  weights: Uint8Array;
  arrows: Uint8Array;
  distances: Float64Array;
}

export interface CellReport extends Point {
  kind: "live" | "wall" | "gate" | "room" | "dead";
  weight: number;
  /** Null without a field or where blocked; `Infinity` if unreachable. */
  distance: number | null;
  /** The `x, y` pairs from here to the gate. */
  route?: Uint32Array;
}

export interface Frame {
  pixels: Uint8ClampedArray<ArrayBuffer>;
  details: Details | null;
  /** The largest distance, and the one at the far end of the heat map. */
  farthest: number;
  span: number;
  report: CellReport | null;
}
