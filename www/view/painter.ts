import type { Point } from "../worker/commands.js";
import type { Details, Frame } from "../worker/frame.js";
import { spellPixel, type Colours } from "./colours.js";
import { FONT, colourOf, fontShare, labelsAt, drawGlyphs, type GlyphTarget } from "./glyphs.js";
import { HEXAGONS, pixelOfTexel, type Layout } from "./lattice.js";
import { LEAST_SHAPED, type Look } from "./look.js";
import type { PlacedNote } from "./notes/arrange.js";
import { paintNotes } from "./notes/draw.js";
import type { Picture } from "./picture.js";
import { drawRoute } from "./route.js";
import { GLYPH_SIDE, type Stroke } from "./shapes.js";
import { gridLines, honeycomb } from "./tiles.js";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const NUMBER_OPACITY = { live: 0.8, board: 1 };

/** Puts frames on a canvas: the engine's pixels scaled up, then the grid, shapes, numbers and notes. */
export class Painter {
  readonly #texels = new OffscreenCanvas(1, 1).getContext("2d")!;
  /** Each glyph is drawn once for a size and a theme, and copied from then on. */
  readonly #sprites = new Map<Stroke[], OffscreenCanvas>();
  #spritesFor: [number, Colours] | undefined;

  /** A `route` goes under the shapes and numbers, so that it strikes through none. */
  paint(
    context: Context,
    picture: Picture,
    frame: Frame,
    notes: PlacedNote[],
    route?: Uint32Array,
  ): void {
    this.#drawCells(context, picture, frame, route);
    paintNotes(context, notes, picture.colours, picture.layout.ratio);
  }

  #drawCells(context: Context, picture: Picture, frame: Frame, route?: Uint32Array): void {
    const { layout, look, colours } = picture;
    const { viewport, lattice, texel, ratio } = layout;
    context.fillStyle = colours.backdrop;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    if (viewport.columns === 0 || viewport.rows === 0) return;

    context.save();
    const showsGrid = look.grid && texel / ratio >= LEAST_SHAPED;
    if (lattice === HEXAGONS && frame.details) {
      drawHoneycomb(context, frame, layout, colours, showsGrid);
    } else {
      this.#drawTexels(context, frame, layout);
      if (showsGrid && lattice !== HEXAGONS) drawGrid(context, layout, colours);
    }
    const labelled = frame.details !== null && labelsAt(texel / ratio, look) !== "none";
    if (route) drawRoute(context, layout, colours, route, labelled);
    if (frame.details) this.#drawDetails(context, frame.details, layout, look, colours);
    context.restore();
  }

  /** Leaning rows are laid one by one, like bricks. */
  #drawTexels(context: Context, { pixels }: Frame, layout: Layout): void {
    const { columns, rows } = layout.viewport;
    const { canvas } = this.#texels;
    if (canvas.width !== columns || canvas.height !== rows)
      [canvas.width, canvas.height] = [columns, rows];
    this.#texels.putImageData(new ImageData(pixels, columns, rows), 0, 0);
    context.imageSmoothingEnabled = false;
    const course = layout.lattice.lean === 0 ? rows : 1;
    const width = Math.round(columns * layout.texel);
    const topOf = (row: number): number => Math.round(pixelOfTexel(layout, 0, row).y);
    for (let row = 0; row < rows; row += course) {
      const left = Math.round(pixelOfTexel(layout, 0, row + 0.5).x);
      const height = topOf(row + course) - topOf(row);
      context.drawImage(canvas, 0, row, columns, course, left, topOf(row), width, height);
    }
  }

  #drawDetails(
    context: Context,
    details: Details,
    layout: Layout,
    look: Look,
    colours: Colours,
  ): void {
    const { viewport, texel } = layout;
    if (this.#spritesFor?.[0] !== texel || this.#spritesFor[1] !== colours) this.#sprites.clear();
    this.#spritesFor = [texel, colours];
    const middle = (index: number): Point =>
      pixelOfTexel(
        layout,
        (index % viewport.columns) + 0.5,
        Math.floor(index / viewport.columns) + 0.5,
      );
    const x = (index: number): number => Math.round(middle(index).x - texel / 2);
    const y = (index: number): number => Math.round(middle(index).y - texel / 2);

    // Changing the font is slow, so numbers are sorted by their length first.
    const numbers: Parameters<GlyphTarget["number"]>[][] = [];
    context.globalAlpha = 1;
    drawGlyphs(details, look, layout, {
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

const gridWidth = ({ ratio }: Layout): number => Math.max(1, Math.floor(ratio * 0.75));
const gridOpacity = ({ texel, ratio }: Layout): number => Math.min(0.2, texel / ratio / 80);

function drawHoneycomb(
  context: Context,
  { pixels }: Frame,
  layout: Layout,
  colours: Colours,
  showsGrid: boolean,
): void {
  const { viewport, left, top, texel } = layout;
  context.save();
  context.transform(texel, 0, 0, texel, left, top);
  for (const [pixel, path] of honeycomb(pixels, viewport, colours.palette.board)) {
    context.fillStyle = spellPixel(pixel);
    context.fill(new Path2D(path));
  }
  context.strokeStyle = colours.wall;
  context.lineWidth = gridWidth(layout) / texel;
  // Slanting lines are blurred over two pixels, and so look fainter.
  context.globalAlpha = 1.4 * gridOpacity(layout);
  if (showsGrid) context.stroke(new Path2D(gridLines(HEXAGONS, viewport)));
  context.restore();
}

function drawGrid(context: Context, layout: Layout, colours: Colours): void {
  const { viewport, left, top, texel } = layout;
  const { columns, rows } = viewport;
  const line = gridWidth(layout);
  context.fillStyle = colours.wall;
  context.globalAlpha = gridOpacity(layout);
  for (let column = 1; column < columns; column++)
    context.fillRect(left + column * texel, top, line, rows * texel);
  for (let row = 1; row < rows; row++)
    context.fillRect(left, top + row * texel, columns * texel, line);
}
