// Where cells lie in a picture: on squares, or on hexagons.
//
// A hexagonal rule counts all of a cell's neighbours but the north-east and south-west ones. Moving
// each row half a cell to the left of the one above puts the other six around it:
//
//     NW  N  .          NW  N
//     W   *  E        W   *   E
//     .   S  SE         S   SE
//
// So the engine draws rectangles of texels under every rule, and only their places differ.
import type { Point, Size } from "../worker/commands.js";
import type { Viewport } from "../worker/frame.js";
import type { Rect } from "../lib/options.js";

/** Its lengths are in widths of a cell. */
export interface Lattice {
  /** How far each row lies to the left of the one above, and how far below it. */
  lean: number;
  pitch: number;
  /** A cell's height. Hexagons reach into the rows above and below. */
  tall: number;
}

export const SQUARES: Lattice = { lean: 0, pitch: 1, tall: 1 };
export const HEXAGONS: Lattice = { lean: 0.5, pitch: Math.sqrt(3) / 2, tall: 2 / Math.sqrt(3) };

/** Where a viewport lies on the canvas, in device pixels. */
export interface Layout {
  viewport: Viewport;
  lattice: Lattice;
  left: number;
  top: number;
  /** The width of one texel. */
  texel: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
}

/** Hexagons narrower than this many device pixels are outlined with straight sides. */
const LEAST_ZIGZAG = 4;
/** Outlines are cut off this many device pixels outside a picture. */
const BLEED = 20;

/** The size of the box around a block of cells, in widths of a cell. */
export const extentOf = ({ lean, pitch, tall }: Lattice, { width, height }: Size): Size => ({
  width: width + lean * (height - 1),
  height: tall + pitch * (height - 1),
});

/** The point that is so many columns and rows from the origin, in widths of a cell. */
export const project = ({ lean, pitch }: Lattice, x: number, y: number): Point => ({
  x: x - lean * y,
  y: pitch * y,
});

export const unproject = ({ lean, pitch }: Lattice, x: number, y: number): Point => ({
  x: x + (lean * y) / pitch,
  y: y / pitch,
});

/** The cell whose middle is nearest to a point of cell (0, 0), in columns and rows. */
export function nearestCell(lattice: Lattice, within: Point): Point {
  const distance = ({ x, y }: Point): number => {
    const apart = project(lattice, x + 0.5 - within.x, y + 0.5 - within.y);
    return Math.hypot(apart.x, apart.y);
  };
  const around = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));
  return around.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

/** The device pixel of a point given in texels from the viewport's corner. */
export function pixelOfTexel(layout: Layout, column: number, row: number): Point {
  const { x, y } = project(layout.lattice, column, row);
  return { x: layout.left + x * layout.texel, y: layout.top + y * layout.texel };
}

/** The device pixel of a point given in cells. The middle of a cell is at `x + 0.5, y + 0.5`. */
export function pixelOf(layout: Layout, x: number, y: number): Point {
  const { viewport } = layout;
  const cells = 2 ** viewport.cellLog2;
  return pixelOfTexel(layout, (x - Number(viewport.x)) / cells, (y - Number(viewport.y)) / cells);
}

function boxAround(middle: Point, extent: Size, side: number): Rect {
  const width = extent.width * side;
  const height = extent.height * side;
  return { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
}

const cellSideOf = ({ texel, viewport }: Layout): number => texel / 2 ** viewport.cellLog2;

/** The box around some cells, in device pixels. */
export function boxOf(layout: Layout, area: Rect): Rect {
  const middle = pixelOf(layout, area.x + area.width / 2, area.y + area.height / 2);
  return boxAround(middle, extentOf(layout.lattice, area), cellSideOf(layout));
}

/** The box around the whole viewport, in device pixels. */
export function viewportBox(layout: Layout): Rect {
  const { columns: width, rows: height } = layout.viewport;
  const middle = pixelOfTexel(layout, width / 2, height / 2);
  return boxAround(middle, extentOf(layout.lattice, { width, height }), layout.texel);
}

/** The corners, clockwise, of a block of hexagons whose first cell is (0, 0), in widths of a cell. */
export function zigzag({ width, height }: Size): Point[] {
  const tip = HEXAGONS.tall / 2;
  const corners: Point[] = [];
  const add = (column: number, row: number, dx: number, dy: number): void => {
    const middle = project(HEXAGONS, column + 0.5, row + 0.5);
    corners.push({ x: middle.x + dx, y: middle.y + dy });
  };
  for (let column = 0; column < width; column++) {
    add(column, 0, -0.5, -tip / 2);
    add(column, 0, 0, -tip);
  }
  for (let row = 0; row < height; row++) {
    add(width - 1, row, 0.5, -tip / 2);
    add(width - 1, row, 0.5, tip / 2);
  }
  for (let column = width - 1; column >= 0; column--) {
    add(column, height - 1, 0, tip);
    add(column, height - 1, -0.5, tip / 2);
  }
  for (let row = height - 1; row >= 0; row--) {
    add(0, row, -0.5, tip / 2);
    add(0, row, -0.5, -tip / 2);
  }
  return corners;
}

/**
 * The corners of the outline of some cells, in device pixels. Sides that run far off the `picture`
 * are cut short, since dashes along them would take long to lay out.
 */
export function outlineOf(layout: Layout, area: Rect, picture: Size): Point[] {
  const { viewport, lattice, left, top } = layout;
  const side = cellSideOf(layout);
  const bleed = BLEED + side;
  const cellAt = (x: number, y: number): Point =>
    unproject(lattice, (x - left) / side, (y - top) / side);
  const first = cellAt(-bleed, -bleed);
  const last = cellAt(picture.width + bleed, picture.height + bleed);
  const x = area.x - Number(viewport.x);
  const y = area.y - Number(viewport.y);
  const from = { x: Math.max(x, Math.floor(first.x)), y: Math.max(y, Math.floor(first.y)) };
  const width = Math.min(x + area.width, Math.ceil(last.x)) - from.x;
  const height = Math.min(y + area.height, Math.ceil(last.y)) - from.y;
  if (width <= 0 || height <= 0) return [];
  const straight = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  const corners =
    lattice === HEXAGONS && side >= LEAST_ZIGZAG
      ? zigzag({ width, height })
      : straight.map(([column, row]) => project(lattice, column, row));
  const origin = project(lattice, from.x, from.y);
  return corners.map((corner) => ({
    x: left + (origin.x + corner.x) * side,
    y: top + (origin.y + corner.y) * side,
  }));
}
