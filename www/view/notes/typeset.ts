// Breaks a note's text into lines.
import { FONT } from "../glyphs.js";
import { WEIGHT } from "./surface.js";

const RULER_SIZE = 16;
const MOST_REMEMBERED = 50_000;

/** Widths are in ems, so that one measuring serves every zoom. */
export interface Paragraph {
  lines: string[];
  width: number;
}

let ruler: OffscreenCanvasRenderingContext2D | undefined;
const widths = new Map<string, number>();

function measure(text: string): number {
  let width = widths.get(text);
  if (width !== undefined) return width;
  if (!ruler) {
    ruler = new OffscreenCanvas(1, 1).getContext("2d")!;
    ruler.font = `${WEIGHT} ${RULER_SIZE}px ${FONT}`;
  }
  if (widths.size > MOST_REMEMBERED) widths.clear();
  width = ruler.measureText(text).width / RULER_SIZE;
  widths.set(text, width);
  return width;
}

function wrap(text: string, widest: number): string[] {
  if (measure(text) <= widest) return [text];
  // A word that is wider than a line, as a sentence of Chinese is, breaks anywhere.
  const pieces = text
    .split(/(?<= )/)
    .flatMap((word) => (measure(word) > widest ? [...word] : word));
  const lines = [""];
  for (const piece of pieces) {
    const longer = lines.at(-1) + piece;
    if (measure(longer.trimEnd()) <= widest) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

export function typeset(text: string, widest: number): Paragraph {
  const lines = text.split("\n").flatMap((line) => wrap(line, widest));
  return { lines, width: Math.max(...lines.map(measure)) };
}
