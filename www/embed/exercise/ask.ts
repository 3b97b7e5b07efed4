// Sets the exercise that an element names.
import type { RemoteBoard } from "../../client/remote-board.js";
import type { FillOptions } from "../../lib/fill.js";
import { readChoice } from "../attributes.js";
import { readView, readWavefront } from "../display.js";
import { answerOf } from "../markup.js";
import type { BoardProperties } from "../properties.js";
import { askDistances } from "./distances.js";
import { askMarks } from "./marks.js";
import { askNext } from "./next.js";
import { EXERCISES, areaOf, type Exercise } from "./exercise.js";

export async function ask(
  board: RemoteBoard,
  element: BoardProperties,
  field: FillOptions,
): Promise<Exercise> {
  const area = await areaOf(board, readView(element.view));
  const exercise = readChoice("exercise", element.exercise, EXERCISES);
  if (exercise === "next") return askNext(board, area);
  if (exercise === "marks") return askMarks(board, area, answerOf(element));
  return askDistances(board, area, field, readWavefront(element.wavefront) ?? 0);
}
