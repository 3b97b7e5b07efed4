// An option that is not known is an error, since ignoring it would answer another question.
import { typeError } from "./errors.js";

/** For each option, what other libraries call it, in lower case and without underscores. */
const SYNONYMS: Record<string, RegExp> = {
  edges: /wrap|torus|toroid|bound|border|periodic/,
  moves: /diagonal|octile|direction|neighbo|topology|connectivity/,
  cutCorners: /corner/,
  limit: /^max|range|radius|generations/,
  goals: /target|source|gates/,
  costs: /weight|terrain|passable|walkable/,
  closest: /near|partial/,
  size: /clearance|width/,
  density: /fill|chance|probability|ratio/,
  generations: /steps|iterations|passes/,
  signal: /abort|cancel/,
  onProgress: /progress/,
  area: /rect|region/,
  as: /format|type|mode|kind/,
  walls: /layer|collision/,
  avoid: /occupied|blocked/,
  lossy: /force|anyway|lose/,
};

/** For each option, whether a value that was passed on its own could be meant for it. */
const FITS: Record<string, (value: unknown) => boolean> = {
  edges: (value) => value === "wrap" || value === "dead" || typeof value === "boolean",
  rule: (value) => typeof value === "string",
  as: (value) => typeof value === "string",
  seed: Number.isInteger,
  density: (value) => typeof value === "number",
  limit: (value) => typeof value === "number",
  memory: (value) => typeof value === "number",
  x: (value) => typeof value === "number",
  copy: (value) => typeof value === "boolean",
  lossy: (value) => typeof value === "boolean",
  signal: (value) => value instanceof AbortSignal,
  onProgress: (value) => typeof value === "function",
  avoid: (value) => typeof value === "function",
  goals: Array.isArray,
};

/** How many letters must be added, dropped or changed to turn one word into the other. */
function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 0; row < from.length; row++) {
    const costs = [row + 1];
    for (let column = 0; column < to.length; column++) {
      const changed = above[column] + (from[row] === to[column] ? 0 : 1);
      costs.push(Math.min(changed, above[column + 1] + 1, costs[column] + 1));
    }
    above = costs;
  }
  return above[to.length];
}

function likelyKey(key: string, known: readonly string[]): string | undefined {
  const word = key.toLowerCase().replace(/[_-]/g, "");
  const typos = (name: string): number => editDistance(word, name.toLowerCase());
  const [nearest] = [...known].sort((one, other) => typos(one) - typos(other));
  const allowed = word[0] === nearest[0] ? 2 : 1;
  if (typos(nearest) <= Math.min(allowed, nearest.length / 2)) return nearest;
  return known.find((name) => SYNONYMS[name]?.test(word) || word.startsWith(name));
}

function unknownKey(call: string, key: string, known: readonly string[]): Error {
  const likely = likelyKey(key, known);
  const example = likely === "edges" ? ', as in { edges: "wrap" }' : "";
  const advice = likely
    ? `Did you mean "${likely}"${example}?`
    : `Its options are ${known.join(", ")}.`;
  return typeError(`${call} has no option "${key}". ${advice}`);
}

function bareValue(call: string, value: unknown, known: readonly string[]): Error {
  const likely = known.find((name) => FITS[name]?.(value));
  const advice = likely ? `Did you mean { ${likely}: … }?` : `Use { ${known.join(", ")} }.`;
  return typeError(`${call} takes an object of options. ${advice}`);
}

/** Throws if `options` holds anything that `call`, which reads only the `known` keys, would miss. */
export function checkOptions(call: string, options: unknown, known: readonly string[]): void {
  if (options === undefined) return;
  const isObject = typeof options === "object" && options !== null;
  if (!isObject || Array.isArray(options) || options instanceof AbortSignal) {
    throw bareValue(call, options, known);
  }
  for (const key in options) {
    if (!known.includes(key) && Reflect.get(options, key) !== undefined) {
      throw unknownKey(call, key, known);
    }
  }
}
