// What notes are drawn on. The canvas is one surface and the SVG export another, so both agree.
import type { Point } from "../../worker/commands.js";
import type { Rect } from "../../lib/options.js";
import { FONT } from "../glyphs.js";
import type { Context } from "../painter.js";

export const WEIGHT = 500;

/** Stroked if it has a `width`, and filled otherwise. */
export interface ShapeStyle {
  colour: string;
  width?: number;
  opacity?: number;
}

/** All lengths are in CSS pixels. */
export interface NoteSurface {
  box(area: Rect, radius: number, paint: ShapeStyle): void;
  /** Each of `lines` joins its points. */
  lines(lines: Point[][], paint: ShapeStyle): void;
  /** One line of text, centred on `at`. */
  text(text: string, at: Point, size: number, colour: string): void;
}

/** How far below the middle of a line its baseline is, as a share of the font's size. */
export const BASELINE = 0.35;

/** `context` must be scaled to CSS pixels. */
export function canvasSurface(context: Context): NoteSurface {
  // Parsing a font or a colour costs as much as drawing with it.
  let fontSize = 0;
  let fill = "";
  const fillWith = (colour: string): void => {
    if (colour !== fill) context.fillStyle = fill = colour;
  };
  const apply = ({ colour, width, opacity = 1 }: ShapeStyle): void => {
    context.globalAlpha = opacity;
    if (width) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke();
    } else {
      fillWith(colour);
      context.fill();
    }
  };
  context.textAlign = "center";
  context.lineCap = context.lineJoin = "round";
  return {
    box({ x, y, width, height }, radius, paint) {
      context.beginPath();
      context.roundRect(x, y, width, height, radius);
      apply(paint);
    },
    lines(lines, paint) {
      context.beginPath();
      for (const line of lines)
        line.forEach(({ x, y }, index) => context[index === 0 ? "moveTo" : "lineTo"](x, y));
      apply(paint);
    },
    text(text, { x, y }, size, colour) {
      if (size !== fontSize) context.font = `${WEIGHT} ${(fontSize = size)}px ${FONT}`;
      context.globalAlpha = 1;
      fillWith(colour);
      context.fillText(text, x, y + BASELINE * size);
    },
  };
}
