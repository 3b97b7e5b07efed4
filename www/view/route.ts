// The route from a room to its gate.
import type { Colours } from "./colours.js";
import { pixelOf, type Layout } from "./lattice.js";
import type { Context } from "./painter.js";

/** A longer route is thinned to about this many points, which is more than a screen can show. */
const MOST_POINTS = 10_000;

/** A step of more than one cell has wrapped, and went one cell the other way. */
const unwrapped = (step: number): number => (Math.abs(step) > 1 ? -Math.sign(step) : step);

/**
 * The route's stretches, as `x, y` pairs in cells. Where it wraps, one stretch runs out to the
 * board's edge, and the next comes in from the opposite one.
 */
export function stretches(route: Uint32Array): number[][] {
  const stride = 2 * Math.ceil(route.length / 2 / MOST_POINTS);
  const all = [[route[0], route[1]]];
  for (let i = 2; i < route.length; i += 2) {
    const [fromX, fromY, x, y] = route.subarray(i - 2, i + 2);
    const dx = unwrapped(x - fromX);
    const dy = unwrapped(y - fromY);
    if (fromX + dx !== x || fromY + dy !== y) {
      all.at(-1)!.push(fromX, fromY, fromX + dx / 2, fromY + dy / 2);
      all.push([x - dx / 2, y - dy / 2, x, y]);
    } else if (i % stride === 0 || i === route.length - 2) {
      all.at(-1)!.push(x, y);
    }
  }
  return all;
}

/** Where cells are `labelled`, it is a pale band that the labels stand on; elsewhere, a line. */
export function drawRoute(
  context: Context,
  layout: Layout,
  colours: Colours,
  route: Uint32Array,
  labelled: boolean,
): void {
  context.beginPath();
  for (const stretch of stretches(route)) {
    for (let i = 0; i < stretch.length; i += 2) {
      const { x, y } = pixelOf(layout, stretch[i] + 0.5, stretch[i + 1] + 0.5);
      context[i === 0 ? "moveTo" : "lineTo"](x, y);
    }
  }
  const stroke = (strokeStyle: string, lineWidth: number, globalAlpha: number): void => {
    Object.assign(context, { strokeStyle, lineWidth, globalAlpha, lineJoin: "round" });
    context.stroke();
  };
  const { texel, ratio } = layout;
  if (labelled) {
    context.lineCap = "round";
    stroke(colours.gate, 0.86 * texel, 0.9);
    stroke(colours.board, 0.86 * texel - 3 * ratio, 0.88);
  } else {
    stroke(colours.gate, Math.max(1.5 * ratio, texel / 5), 0.8);
  }
}
