// Sets aside the parts of C++, Java or C# code that stand in the way of its solution. Every line
// keeps its number.
import type { Names, Remark } from "../run.js";
import { chooseEntry } from "./entry.js";
import { type Declaration, mask, type Method, Outline, type Outlined } from "./outline.js";
import { blank } from "./text.js";

const IS_DRIVER = /^(?:main|Main|TEST|TEST_F|TEST_CASE)$/;

export function without(code: string, parts: Pick<Declaration, "start" | "end">[]): string {
  return parts.reduce((kept, { start, end }) => {
    // A `#define` inside may be needed further down.
    const gone = kept.slice(start, end).replace(/^(?![ \t]*#).*/gm, blank);
    return kept.slice(0, start) + gone + kept.slice(end);
  }, code);
}

/** Finds the solution, and blanks what would clash with it or with the checker's own `main`. */
export function isolate(code: string, names: Names, language: Outlined = "cpp") {
  const { declarations, methods } = new Outline(mask(code), language);
  const { entry, remarks } = chooseEntry(methods, names);

  const winners = new Map(declarations.map((one) => [one.key, one]));
  for (const needed of [...entry.owners, entry]) winners.set(needed.key, needed);
  const replaced = declarations.filter((one) => one.key && winners.get(one.key) !== one);
  const drivers = methods.filter(({ name }) => IS_DRIVER.test(name));
  const skipped: Remark[] = drivers.slice(0, 1).map(({ name, line }) => ({
    message: `${name} was left out, since the checker calls the solution itself.`,
    line,
  }));
  const kept = without(code, [...replaced, ...drivers]);
  return { code: kept, entry, remarks: [...remarks, ...skipped] };
}

/** The functions and classes beside the solution that it never names, even through others. */
export function unneeded(code: string, entry: Method): Declaration[] {
  const { text, methods, scopes } = new Outline(mask(code), entry.language);
  const holdsEntry = ({ start, end }: Declaration) => start <= entry.start && entry.end <= end;
  const isImplicit = (name: string) => /^(?:operator|equals|hashCode|compareTo)$/i.test(name);
  let spare = [...methods, ...scopes.filter(({ isClass }) => isClass)].filter(
    (one) =>
      !holdsEntry(one) &&
      !isImplicit(one.name) &&
      one.owners.every((owner) => !owner.isClass || holdsEntry(owner)),
  );
  for (;;) {
    const words = new Set(without(text, spare).split(/\W+/));
    const still = spare.filter(({ name }) => !words.has(name));
    if (still.length === spare.length) return spare;
    spare = still;
  }
}
