// What studies draw over the board.
import { boxOf, type Layout } from "../../view/lattice.js";
import type { Context } from "../../view/painter.js";
import type { Point } from "../../worker/commands.js";
import type { Rect } from "../../lib/options.js";

/** Where a rectangle of cells lies in device pixels, or null if it is out of sight. */
function inPixels(context: Context, layout: Layout, area: Rect): Rect | null {
  const { x, y, width, height } = boxOf(layout, area);
  const { canvas } = context;
  const shows = x < canvas.width && y < canvas.height && x + width > 0 && y + height > 0;
  return shows ? { x, y, width, height } : null;
}

/** `cells` are `x, y` pairs, counted from `origin`. `inset` is a share of a cell, left on each side. */
export function fillCells(
  context: Context,
  layout: Layout,
  cells: Float64Array,
  colour: string,
  opacity: number,
  { origin = { x: 0, y: 0 }, inset = 0 }: { origin?: Point; inset?: number } = {},
): void {
  context.save();
  Object.assign(context, { fillStyle: colour, globalAlpha: opacity });
  const side = 1 - 2 * inset;
  for (let index = 0; index < cells.length; index += 2) {
    const [x, y] = [origin.x + cells[index] + inset, origin.y + cells[index + 1] + inset];
    const box = inPixels(context, layout, { x, y, width: side, height: side });
    if (box) context.fillRect(box.x, box.y, box.width, box.height);
  }
  context.restore();
}

/** Rings each area, widely enough to be seen however far out the view is. */
export function ring(context: Context, layout: Layout, areas: Rect[], colour: string): void {
  const gap = 3 * layout.ratio;
  const path = new Path2D();
  for (const area of areas) {
    const box = inPixels(context, layout, area);
    if (box)
      path.roundRect(box.x - gap, box.y - gap, box.width + 2 * gap, box.height + 2 * gap, 2 * gap);
  }
  context.save();
  Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: 2 * layout.ratio });
  context.stroke(path);
  context.globalAlpha = 0.16;
  context.fill(path);
  context.restore();
}
