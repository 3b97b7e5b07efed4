import type { Names, Source } from "../run.js";
import type { Problem, ProblemFile } from "./problem.js";

/** Each is the file of that name in `set/`. */
const ORDER = [
  "life",
  "life-infinite",
  "zeroes",
  "gates",
  "oranges",
  "nearest-zero",
  "farthest-water",
  "binary-path",
  "islands",
  "surrounded",
];

const FILES = import.meta.glob<ProblemFile>("./set/*.ts", {
  eager: true,
  import: "default",
});

export const PROBLEMS: Problem[] = ORDER.map((id) => ({ id, ...FILES[`./set/${id}.ts`] }));

export const problemNamed = (id?: string): Problem | undefined =>
  PROBLEMS.find((problem) => problem.id === id);

const usualNames = ({ signature, aliases = [] }: Problem) => [signature.name, ...aliases];

export function namesOf(problem: Problem): Names {
  const usual = usualNames(problem);
  const others = PROBLEMS.flatMap(usualNames).filter((name) => !usual.includes(name));
  return { usual, rare: problem.rareNames ?? [], others };
}

export function sourceOf(problem: Problem, code: string): Source {
  return { code, names: namesOf(problem), takes: problem.signature.takes };
}
