// Decides which notes show in a picture, and where. Lengths are in CSS pixels.
import type { Point, Size } from "../../worker/commands.js";
import type { Note } from "../../lib/notes.js";
import type { Rect } from "../../lib/options.js";
import { clamp } from "../camera.js";
import { HEXAGONS, boxOf, outlineOf, type Layout } from "../lattice.js";
import { Occupancy } from "./occupancy.js";
import { typeset } from "./typeset.js";

/** A `plain` label is bare text that fills its cell, as a distance does. */
export interface ShownNote extends Note {
  plain?: boolean;
}

/** The text of a note, in its box. */
export interface TextBox extends Rect {
  lines: string[];
  size: number;
}

export interface PlacedNote {
  note: ShownNote;
  /** A mark's outline, or an arrow's ends. */
  outline?: Rect;
  shaft?: [Point, Point];
  /** The corners of a mark on hexagons, whose `outline` is only the box around them. */
  corners?: Point[];
  /** A polygon's corners. */
  path?: Point[];
  /** Left out where there is no room for it. */
  textBox?: TextBox;
}

/** The picture that notes go on. */
export interface NoteCanvas extends Size {
  layout: Layout;
  generation: number;
}

export const LINE_HEIGHT = 1.3;
const FONT_SIZES = { least: 11, label: 13, caption: 15, most: 40 };
/** Lines break at this many ems. */
const WIDEST = { label: 22, caption: 38 };
const PADDING = { x: 0.45, y: 0.15 };
const MARGIN = 4;
/** Between two labels. It is no less than the error of a `Occupancy`. */
const GAP = 4;
/** Marks and arrows are at least this large, however small their cells are. */
const LEAST_SHAPE = 10;
/** A note with a zoom shows within this factor of it. */
const ZOOM_RANGE = 4;

export const isDue = ({ from = 0, until = Infinity }: Note, generation: number): boolean =>
  from <= generation && generation <= until;

/** How many cells a note has moved by a generation. */
export function drift({ from = 0, dx = 0, dy = 0 }: Note, generation: number): Point {
  return { x: dx * (generation - from), y: dy * (generation - from) };
}

/** A note that stays where it has drifted to by a generation. */
export function halted(note: ShownNote, generation: number): ShownNote {
  const moved = drift(note, generation);
  const { x = 0, y = 0, toX = 0, toY = 0 } = note;
  const ends = { x: x + moved.x, y: y + moved.y, toX: toX + moved.x, toY: toY + moved.y };
  return { ...note, ...ends, dx: 0, dy: 0 };
}

const around = ({ x, y }: Point, width: number, height: number): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const spaced = ({ x, y, width, height }: Rect): Rect => ({
  x: x - GAP / 2,
  y: y - GAP / 2,
  width: width + GAP,
  height: height + GAP,
});

const middle = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Captions come first, and then earlier notes before later ones: those that find no room are left out. */
export function arrange(notes: readonly ShownNote[], canvas: NoteCanvas): PlacedNote[] {
  const due = notes.filter((note) => isDue(note, canvas.generation));
  if (due.length === 0) return [];
  const arranger = new Arranger(canvas);
  const captions = due.filter((note) => note.kind === "caption").map((it) => arranger.caption(it));
  const others = due.filter((note) => note.kind !== "caption").map((it) => arranger.place(it));
  return [...others, ...captions].filter((placed) => placed !== null);
}

class Arranger {
  readonly #canvas: NoteCanvas;
  /** The picture's layout, in CSS pixels. */
  readonly #layout: Layout;
  /** A cell's width. */
  readonly #side: number;
  readonly #textBoxes: Occupancy;
  readonly #specks: Occupancy;
  /** Captions stack upwards from here. */
  #foot: number;

  constructor(canvas: NoteCanvas) {
    const { layout } = canvas;
    const { viewport, left, top, texel, ratio } = layout;
    this.#canvas = canvas;
    this.#side = texel / ratio / 2 ** viewport.cellLog2;
    this.#layout = {
      ...layout,
      left: left / ratio,
      top: top / ratio,
      texel: texel / ratio,
      ratio: 1,
    };
    this.#textBoxes = new Occupancy(canvas);
    this.#specks = new Occupancy(canvas);
    this.#foot = canvas.height - MARGIN;
  }

  caption(note: Note): PlacedNote | null {
    if (!note.text) return null;
    const plainSize = this.#canvas.width < 420 ? FONT_SIZES.label : FONT_SIZES.caption;
    const textBox = this.#measure(note.text, note.size ?? plainSize, WIDEST.caption, 2);
    textBox.x = (this.#canvas.width - textBox.width) / 2;
    textBox.y = this.#foot - textBox.height - MARGIN;
    if (textBox.y < 0 && this.#foot < this.#canvas.height - MARGIN) return null;
    this.#foot = textBox.y;
    this.#textBoxes.claim(textBox);
    return { note, textBox };
  }

  place(note: ShownNote): PlacedNote | null {
    const scale = note.zoom ? this.#side / note.zoom : 1;
    if (scale > ZOOM_RANGE || scale < 1 / ZOOM_RANGE) return null;
    const size = (note.size ?? FONT_SIZES.label) * scale;
    const cells = this.#cells(note, note.x!, note.y!, note.width, note.height);
    if (note.kind === "mark") return this.#mark(note, cells, size);
    if (note.kind === "arrow") return this.#arrow(note, size);
    if (note.kind === "polygon") return this.#polygon(note, size);
    if (!note.text || !this.#shows(cells)) return null;
    if (note.plain) return { note, textBox: this.#fill(cells, note.text) };
    const textBox = this.#textBox(note.text, size, () => [middle(cells)]);
    return textBox ? { note, textBox } : null;
  }

  /** The cells that a part of a note has drifted to. */
  #area(note: Note, x: number, y: number, width = 1, height = 1): Rect {
    const moved = drift(note, this.#canvas.generation);
    return { x: x + moved.x, y: y + moved.y, width, height };
  }

  #cells(note: Note, x: number, y: number, width = 1, height = 1): Rect {
    return boxOf(this.#layout, this.#area(note, x, y, width, height));
  }

  #shows({ x, y, width, height }: Rect): boolean {
    return x + width >= 0 && y + height >= 0 && x <= this.#canvas.width && y <= this.#canvas.height;
  }

  #mark(note: Note, cells: Rect, size: number): PlacedNote | null {
    if (!this.#shows(cells)) return null;
    const isSpeck = Math.max(cells.width, cells.height) < LEAST_SHAPE;
    const wide = Math.max(cells.width, LEAST_SHAPE);
    const high = Math.max(cells.height, LEAST_SHAPE);
    const outline = this.#clip(around(middle(cells), wide, high));
    if (isSpeck && !this.#specks.claim(around(middle(cells), 4, 4))) return null;
    const { x, y } = middle(outline);
    const textBox = this.#textBox(note.text, size, ({ height }) => {
      const reach = (outline.height + height) / 2 + MARGIN;
      const outside = [y - reach, y + reach];
      const fitting = outside.filter(
        (at) => at > height / 2 && at < this.#canvas.height - height / 2,
      );
      return [...fitting, outside[0]].map((at) => ({ x, y: at }));
    });
    const isJagged = this.#layout.lattice === HEXAGONS && !isSpeck;
    const area = this.#area(note, note.x!, note.y!, note.width, note.height);
    const corners = isJagged ? outlineOf(this.#layout, area, this.#canvas) : undefined;
    return { note, outline, corners, textBox };
  }

  /** Canvases lose precision far from what they show. */
  #clip(area: Rect): Rect {
    const x = Math.max(area.x, -LEAST_SHAPE);
    const y = Math.max(area.y, -LEAST_SHAPE);
    const right = Math.min(area.x + area.width, this.#canvas.width + LEAST_SHAPE);
    const bottom = Math.min(area.y + area.height, this.#canvas.height + LEAST_SHAPE);
    return { x, y, width: right - x, height: bottom - y };
  }

  #arrow(note: Note, size: number): PlacedNote | null {
    let tail = middle(this.#cells(note, note.x!, note.y!));
    const tip = middle(this.#cells(note, note.toX!, note.toY!));
    const dx = tip.x - tail.x;
    const dy = tip.y - tail.y;
    const span = { x: Math.min(tail.x, tip.x), y: Math.min(tail.y, tip.y) };
    if (!this.#shows({ ...span, width: Math.abs(dx), height: Math.abs(dy) })) return null;
    const length = Math.hypot(dx, dy);
    const heading = length > 0 ? { x: dx / length, y: dy / length } : { x: 0, y: 1 };
    if (length < 2 * LEAST_SHAPE) {
      if (this.#side < LEAST_SHAPE && !this.#specks.claim(around(tip, 8, 8))) return null;
      const stretched = Math.max(length, this.#side < LEAST_SHAPE ? 2 * LEAST_SHAPE : LEAST_SHAPE);
      tail = { x: tip.x - heading.x * stretched, y: tip.y - heading.y * stretched };
    }
    // The text stands behind the tail, and touches it.
    const behindTail = ({ width, height }: Size): Point[] => {
      const reach = Math.min(width / Math.abs(heading.x), height / Math.abs(heading.y)) / 2;
      return [{ x: tail.x - heading.x * reach, y: tail.y - heading.y * reach }];
    };
    const text = this.#shows(around(tail, 0, 0)) ? note.text : undefined;
    return { note, shaft: [tail, tip], textBox: this.#textBox(text, size, behindTail) };
  }

  #polygon(note: Note, size: number): PlacedNote | null {
    const path = [[0, 0], ...note.points!].map(([dx, dy]) =>
      middle(this.#cells(note, note.x! + dx, note.y! + dy)),
    );
    const [xs, ys] = [path.map(({ x }) => x), path.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const box = { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
    if (!this.#shows(box)) return null;
    const above = ({ height }: Size): Point[] => [{ x: middle(box).x, y: y - height / 2 - MARGIN }];
    return { note, path, textBox: this.#textBox(note.text, size, above) };
  }

  #fill(cells: Rect, text: string): TextBox {
    return { ...cells, lines: [text], size: cells.width * Math.min(0.55, 1.35 / text.length) };
  }

  #measure(text: string, wanted: number, widest: number, padded = 1): TextBox {
    const size = Math.round(clamp(wanted, FONT_SIZES.least, FONT_SIZES.most));
    const room = (this.#canvas.width - 2 * MARGIN) / size - 2 * padded * PADDING.x;
    const { lines, width } = typeset(text, Math.max(4, Math.min(widest, room)));
    return {
      x: 0,
      y: 0,
      width: Math.ceil((width + 2 * padded * PADDING.x) * size),
      height: Math.ceil((lines.length * LINE_HEIGHT + 2 * padded * PADDING.y) * size),
      lines,
      size,
    };
  }

  /** The text, centred on the first of its `places` that is free, and moved wholly into view. */
  #textBox(
    text: string | undefined,
    size: number,
    places: (textBox: Size) => Point[],
  ): TextBox | undefined {
    if (!text) return undefined;
    const textBox = this.#measure(text, size, WIDEST.label);
    for (const { x, y } of places(textBox)) {
      textBox.x = Math.round(
        clamp(x - textBox.width / 2, 1, this.#canvas.width - textBox.width - 1),
      );
      textBox.y = Math.round(
        clamp(y - textBox.height / 2, 1, this.#canvas.height - textBox.height - 1),
      );
      if (this.#textBoxes.claim(spaced(textBox))) return textBox;
    }
    return undefined;
  }
}
