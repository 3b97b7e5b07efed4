import { SHADINGS, type FrameRequest, type Shading } from "../worker/frame.js";
import { PALETTES, type PaletteName } from "./palettes.js";
import type { Picture } from "./picture.js";

export const LABELS = ["numbers", "arrows", "none"] as const;
export const TINTS = ["background", "live", "old", "trail", "envelope"] as const;

/** Colours that a pattern's script puts in place of the palette's. */
export type Tints = Partial<Record<(typeof TINTS)[number], string>>;

/** How a board is shown. None of it changes the board. */
export interface Look {
  shading: Shading;
  labels: (typeof LABELS)[number];
  grid: boolean;
  palette: PaletteName;
  tints: Tints | null;
  /** Colours cells by age, and shows all that were ever live. */
  history: boolean;
  /** Shows on each cell how many live neighbours it has, in place of `labels`. */
  counts: boolean;
  /** Shows the route from the cell under the pointer to its gate. */
  route: boolean;
  /** Draws live cells faintly, so that an exercise's answers stand out on them. */
  faded: boolean;
}

export const DEFAULT_LOOK: Look = {
  shading: "heat",
  labels: "numbers",
  grid: true,
  palette: "default",
  tints: null,
  history: false,
  counts: false,
  route: true,
  faded: false,
};

/** The tints among an object's keys, or null if it has none. */
export function readTints(source: unknown): Tints | null {
  const entries = TINTS.map((name) => [name, Object(source)[name]]);
  const tints = entries.filter(([, colour]) => typeof colour === "string");
  return tints.length > 0 ? Object.fromEntries(tints) : null;
}

/** A look from a link or an autosave, with the default for whatever is missing or wrong. */
export function readLook(stored: unknown): Look {
  const look = Object(stored) as Record<string, unknown>;
  const pick = <Key extends keyof Look>(key: Key, choices: readonly Look[Key][]): Look[Key] =>
    choices.find((choice) => choice === look[key]) ?? DEFAULT_LOOK[key];
  return {
    shading: pick("shading", SHADINGS),
    labels: pick("labels", LABELS),
    grid: pick("grid", [true, false]),
    palette: pick("palette", PALETTES),
    tints: readTints(look.tints),
    // The first version of links calls it `trail`.
    history: look.history === true || look.trail === true,
    counts: pick("counts", [true, false]),
    route: pick("route", [true, false]),
    faded: false,
  };
}

/** What differs from the default, if anything does. */
export function writeLook(look: Look): Partial<Look> | undefined {
  const own = Object.entries(look).filter(
    ([key, value]) => Reflect.get(DEFAULT_LOOK, key) !== value,
  );
  return own.length > 0 ? Object.fromEntries(own) : undefined;
}

/** The most cells that are drawn one by one, which bounds the cost of a frame. */
const MOST_SHAPES = 20_000;
/** The narrowest cell, in CSS pixels, that gets a shape and a grid. */
export const LEAST_SHAPED = 6;
/** Cells narrower than this are specks, and are drawn to be seen from afar. */
const LEAST_DISTINCT = 3;
/** Among specks, a gate reaches this many CSS pixels beyond its cell. */
const GATE_RADIUS = 4;

export function frameRequest({ layout, look, colours, wavefront }: Picture): FrameRequest {
  const { viewport, lattice, texel, ratio } = layout;
  const side = texel / ratio / 2 ** viewport.cellLog2;
  // Many of the texels of leaning rows are off the canvas.
  const mostShapes = MOST_SHAPES * (1 + lattice.lean);
  return {
    viewport,
    history: look.history,
    style: {
      palette: colours.palette,
      shading: look.shading,
      counts: look.counts,
      wavefront,
      detailed: side >= LEAST_SHAPED && viewport.columns * viewport.rows <= mostShapes,
      fromAfar: side < LEAST_DISTINCT,
      gateRadius: side < LEAST_DISTINCT ? Math.floor((GATE_RADIUS * ratio) / texel) : 0,
    },
  };
}
