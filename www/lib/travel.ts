// What fields and routes share: places, and the options that describe a kind of unit.
import type { RawBoard, Travel } from "../../crate/pkg/lifegate.js";
import { flag, integer, refuse } from "./check.js";
import { failure, rangeError, typeError } from "./errors.js";
import { FILL_KEYS, checkFill, defaultMoves, type FillOptions } from "./fill.js";

export type Place = [x: number, y: number];

/**
 * What each cell costs to cross, in row order or by a function: a whole number from 1 to 255, or 0
 * where it is blocked. A negative number or `Infinity` blocks too.
 */
export type Costs = ArrayLike<number> | ((x: number, y: number) => number);

export interface TravelOptions extends FillOptions {
  /** In place of the board's walls and weights. Its live cells still count. */
  costs?: Costs;
  /** The unit is this many cells a side, from 1 to 255, and is placed by its top-left cell. */
  size?: number;
  /** Goes as near as can be to a goal that is blocked. */
  closest?: boolean;
}

interface Size {
  width: number;
  height: number;
}

/** @internal */
export const TRAVEL_KEYS = [...FILL_KEYS, "costs", "size", "closest"];

/** @internal The options, checked and complete, as wasm takes them. */
export function rawTravel(board: RawBoard, given: TravelOptions, smooth = false): Travel {
  const options = { moves: defaultMoves(board.is_hexagonal()), ...checkFill(given) };
  const { size = 1, closest = false } = given;
  return {
    options,
    size: integer("size", size, 1, 255),
    closest: flag("closest", closest),
    smooth: flag("smooth", smooth),
  };
}

/** @internal */
export function placesOf(pairs: Uint32Array): Place[] {
  const places: Place[] = [];
  for (let i = 0; i < pairs.length; i += 2) places.push([pairs[i], pairs[i + 1]]);
  return places;
}

function checkedCost(cost: unknown, x: number, y: number): number {
  if (typeof cost === "number") {
    if (cost === (cost & 255)) return cost;
    if (cost < 0 || cost === Infinity) return 0;
  }
  return refuse(`The cost of (${x}, ${y})`, "a whole number from 1 to 255, or 0 to block", cost);
}

/** @internal Reads one cell's cost at a time, and checks it. */
export function costReader(costs: Costs, size: Size): (x: number, y: number) => number {
  if (typeof costs === "function") return (x, y) => checkedCost(costs(x, y), x, y);
  const { width, height } = size;
  if (typeof costs !== "object" || typeof costs?.length !== "number") {
    throw typeError("costs must be an array in row order, or a function of x and y.");
  }
  if (costs.length !== width * height) {
    throw rangeError(
      `A ${width}×${height} board needs ${width * height} costs in row order, not ${costs.length}.`,
    );
  }
  return (x, y) => checkedCost(costs[y * width + x], x, y);
}

/** @internal Every cell's cost. */
export function costBytes(costs: Costs, { width, height }: Size): Uint8Array {
  if (width === Infinity) {
    throw failure("needs-bounds", "Costs need a bounded board; this one is the infinite plane.");
  }
  const read = costReader(costs, { width, height });
  if (costs instanceof Uint8Array) return costs;
  const bytes = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bytes[y * width + x] = read(x, y);
  }
  return bytes;
}
