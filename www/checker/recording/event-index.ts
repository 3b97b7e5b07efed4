// A recording's events, sorted by what they belong to, so that anything can be looked up at any
// time without playing the run up to there.
//
// A time is the index of an event, and the state at a time is what the events before it have made.
// Each container and each call keeps the times of its own changes. A container also keeps a copy of
// its items now and then, so its items at a time are a copy and a few changes away.
import {
  EVENT_SIZE,
  isReference,
  type Kind,
  KINDS,
  Op,
  type Recording,
  type Value,
} from "./format.js";

/** A container is copied after this many changes, or after a quarter as many as it has items. */
const CHANGES_A_COPY = 256;

/** How many of these ascending numbers are less than `limit`. */
export function countBelow(ascending: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Items, as indexes into `values`. Those before `head` have left from the front. */
interface Items {
  list: number[];
  head: number;
}

function change(items: Items, events: Int32Array, time: number): void {
  const { list, head } = items;
  const start = time * EVENT_SIZE;
  const [op, at, operand] = [events[start], head + events[start + 2], events[start + 3]];
  if (op === Op.write) {
    if (at < list.length) list[at] = operand;
  } else if (op === Op.insert) {
    if (at >= list.length) list.push(operand);
    else list.splice(at, 0, operand);
  } else if (at === head) {
    items.head = Math.min(head + operand, list.length);
  } else {
    list.splice(at, operand);
  }
}

export class Container {
  /** The times of its inserts, removals and writes. */
  readonly changes: number[] = [];
  /** Its greatest length, and the last time at which it had it. */
  longest = 0;
  longestAt = Infinity;
  /** How often it lost its first item and its last, while it had several, and any at all. */
  takenFromFront = 0;
  takenFromBack = 0;
  removals = 0;
  writes = 0;

  private readonly now: Items = { list: [], head: 0 };
  private copies?: { counts: number[]; lists: number[][] };
  private cached?: { count: number; items: Value[] };

  constructor(
    readonly kind: Kind,
    readonly type: string,
    private readonly recording: Recording,
  ) {}

  /** Takes in the next of its changes. */
  add(time: number): void {
    const { now, changes } = this;
    const { events } = this.recording;
    const [op, index] = [events[time * EVENT_SIZE], events[time * EVENT_SIZE + 2]];
    const before = now.list.length - now.head;
    change(now, events, time);
    changes.push(time);
    const length = now.list.length - now.head;
    if (length >= this.longest) [this.longest, this.longestAt] = [length, Infinity];
    else if (before === this.longest) this.longestAt = time;
    if (op === Op.write) this.writes++;
    if (op === Op.remove) this.removals++;
    if (before > 1 && length === before - 1) {
      if (index === 0) this.takenFromFront++;
      else if (index === length) this.takenFromBack++;
    }
    const sinceCopy = changes.length - (this.copies?.counts.at(-1) ?? 0);
    if (sinceCopy < Math.max(CHANGES_A_COPY, length / 4)) return;
    this.copies ??= { counts: [], lists: [] };
    this.copies.counts.push(changes.length);
    this.copies.lists.push(now.list.slice(now.head));
  }

  /** The array is shared, and must not be changed. */
  itemsAt(time: number): Value[] {
    const { changes, copies } = this;
    const count = countBelow(changes, time);
    if (this.cached?.count === count) return this.cached.items;
    let state = this.now;
    if (count < changes.length) {
      const copy = copies ? countBelow(copies.counts, count + 1) - 1 : -1;
      state = { list: copies?.lists[copy]?.slice() ?? [], head: 0 };
      for (let next = copies?.counts[copy] ?? 0; next < count; next++) {
        change(state, this.recording.events, changes[next]);
      }
    }
    const items = state.list.slice(state.head).map((index) => this.recording.values[index]);
    this.cached = { count, items };
    return items;
  }

  changedBetween(from: number, to: number): boolean {
    return countBelow(this.changes, from) < countBelow(this.changes, to);
  }
}

/** One call of a function, or the top level. */
export class CallRecord {
  /** The times of its assignments, and of its variables' ends. */
  readonly changes: number[] = [];
  readonly depth: number;
  /** The time of its first line, when it has its arguments, and the last line that it ran. */
  start?: number;
  lastLine = 0;
  returned: Value = null;
  /** The line that its caller had reached. */
  readonly calledFrom: number;

  private byName?: Map<string, number[]>;

  constructor(
    readonly name: string,
    readonly caller: CallRecord | undefined,
    private readonly recording: Recording,
  ) {
    this.depth = caller ? caller.depth + 1 : 0;
    this.calledFrom = caller?.lastLine ?? 0;
  }

  /** The times at which each variable changes, in the order of their first assignments. */
  get variables(): Map<string, number[]> {
    if (this.byName) return this.byName;
    const { events, values } = this.recording;
    this.byName = new Map();
    for (const time of this.changes) {
      const name = String(values[events[time * EVENT_SIZE + 2]]);
      if (!this.byName.has(name)) this.byName.set(name, []);
      this.byName.get(name)!.push(time);
    }
    return this.byName;
  }

  /** The time of the last change to a variable before `time`, or -1. */
  changedAt(name: string, time: number): number {
    const times = this.variables.get(name) ?? [];
    return times[countBelow(times, time) - 1] ?? -1;
  }

  /** Undefined while the variable is out of scope. */
  valueAt(name: string, time: number): Value | undefined {
    const { events, values } = this.recording;
    const start = this.changedAt(name, time) * EVENT_SIZE;
    return events[start] === Op.assign ? values[events[start + 3]] : undefined;
  }

  valuesAt(time: number): [name: string, value: Value][] {
    return [...this.variables.keys()]
      .map((name) => [name, this.valueAt(name, time)])
      .filter((entry): entry is [string, Value] => entry[1] !== undefined);
  }
}

/** Directly, or through a helper or a callback or two. Functions without a name are not one. */
function callsItself({ name, caller }: CallRecord): boolean {
  const callers = [caller, caller?.caller, caller?.caller?.caller];
  return !name.startsWith("(") && callers.some((one) => one?.name === name);
}

/** Step `n` is the state at the nth `line` event. One more step is the state at the end. */
export class EventIndex {
  readonly containers = new Map<number, Container>();
  readonly top: CallRecord;
  /** For each step: its time, its line and its innermost call. */
  readonly times: number[] = [];
  readonly lines: number[] = [];
  readonly calls: CallRecord[] = [];
  /** The names of the functions that call themselves. */
  readonly recursive = new Set<string>();

  constructor(readonly recording: Recording) {
    const { events, values } = recording;
    const end = events.length / EVENT_SIZE;
    this.top = new CallRecord("", undefined, recording);
    const open = [this.top];
    let outermost = this.top;
    for (let time = 0; time < end; time++) {
      const start = time * EVENT_SIZE;
      const first = events[start + 1];
      const call = open[open.length - 1];
      switch (events[start]) {
        case Op.line:
          call.start ??= time;
          call.lastLine = first;
          this.addStep(time, call);
          break;
        case Op.call:
          open.push(new CallRecord(String(values[first]), call, recording));
          if (callsItself(open.at(-1)!)) this.recursive.add(String(values[first]));
          if (call === this.top) outermost = open[1];
          break;
        case Op.leave:
          if (call !== this.top) open.pop()!.returned = values[first];
          break;
        case Op.assign:
        case Op.forget:
          open[first]?.changes.push(time);
          break;
        case Op.create: {
          const [kind, type] = [KINDS[events[start + 2]], String(values[events[start + 3]])];
          this.containers.set(first, new Container(kind, type, recording));
          break;
        }
        case Op.insert:
        case Op.remove:
        case Op.write:
          this.containers.get(first)?.add(time);
      }
    }
    // A run that failed or was cut off ends inside the calls that were open.
    this.addStep(end, open.findLast((call) => call.depth > 0 && call.lastLine) ?? outermost);
  }

  /** An event's operation and its three operands. */
  eventAt(time: number): Int32Array {
    return this.recording.events.subarray(time * EVENT_SIZE, (time + 1) * EVENT_SIZE);
  }

  containerOf(value: Value | undefined): Container | undefined {
    return isReference(value) ? this.containers.get(value.id) : undefined;
  }

  /** The items of a tuple or of a list. */
  listAt(value: Value | undefined, time: number): Value[] | undefined {
    if (Array.isArray(value)) return value;
    const container = this.containerOf(value);
    return container?.kind === "list" ? container.itemsAt(time) : undefined;
  }

  /** The step whose line made the event at this time. It is -1 before the first. */
  stepOf(time: number): number {
    return countBelow(this.times, time + 1) - 1;
  }

  /** The top level, and then the calls that are open at a step. */
  stackAt(step: number): CallRecord[] {
    const stack = [];
    for (let call: CallRecord | undefined = this.calls[step]; call; call = call.caller)
      stack.push(call);
    return stack.reverse();
  }

  private addStep(time: number, call: CallRecord): void {
    this.times.push(time);
    this.lines.push(call.lastLine);
    this.calls.push(call);
  }
}
