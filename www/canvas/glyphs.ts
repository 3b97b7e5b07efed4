// The shapes and numbers on large cells. Each kind of cell has its own shape, so that colour is
// never the only signal. The canvas and the SVG export both draw from here.
import { Mark, type Details } from "../engine/frame.js";
import { spellPixel, type Colours } from "./colours.js";
import type { Look } from "./look.js";

/** A path in a 24 × 24 cell: stroked if it has a `width`, and filled otherwise. */
export interface Stroke {
  path: string;
  /** One of the board's colours, or a pixel. */
  colour: "live" | "wall" | "gate" | "board" | number;
  width?: number;
  opacity?: number;
}

export const colourOf = ({ colour }: Stroke, colours: Colours): string =>
  typeof colour === "number" ? spellPixel(colour) : colours[colour];

export const GLYPH_SIDE = 24;
/** Cells narrower than this, in CSS pixels, are too small for numbers and arrows. */
const LEAST_LABELLED = 15;
const LEAST_FONT = 6.5;

const CELL =
  "M7.5 2h9A5.5 5.5 0 0 1 22 7.5v9a5.5 5.5 0 0 1-5.5 5.5h-9A5.5 5.5 0 0 1 2 16.5v-9A5.5 5.5 0 0 1 7.5 2z";

function arrow(dx: number, dy: number): Stroke[] {
  const [x, y] = [dx, dy].map((part) => part / Math.hypot(dx, dy));
  const at = (along: number, across: number): string =>
    `${(12 + along * x - across * y).toFixed(1)} ${(12 + along * y + across * x).toFixed(1)}`;
  const path = `M${at(-5.5, 0)}L${at(5.5, 0)}M${at(1.5, -3.5)}L${at(5.5, 0)}L${at(1.5, 3.5)}`;
  return [{ path, colour: "live", width: 1.5, opacity: 0.7 }];
}

const KINDS: Record<number, Stroke[]> = {
  [Mark.Live]: [{ path: CELL, colour: "live" }],
  [Mark.Wall]: [
    { path: "M0 12L12 0M0 24L24 0M12 24L24 12", colour: "board", width: 1, opacity: 0.22 },
  ],
  [Mark.Gate]: [
    { path: "M2 23V11a10 10 0 0 1 20 0v12z", colour: "gate" },
    { path: "M8 23V12a4 4 0 0 1 8 0v11z", colour: "board" },
  ],
  [Mark.Unreachable]: [{ path: "M9 9l6 6M15 9l-6 6", colour: "wall", width: 1.4 }],
  [Mark.PastLimit]: [{ path: "M7.5 12h.01M12 12h.01M16.5 12h.01", colour: "wall", width: 2.2 }],
};
const ARROWS = Array.from({ length: 9 }, (_, code) =>
  code === 4 ? null : arrow((code % 3) - 1, Math.floor(code / 3) - 1),
);
const BORDER_RIGHT: Stroke[] = [{ path: "M23 0v24", colour: "live", width: 2, opacity: 0.55 }];
const BORDER_BELOW: Stroke[] = [{ path: "M0 23h24", colour: "live", width: 2, opacity: 0.55 }];
const HEAVY: Stroke[] = [{ path: "M1 23v-6l6 6z", colour: "live", opacity: 0.55 }];

export const spellDistance = (distance: number): string =>
  Number.isInteger(distance) || distance >= 1000
    ? String(Math.round(distance))
    : distance.toFixed(1);

/** The font size, as a share of the cell, at which a number fits. */
export const fontShare = (text: string): number => Math.min(0.44, 1.35 / text.length);

/** Painters know a glyph by its identity, so each colour of cell has one. */
const inked = new Map<number, Stroke[]>();

function cellIn(colour: number): Stroke[] {
  if (!inked.has(colour)) inked.set(colour, [{ path: CELL, colour }]);
  return inked.get(colour)!;
}

/** One spelling for all the distances in view: with tenths, rounded, or none if neither fits. */
function chooseSpelling(distances: Float64Array, side: number): ((d: number) => string) | null {
  const rounded = (distance: number): string => String(Math.round(distance));
  const fit = (spell: typeof rounded): boolean =>
    distances.every((distance) => !distance || side * fontShare(spell(distance)) >= LEAST_FONT);
  return [spellDistance, rounded].find(fit) ?? null;
}

export interface Pen {
  glyph(strokes: Stroke[], index: number): void;
  /** A number on a live cell is in the board's colour. */
  number(text: string, index: number, colour: "live" | "board"): void;
}

/** What cells of this many CSS pixels show. */
export function labelsAt(side: number, look: Look): Look["labels"] | "counts" {
  if (side < LEAST_LABELLED) return "none";
  return look.counts ? "counts" : look.labels;
}

/** Tells `pen` what goes on each cell, for cells `side` CSS pixels wide. */
export function trace(details: Details, look: Look, side: number, pen: Pen): void {
  const { marks, weights, arrows, distances, inks, counts } = details;
  const labels = labelsAt(side, look);
  const spell = labels === "numbers" ? chooseSpelling(distances, side) : null;
  marks.forEach((mark, index) => {
    const kind = mark & Mark.Kind;
    if (weights[index] > 1) pen.glyph(HEAVY, index);
    if (mark & Mark.BorderRight) pen.glyph(BORDER_RIGHT, index);
    if (mark & Mark.BorderBelow) pen.glyph(BORDER_BELOW, index);
    if (kind === Mark.Live) {
      pen.glyph(inks.length > 0 ? cellIn(inks[index]) : KINDS[kind], index);
      if (labels === "counts") pen.number(String(counts[index] ?? ""), index, "board");
    } else if (labels === "counts" && counts[index] && kind !== Mark.Wall && kind !== Mark.Gate) {
      pen.number(String(counts[index]), index, "live");
    } else if (kind) {
      pen.glyph(KINDS[kind], index);
    } else if (spell && distances[index]) {
      pen.number(spell(distances[index]), index, "live");
    } else if (labels === "arrows") {
      const step = ARROWS[arrows[index]];
      if (step) pen.glyph(step, index);
    }
  });
}
