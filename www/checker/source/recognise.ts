// Which problem some code is for, and which solutions it holds, before it has been run.
import type { Language } from "../languages.js";
import { namesOf, PROBLEMS } from "../problems/index.js";
import type { Problem } from "../problems/problem.js";
import { type Definition, extendsName, isAmong, solutionsAmong, uncalled } from "./entry.js";
import { functionsIn } from "./functions.js";

export interface Recognised {
  problem?: Problem;
  /** The name of the code's function, if that belongs to no problem here. */
  foreign?: string;
}

/** Code that shows neither is taken to be for the `current` problem. */
export function recognise(code: string, language: Language, current: Problem): Recognised {
  const all = functionsIn(code, language);
  const roots = uncalled(all);
  const problems = [current, ...PROBLEMS].filter(({ sign }) => !sign || sign.test(code));
  const named = (some: Definition[], matches: typeof isAmong, among = problems) =>
    among.find((problem) => some.some((one) => matches(namesOf(problem).usual, one)));
  const filled = all.filter(({ empty, arity }) => !empty && arity === 1);
  const problem =
    named(filled, isAmong, problems.slice(0, Number(problems[0] === current))) ??
    named(roots, isAmong) ??
    named(filled, isAmong) ??
    named(roots, extendsName) ??
    named(all, isAmong, roots.length > 0 ? [] : [current, ...PROBLEMS]);
  if (problem) return { problem };

  const { usual, rare } = namesOf(current);
  if (filled.some((one) => isAmong([...usual, ...rare], one))) return {};
  const likeliest = roots.findLast(({ arity }) => arity === 1) ?? roots.at(-1);
  return { foreign: likeliest?.name || undefined };
}

/** Each of these can be run by its line, through `Names.line`. */
export function solutionsIn(code: string, language: Language, problem: Problem): Definition[] {
  return solutionsAmong(functionsIn(code, language), namesOf(problem)).rivals;
}
