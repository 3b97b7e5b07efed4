// What the playground asks of the formats, besides opening and saving.
import { survey_text, type RawBoard, type Survey } from "../../crate/pkg/lifegate.js";
import { Board } from "../lib/board.js";
import type { Format, ParseOptions } from "../lib/options.js";
import { readOptions, utf8 } from "../lib/reading.js";
import { using } from "./using.js";

export type { Survey };

/** The levels, layers, readings and values of a text, if it leaves any choice. */
export function survey(text: string, options: ParseOptions): Survey | undefined {
  return survey_text(utf8(text), readOptions(options));
}

/** A bounded board's walls, without all else that is on it. */
export function saveWalls(board: RawBoard, format: Format): string {
  const { lifegate, width, height, walls } = JSON.parse(board.save("json"));
  const alone = Board.parse(JSON.stringify({ lifegate, width, height, walls }));
  return using(alone, () => alone.save(format));
}
