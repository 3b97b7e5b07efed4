// The arguments of `identify` and `census`.
import type { RawBoard } from "../../crate/pkg/lifegate.js";
import { CensusTaking, type Census } from "./census.js";
import { integer } from "./check.js";
import { Identification, MOST_STUDY_LIMIT, STUDY_LIMIT } from "./identify.js";
import type { Identity, StudyOptions } from "./identify.js";
import { finish } from "./slices.js";
import { checkOptions } from "./check-options.js";

function limitOf(method: string, options: StudyOptions): number {
  checkOptions(method, options, ["limit", "signal"]);
  return integer("limit", options.limit ?? STUDY_LIMIT, 1, MOST_STUDY_LIMIT);
}

/** @internal With a signal it works in slices, and without one all at once. */
export function identify(board: RawBoard, options: StudyOptions): Identity | Promise<Identity> {
  const search = new Identification(board, limitOf("identify", options));
  if (options.signal) return finish(search, options.signal);
  try {
    return search.resume(Infinity)!;
  } finally {
    search.free();
  }
}

/** @internal */
export async function census(board: RawBoard, options: StudyOptions): Promise<Census> {
  return finish(new CensusTaking(board, limitOf("census", options)), options.signal);
}
