// Reads what a page or an address says about a lesson. A wrong value throws a message that names it.
import { LESSONS } from "./catalogue.js";
import type { LessonPart, Topic } from "./topic.js";

export type Given = string | number | null | undefined;

const tidy = (value: Given): string =>
  String(value ?? "")
    .trim()
    .toLowerCase();

export function lessonCalled(name: Given): (typeof LESSONS)[number] {
  const lesson = LESSONS.find((one) => one.name === tidy(name));
  if (lesson) return lesson;
  const names = LESSONS.map((one) => one.name).join(", ");
  throw new Error(`There is no lesson named "${name ?? ""}". Choose from: ${names}.`);
}

export function partCalled({ parts }: Topic, algorithm: Given): LessonPart {
  const part = tidy(algorithm) ? parts.find((one) => one.algorithm === tidy(algorithm)) : parts[0];
  if (part) return part;
  const names = parts.map((one) => one.algorithm).join(" or ");
  throw new RangeError(`algorithm must be ${names}, not "${algorithm}".`);
}

/** The index of a step. `last` is infinite, since the run's length depends on its board. */
export function stepCalled(step: Given): number {
  if (tidy(step) === "last") return Infinity;
  if (/^\d*$/.test(tidy(step))) return Number(tidy(step));
  throw new RangeError(`step must be a whole number from 0 up, or "last", not "${step}".`);
}
