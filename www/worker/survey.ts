// What the playground asks of a text, to offer the other ways of reading it.
import { survey_text, type Survey } from "../../crate/pkg/lifegate.js";
import type { ParseOptions } from "../lib/options.js";
import { readOptions, utf8 } from "../lib/reading.js";

export type { Survey };

/** The levels, layers, readings and values of a text, if it leaves any choice. */
export function survey(text: string, options: ParseOptions): Survey | undefined {
  return survey_text(utf8(text), readOptions(options));
}
