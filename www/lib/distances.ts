import type { RawBoard } from "../../crate/pkg/lifegate.js";
import { heap } from "./init.js";

/** @internal A board's distances, brought up to date, as a view of wasm memory. */
export function viewDistances(board: RawBoard): Int32Array | Float64Array {
  const { address, length, whole } = board.distances();
  return new (whole ? Int32Array : Float64Array)(heap(), address, length);
}
