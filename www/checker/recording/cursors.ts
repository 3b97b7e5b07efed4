// Which pairs of variables name a cell. Two are a pair if their names say so, as `r` and `c` do, or
// if some line always looks at the cell that they name.
import type { CallRecord, EventIndex } from "./event-index.js";
import { type Grids, isPair } from "./grids.js";
import type { Cursor, Place } from "./snapshot.js";

/** The part of a row's name that is another in its column's. */
const PARTNERS = Object.entries({ r: "c", i: "j", x: "y", row: "col", ro: "co" }).concat([
  ["row", "column"],
]);
/** Such as `dr`, `delta_x` and `rowOffset`: a move, and not a place. */
const MOVE = /^d(?:[a-z]|row|elta.*|ir.*|_.*)$|off|delta|dir|move/i;
/** A variable that holds both numbers. */
const CELL =
  /^(?:cell|cur+(?:ent)?|pos(?:ition)?|p|point|node|front|top|next|nb|nei(?:ghbou?r)?)$/i;

/** How many of the run's looks at the board are examined. */
const MOST_SAMPLES = 600;
/** A pair that only the looks vouch for must have named this many cells off the diagonal. */
const LEAST_CELLS = 4;
/** A variable that is always a look's row leans by up to 2, and one that is its column by -2. */
const LEAST_LEANING = 0.3;
const MOST_CURSORS = 2;

type Pair = [row: string, column: string];

/** The names that a column would have, if this were its row's. */
function partnersOf(name: string): string[] {
  return PARTNERS.flatMap(([row, column]) => {
    const replaced = ({ 0: found, index }: RegExpExecArray) => {
      const cased = found[0] === row[0] ? column : column[0].toUpperCase() + column.slice(1);
      return name.slice(0, index) + cased + name.slice(index + row.length);
    };
    const doubled = name === row + row ? [column + column] : [];
    return [...doubled, ...[...name.matchAll(new RegExp(row, "gi"))].map(replaced)];
  });
}

export class Cursors {
  /** By function and variable: how much nearer it was to each look's row than to its column. */
  private readonly leanings = new Map<string, number[]>();
  /** For each function, the pairs that a line of it always looked at. */
  private readonly proved = new Map<string, Pair[]>();
  private readonly pairs = new Map<string, Pair[]>();
  private readonly entries = new WeakMap<CallRecord, Place | undefined>();

  constructor(
    private readonly index: EventIndex,
    private readonly grids: Grids,
  ) {
    this.examineLooks();
  }

  /** Those of a call or, if it has none, its caller's or the top level's. */
  at(call: CallRecord, time: number): Cursor[] {
    for (const owner of [call, call.caller, this.index.top]) {
      const found = owner ? this.ownedBy(owner, time) : [];
      if (found.length > 0) return found;
    }
    return [];
  }

  /** The two that moved last, the outer one first. */
  private ownedBy(call: CallRecord, time: number): Cursor[] {
    const timesOf = (name: string) => call.variables.get(name)!;
    const found = this.candidates(call, time).map(({ names, ...cursor }) => ({
      cursor,
      first: Math.max(...names.map((name) => timesOf(name)[0])),
      last: Math.max(...names.map((name) => timesOf(name).at(-1)!)),
      moved: Math.max(...names.map((name) => call.changedAt(name, time))),
      isLoop: names.some((name) => timesOf(name).length > 1),
    }));
    // The counters of a loop that has ended stay in scope in Python.
    return found
      .filter((one) => !(one.isLoop && found.some((other) => other.first > one.last)))
      .sort((a, b) => b.moved - a.moved)
      .slice(0, MOST_CURSORS)
      .sort((a, b) => a.first - b.first)
      .map(({ cursor }) => cursor);
  }

  /** The cell that a call was given. */
  entryOf(call: CallRecord): Place | undefined {
    if (!this.entries.has(call)) {
      const [cell] = this.candidates(call, call.start ?? 0);
      this.entries.set(call, cell && { row: cell.row, column: cell.column });
    }
    return this.entries.get(call);
  }

  private candidates(call: CallRecord, time: number): (Cursor & { names: string[] })[] {
    const { index, grids } = this;
    const pairs = this.pairsOf(call).map((names) => ({
      names,
      values: names.map((name) => call.valueAt(name, time) ?? null),
    }));
    const wholes = [...call.variables.keys()]
      .filter((name) => CELL.test(name))
      .map((name) => ({ name, value: call.valueAt(name, time) }))
      .filter(({ value }) => (index.containerOf(value)?.longest ?? 2) === 2)
      .map(({ name, value }) => ({ names: [name], values: index.listAt(value, time) }));
    return [...pairs, ...wholes].flatMap(({ names, values }) => {
      if (!isPair(values)) return [];
      const [row, column] = values;
      const isSize = grids.takes !== "cells" && row === grids.rows && column === grids.columns;
      return isSize || !grids.holds({ row, column }, 2)
        ? []
        : { names, label: names.join(", "), row, column };
    });
  }

  private pairsOf(call: CallRecord): Pair[] {
    const names = [...call.variables.keys()];
    const key = `${call.name} ${names}`;
    if (this.pairs.has(key)) return this.pairs.get(key)!;
    const looksOf = (name: string) => this.leanings.get(`${call.name} ${name}`) ?? [];
    const leaning = (name: string) =>
      looksOf(name).reduce((sum, one, _, all) => sum + one / all.length, 0);
    const named = names
      .filter((name) => !MOVE.test(name))
      .flatMap((row): Pair[] => {
        const column = partnersOf(row).find((name) => names.includes(name));
        if (!column) return [];
        // `x` may be the row, the column or, where no cell is looked at, any other number.
        const isX = /x/i.test(row) && this.leanings.size > 0;
        if (isX && looksOf(row).length === 0) return [];
        const readsAs = (first: string, second: string) =>
          leaning(first) > LEAST_LEANING && leaning(second) < -LEAST_LEANING;
        // Where the looks do not tell, whoever declares `y` before `x` means it for the row.
        const isYFirst = isX && names.indexOf(column) < names.indexOf(row);
        const isSwapped = readsAs(column, row) || (isYFirst && !readsAs(row, column));
        return [isSwapped ? [column, row] : [row, column]];
      });
    const pairs: Pair[] = [];
    for (const pair of [...named, ...(this.proved.get(call.name) ?? [])]) {
      if (pair.every((name) => names.includes(name) && !pairs.flat().includes(name)))
        pairs.push(pair);
    }
    this.pairs.set(key, pairs);
    return pairs;
  }

  private examineLooks(): void {
    const { index, grids } = this;
    const lines = new Map<number, { name: string; pairs: string[]; cells: Set<string> }>();
    const steps = index.times.length - 1;
    // An irregular stride meets every line of a loop.
    const stride = Math.max(1, steps / MOST_SAMPLES / Math.E);
    for (let sample = 0; sample < steps; sample += stride) {
      const step = Math.floor(sample);
      const [time, call] = [index.times[step], index.calls[step]];
      let cell: Place | undefined;
      for (let at = time; !cell && at < index.times[step + 1]; at++) cell = grids.accessAt(at);
      if (!cell || cell.row === cell.column) continue;
      const variables = call.valuesAt(time);
      const holding = (wanted: number) =>
        variables.filter(([, value]) => value === wanted).map(([name]) => name);
      const pairs = holding(cell.row).flatMap((row) =>
        holding(cell.column).map((column) => `${row} ${column}`),
      );

      for (const [name, value] of variables) {
        if (typeof value !== "number") continue;
        // A look is often at a neighbour.
        const nearness = (to: number) => Math.max(2 - Math.abs(value - to), 0);
        const key = `${call.name} ${name}`;
        if (!this.leanings.has(key)) this.leanings.set(key, []);
        this.leanings.get(key)!.push(nearness(cell.row) - nearness(cell.column));
      }
      const line = lines.get(index.lines[step]) ?? { name: call.name, pairs, cells: new Set() };
      line.pairs = line.pairs.filter((pair) => pairs.includes(pair));
      line.cells.add(`${cell.row} ${cell.column}`);
      lines.set(index.lines[step], line);
    }
    for (const { name, pairs, cells } of lines.values()) {
      if (cells.size < LEAST_CELLS || pairs.length !== 1) continue;
      this.proved.set(name, [...(this.proved.get(name) ?? []), pairs[0].split(" ") as Pair]);
    }
  }
}
