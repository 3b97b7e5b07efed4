// The options of `fill_gates`, which fields share.
import { flag, oneOf, real } from "./check.js";

/** The distance of a room that no gate reaches. */
export const INF = 2147483647;

export const MOVES = ["four", "six", "eight", "octile"] as const;
export type Moves = (typeof MOVES)[number];
const LIVE_CELLS = ["block", "pass"] as const;

export interface FillOptions {
  /**
   * `"six"` by default under a hexagonal rule, and else `"four"`. A diagonal costs 1 with `"eight"`
   * and √2 with `"octile"`.
   */
  moves?: Moves;
  /** Whether live cells are in the way: `"block"` by default. */
  live?: "block" | "pass";
  /** Rooms farther than this stay unreached. */
  limit?: number;
  /** Lets a diagonal step pass blocked cells on either side of it. */
  cutCorners?: boolean;
}

/** What tells regions apart: two rooms are in one if these moves lead from one to the other. */
export type RegionOptions = Pick<FillOptions, "moves" | "cutCorners">;

/** @internal The moves of options that name none. */
export const defaultMoves = (hexagonal: boolean): Moves => (hexagonal ? "six" : "four");

/** @internal Whether `cutCorners` has any say. */
export const hasCorners = (moves: Moves): boolean => moves === "eight" || moves === "octile";

/** @internal */
export const REGION_KEYS = ["moves", "cutCorners"] as const;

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
