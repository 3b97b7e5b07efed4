// Finds the picture of each tile of a Tiled map, among the pictures that were dropped with it.
import type { Rect } from "../../lib/options.js";
import type { Source } from "./source.js";

export interface TilePicture extends Rect {
  image: ImageBitmap;
}

/** As Tiled's JSON spells it. A tileset is one sheet of tiles, or has a picture for each. */
interface Tileset {
  firstgid?: number;
  /** The file that holds the rest. */
  source?: string;
  image?: string;
  tilewidth?: number;
  tileheight?: number;
  margin?: number;
  spacing?: number;
  tiles?: { id: number; image?: string }[];
}

/** A map has `tilesets`, and a tileset's own file is one. */
type TiledFile = Tileset & { tilesets?: Tileset[] };

const NUMBERS = ["firstgid", "tilewidth", "tileheight", "margin", "spacing"];

const fileName = (path = ""): string => path.split(/[\\/]/).at(-1)!.toLowerCase();

function fromXml(element: Element): TiledFile {
  const children = (name: string): Element[] => [...element.querySelectorAll(`:scope > ${name}`)];
  const imageOf = (owner: Element): string | undefined =>
    owner.querySelector(":scope > image")?.getAttribute("source") ?? undefined;
  const given = NUMBERS.filter((name) => element.hasAttribute(name));
  return {
    ...Object.fromEntries(given.map((name) => [name, Number(element.getAttribute(name))])),
    source: element.getAttribute("source") ?? undefined,
    image: imageOf(element),
    tiles: children("tile").map((tile) => ({ id: Number(tile.id), image: imageOf(tile) })),
    tilesets: children("tileset").map(fromXml),
  };
}

function parse(text: string): TiledFile {
  const trimmed = text.trim();
  if (trimmed.startsWith("{")) return JSON.parse(trimmed);
  return fromXml(new DOMParser().parseFromString(trimmed, "text/xml").documentElement);
}

function cut(tileset: Tileset, image: ImageBitmap, index: number): TilePicture | undefined {
  const { tilewidth: width = 0, tileheight: height = 0, margin = 0, spacing = 0 } = tileset;
  const columns = Math.floor((image.width - 2 * margin + spacing) / (width + spacing));
  const x = margin + (index % columns) * (width + spacing);
  const y = margin + Math.floor(index / columns) * (height + spacing);
  return y + height <= image.height ? { image, x, y, width, height } : undefined;
}

/** By a legend's key. Tiles whose tileset was not dropped have none. */
export async function tilePictures(source: Source): Promise<Map<string, TilePicture>> {
  const { text, options, pictures, survey } = source;
  if (pictures.length === 0 || survey.source !== "level") return new Map();
  const images = new Map<string, ImageBitmap>();
  for (const file of pictures) images.set(fileName(file.name), await createImageBitmap(file));
  const files = new Map(
    Object.entries(options.files ?? {}).map(([name, content]) => [fileName(name), content]),
  );
  const { tilewidth, tileheight, tilesets: listed = [] } = parse(text);
  const tilesets = listed.map((entry): Tileset => {
    const own = files.get(fileName(entry.source));
    // Without its file, a tileset most likely has the map's tiles, in a picture of the same name.
    const likely = fileName(entry.source).replace(/\.\w+$/, ".png");
    const rest = own ? parse(own) : entry.source ? { image: likely } : entry;
    return { tilewidth, tileheight, ...rest, firstgid: entry.firstgid };
  });

  const found = new Map<string, TilePicture>();
  for (const { key } of survey.values) {
    const tileset = tilesets.findLast(({ firstgid = 1 }) => firstgid <= Number(key));
    if (!tileset) continue;
    const index = Number(key) - (tileset.firstgid ?? 1);
    const sheet = images.get(fileName(tileset.image));
    const tile = Array.isArray(tileset.tiles) && tileset.tiles.find(({ id }) => id === index);
    const image = images.get(fileName(tile ? tile.image : ""));
    const picture = image
      ? { image, x: 0, y: 0, width: image.width, height: image.height }
      : sheet && cut(tileset, sheet, index);
    if (picture) found.set(key, picture);
  }
  return found;
}
