// Notes and history in words, for screen readers and for the lists and lines that show them.
import type { Point } from "../../worker/commands.js";
import type { Coverage } from "../../worker/frame.js";
import type { Note } from "../../lib/notes.js";
import { spellCount } from "../describe.js";
import { drift, isDue } from "./arrange.js";

/** Rows and columns count from 1, as they do where a cell is described. */
function describePlace(x: number, y: number, bounded: boolean): string {
  const column = Math.round(x);
  const row = Math.round(y);
  return bounded ? `row ${row + 1}, column ${column + 1}` : `x ${column}, y ${row}`;
}

/** Such as "Mark on 2 by 2 cells at row 3, column 4: a block". */
export function describeNote(note: Note, generation: number, bounded: boolean): string {
  const { kind, x = 0, y = 0, toX = 0, toY = 0, width = 1, height = 1, text } = note;
  const moved = drift(note, generation);
  const place = describePlace(x + moved.x, y + moved.y, bounded);
  const size = width * height > 1 ? ` on ${width} by ${height} cells` : "";
  const what = {
    label: `Label at ${place}`,
    mark: `Mark${size} at ${place}`,
    arrow: `Arrow from ${place} to ${describePlace(toX + moved.x, toY + moved.y, bounded)}`,
    caption: "Caption",
    polygon: `Polygon from ${place}`,
  }[kind];
  return text ? `${what}: ${text}` : what;
}

/** Whether a note is on a cell, or points at it. */
export function touches(note: Note, cell: Point, generation: number): boolean {
  const { kind, x = NaN, y = NaN, toX = NaN, toY = NaN, width = 1, height = 1 } = note;
  if (kind === "caption" || !isDue(note, generation)) return false;
  const moved = drift(note, generation);
  const covers = (left: number, top: number): boolean => {
    const column = cell.x - Math.round(left + moved.x);
    const row = cell.y - Math.round(top + moved.y);
    return column >= 0 && column < width && row >= 0 && row < height;
  };
  return covers(x, y) || covers(toX, toY);
}

/** What the history on show leaves out, or "" if it is whole. */
export function describeCoverage({ since, gap, tooLarge }: Coverage): string {
  if (tooLarge) return "No history: the pattern is too large to record.";
  if (gap) return "History has a gap: a jump skipped generations.";
  return since > 0n ? `History since generation ${spellCount(since)}` : "";
}
