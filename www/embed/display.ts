// The attributes that say how a board is shown, read and written. None of them changes its cells.
import { DEFAULT_LOOK, type Look } from "../view/look.js";
import { PALETTES } from "../view/palettes.js";
import { speedOf } from "../view/script-settings.js";
import type { BoardView } from "../view/board-view.js";
import { REACH, real, refuse } from "../lib/check.js";
import type { Rect } from "../lib/options.js";
import { readChoice, tidy, type AttributeValue } from "./attributes.js";

/** What each word of `show` does. The rest of these settings stay at their defaults. */
const SHOWN: Record<string, Partial<Look>> = {
  counts: { counts: true },
  numbers: { labels: "numbers" },
  arrows: { labels: "arrows" },
  regions: { shading: "regions" },
  "no-numbers": { labels: "none" },
  "no-heat": { shading: "plain" },
  "no-route": { route: false },
};
const FIELD_WORDS = ["numbers", "arrows", "regions"];

const ON = ["", "true", "on", "1"];
const OFF = ["false", "off", "none", "0"];

const wordsOf = (value: AttributeValue): string[] =>
  tidy(value)
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

export function readShow(show: AttributeValue): Partial<Look> {
  const words = wordsOf(show).map((word) => readChoice("show", word, Object.keys(SHOWN))!);
  return Object.assign({}, ...words.map((word) => SHOWN[word]));
}

/** Every setting that `show` can make, as it is when `show` is silent. */
export function unshown(): Partial<Look> {
  const { counts, labels, shading, route } = DEFAULT_LOOK;
  return { counts, labels, shading, route };
}

/** Whether `show` asks for something that only the distance field has. */
export const showsField = (show: AttributeValue): boolean =>
  wordsOf(show).some((word) => FIELD_WORDS.includes(word));

/** Undefined if the attribute is absent. */
export function readSwitch(name: string, value: AttributeValue | boolean): boolean | undefined {
  if (value === undefined || value === null) return undefined;
  const word = String(value).trim().toLowerCase();
  if (word === name || ON.includes(word)) return true;
  return OFF.includes(word) ? false : refuse(name, '"on" or "off"', word);
}

export const readPalette = (palette: AttributeValue): Look["palette"] | undefined =>
  readChoice("palette", palette, PALETTES);

export function numbersIn(text: string): number[] {
  return text.split(/\s*,\s*|\s+/).map((word) => (word ? Number(word) : NaN));
}

export function readView(view: AttributeValue): Rect | undefined {
  if (!tidy(view)) return undefined;
  const numbers = numbersIn(tidy(view));
  const [x, y, width, height] = numbers;
  const valid = numbers.length === 4 && numbers.every(Number.isFinite) && width > 0 && height > 0;
  return valid ? { x, y, width, height } : refuse("view", "x,y,width,height in cells", view);
}

/** A view that a script has passed. */
export function checkView(view: Rect): Rect {
  const { x, y, width, height } = Object(view) as Rect;
  return {
    x: real("x", x, -REACH, REACH),
    y: real("y", y, -REACH, REACH),
    width: real("width", width, 1, REACH),
    height: real("height", height, 1, REACH),
  };
}

export function readWavefront(wavefront: AttributeValue): number | undefined {
  if (!tidy(wavefront)) return undefined;
  const distance = tidy(wavefront).toLowerCase() === "all" ? Infinity : Number(wavefront);
  return distance >= 0 ? distance : refuse("wavefront", 'a distance or "all"', wavefront);
}

/** The `speed` of a view. A script's own is left to the script, which also says the size of a step. */
export function speedAttribute({ board, player }: BoardView): { speed?: string } {
  const { rate, step } = player.speed;
  const scripted = speedOf(board.status.annotations.staging);
  if (scripted?.rate === rate && scripted.step === step) return {};
  return { speed: String(rate * Number(step)) };
}

/** The attributes that show a board as a view does. */
export function displayAttributes(view: BoardView): Record<string, string> {
  const { look } = view;
  const unasked = { ...DEFAULT_LOOK, ...view.board.status.annotations.staging };
  const words = Object.keys(SHOWN).filter((word) =>
    Object.entries(SHOWN[word]).every(
      ([key, value]) =>
        Reflect.get(look, key) === value && Reflect.get(DEFAULT_LOOK, key) !== value,
    ),
  );
  const attributes: Record<string, string> = {};
  // A tour opens on its own first view, wherever its author has been looking since.
  const { staging, tour } = view.board.status.annotations;
  const isMoved = !view.framing.isHome && !view.framing.follows;
  const first = staging.view || staging.guided ? undefined : tour[0]?.view;
  const area = tour.length > 0 ? first : isMoved && view.visibleArea();
  if (area) {
    const { x, y, width, height } = area;
    attributes.view = [x, y, width, height].map((side) => Number(side.toFixed(1))).join();
  }
  if (look.palette !== unasked.palette) attributes.palette = look.palette;
  if (look.grid !== unasked.grid) attributes.grid = look.grid ? "on" : "off";
  if (look.history !== unasked.history) attributes.history = look.history ? "on" : "off";
  const toursWave = tour.some((stop) => stop.wavefront !== undefined);
  const wavefront = toursWave ? tour[0].wavefront : view.wavefront.partWay;
  if (wavefront !== undefined) attributes.wavefront = String(wavefront);
  if (words.length > 0) attributes.show = words.join(" ");
  return attributes;
}
