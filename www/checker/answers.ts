// What a run answered, what it should have, and where the two differ.
import type { Problem } from "./problems/problem.js";
import type { Place } from "./recording/snapshot.js";
import type { Input, Plain, Run } from "./run.js";
import type { Attempt } from "./runner.js";

export type Outcome = "right" | "wrong" | "error" | "slow";

const known = new WeakMap<Problem, WeakMap<Input, Plain | undefined>>();

/** The reference's answer, which must not be changed. An author's reference may have none. */
export async function expected(problem: Problem, input: Input): Promise<Plain | undefined> {
  if (!known.has(problem)) known.set(problem, new WeakMap());
  const answers = known.get(problem)!;
  if (!answers.has(input)) answers.set(input, await problem.solve(input.map((row) => [...row])));
  return answers.get(input);
}

export const answerOf = ({ signature }: Problem, run: Run): Plain | undefined =>
  signature.gives === "in-place" ? run.board : run.returned;

export function same(a: Plain | undefined, b: Plain | undefined): boolean {
  if (a === b) return true;
  if (typeof a === "number" && typeof b === "number") {
    // An author's answer may be a fraction, which depends on the order of its sums.
    const isFraction = !Number.isInteger(a) || !Number.isInteger(b);
    return isFraction && Math.abs(a - b) < 1e-9;
  }
  if (!Array.isArray(a) || !Array.isArray(b)) return false;
  return a.length === b.length && a.every((item, index) => same(item, b[index]));
}

export const isGrid = (value: Plain | undefined): value is Plain[][] =>
  Array.isArray(value) && value.every(Array.isArray);

const keysOf = (cells: Plain[]) => cells.map((cell) => JSON.stringify(cell)).sort();

export function isRight(problem: Problem, got?: Plain, want?: Plain): boolean {
  const isUnordered = problem.signature.gives === "cells" && isGrid(got) && isGrid(want);
  return isUnordered ? same(keysOf(got), keysOf(want)) : same(got ?? null, want);
}

export async function outcomeOf(problem: Problem, attempt: Attempt): Promise<Outcome> {
  if (attempt.fault) return attempt.fault.kind;
  const want = await expected(problem, attempt.input);
  return isRight(problem, answerOf(problem, attempt), want) ? "right" : "wrong";
}

/** The cells of a grid that are wrong, or of a set that are missing or too many. */
export function wrongCells(problem: Problem, got?: Plain, want?: Plain): Place[] {
  if (!isGrid(got) || !isGrid(want)) return [];
  if (problem.signature.gives === "cells") {
    const [given, wanted] = [new Set(keysOf(got)), new Set(keysOf(want))];
    const isIn = (keys: Set<string>, cell: Plain) => keys.has(JSON.stringify(cell));
    return [...want, ...got]
      .filter((cell) => isIn(given, cell) !== isIn(wanted, cell))
      .filter((cell) => cell.length === 2 && cell.every(Number.isInteger))
      .map(([row, column]) => ({ row, column }) as Place);
  }
  return want.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (same(cell, got[row]?.[column]) ? [] : { row, column })),
  );
}

/** A value, for a sentence. A string is quoted wherever it might be taken for a number. */
export function spell({ kinds, signature }: Problem, value: Plain | undefined): string {
  const text = kinds.find((kind) => kind.value === value)?.text;
  if (text) return text;
  if (value === undefined || value === null) return "nothing";
  const isLetter = signature.takes === "characters" && /^[a-z]$/i.test(`${value}`);
  if (typeof value === "number" || (typeof value === "string" && isLetter)) return `${value}`;
  const json = JSON.stringify(value);
  return json.length > 60 ? `${json.slice(0, 60)}…` : json;
}
