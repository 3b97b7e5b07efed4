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

const plainName = (name: string): string => name.toLowerCase().replaceAll("_", "");

const NEVER_A_SOLUTION = /^(?:main|init|constructor|test|print|show|display)/;

/** Those of `all` that pass, unless none does. */
function preferring<T>(all: T[], test: (one: T) => boolean): T[] {
  const passing = all.filter(test);
  return passing.length > 0 ? passing : all;
}

export const isAmong = (names: string[], { name }: Definition): boolean =>
  names.some((one) => plainName(one) === plainName(name));

/** Such as `gameOfLife2` or `walls_and_gates_bfs`. */
export const extendsName = (names: string[], { name, arity }: Definition): boolean =>
  arity === 1 && names.some((start) => plainName(name).startsWith(plainName(start)));

/** The functions that are not empty, and that no other calls. */
export function uncalled<T extends Definition>(all: T[]): T[] {
  const callers = all.filter(({ name }) => !NEVER_A_SOLUTION.test(plainName(name)));
  const words = callers.map(({ body }) => new Set(body.split(/[^\w$]+/)));
  const isCalled = ({ name }: T) =>
    name !== "" && callers.some((other, index) => other.name !== name && words[index].has(name));
  return callers.filter((one) => !one.empty && !isCalled(one));
}

/** The functions of one argument that no other calls, unless they go by several names. */
function outermost<T extends Definition>(all: T[], { others }: Names): T[] {
  const found = uncalled(all).filter(({ arity }) => arity === 1);
  const isAlone = new Set(found.map(({ name }) => name)).size === 1;
  return isAlone && !found.some((one) => isAmong(others, one)) ? found : [];
}

/** Those that could be the solution, and all that there are to choose from. */
export function solutionsAmong<T extends Definition>(all: T[], names: Names) {
  const named = all.filter((one) => isAmong(names.usual, one));
  const suffixed = all.filter(
    (one) => extendsName(names.usual, one) && !isAmong(names.others, one),
  );
  const rare = all.filter((one) => isAmong(names.rare, one));
  const tiers = [named, suffixed, rare, outermost(all, names)];
  const tier = tiers.find((some) => some.some(({ empty }) => !empty)) ?? named;
  const filled = preferring(tier, ({ empty }) => !empty);
  const candidates = preferring(filled, ({ arity }) => arity === 1);
  const rivals = all.filter(
    (one) => candidates.includes(one) || (suffixed.includes(one) && !one.empty),
  );
  return { candidates, rivals, isGuess: tier !== named && tier !== rare };
}

/** The last solution that is not empty. `first` is the line of the first. */
export function chooseEntry<T extends Definition>(all: T[], names: Names) {
  const { candidates, rivals, isGuess } = solutionsAmong(all, names);
  const entry = rivals.find(({ line }) => line === names.line) ?? candidates.at(-1);
  if (!entry) {
    const other = all.find((one) => isAmong(names.others, one));
    const found = other ? `${other.name} solves another problem` : "Found no function to call";
    throw new CodeError(`${found}. Name yours ${names.usual[0]}.`, other?.line);
  }

  const remarks: Remark[] = [];
  const { name, line } = entry;
  if (rivals.length > 1) {
    remarks.push({
      message: `There are ${rivals.length} solutions here. This one was checked.`,
      line,
    });
  } else if (name && isGuess) {
    remarks.push({ message: `${name} was taken to be the solution.`, line });
  }
  return { entry, first: rivals[0].line, remarks };
}
