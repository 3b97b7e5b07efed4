import { spellPixel } from "../../view/colours.js";
import { FONT, colourOf, fontShare, drawGlyphs } from "../../view/glyphs.js";
import { HEXAGONS, project } from "../../view/lattice.js";
import { drawNotes } from "../../view/notes/draw.js";
import { BASELINE, WEIGHT, type ShapeStyle, type NoteSurface } from "../../view/notes/surface.js";
import { NUMBER_OPACITY } from "../../view/painter.js";
import { GLYPH_SIDE, type Stroke } from "../../view/shapes.js";
import { gridLines, honeycomb, rectangles, runsByColour } from "../../view/tiles.js";
import type { Point } from "../../worker/commands.js";
import type { Details } from "../../worker/frame.js";
import type { RemoteBoard } from "../../client/remote-board.js";
import { requestFrame, type Picture } from "../../view/picture.js";

/** Characters that XML cannot hold, even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Built as a document and then serialised, so that a name or a comment can only ever be text. */
function add(
  parent: Element,
  tag: string,
  attributes: Record<string, string | number> = {},
  text = "",
): Element {
  const element = parent.ownerDocument.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text.replace(NOT_XML, "");
  return parent.appendChild(element);
}

const painted = ({ colour, width, opacity = 1 }: ShapeStyle): Record<string, string | number> =>
  width
    ? { fill: "none", stroke: colour, "stroke-width": width, opacity }
    : { fill: colour, opacity };

function svgSurface(group: Element): NoteSurface {
  return {
    box: ({ x, y, width, height }, rx, paint) =>
      add(group, "rect", { x, y, width, height, rx, ...painted(paint) }),
    lines(lines, paint) {
      const d = lines.map((line) => `M${line.map(({ x, y }) => `${x} ${y}`).join("L")}`).join("");
      add(group, "path", { d, ...painted(paint) });
    },
    text: (text, { x, y }, size, fill) =>
      add(group, "text", { x, y: y + BASELINE * size, "font-size": size, fill }, text),
  };
}

/** Its units are texels, from the viewport's corner. */
export async function toSvg(board: RemoteBoard, picture: Picture): Promise<string> {
  const { layout, width, height, colours } = picture;
  const { viewport, lattice, left, top, texel, ratio } = layout;
  const [{ pixels, details }, placed] = await requestFrame(board, picture);
  const svg = document.implementation.createDocument(
    "http://www.w3.org/2000/svg",
    "svg",
  ).documentElement;
  const box = { x: -left / texel, y: -top / texel, width: width / texel, height: height / texel };
  svg.setAttribute("viewBox", Object.values(box).join(" "));
  svg.setAttribute("width", String(width / ratio));
  svg.setAttribute("height", String(height / ratio));
  svg.setAttribute("font-family", FONT);
  svg.setAttribute("text-anchor", "middle");
  svg.setAttribute("stroke-linecap", "round");
  svg.setAttribute("stroke-linejoin", "round");
  add(svg, "title", {}, board.status.name || "Lifegate board");
  add(svg, "desc", {}, board.status.comments.join("\n"));

  const isHoneycomb = lattice === HEXAGONS && details !== null;
  const ground = add(svg, "g", { "shape-rendering": isHoneycomb ? "auto" : "crispEdges" });
  add(ground, "rect", { ...box, fill: colours.backdrop });
  const paths = isHoneycomb
    ? honeycomb(pixels, viewport, colours.palette.board)
    : runsByColour(pixels, viewport.columns, rectangles(lattice));
  for (const [pixel, d] of paths) add(ground, "path", { fill: spellPixel(pixel), d });
  if (details) addDetails(svg, details, picture);
  if (placed.length > 0) {
    const transform = `translate(${box.x} ${box.y}) scale(${ratio / texel})`;
    drawNotes(svgSurface(add(svg, "g", { transform, "font-weight": WEIGHT })), placed, colours);
  }
  return new XMLSerializer().serializeToString(svg);
}

function addDetails(svg: Element, details: Details, { layout, look, colours }: Picture): void {
  const { viewport, lattice } = layout;
  const { columns } = viewport;
  if (look.grid) {
    const d = gridLines(lattice, viewport);
    add(svg, "path", { d, fill: "none", stroke: colours.wall, "stroke-width": 0.04, opacity: 0.2 });
  }
  const definitions = add(svg, "defs");
  const ids = new Map<Stroke[], string>();
  const define = (strokes: Stroke[]): string => {
    const id = `glyph${ids.size}`;
    const group = add(definitions, "g", { id, transform: `scale(${1 / GLYPH_SIDE})` });
    for (const stroke of strokes)
      add(group, "path", {
        d: stroke.path,
        ...painted({ ...stroke, colour: colourOf(stroke, colours) }),
      });
    ids.set(strokes, id);
    return id;
  };
  /** A point of the square around a cell's middle. */
  const at = (index: number, dx = 0, dy = 0): Point => {
    const { x, y } = project(lattice, (index % columns) + 0.5, Math.floor(index / columns) + 0.5);
    return { x: x - 0.5 + dx, y: Number((y - 0.5 + dy).toFixed(3)) };
  };
  drawGlyphs(details, look, layout, {
    glyph: (strokes, index) =>
      add(svg, "use", { href: `#${ids.get(strokes) ?? define(strokes)}`, ...at(index) }),
    number(text, index, ink) {
      const paint = { fill: colours[ink], opacity: NUMBER_OPACITY[ink] };
      add(svg, "text", { ...at(index, 0.5, 0.65), "font-size": fontShare(text), ...paint }, text);
    },
  });
}
