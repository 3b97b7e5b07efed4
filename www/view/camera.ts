import type { Point, Size, Status } from "../worker/commands.js";
import type { BigRect } from "../worker/frame.js";
import { REACH } from "../lib/check.js";
import type { View } from "../lib/notes.js";
import type { Rect } from "../lib/options.js";
import {
  HEXAGONS,
  SQUARES,
  boxOf,
  extentOf,
  nearestCell,
  project,
  unproject,
  type Layout,
} from "./lattice.js";

/** The camera's centre is kept in 1/65536ths of a cell, as big integers: the plane is 2¹⁰²⁰ wide. */
const FRACTION_BITS = 16n;
const ONE = 1 << 16;
const MOST_ZOOM = 6.5;
const LEAST_ZOOM = -1016;
/** About a full HD screen. Denser screens get texels of more than one pixel when zoomed far out. */
const MOST_TEXELS = 2.2e6;

/** A camera's place as a link or an autosave holds it. */
export interface Pose {
  x: string;
  y: string;
  zoom: number;
}

export const clamp = <T extends number | bigint>(value: T, least: T, most: T): T =>
  value < least ? least : value > most ? most : value;

export const wholeBoard = ({ width, height }: Size): BigRect => ({
  x: 0n,
  y: 0n,
  width: BigInt(width),
  height: BigInt(height),
});

/** Maps between cells and the canvas. Points on the canvas are in CSS pixels unless said otherwise. */
export class Camera {
  width = 1;
  height = 1;
  ratio = 1;
  /** A bounded board's size, which the camera does not stray from. */
  board: Size | null = null;
  lattice = SQUARES;
  #x = 0n;
  #y = 0n;
  /** A cell is about `2 ** zoom` CSS pixels wide. */
  #zoom = 4;
  /** Between two views, cells need not be whole pixels: they would grow in jerks. */
  #gliding = false;

  /** Whether it has been told a canvas's size. */
  get hasCanvas(): boolean {
    return this.width > 1;
  }

  get zoom(): number {
    return this.#zoom;
  }

  /** How many cells wide a texel is, as a power of two, and how many device pixels. */
  get #scale(): { cellLog2: number; texel: number } {
    const pixels = 2 ** this.#zoom * this.ratio;
    const square = Math.max(1, this.ratio * Math.sqrt((this.width * this.height) / MOST_TEXELS));
    // No row may be less than a pixel high, or it could go unseen.
    const least = square / this.lattice.pitch;
    const cellLog2 = Math.max(0, Math.ceil(Math.log2(least / pixels) - 1e-9));
    // Whole pixels keep cells even and their edges sharp.
    const whole = pixels >= 4 && !this.#gliding;
    return { cellLog2, texel: whole ? Math.floor(pixels + 1e-6) : pixels * 2 ** cellLog2 };
  }

  /** The side of a cell as it is drawn. */
  get cellSide(): number {
    const { cellLog2, texel } = this.#scale;
    return texel / this.ratio / 2 ** cellLog2;
  }

  /** Where a cell is on the canvas. */
  place(x: number, y: number): Rect {
    const box = boxOf(this.layout(), { x, y, width: 1, height: 1 });
    const { ratio } = this;
    return {
      x: box.x / ratio,
      y: box.y / ratio,
      width: box.width / ratio,
      height: box.height / ratio,
    };
  }

  /** The largest view that `show` shows as this one, with fractions. It may reach beyond a board. */
  get visible(): View {
    const { lean, pitch, tall } = this.lattice;
    const across = this.width / this.cellSide;
    // Leaning rows may take up no more than half of the width.
    const height = Math.min((this.height / this.cellSide - tall) / pitch + 1, across / (2 * lean));
    const width = across - lean * (height - 1);
    const x = Number(this.#x) / ONE - width / 2;
    const y = Number(this.#y) / ONE - height / 2;
    return { x, y, width, height };
  }

  /** A step in CSS pixels, in the units of the camera's centre. */
  #toCells(dx: number, dy: number): [bigint, bigint] {
    const { cellLog2, texel } = this.#scale;
    const { x, y } = unproject(this.lattice, dx, dy);
    const along = (cssPixels: number): bigint =>
      BigInt(Math.round(((cssPixels * this.ratio) / texel) * ONE)) << BigInt(cellLog2);
    return [along(x), along(y)];
  }

  /** The device pixel of a cell's top left corner. */
  #place(x: bigint | number, y: bigint | number): Point {
    const { cellLog2, texel } = this.#scale;
    const texels = (cell: bigint | number, centre: bigint): number =>
      Number(((BigInt(cell) << FRACTION_BITS) - centre) >> BigInt(cellLog2)) / ONE;
    const apart = project(this.lattice, texels(x, this.#x), texels(y, this.#y));
    return {
      x: Math.round(apart.x * texel + (this.width * this.ratio) / 2),
      y: Math.round(apart.y * texel + (this.height * this.ratio) / 2),
    };
  }

  /** What lies at a point of the canvas, in the units of the camera's centre. */
  #under({ x, y }: Point): [bigint, bigint] {
    const [dx, dy] = this.#toCells(x - this.width / 2, y - this.height / 2);
    return [this.#x + dx, this.#y + dy];
  }

  #cellAt(point: Point): [bigint, bigint] {
    const [x, y] = this.#under(point);
    const fraction = (at: bigint): number =>
      Number(BigInt.asUintN(Number(FRACTION_BITS), at)) / ONE;
    const near = nearestCell(this.lattice, { x: fraction(x), y: fraction(y) });
    return [(x >> FRACTION_BITS) + BigInt(near.x), (y >> FRACTION_BITS) + BigInt(near.y)];
  }

  /** The cell at a point, or null if it is too far out to edit. It may be off a bounded board. */
  cellAt(point: Point): Point | null {
    const [x, y] = this.#cellAt(point).map(Number);
    return Math.max(Math.abs(x), Math.abs(y)) < REACH / 2 ? { x, y } : null;
  }

  get middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** The texels that cover the canvas, or as much of it as a bounded board does. */
  layout(): Layout {
    const { cellLog2, texel } = this.#scale;
    const shift = BigInt(cellLog2);
    const { lattice, ratio } = this;
    // Texels of a leaning row reach past the canvas's corners.
    const overlap = (2 * lattice.lean * texel) / ratio;
    const first = this.#cellAt({ x: -overlap, y: -overlap });
    const last = this.#cellAt({ x: this.width + overlap, y: this.height + overlap });
    const [[x, columns], [y, rows]] = [this.board?.width, this.board?.height].map((side, axis) => {
      const within = (cell: bigint): bigint =>
        side === undefined ? cell : clamp(cell, 0n, BigInt(side));
      const start = within(first[axis]) >> shift;
      const end = ((within(last[axis] + 1n) - 1n) >> shift) + 1n;
      return [start << shift, Math.max(0, Number(end - start))] as const;
    });
    const { x: left, y: top } = this.#place(x, y);
    return { viewport: { x, y, cellLog2, columns, rows }, lattice, left, top, texel, ratio };
  }

  /** Moves the picture by this many CSS pixels. */
  pan(dx: number, dy: number): void {
    const [x, y] = this.#toCells(dx, dy);
    this.#moveTo(this.#x - x, this.#y - y);
  }

  #moveTo(x: bigint, y: bigint): void {
    const within = (centre: bigint, side?: number): bigint =>
      side === undefined ? centre : clamp(centre, 0n, BigInt(side) << FRACTION_BITS);
    [this.#x, this.#y] = [within(x, this.board?.width), within(y, this.board?.height)];
  }

  #zoomTo(zoom: number): void {
    this.#gliding = false;
    const side = this.board && Math.max(this.board.width, this.board.height, 1);
    this.#zoom = clamp(zoom, side ? Math.min(2, 6 - Math.log2(side)) : LEAST_ZOOM, MOST_ZOOM);
  }

  /** Zooms in by `doublings`, keeping still what lies under `about`. */
  zoomBy(doublings: number, about = this.middle): void {
    const [x, y] = this.#under(about);
    this.#zoomTo(this.#zoom + doublings);
    const [dx, dy] = this.#toCells(about.x - this.width / 2, about.y - this.height / 2);
    this.#moveTo(x - dx, y - dy);
  }

  /** Whether it has the shape of this board. */
  suits({ size, hexagonal }: Status): boolean {
    const isSameSize = size?.width === this.board?.width && size?.height === this.board?.height;
    return isSameSize && hexagonal === (this.lattice === HEXAGONS);
  }

  /** Takes the shape of a board, and says whether that is a new one. */
  adopt(status: Status): boolean {
    if (this.suits(status)) return false;
    this.board = status.size;
    this.lattice = status.hexagonal ? HEXAGONS : SQUARES;
    return true;
  }

  /** Shows all of `area`, with `margin` CSS pixels around it and cells of at most `largest`. */
  fit(area: BigRect, margin: Point, largest: number): void {
    const extent = extentOf(this.lattice, {
      width: Number(area.width),
      height: Number(area.height),
    });
    const across = Math.max(1, this.width - 2 * margin.x) / extent.width;
    const down = Math.max(1, this.height - 2 * margin.y) / extent.height;
    this.#zoomTo(Math.log2(Math.min(across, down, largest)));
    const centre = (start: bigint, length: bigint): bigint =>
      (2n * start + length) << (FRACTION_BITS - 1n);
    this.#moveTo(centre(area.x, area.width), centre(area.y, area.height));
  }

  /** Centres on `view`, and shows it as large as it fits. */
  show({ x, y, width, height, zoom = Infinity }: View): void {
    // A view with a zoom is a script's window on the board, which is upright on hexagons too. One
    // of less than a row has no lean to speak of.
    const isUpright = zoom < Infinity || height < 1;
    const extent = isUpright
      ? { width, height: height * this.lattice.pitch }
      : extentOf(this.lattice, { width, height });
    this.#zoomTo(Math.log2(Math.min(this.width / extent.width, this.height / extent.height, zoom)));
    const centre = (start: number, length: number): bigint =>
      BigInt(Math.round((start + length / 2) * ONE));
    this.#moveTo(centre(x, width), centre(y, height));
  }

  /** Goes back towards `start`, so as to be `share` of the way from there to where it is now. */
  glideFrom(start: Camera, share: number): void {
    if (share >= 1) return;
    const from = Math.log2(start.cellSide);
    const doublings = Math.log2(this.cellSide) - from;
    // Most of the distance is covered while zoomed out, where it looks shortest.
    const shrinking = (part: number): number => 1 - 2 ** (-doublings * part);
    const covered = Math.abs(doublings) < 1e-3 ? share : shrinking(share) / shrinking(1);
    const along = (origin: bigint, end: bigint): bigint =>
      origin + (((end - origin) * BigInt(Math.round(covered * 2 ** 48))) >> 48n);
    this.#zoomTo(from + doublings * share);
    this.#moveTo(along(start.#x, this.#x), along(start.#y, this.#y));
    this.#gliding = true;
  }

  /** Pans no more than it takes to bring a cell into view. */
  reveal(cell: Point): void {
    const { x, y } = this.#place(cell.x, cell.y);
    const size = 2 ** this.#zoom;
    const excess = (at: number, span: number): number =>
      clamp(at, 0, Math.max(0, span - size)) - at;
    this.pan(excess(x / this.ratio, this.width), excess(y / this.ratio, this.height));
  }

  /** Takes another camera's place and zoom. */
  goTo(other: Camera): void {
    this.#x = other.#x;
    this.#y = other.#y;
    this.#zoom = other.#zoom;
    this.#gliding = other.#gliding;
  }

  isAt(other: Camera): boolean {
    return JSON.stringify(this.pose) === JSON.stringify(other.pose);
  }

  /** The same view for a picture with `ratio` pixels to a CSS pixel. */
  copy(ratio = this.ratio): Camera {
    const copy = Object.assign(new Camera(), this, { ratio });
    copy.goTo(this);
    return copy;
  }

  get pose(): Pose {
    return { x: String(this.#x), y: String(this.#y), zoom: Math.round(this.#zoom * 1000) / 1000 };
  }

  /** Takes a pose from outside, and says whether it was one. */
  restore(pose: unknown): boolean {
    const { x, y, zoom } = Object(pose) as Partial<Pose>;
    const isPlace = (value: unknown): value is string =>
      typeof value === "string" && /^-?\d{1,320}$/.test(value);
    if (!isPlace(x) || !isPlace(y) || typeof zoom !== "number") return false;
    this.#zoomTo(zoom);
    this.#moveTo(BigInt(x), BigInt(y));
    return true;
  }
}
