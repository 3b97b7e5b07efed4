import { route_over } from "../../crate/pkg/lifegate.js";
import type { Board } from "./board.js";
import { integer } from "./check.js";
import { failure, typeError } from "./errors.js";
import { Cell } from "./options.js";
import { TRAVEL_KEYS, costReader, placesOf, rawTravel } from "./travel.js";
import type { Place, TravelOptions } from "./travel.js";
import { checkOptions } from "./check-options.js";

export type RouteEnd = Readonly<Place> | { x: number; y: number };

export interface RouteOptions extends TravelOptions {
  /** Ends as near as can be to a goal that is blocked, cut off or past the limit. */
  closest?: boolean;
  /** Lists only the corners, which clear straight lines join. */
  smooth?: boolean;
}

export interface Route {
  /** Both ends included. */
  cells: Place[];
  /** What the steps cost, before any smoothing. */
  cost: number;
}

const ROUTE_KEYS = [...TRAVEL_KEYS, "smooth"];

function placeOf(name: string, end: RouteEnd, width: number, height: number): Place {
  if (Object(end) !== end) throw typeError(`${name} must be [x, y] or { x, y }.`);
  const [x, y] = "x" in end ? [end.x, end.y] : [end[0], end[1]];
  return [integer(`${name}'s x`, x, 0, width - 1), integer(`${name}'s y`, y, 0, height - 1)];
}

/** @internal */
export function findRoute(
  board: Board,
  from: RouteEnd,
  to: RouteEnd,
  options: RouteOptions,
): Route | null {
  const { width, height } = board;
  if (width === Infinity) {
    throw failure("needs-bounds", "Routes need a bounded board; this one is the infinite plane.");
  }
  const request = {
    from: placeOf("The start", from, width, height),
    to: placeOf("The goal", to, width, height),
    travel: rawTravel(board.raw, options, options?.smooth),
  };
  checkOptions("route", options, ROUTE_KEYS);

  let found;
  if (options.costs === undefined) {
    found = board.raw.route(request);
  } else {
    const liveBlocks = request.travel.options.live === "block";
    const ground = {
      cost: costReader(options.costs, { width, height }),
      isTaken: (x: number, y: number) => liveBlocks && board.get(x, y) === Cell.Live,
    };
    found = route_over(ground, width, height, board.edges!, request);
  }
  return found ? { cells: placesOf(found.cells), cost: found.cost } : null;
}
