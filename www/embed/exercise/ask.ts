// Sets the exercise that an element names.
import type { RemoteBoard } from "../../client/remote-board.js";
import type { FillOptions } from "../../lib/fill.js";
import { oneOf } from "../attributes.js";
import { readView, readWavefront } from "../display.js";
import type { BoardProperties } from "../properties.js";
import { askDistances } from "./distances.js";
import { askNext } from "./next.js";
import { EXERCISES, areaOf, type Question } from "./question.js";

export async function ask(
  board: RemoteBoard,
  element: BoardProperties,
  field: FillOptions,
): Promise<Question> {
  const area = await areaOf(board, readView(element.view));
  if (oneOf("exercise", element.exercise, EXERCISES) === "next") return askNext(board, area);
  return askDistances(board, area, field, readWavefront(element.wavefront) ?? 0);
}
