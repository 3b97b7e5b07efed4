// What is drawn over a board but is no part of it: its edge, the selection, the cursor.
import type { Status } from "../worker/commands.js";
import { areaOfBoard } from "../worker/extent.js";
import type { Rect } from "../lib/options.js";
import type { Colours } from "./colours.js";
import { outlineOf, type Layout } from "./lattice.js";
import type { Context } from "./painter.js";

export interface Overlay {
  status: Status;
  /** The selection, or the piece that hovers. */
  marquee: Rect | null;
  brush: Rect | null;
  cursor: Rect | null;
}

export function drawOverlay(
  context: Context,
  layout: Layout,
  colours: Colours,
  overlay: Overlay,
): void {
  const { status, marquee, brush, cursor } = overlay;
  const { ratio } = layout;

  const outline = (area: Rect, colour: string, width: number, dash: number[] = []): void => {
    Object.assign(context, { strokeStyle: colour, lineWidth: width * ratio });
    context.setLineDash(dash.map((length) => length * ratio));
    context.beginPath();
    for (const { x, y } of outlineOf(layout, area, context.canvas)) context.lineTo(x, y);
    context.closePath();
    context.stroke();
  };

  context.save();
  const extent = areaOfBoard(status);
  if (extent)
    outline(extent, colours.wall, 1, (status.tube ?? status).edges === "dead" ? [] : [6, 6]);
  if (brush) outline(brush, colours.accent, 1.5);
  if (marquee) {
    outline(marquee, colours.board, 2);
    outline(marquee, colours.accent, 2, [6, 4]);
  }
  if (cursor) {
    outline(cursor, colours.board, 5);
    outline(cursor, colours.accent, 3);
  }
  context.restore();
}
