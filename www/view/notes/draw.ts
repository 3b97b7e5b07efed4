// How notes look. Text always has a ground of its own, so it reads over any cells and any palette.
import type { Point } from "../../worker/commands.js";
import { isDark, spellPixel, toPixels, type Colours } from "../colours.js";
import type { Context } from "../painter.js";
import { LINE_HEIGHT, type PlacedNote, type TextBox } from "./arrange.js";
import { canvasSurface, type NoteSurface } from "./surface.js";

/** The colours that a note may name to follow the palette. */
export const TONES = ["accent", "gate", "good", "bad"] as const;

const HEAD = 9;
const MOST_REMEMBERED = 1000;

/** A colour, and black or white, whichever stands out on it. */
interface Ink {
  colour: string;
  contrast: string;
}

const inks = new Map<string, Ink | null>();

/** Null if it is no colour. It is spelled anew, so that nothing else reaches a picture. */
function inkOf(name: string, colours: Colours): Ink | null {
  const tone = TONES.find((tone) => tone === name);
  const css = tone ? colours[tone] : name;
  if (!inks.has(css)) {
    if (inks.size > MOST_REMEMBERED) inks.clear();
    const [pixel] = toPixels([css]);
    const contrast = isDark(pixel) ? "#fff" : "#000";
    inks.set(css, pixel ? { colour: spellPixel(pixel), contrast } : null);
  }
  return inks.get(css)!;
}

export function drawNotes(surface: NoteSurface, placed: PlacedNote[], colours: Colours): void {
  const inkFor = ({ note }: PlacedNote): Ink =>
    inkOf(note.colour ?? "accent", colours) ?? inkOf("accent", colours)!;
  const isPaleBoard = !isDark(colours.palette.board);
  for (const item of placed) {
    const { outline, corners, shaft, path } = item;
    if (!outline && !shaft && !path) continue;
    const { colour, contrast } = inkFor(item);
    // A rim sets the shape off from the cells, and from a board that is as light or dark as it is.
    const isFaint = isPaleBoard === (contrast === "#000");
    const rim = { colour: isFaint ? contrast : colours.board, width: 4.5, opacity: 0.75 };
    const [tint, line] = [
      { colour, opacity: 0.14 },
      { colour, width: 2.25 },
    ];
    if (outline) {
      for (const paint of [tint, rim, line]) {
        if (corners) surface.lines([[...corners, ...corners.slice(0, 1)]], paint);
        else surface.box(outline, 3, paint);
      }
    } else {
      const lines = shaft ? [shaft, head(shaft)] : [path!];
      const isClosed = path && item.note.points!.at(-1)!.every((step) => step === 0);
      for (const paint of isClosed ? [tint, rim, line] : [rim, line]) surface.lines(lines, paint);
    }
  }
  for (const item of placed) {
    const { note, textBox } = item;
    if (!textBox) continue;
    const isPlainCaption = note.kind === "caption" && !note.colour;
    const { colour, contrast } = isPlainCaption ? inkOf(colours.live, colours)! : inkFor(item);
    if (!note.plain) surface.box(textBox, 0.35 * textBox.size, { colour, opacity: 0.94 });
    write(surface, textBox, note.plain ? colour : contrast);
  }
}

function head([tail, tip]: [Point, Point]): Point[] {
  const heading = Math.atan2(tip.y - tail.y, tip.x - tail.x);
  const barb = (turn: number): Point => ({
    x: tip.x - HEAD * Math.cos(heading + turn),
    y: tip.y - HEAD * Math.sin(heading + turn),
  });
  return [barb(0.5), tip, barb(-0.5)];
}

function write(
  surface: NoteSurface,
  { x, y, width, height, lines, size }: TextBox,
  colour: string,
): void {
  lines.forEach((line, index) => {
    const below = (index - (lines.length - 1) / 2) * LINE_HEIGHT * size;
    surface.text(line, { x: x + width / 2, y: y + height / 2 + below }, size, colour);
  });
}

/** `ratio` is the canvas's pixels to a CSS pixel. */
export function paintNotes(
  context: Context,
  placed: PlacedNote[],
  colours: Colours,
  ratio: number,
): void {
  if (placed.length === 0) return;
  context.save();
  context.scale(ratio, ratio);
  drawNotes(canvasSurface(context), placed, colours);
  context.restore();
}
