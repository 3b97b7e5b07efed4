// The arguments of `Board.parse` and `Board.from`, checked and handed to the crate.
import { open_text, open_values } from "../../crate/pkg/lifegate.js";
import type { ReadOptions, RawBoard, Terrain as RawTerrain } from "../../crate/pkg/lifegate.js";
import { TEXT_BYTES, tooMuchText } from "./bytes.js";
import { choice, flag, integer, text } from "./check.js";
import { failure, rangeError, typeError } from "./errors.js";
import { READINGS, TERRAINS } from "./options.js";
import type { FromOptions, Legend, ParseOptions, Terrain } from "./options.js";

/** A string needs a legend. */
export type GridValue = number | boolean | string;
export type GridRows = readonly ArrayLike<GridValue>[];
/** A flat array in row order, an array of rows, or the value at each place. */
export type Grid = ArrayLike<GridValue> | GridRows | ((x: number, y: number) => GridValue);

export const FROM_KEYS = ["as", "legend", "name"] as const;
export const PARSE_KEYS = [
  ...FROM_KEYS,
  "walls",
  "level",
  "rules",
  "files",
  "pattern",
  "headings",
  "partial",
  "lossy",
] as const;

const BOARD_CELLS = 2 ** 28;

const optionalText = (name: string, value: unknown): string | undefined =>
  value === undefined ? undefined : text(name, value);

const isPlainObject = (value: unknown): boolean =>
  Object.prototype.toString.call(value) === "[object Object]";

function rawTerrain(key: string, terrain: Terrain): RawTerrain {
  const name = `legend[${JSON.stringify(key)}]`;
  if (typeof terrain === "number") return { weight: integer(name, terrain, 1, 255) };
  return TERRAINS[choice(name, terrain, TERRAINS)];
}

function rawLegend(legend: Legend): [string, RawTerrain][] {
  if (!isPlainObject(legend)) {
    throw typeError('legend must be an object, such as { "7": "wall", "*": "floor" }.');
  }
  return Object.entries(legend).map(([key, terrain]) => [key, rawTerrain(key, terrain)]);
}

function rawFiles(files: NonNullable<ParseOptions["files"]>): ReadOptions["files"] {
  if (!isPlainObject(files)) {
    throw typeError('files must be an object, such as { "tiles.tsx": text }.');
  }
  return Object.entries(files).map(([path, file]) => [
    path,
    file === null ? undefined : text(`files[${JSON.stringify(path)}]`, file),
  ]);
}

/** @internal The options as the crate takes them. */
export function readOptions(options: ParseOptions): ReadOptions {
  const { as, legend, walls = [], level, name, rules = [], files = {} } = options;
  const { pattern, headings, partial = false, lossy = false } = options;
  return {
    reading: as === undefined ? undefined : READINGS[choice("as", as, READINGS)],
    legend: legend === undefined ? undefined : rawLegend(legend),
    walls: [walls].flat().map((layer) => text("walls", layer)),
    level: optionalText("level", level),
    rules: [rules].flat().map((file) => text("Each of rules", file)),
    files: rawFiles(files),
    pattern: pattern === undefined ? undefined : integer("pattern", pattern, 1, 2 ** 31),
    headings: headings === undefined ? undefined : flag("headings", headings),
    partial: flag("partial", partial),
    lossy: flag("lossy", lossy),
    name: optionalText("name", name),
  };
}

/** @internal A text as the crate takes it. */
export function utf8(source: string): Uint8Array {
  if (text("text", source).length > TEXT_BYTES) throw tooMuchText();
  return new TextEncoder().encode(source);
}

/** @internal */
export function parseRaw(source: string, options: ParseOptions = {}): RawBoard {
  return open_text(utf8(source), readOptions(options));
}

/** @internal Takes `(grid, width, height, options)`, or `(rows, options)`. */
export function fromRaw(
  grid: Grid,
  width?: number | FromOptions,
  height?: number,
  options: FromOptions = {},
): RawBoard {
  if (typeof width !== "number" && height === undefined && Array.isArray(grid)) {
    const rows = grid.map(asRow);
    if (rows.every(isRow)) return fromRaw(rows, rows[0]?.length ?? 0, rows.length, width);
  }
  const columns = integer("width", width, 0);
  const rows = integer("height", height, 0);
  const valueAt = reader(grid, columns, rows);
  if (columns * rows > BOARD_CELLS) {
    throw failure("limit", "Too large: the limit is 2^28 cells for a bounded board.");
  }
  const raw = readOptions(options);
  const numberOf = numbering(raw);
  const numbers = new Float64Array(columns * rows);
  for (let index = 0, x = 0, y = 0; index < numbers.length; index++) {
    const value = valueAt(x, y);
    numbers[index] = typeof value === "number" ? value : numberOf(value, x, y);
    if (++x === columns) [x, y] = [0, y + 1];
  }
  return open_values(numbers, columns, rows, raw);
}

/** A string is a row of characters, each of which may take two code units. */
const asRow = (row: unknown): unknown => (typeof row === "string" ? [...row] : row);

const isRow = (row: unknown): row is ArrayLike<GridValue> =>
  Array.isArray(row) || ArrayBuffer.isView(row);

function reader(grid: Grid, width: number, height: number): (x: number, y: number) => unknown {
  if (typeof grid === "function") return grid;
  const holdsStrings = typeof grid?.[0] === "string" && grid.length === height && width > 1;
  if (!isRow(grid?.[0]) && !holdsStrings) {
    if (grid?.length === width * height) return (x, y) => grid[y * width + x];
    throw rangeError(
      `A ${width}×${height} board needs ${width * height} values, not ${grid?.length}.`,
    );
  }
  if (grid.length !== height) {
    throw rangeError(`A ${width}×${height} board needs ${height} rows, not ${grid.length}.`);
  }
  const rows = Array.from(grid as ArrayLike<unknown>, (given, y) => {
    const row = asRow(given);
    if (isRow(row) && row.length === width) return row;
    throw rangeError(`Row ${y + 1} must have ${width} values.`);
  });
  return (x, y) => rows[y][x];
}

/**
 * Only numbers cross into wasm. So each key of the legend that is a word or a character is
 * replaced, in `options`, by a number far below any that a grid holds.
 */
function numbering(options: ReadOptions): (value: unknown, x: number, y: number) => number {
  const standIns = new Map<string, number>();
  for (const entry of options.legend ?? []) {
    const [key] = entry;
    const isNumber = key.trim() !== "" && !Number.isNaN(Number(key));
    standIns.set(key, isNumber ? Number(key) : Number.MIN_SAFE_INTEGER + standIns.size);
    if (!isNumber && !/^(\*|inf|∞)$/i.test(key)) entry[0] = String(standIns.get(key));
  }
  return (value, x, y) => {
    if (typeof value === "boolean") return standIns.get(String(value)) ?? Number(value);
    const standIn = standIns.get(String(value)) ?? standIns.get("*");
    if (typeof value === "string" && standIn !== undefined) return standIn;
    const wanted = options.legend ? "a number or a key of the legend" : "a number";
    throw typeError(
      `Row ${y + 1}, column ${x + 1} must be ${wanted}, not ${JSON.stringify(String(value))}.`,
    );
  };
}
