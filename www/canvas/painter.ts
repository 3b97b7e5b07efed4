import type { Details, Frame } from "../engine/frame.js";
import type { Layout } from "./camera.js";
import type { Colours } from "./colours.js";
import {
  GLYPH_SIDE,
  colourOf,
  fontShare,
  labelsAt,
  trace,
  type Pen,
  type Stroke,
} from "./glyphs.js";
import { LEAST_SHAPED, type Look } from "./look.js";
import { drawRoute } from "./route.js";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const FONT = "Inter, system-ui, sans-serif";
export const NUMBER_OPACITY = { live: 0.8, board: 1 };

/** Puts frames on a canvas: the engine's pixels scaled up, then the grid, shapes and numbers. */
export class Painter {
  readonly #texels = new OffscreenCanvas(1, 1).getContext("2d")!;
  /** Each glyph is drawn once for a size and a theme, and copied from then on. */
  readonly #sprites = new Map<Stroke[], OffscreenCanvas>();
  #spritesFor: [number, Colours] | undefined;

  /** A `route` goes under the shapes and numbers, so that it strikes through none. */
  paint(
    context: Context,
    frame: Frame,
    layout: Layout,
    look: Look,
    colours: Colours,
    route?: Uint32Array,
  ): void {
    const { viewport, left, top, texel, ratio } = layout;
    const { columns, rows } = viewport;
    context.fillStyle = colours.backdrop;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    if (columns === 0 || rows === 0) return;

    const { canvas } = this.#texels;
    if (canvas.width !== columns || canvas.height !== rows)
      [canvas.width, canvas.height] = [columns, rows];
    this.#texels.putImageData(new ImageData(frame.pixels, columns, rows), 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, left, top, Math.round(columns * texel), Math.round(rows * texel));

    context.save();
    if (look.grid && texel / ratio >= LEAST_SHAPED) drawGrid(context, layout, colours);
    const labelled = frame.details !== null && labelsAt(texel / ratio, look) !== "none";
    if (route) drawRoute(context, layout, colours, route, labelled);
    if (frame.details) this.#drawDetails(context, frame.details, layout, look, colours);
    context.restore();
  }

  #drawDetails(
    context: Context,
    details: Details,
    layout: Layout,
    look: Look,
    colours: Colours,
  ): void {
    const { viewport, left, top, texel, ratio } = layout;
    if (this.#spritesFor?.[0] !== texel || this.#spritesFor[1] !== colours) this.#sprites.clear();
    this.#spritesFor = [texel, colours];
    const x = (index: number): number => Math.round(left + (index % viewport.columns) * texel);
    const y = (index: number): number =>
      Math.round(top + Math.floor(index / viewport.columns) * texel);

    // Changing the font is slow, so numbers are sorted by their length first.
    const numbers: Parameters<Pen["number"]>[][] = [];
    context.globalAlpha = 1;
    trace(details, look, texel / ratio, {
      glyph: (strokes, index) =>
        context.drawImage(this.#sprite(strokes, texel, colours), x(index), y(index)),
      number: (...number) => (numbers[number[0].length] ??= []).push(number),
    });
    context.textAlign = "center";
    numbers.forEach((group) => {
      const size = texel * fontShare(group[0][0]);
      context.font = `${size}px ${FONT}`;
      for (const ink of ["live", "board"] as const) {
        context.fillStyle = colours[ink];
        context.globalAlpha = NUMBER_OPACITY[ink];
        for (const [text, index] of group.filter(([, , colour]) => colour === ink))
          context.fillText(text, x(index) + texel / 2, y(index) + texel / 2 + 0.36 * size);
      }
    });
  }

  #sprite(strokes: Stroke[], side: number, colours: Colours): OffscreenCanvas {
    let sprite = this.#sprites.get(strokes);
    if (sprite) return sprite;
    this.#sprites.set(strokes, (sprite = new OffscreenCanvas(Math.ceil(side), Math.ceil(side))));
    const context = sprite.getContext("2d")!;
    context.scale(side / GLYPH_SIDE, side / GLYPH_SIDE);
    context.lineCap = context.lineJoin = "round";
    for (const stroke of strokes) {
      const { path, width, opacity = 1 } = stroke;
      context.fillStyle = context.strokeStyle = colourOf(stroke, colours);
      Object.assign(context, { globalAlpha: opacity, lineWidth: width });
      context[width ? "stroke" : "fill"](new Path2D(path));
    }
    return sprite;
  }
}

function drawGrid(
  context: Context,
  { viewport, left, top, texel, ratio }: Layout,
  colours: Colours,
): void {
  const { columns, rows } = viewport;
  const line = Math.max(1, Math.floor(ratio * 0.75));
  context.fillStyle = colours.wall;
  context.globalAlpha = Math.min(0.2, texel / ratio / 80);
  for (let column = 1; column < columns; column++)
    context.fillRect(left + column * texel, top, line, rows * texel);
  for (let row = 1; row < rows; row++)
    context.fillRect(left, top + row * texel, columns * texel, line);
}
