// The reader's code, kept in this browser alone. Where storage is full or forbidden, it lasts as
// long as the page does.
import type { Problem } from "./problems.js";

const unsaved = new Map<string, string>();
const key = (problem: Problem) => `lifegate-solution-${problem.reading}`;
const LAST_PROBLEM = "lifegate-solution-problem";

function read(name: string): string | undefined {
  try {
    return unsaved.get(name) ?? localStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(name: string, text: string): void {
  try {
    localStorage.setItem(name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

export const draft = (problem: Problem): string | undefined => read(key(problem));

/** The `id` of the problem whose draft was last changed. */
export const lastProblem = (): string | undefined => read(LAST_PROBLEM);

export function keepDraft(problem: Problem, code: string): void {
  write(key(problem), code);
  write(LAST_PROBLEM, problem.id);
}
