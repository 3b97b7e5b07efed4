// Which shapes and numbers go on large cells. The canvas and the SVG export both draw from here.
import { Mark, type Details } from "../worker/frame.js";
import { spellPixel, type Colours } from "./colours.js";
import type { Layout } from "./lattice.js";
import type { Look } from "./look.js";
import { shapesOn, type Stroke } from "./shapes.js";

export const colourOf = ({ colour }: Stroke, colours: Colours): string =>
  typeof colour === "number" ? spellPixel(colour) : colours[colour];

export const FONT = "Inter, system-ui, sans-serif";

/** Cells narrower than this, in CSS pixels, are too small for numbers and arrows. */
const LEAST_LABELLED = 15;
const LEAST_FONT = 6.5;

export const spellDistance = (distance: number): string =>
  Number.isInteger(distance) || distance >= 1000
    ? String(Math.round(distance))
    : distance.toFixed(1);

/** The font size, as a share of the cell, at which a number fits. */
export const fontShare = (text: string): number => Math.min(0.44, 1.35 / text.length);

/** One spelling for all the distances in view: with tenths, rounded, or none if neither fits. */
function chooseSpelling(distances: Float64Array, side: number): ((d: number) => string) | null {
  const rounded = (distance: number): string => String(Math.round(distance));
  const fit = (spell: typeof rounded): boolean =>
    distances.every((distance) => !distance || side * fontShare(spell(distance)) >= LEAST_FONT);
  return [spellDistance, rounded].find(fit) ?? null;
}

export interface GlyphTarget {
  glyph(strokes: Stroke[], index: number): void;
  /** A number on a live cell is in the board's colour. */
  number(text: string, index: number, colour: "live" | "board"): void;
}

/** What cells of this many CSS pixels show. */
export function labelsAt(side: number, look: Look): Look["labels"] | "counts" {
  if (side < LEAST_LABELLED) return "none";
  return look.counts ? "counts" : look.labels;
}

/** Tells `target` what goes on each cell. */
export function drawGlyphs(
  details: Details,
  look: Look,
  layout: Layout,
  target: GlyphTarget,
): void {
  const side = layout.texel / layout.ratio;
  const shapes = shapesOn(layout.lattice);
  const { marks, weights, arrows, crossed, distances, inks, counts } = details;
  const labels = labelsAt(side, look);
  const spell = labels === "numbers" ? chooseSpelling(distances, side) : null;
  marks.forEach((mark, index) => {
    const kind = mark & Mark.Kind;
    if (weights[index] > 1) target.glyph(shapes.heavy, index);
    if (crossed[index] > 0)
      target.glyph(shapes.dials[(crossed[index] * shapes.dials.length) >> 8], index);
    for (const [flag, border] of shapes.borders) if (mark & flag) target.glyph(border, index);
    if (kind === Mark.Live) {
      target.glyph(shapes.cellIn(inks.length > 0 ? inks[index] : "live", look.faded), index);
      if (labels === "counts")
        target.number(String(counts[index] ?? ""), index, look.faded ? "live" : "board");
    } else if (labels === "counts" && counts[index] && kind !== Mark.Wall && kind !== Mark.Gate) {
      target.number(String(counts[index]), index, "live");
    } else if (kind) {
      target.glyph(shapes.kinds[kind], index);
    } else if (spell && distances[index]) {
      target.number(spell(distances[index]), index, "live");
    } else if (labels === "arrows") {
      const step = shapes.arrows[arrows[index]];
      if (step) target.glyph(step, index);
    }
  });
}
