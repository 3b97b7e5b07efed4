// The arguments of `save`, checked and handed to the crate.
import type { RawBoard } from "../../crate/pkg/lifegate.js";
import { flag, oneOf } from "./check.js";
import { checkOptions } from "./check-options.js";
import { FORMATS, type Format, type SaveOptions } from "./options.js";

/** @internal */
export function saveRaw(board: RawBoard, format: Format, options: SaveOptions): string {
  checkOptions("save", options, ["lossy"]);
  return board.save(oneOf("format", format, FORMATS), flag("lossy", options.lossy ?? false));
}
