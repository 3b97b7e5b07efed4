// How far the reader has come in Learn. Each fact has a key of its own, so that two tabs never
// undo each other's.
import { browserStore } from "./store.js";

/** The settings that open a lesson at some step, on some board. */
export type LessonPlace = Record<string, string>;

const placeKey = (lesson: string) => `lifegate-place:${lesson}`;
const doneKey = (kind: ItemKind, name: string) => `lifegate-done:${kind}:${name}`;

export type ItemKind = "lesson" | "problem";

export function placeOf(lesson: string): LessonPlace {
  const fields = Object.entries(browserStore.getObject(placeKey(lesson)));
  return Object.fromEntries(fields.map(([key, value]) => [key, String(value)]));
}

export function keepPlace(lesson: string, place: LessonPlace): void {
  browserStore.set(placeKey(lesson), JSON.stringify(place));
}

/** A lesson is done once its last step has been seen, and a problem once it has been solved. */
export const isDone = (kind: ItemKind, name: string): boolean =>
  browserStore.get(doneKey(kind, name)) !== undefined;

export function markDone(kind: ItemKind, name: string): void {
  browserStore.set(doneKey(kind, name), "1");
}
