// The options of `fill_gates`, which fields share.
import type { Options } from "../../crate/pkg/lifegate.js";
import { flag, oneOf, real } from "./check.js";

/** The distance of a room that no gate reaches. */
export const INF = 2147483647;

export const MOVES = ["four", "eight", "octile"] as const;
const LIVE_CELLS = ["block", "pass"] as const;

export interface FillOptions {
  /** `"four"` by default. A diagonal costs 1 with `"eight"` and √2 with `"octile"`. */
  moves?: (typeof MOVES)[number];
  /** Whether live cells are in the way: `"block"` by default. */
  live?: "block" | "pass";
  /** Rooms farther than this stay unreached. */
  limit?: number;
  /** Lets a diagonal step pass blocked cells on either side of it. */
  cutCorners?: boolean;
}

export interface DistanceOptions {
  /** Gives an array of your own, which outlives later calls, in place of a view of wasm memory. */
  copy?: boolean;
}

/** @internal */
export const FILL_KEYS = ["moves", "live", "limit", "cutCorners"] as const;

/** @internal The options, checked, as wasm takes them. */
export function rawFill(options: FillOptions): Options {
  if (typeof options !== "object" || (options as unknown) === null) {
    throw new TypeError('The options must be an object, such as { moves: "octile" }.');
  }
  const { moves = "four", live = "block", cutCorners = false, limit = Infinity } = options;
  return {
    moves: oneOf("moves", moves, MOVES),
    liveBlocks: oneOf("live", live, LIVE_CELLS) === "block",
    cutCorners: flag("cutCorners", cutCorners),
    limit: real("limit", limit, 0, Infinity) === Infinity ? undefined : limit,
  };
}

/** @internal The reverse of `rawFill`. */
export function fillOf({ moves, liveBlocks, cutCorners, limit }: Options): FillOptions {
  return { moves, live: liveBlocks ? "block" : "pass", cutCorners, limit: limit ?? undefined };
}
