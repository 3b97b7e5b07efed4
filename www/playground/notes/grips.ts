// Where a note can be taken hold of, and what dragging it there does. Lengths are in CSS pixels.
import type { Colours } from "../../view/colours.js";
import type { PlacedNote } from "../../view/notes/arrange.js";
import type { Context } from "../../view/painter.js";
import type { Point } from "../../worker/commands.js";
import type { Note } from "../../lib/notes.js";
import type { Rect } from "../../lib/options.js";

/** All of a note, one end of an arrow, or the bottom right corner of a mark. */
export type Grip = "whole" | "tail" | "tip" | "corner";

/** How near a press must come. */
const REACH = 9;

const within = ({ x, y, width, height }: Rect, at: Point, margin: number): boolean =>
  at.x >= x - margin &&
  at.y >= y - margin &&
  at.x <= x + width + margin &&
  at.y <= y + height + margin;

const isNear = (a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) <= REACH;

/** Of a mark. On hexagons, it is the last of the lowest corners. */
function cornerOf({ outline, corners }: PlacedNote): Point {
  const { x, y, width, height } = outline!;
  const reach = (corner: Point): number => corner.x + 2 * corner.y;
  if (!corners?.length) return { x: x + width, y: y + height };
  return corners.reduce((best, corner) => (reach(corner) > reach(best) ? corner : best));
}

function nearestOn([tail, tip]: [Point, Point], at: Point): Point {
  const dx = tip.x - tail.x;
  const dy = tip.y - tail.y;
  const along = ((at.x - tail.x) * dx + (at.y - tail.y) * dy) / (dx * dx + dy * dy);
  const share = Math.min(Math.max(along, 0), 1);
  return { x: tail.x + share * dx, y: tail.y + share * dy };
}

export function gripAt(placed: PlacedNote, at: Point): Grip | null {
  const { outline, shaft, path, textBox } = placed;
  if (path?.slice(1).some((end, index) => isNear(nearestOn([path[index], end], at), at)))
    return "whole";
  if (shaft && isNear(shaft[1], at)) return "tip";
  if (shaft && isNear(shaft[0], at)) return "tail";
  if (shaft && isNear(nearestOn(shaft, at), at)) return "whole";
  if (outline) {
    const shortest = Math.min(outline.width, outline.height);
    if (shortest > 2 * REACH && isNear(cornerOf(placed), at)) return "corner";
    // The inside of a large mark is free for other notes.
    const isHollow = shortest > 8 * REACH && within(outline, at, -2 * REACH);
    if (within(outline, at, REACH / 3) && !isHollow) return "whole";
  }
  return textBox && within(textBox, at, 2) ? "whole" : null;
}

/** A note whose `grip` has been dragged `by` so many cells. */
export function moved(note: Note, grip: Grip, by: Point): Note {
  const { kind, x = 0, y = 0, toX = 0, toY = 0, width = 1, height = 1 } = note;
  if (kind === "caption") return note;
  if (grip === "corner")
    return { ...note, width: Math.max(1, width + by.x), height: Math.max(1, height + by.y) };
  const tail = grip !== "tip" && { x: x + by.x, y: y + by.y };
  const tip = kind === "arrow" && grip !== "tail" && { toX: toX + by.x, toY: toY + by.y };
  return { ...note, ...tail, ...tip };
}

/** A new note that has been dragged out between two cells. */
export function spanned(note: Note, from: Point, to: Point): Note {
  if (note.kind === "arrow") return { ...note, toX: to.x, toY: to.y };
  if (note.kind !== "mark") return { ...note, ...to };
  const width = Math.abs(to.x - from.x) + 1;
  const height = Math.abs(to.y - from.y) + 1;
  return { ...note, x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width, height };
}

/** Shows that a note is selected, and where its grips are. */
export function outlineSelected(
  context: Context,
  placed: PlacedNote,
  ratio: number,
  colours: Colours,
): void {
  const { outline, shaft, path, textBox } = placed;
  context.save();
  context.scale(ratio, ratio);
  context.strokeStyle = colours.live;
  context.fillStyle = colours.board;
  context.lineWidth = 1.5;
  for (const { x, y } of shaft ?? path ?? (outline ? [cornerOf(placed)] : [])) {
    context.beginPath();
    context.arc(x, y, 4.5, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
  context.setLineDash([4, 3]);
  if (textBox)
    context.strokeRect(textBox.x - 3, textBox.y - 3, textBox.width + 6, textBox.height + 6);
  context.restore();
}
