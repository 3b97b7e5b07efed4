// Which function of a file is the solution. The rule is the same for every language.
import { CodeError, type Names, type Remark } from "../run.js";

/** A function or method, as one language's reader found it. */
export interface Definition {
  /** Empty for a function without a name. */
  name: string;
  line: number;
  /** How many arguments it needs. */
  arity: number;
  /** Whether its body holds nothing but comments, as a starter's does. */
  empty: boolean;
  /** The source of its body. */
  body: string;
}

export const plainName = (name: string): string => name.toLowerCase().replaceAll("_", "");

const NEVER_A_SOLUTION = /^(?:main|init|constructor|test|print|show|display)/;

/** Those of `all` that pass, unless none does. */
function preferring<T>(all: T[], test: (one: T) => boolean): T[] {
  const passing = all.filter(test);
  return passing.length > 0 ? passing : all;
}

/** The functions of one argument that no other calls, unless they go by several names. */
function outermost<T extends Definition>(all: T[], { others }: Names): T[] {
  const callers = all.filter(({ name }) => !NEVER_A_SOLUTION.test(plainName(name)));
  const words = callers.map(({ body }) => new Set(body.split(/[^\w$]+/)));
  const isCalled = ({ name }: T) =>
    name !== "" && callers.some((other, index) => other.name !== name && words[index].has(name));
  const found = callers.filter((one) => one.arity === 1 && !one.empty && !isCalled(one));
  const isForeign = ({ name }: T) => others.map(plainName).includes(plainName(name));
  return new Set(found.map(({ name }) => name)).size === 1 && !found.some(isForeign) ? found : [];
}

/** The last solution that is not empty. `first` is the line of the first. */
export function chooseEntry<T extends Definition>(all: T[], names: Names) {
  const usual = names.usual.map(plainName);
  const named = all.filter(({ name }) => usual.includes(plainName(name)));
  const suffixed = all.filter(
    ({ name, arity }) => arity === 1 && usual.some((start) => plainName(name).startsWith(start)),
  );
  const rare = all.filter(({ name }) => names.rare.map(plainName).includes(plainName(name)));
  const tiers = [named, suffixed, rare, outermost(all, names)];
  const tier = tiers.find((some) => some.some(({ empty }) => !empty)) ?? named;
  const filled = preferring(tier, ({ empty }) => !empty);
  const candidates = preferring(filled, ({ arity }) => arity === 1);
  const entry = candidates.at(-1);
  if (!entry) {
    const other = all.find(({ name }) => names.others.map(plainName).includes(plainName(name)));
    const found = other ? `${other.name} solves the other problem` : "Found no function to call";
    throw new CodeError(`${found}. Name yours ${names.usual[0]}.`, other?.line);
  }

  const remarks: Remark[] = [];
  const { name, line } = entry;
  const rivals = new Set([...candidates, ...suffixed.filter(({ empty }) => !empty)]).size;
  if (rivals > 1) {
    remarks.push({ message: `There are ${rivals} solutions here. This one was checked.`, line });
  } else if (name && tier !== named && tier !== rare) {
    remarks.push({ message: `${name} was taken to be the solution.`, line });
  }
  return { entry, first: candidates[0].line, remarks };
}
