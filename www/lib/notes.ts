// What an author says about a board. docs/notes.md shows these in use.

/** Something drawn over the cells. Places are in cells: `(3, 1)` is the middle of that cell. */
export interface Note {
  kind: "label" | "mark" | "arrow" | "caption" | "polygon";
  /** A caption has no place. */
  x?: number;
  y?: number;
  /** The cells that a mark surrounds, or that a label is centred on. Each is 1 if left out. */
  width?: number;
  height?: number;
  /** Where an arrow points. */
  toX?: number;
  toY?: number;
  /** A polygon's further corners, each counted from its first. It is closed if it ends at `[0, 0]`. */
  points?: [number, number][];
  text?: string;
  /** Any CSS colour, or the palette's `"accent"`, `"gate"`, `"good"` or `"bad"`. */
  colour?: string;
  /** The first and the last generation that show it. */
  from?: number;
  until?: number;
  /** The height of its letters, in CSS pixels. */
  size?: number;
  /** Shows it only within a factor of four of this many pixels a cell. */
  zoom?: number;
  /** How many cells it moves in each generation after `from`. */
  dx?: number;
  dy?: number;
}

/** Cells that the camera centres on, and shows as large as they fit. */
export interface View {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The most pixels a cell. */
  zoom?: number;
}

/** One stop of a tour. */
export interface Stop {
  generation: number;
  /** Without one, the stop keeps that of the stop before. */
  view?: View;
  /** Keeps the whole pattern in view instead. */
  follow?: boolean;
  /** Only rooms this near to a gate are shown as reached. */
  wavefront?: number;
  caption?: string;
  /** Seconds to wait here while the tour plays. */
  pause?: number;
  /** Steps a second, and generations a step, on the way here. */
  rate?: number;
  step?: number;
}
