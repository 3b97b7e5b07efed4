// The elements of Learn's pages. Each outlives the sheet, and with it the reader's board and code.
import type { CheckerView } from "../../checker/view.js";
import { keepPlace, markDone, placeOf } from "../../lessons/progress.js";
import { LessonView } from "../../lessons/view.js";
import { fragmentKeys } from "../../lib/link.js";
import { turnTo } from "./learn-address.js";

export const CHECKER_PAGE = "check";

const lessons = new Map<string, LessonView>();
let checker: CheckerView | undefined;

export const loadedChecker = (): CheckerView | undefined => checker;

/** The editor and the runners are large, so a reader of the lessons alone never fetches them. */
export async function loadChecker(): Promise<CheckerView> {
  const { CheckerView } = await import("../../checker/view.js").catch((cause) => {
    throw new Error("The checker could not be loaded. Check the connection, and reload.", {
      cause,
    });
  });
  if (checker) return checker;
  checker = Object.assign(new CheckerView(true), { site: location.href });
  // Once the code has changed, a reload must not bring back the link's.
  checker.addEventListener("edit", () => {
    if (fragmentKeys(location.hash).size > 1) turnTo(CHECKER_PAGE);
  });
  return checker;
}

/** The lesson as the reader left it, unless the address says how it should open. */
export function lessonFor(name: string, keys: URLSearchParams): LessonView {
  const isLinked = keys.size > 1;
  const kept = lessons.get(name);
  if (kept && !isLinked) return kept;
  const {
    board = "",
    language,
    algorithm,
    step,
  } = isLinked ? Object.fromEntries(keys) : placeOf(name);
  const lesson = Object.assign(new LessonView(), { name, text: board, language, algorithm, step });
  lesson.resumes = !isLinked;
  // One that came with a broken link should not stand in for the lesson afterwards.
  lesson.addEventListener("open", () => lessons.set(name, lesson));
  // Opening a lesson is not a move, so a link or a second tab leaves the stored place alone.
  let last: string | undefined;
  lesson.addEventListener("move", () => {
    const place = JSON.stringify(lesson.place);
    if (last !== undefined && place !== last) {
      keepPlace(name, lesson.place);
      if (lesson.isAtEnd) markDone("lesson", name);
    }
    last = place;
  });
  return lesson;
}
