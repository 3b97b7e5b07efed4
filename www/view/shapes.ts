// The shape of each kind of cell, on squares and on hexagons. Each kind has its own, so that colour
// is never the only signal.
import { Mark } from "../worker/frame.js";
import { HEXAGONS, SQUARES, project, type Lattice } from "./lattice.js";

/** A path in a 24 × 24 box around a cell's middle: stroked if it has a `width`, and filled otherwise. */
export interface Stroke {
  path: string;
  /** One of the board's colours, or a pixel. */
  colour: "live" | "wall" | "gate" | "board" | number;
  width?: number;
  opacity?: number;
}

export const GLYPH_SIDE = 24;
const FADED_OPACITY = 0.3;
const DIAL_STEPS = 64;

/** Painters know a glyph by its identity, so each is made once. */
export interface Shapes {
  kinds: Record<number, Stroke[]>;
  /** A live cell in the colour of this pixel, or in the plain one. */
  cellIn(colour: number | "live", faded: boolean): Stroke[];
  /** By the codes of `Details.arrows`. */
  arrows: (Stroke[] | null)[];
  /** The sides between regions, each with its flag in a mark. */
  borders: [number, Stroke[]][];
  heavy: Stroke[];
  /** Dials that fill as the wavefront crosses a heavy room, from the least full. */
  dials: Stroke[][];
}

interface Paths extends Record<"cell" | "hatch" | "arch" | "door" | "heavy", string> {
  borders: [number, string][];
}

function arrow(lattice: Lattice, dx: number, dy: number): Stroke[] {
  const step = project(lattice, dx, dy);
  const [x, y] = [step.x, step.y].map((part) => part / Math.hypot(step.x, step.y));
  const at = (along: number, across: number): string =>
    `${(12 + along * x - across * y).toFixed(1)} ${(12 + along * y + across * x).toFixed(1)}`;
  const path = `M${at(-5.5, 0)}L${at(5.5, 0)}M${at(1.5, -3.5)}L${at(5.5, 0)}L${at(1.5, 3.5)}`;
  return [{ path, colour: "live", width: 1.5, opacity: 0.7 }];
}

/** A ring, and within it `share` of a disc, clockwise from the top. */
function dial(share: number): Stroke[] {
  const angle = 2 * Math.PI * share;
  const end = `${(12 + 8 * Math.sin(angle)).toFixed(2)} ${(12 - 8 * Math.cos(angle)).toFixed(2)}`;
  return [
    { path: `M12 12V4A8 8 0 ${Number(share > 0.5)} 1 ${end}z`, colour: "gate", opacity: 0.8 },
    { path: "M12 4a8 8 0 0 1 0 16a8 8 0 0 1 0-16", colour: "gate", width: 1.2 },
  ];
}

function shapesOf(lattice: Lattice, paths: Paths): Shapes {
  const inked = [false, true].map(() => new Map<Stroke["colour"], Stroke[]>());
  const border = (path: string): Stroke[] => [{ path, colour: "live", width: 2, opacity: 0.55 }];
  return {
    kinds: {
      [Mark.Wall]: [{ path: paths.hatch, colour: "board", width: 1, opacity: 0.22 }],
      [Mark.Gate]: [
        { path: paths.arch, colour: "gate" },
        { path: paths.door, colour: "board" },
      ],
      [Mark.Unreachable]: [{ path: "M9 9l6 6M15 9l-6 6", colour: "wall", width: 1.4 }],
      [Mark.PastLimit]: [{ path: "M7.5 12h.01M12 12h.01M16.5 12h.01", colour: "wall", width: 2.2 }],
    },
    cellIn(colour, faded) {
      const known = inked[Number(faded)];
      if (!known.has(colour))
        known.set(colour, [{ path: paths.cell, colour, opacity: faded ? FADED_OPACITY : 1 }]);
      return known.get(colour)!;
    },
    arrows: Array.from({ length: 9 }, (_, code) =>
      code === 4 ? null : arrow(lattice, (code % 3) - 1, Math.floor(code / 3) - 1),
    ),
    borders: paths.borders.map(([flag, path]) => [flag, border(path)]),
    heavy: [{ path: paths.heavy, colour: "live", opacity: 0.55 }],
    dials: Array.from({ length: DIAL_STEPS }, (_, step) => dial((step + 0.5) / DIAL_STEPS)),
  };
}

const ON_SQUARES = shapesOf(SQUARES, {
  cell: "M7.5 2h9A5.5 5.5 0 0 1 22 7.5v9a5.5 5.5 0 0 1-5.5 5.5h-9A5.5 5.5 0 0 1 2 16.5v-9A5.5 5.5 0 0 1 7.5 2z",
  hatch: "M0 12L12 0M0 24L24 0M12 24L24 12",
  arch: "M2 23V11a10 10 0 0 1 20 0v12z",
  door: "M8 23V12a4 4 0 0 1 8 0v11z",
  borders: [
    [Mark.BorderRight, "M23 0v24"],
    [Mark.BorderBelow, "M0 23h24"],
  ],
  heavy: "M1 23v-6l6 6z",
});

const ON_HEXAGONS = shapesOf(HEXAGONS, {
  cell: "M10.7 .6q1.3-.75 2.6 0l7.9 4.6q1.3.75 1.3 2.25v9.1q0 1.5-1.3 2.25l-7.9 4.6q-1.3.75-2.6 0l-7.9-4.6q-1.3-.75-1.3-2.25v-9.1q0-1.5 1.3-2.25z",
  hatch: "M1 11L12 0M4 20L20 4M12 24L23 13",
  arch: "M4 20V11a8 8 0 0 1 16 0v9z",
  door: "M9 20V12a3 3 0 0 1 6 0v8z",
  borders: [
    [Mark.BorderRight, "M23 5.5v13"],
    [Mark.BorderBelow, "M1 18.5L9.5 23.4"],
    [Mark.BorderBelowRight, "M23 18.5L14.5 23.4"],
  ],
  heavy: "M1 18.4v-6l5.2 9z",
});

export const shapesOn = (lattice: Lattice): Shapes =>
  lattice === HEXAGONS ? ON_HEXAGONS : ON_SQUARES;
