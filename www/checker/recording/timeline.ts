// A recording as a debugger needs it: any step at once, and the ways from one step to another.
import type { Takes } from "../run.js";
import { CellGroups } from "./cell-groups.js";
import { Cursors } from "./cursors.js";
import { type CallRecord, type Container, countBelow, EventIndex } from "./event-index.js";
import { EVENT_SIZE, Op, type Recording, type Value } from "./format.js";
import { Grids } from "./grids.js";
import { type Moment, show } from "./shown.js";
import type { Call, Snapshot, Target, Variable } from "./snapshot.js";

/** In a deep recursion, containers are looked for in this many calls at each end. */
const CALLS_SEARCHED = 4;

/** Forwards or back. */
export type Way = 1 | -1;

export class Timeline {
  /** The number of steps, which is one more than the number of lines that were run. */
  readonly length: number;
  /** The run went on after the last step. */
  readonly cut: boolean;

  readonly index: EventIndex;
  readonly grids: Grids;
  readonly groups: CellGroups;
  readonly cursors: Cursors;
  /** Before each step: the reads of all grids, and those with the writes. */
  private readonly reads: Int32Array;
  private readonly work: Int32Array;

  constructor(recording: Recording, takes: Takes) {
    this.index = new EventIndex(recording);
    this.grids = new Grids(this.index, takes);
    this.groups = new CellGroups(this.index, this.grids);
    this.cursors = new Cursors(this.index, this.grids);
    this.length = this.index.times.length;
    this.cut = recording.cut;
    this.reads = new Int32Array(this.length);
    this.work = new Int32Array(this.length);
    this.countWork();
  }

  lineAt(step: number): number {
    return this.index.lines[step] ?? 0;
  }

  /** Reads and writes of grids before this step. Filling a new grid's rows counts as writing. */
  workAt(step: number): number {
    return this.work[step];
  }

  /** The step whose line makes the nth read or write, from 1. */
  stepAtWork(work: number): number {
    return Math.max(0, countBelow(this.work, work) - 1);
  }

  /** The nearest step that is not inside a call made from here. */
  over(step: number, way: Way): number {
    return this.nearest(step, way, this.index.calls[step].depth);
  }

  /** The nearest step outside this call. */
  out(step: number, way: Way): number {
    return this.nearest(step, way, this.index.calls[step].depth - 1);
  }

  /** The nearest step that shows a cell or a variable just changed, if there is one. */
  nextChange(step: number, target: Target, way: Way): number | undefined {
    const { index } = this;
    const from = index.times[way > 0 ? step : step - 1] ?? 0;
    const times = this.changesOf(step, target).filter(
      (time) => time >= index.times[0] && time >= from === way > 0,
    );
    if (times.length === 0) return undefined;
    return index.stepOf(times.reduce((a, b) => (way > 0 ? Math.min(a, b) : Math.max(a, b)))) + 1;
  }

  at(step: number): Snapshot {
    const { index } = this;
    const now = index.times[step];
    const moment = { index, before: index.times[step - 1] ?? now, now };
    const [top, ...calls] = index.stackAt(step);
    const named = this.containersAt(step);
    const grids = this.gridsAmong(named);
    const drawn = [...grids.keys()];
    const isRecursive = ({ name }: CallRecord) => index.recursive.has(name);
    const { returned } = index.calls[step];
    const hasReturned = step === this.length - 1 && returned !== null;
    return {
      step,
      line: index.lines[step],
      calls: calls.map((call, at): Call => ({
        name: call.name,
        line: calls[at + 1]?.calledFrom ?? index.lines[step],
        get variables() {
          return variablesOf(call, moment, drawn);
        },
      })),
      globals: variablesOf(top, moment, drawn),
      grids: [...grids].map(([grid, name]) =>
        this.grids.takes === "cells"
          ? this.grids.plotAt(name, step)
          : this.grids.gridAt(name, grid, step),
      ),
      cursors: step === this.length - 1 && !this.cut ? [] : this.cursors.at(index.calls[step], now),
      groups: [...named].flatMap(([one, name]) => this.groups.groupAt(name, one, now) ?? []),
      path: calls.filter(isRecursive).flatMap((call) => this.cursors.entryOf(call) ?? []),
      returned: hasReturned ? show(returned, moment) : undefined,
      reads: this.reads[step],
      writes: this.work[step] - this.reads[step],
    };
  }

  private nearest(step: number, way: Way, depth: number): number {
    const last = this.length - 1;
    let next = step + way;
    while (next > 0 && next < last && this.index.calls[next].depth > depth) next += way;
    return Math.max(0, Math.min(next, last));
  }

  /** Each container that a variable or a field holds, by the outermost name that it has. */
  containersAt(step: number): Map<Container, string> {
    const { index } = this;
    const now = index.times[step];
    const named = new Map<Container, string>();
    function add(name: string, value: Value | undefined, isField = false): void {
      const container = index.containerOf(value);
      if (!container || named.has(container)) return;
      named.set(container, name);
      if (container.kind !== "record" || isField) return;
      for (const entry of container.itemsAt(now)) {
        if (Array.isArray(entry)) add(`${name}.${entry[0]}`, entry[1], true);
      }
    }
    const stack = index.stackAt(step);
    stack.splice(CALLS_SEARCHED, stack.length - 2 * CALLS_SEARCHED);
    for (const call of stack) for (const [name, value] of call.valuesAt(now)) add(name, value);
    return named;
  }

  /** The input comes first, even if no variable holds it any more. */
  private gridsAmong(named: Map<Container, string>): Map<Container, string> {
    const { input, all } = this.grids;
    if (!input) return new Map();
    return new Map([
      [input, "Input"],
      ...[...named].filter(([one]) => one === input || all.has(one)),
    ]);
  }

  /** The times of all the changes to a cell or a variable, in any order. */
  private changesOf(step: number, target: Target): number[] {
    const { index } = this;
    const now = index.times[step];
    if ("variable" in target) {
      const call = index.stackAt(step)[target.call + 1];
      const isAssignment = (time: number) => index.eventAt(time)[0] === Op.assign;
      const assignments = call?.variables.get(target.variable)?.filter(isAssignment) ?? [];
      const container = index.containerOf(call?.valueAt(target.variable, now));
      const parts = container
        ?.itemsAt(now)
        .flatMap((item) => index.containerOf(item)?.changes ?? []);
      return [...assignments, ...(container?.changes ?? []), ...(parts ?? [])];
    }
    const grid = [...this.gridsAmong(this.containersAt(step)).keys()][target.grid];
    if (!grid || this.grids.takes === "cells") return [];
    const { origin } = this.grids.gridAt("", grid, step);
    const [row, column] = [target.row - origin.row, target.column - origin.column];
    const valueAt = (time: number) => index.listAt(grid.itemsAt(time)[row], time)?.[column];
    const writesTo = (container: Container | undefined, at: number) =>
      container?.changes.filter((time) => index.eventAt(time)[2] === at) ?? [];
    // The cell changes too when its whole row is replaced.
    const replacements = writesTo(grid, row);
    const rows = new Set(
      replacements.map((time) => index.containerOf(grid.itemsAt(time + 1)[row])),
    );
    return [...replacements, ...[...rows].flatMap((one) => writesTo(one, column))].filter(
      (time) => {
        const by = index.stepOf(time);
        return by >= 0 && valueAt(index.times[by]) !== valueAt(index.times[by + 1]);
      },
    );
  }

  private countWork(): void {
    const { times, recording } = this.index;
    let [reads, writes] = [0, 0];
    for (let step = 1; step < this.length; step++) {
      for (let time = times[step - 1]; time < times[step]; time++) {
        const op = recording.events[time * EVENT_SIZE];
        const isAccess = op === Op.read || op === Op.write || op === Op.insert;
        if (!isAccess || !this.grids.rowIds.has(recording.events[time * EVENT_SIZE + 1])) continue;
        if (op === Op.read) reads++;
        else writes++;
      }
      this.reads[step] = reads;
      this.work[step] = reads + writes;
    }
  }
}

function variablesOf(call: CallRecord, moment: Moment, grids: Container[]): Variable[] {
  return call.valuesAt(moment.now).map(([name, held]) => {
    const value = show(held, moment);
    const changed = value.changed || call.changedAt(name, moment.now) >= moment.before;
    const grid = grids.indexOf(moment.index.containerOf(held)!);
    return { name, value, changed, grid: grid < 0 ? undefined : grid };
  });
}
