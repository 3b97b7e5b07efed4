// A frame's ground and grid as SVG paths, in widths of a texel from the viewport's corner. SVG files
// are made of them, and so are large hexagons on a canvas, where squares are simply scaled pixels.
import type { Viewport } from "../worker/frame.js";
import { HEXAGONS, project, zigzag, type Lattice } from "./lattice.js";

/** A hexagon's upright sides, and the height of its slanting ones. */
const SIDE = HEXAGONS.tall / 2;
const SLANT = SIDE / 2;
const ROOF = `l.5 ${-SLANT.toFixed(5)} .5 ${SLANT.toFixed(5)}`;
const FLOOR = `l-.5 ${SLANT.toFixed(5)} -.5 ${-SLANT.toFixed(5)}`;
const WALL = `v${SIDE.toFixed(5)}`;

/** The path of `length` texels in a row. */
export type RunPath = (column: number, row: number, length: number) => string;

function moveTo(lattice: Lattice, column: number, row: number, above: number): string {
  const { x, y } = project(lattice, column, row + 0.5);
  return `M${x} ${Number((y - above).toFixed(4))}`;
}

export const rectangles =
  (lattice: Lattice): RunPath =>
  (column, row, length) =>
    `${moveTo(lattice, column, row, lattice.pitch / 2)}h${length}v${Number(lattice.pitch.toFixed(4))}h${-length}z`;

export const hexagons: RunPath = (column, row, length) =>
  `${moveTo(HEXAGONS, column, row, SIDE / 2)}${ROOF.repeat(length)}${WALL}${FLOOR.repeat(length)}z`;

/** One path for each colour of pixel, but for `ground`, which is taken to lie beneath. */
export function runsByColour(
  pixels: Uint8ClampedArray,
  columns: number,
  run: RunPath,
  ground?: number,
): Map<number, string> {
  const texels = new Uint32Array(pixels.buffer);
  const paths = new Map<number, string>();
  for (let start = 0, end = 1; start < texels.length; start = end++) {
    const colour = texels[start];
    while (end % columns !== 0 && texels[end] === colour) end++;
    if (colour === ground) continue;
    const path = run(start % columns, Math.floor(start / columns), end - start);
    paths.set(colour, (paths.get(colour) ?? "") + path);
  }
  return paths;
}

/** A viewport of hexagons, as one path for each colour, in the order in which to fill them. */
export function honeycomb(
  pixels: Uint8ClampedArray,
  { columns, rows }: Viewport,
  ground: number,
): [number, string][] {
  const rim = zigzag({ width: columns, height: rows }).map(({ x, y }) => `${x} ${y.toFixed(4)}`);
  return [[ground, `M${rim.join("L")}z`], ...runsByColour(pixels, columns, hexagons, ground)];
}

/** The lines between cells. */
export function gridLines(lattice: Lattice, { columns, rows }: Viewport): string {
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count }, (_, at) => line(at)).join("");
  if (lattice !== HEXAGONS)
    return lines(columns, (x) => `M${x} 0v${rows}`) + lines(rows, (y) => `M0 ${y}h${columns}`);
  const row = `${ROOF}${WALL}m0 ${-SIDE.toFixed(5)}`.repeat(columns);
  return lines(rows, (y) => moveTo(HEXAGONS, 0, y, SIDE / 2) + row);
}
