// The options of `fill_gates`, which fields share.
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

/** @internal */
export const FILL_KEYS = ["moves", "live", "limit", "cutCorners"] as const;

/** @internal Just those keys, checked, since wasm would truncate a bad number. */
export function checkFill({ moves, live, cutCorners, limit }: FillOptions): FillOptions {
  return {
    ...(moves !== undefined && { moves: oneOf("moves", moves, MOVES) }),
    live: oneOf("live", live ?? "block", LIVE_CELLS),
    cutCorners: flag("cutCorners", cutCorners ?? false),
    limit: real("limit", limit ?? Infinity, 0, Infinity) === Infinity ? undefined : limit,
  };
}
