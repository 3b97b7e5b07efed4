// The reader's functions and variables, from a build that has full debug information.
import {
  covers,
  declared,
  type DebugSections,
  type Entry,
  readEntries,
  TAG,
} from "./dwarf/entries.js";
import { frameLocalOf, type Location, locationOf } from "./dwarf/locations.js";
import { type Type, typeOf } from "./dwarf/types.js";

export interface Variable {
  entry: Entry;
  name: string;
  type: Type;
  line: number;
  location: Location;
  isParameter: boolean;
}

export interface Routine {
  name: string;
  result: Type;
  variables: Variable[];
  frameLocal?: number;
  /** The lambda's own object, whose fields are what it has captured. */
  closure?: Variable;
}

/** Where a statement starts, or goes on after a jump or a call. */
export interface Stop {
  line: number;
  statement: number;
  address: number;
  /** It comes first in each turn of a loop. */
  startsTurn: boolean;
  /** Those that are in scope and declared, outermost first. */
  variables: Variable[];
}

export const isCallable = (type: Type): boolean =>
  type.form === "closure" ||
  type.template === "function" ||
  (type.form !== "array" && type.target !== undefined && isCallable(type.target));

export class Symbols {
  /** By the address of their code. */
  readonly routines = new Map<number, Routine>();
  readonly globals: Variable[];
  readonly input: Type;

  /** `file` is the number of the reader's file in the line table. */
  constructor(
    private readonly sections: DebugSections,
    file: number,
  ) {
    const entries = readEntries(sections);
    const own = entries.filter((entry) => declared(entry, "file") === file);
    const isGlobal = ({ parent }: Entry) => !parent?.parent || parent.tag === TAG.namespace;
    this.globals = own.filter(isGlobal).flatMap((entry) => this.variableOf(entry));
    this.input = typeOf(entries.find(({ name }) => name === "lifegate_given")!.type).target!;

    const callables = own.filter(
      ({ tag, type }) => tag === TAG.variable && isCallable(typeOf(type)),
    );
    for (const entry of own) {
      // What the compiler writes for a class, such as its copying, is no call of the reader's.
      if (entry.tag !== TAG.function || !entry.start || declared(entry, "artificial")) continue;
      const routine = this.routineOf(entry);
      if (routine.closure) {
        routine.name =
          callables.find(({ line }) => line === declared(entry, "line"))?.name ?? "lambda";
      }
      this.routines.set(entry.start, routine);
    }
  }

  /** `isFirst` says that no earlier code of the function belongs to this line. */
  inScope({ variables }: Routine, address: number, line: number, isFirst: boolean): Variable[] {
    return variables.filter(({ entry, location, isParameter, line: declaredAt }) => {
      // On its own line a variable is shown once it has been written, which only a plain one tells.
      const isPlain = location.base === "frame" && !location.steps.includes("follow");
      const isDeclared = declaredAt < line || (declaredAt === line && !isFirst && isPlain);
      const isThere = location.from <= address && covers(entry.parent!, address, this.sections);
      return isThere && (isParameter || isDeclared);
    });
  }

  private variableOf(entry: Entry): Variable[] {
    const isParameter = entry.tag === TAG.parameter;
    const name = declared(entry, "name");
    const location =
      isParameter || entry.tag === TAG.variable ? locationOf(entry, this.sections) : undefined;
    if (!name || !location) return [];
    const given = typeOf(declared(entry, "type"));
    // `this` is one object, even where it is the first of an array.
    const type = name === "this" ? { ...given, count: 1 } : given;
    const line = declared(entry, "line") ?? 0;
    return [{ entry, name, type, line, location, isParameter }];
  }

  private routineOf(entry: Entry): Routine {
    const within = (scope: Entry): Variable[] => [
      ...scope.children.flatMap((child) => this.variableOf(child)).sort((a, b) => a.line - b.line),
      ...scope.children.filter(({ tag }) => tag === TAG.block).flatMap(within),
    ];
    const variables = within(entry);
    const name = (declared(entry, "name") ?? "").replace(/(?<!operator<?)<.*/, "");
    const isLambda = name === "operator()" && !entry.specification?.parent?.name;
    const first = variables.find(
      (one) => one.entry === entry.children.find(({ tag }) => tag === TAG.parameter),
    );
    const closure = isLambda ? first : undefined;
    const result = typeOf(declared(entry, "type"));
    return { name, result, variables, closure, frameLocal: frameLocalOf(entry) };
  }
}
