// What a runner tells about a run. It may say the same thing twice, and may give a container's
// whole contents whenever they might have changed: only the differences are kept.
//
//   recorder.contents(row, "list", "list", [0, 1]);     the input, rows first or last
//   recorder.contents(board, "list", "list", [{ id: row }]);
//   recorder.input(board);
//   recorder.call("gameOfLife");
//   recorder.assign("board", { id: board });
//   recorder.line(2);                                   all before this is the state at step 0
//   recorder.read(row, 1);
//   recorder.write(row, 0, 1);
//   recorder.leave();
//
// What a line changes is told before the next `line`, `call` or `leave`.
import {
  EVENT_SIZE,
  isReference,
  type Kind,
  KINDS,
  Op,
  type Recording,
  type Value,
} from "./format.js";

/** Recording stops here, whatever the number of steps. */
const MOST_EVENTS = 6_000_000;
/** Between two reports, a queue is looked for this far along its old self. */
const MOST_TAKEN = 8;

/**
 * `after` is `before` less `removed` items at `start`, and then with its items `from` up to `to`.
 * These are the fewest changes, for the ways in which containers mostly change.
 */
export function difference<T>(before: T[], after: T[]) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let tail = 0;
  while (
    start + tail < shorter &&
    before[before.length - 1 - tail] === after[after.length - 1 - tail]
  )
    tail++;
  const removed = before.length - start - tail;

  // A queue loses items at its front as it gains others at its back.
  for (let taken = 1; start === 0 && taken < removed && taken <= MOST_TAKEN; taken++) {
    if (before.every((item, at) => at < taken || item === after[at - taken])) {
      return { start, removed: taken, from: before.length - taken, to: after.length };
    }
  }
  return { start, removed, from: start, to: after.length - tail };
}

export class Recorder {
  /** Once it is full all calls are ignored, and a runner should stop making them. */
  full = false;

  private events = new Int32Array(4096);
  private size = 0;
  private steps = 0;
  private inputId = 0;
  private readonly values: Value[] = [];
  private readonly scalars = new Map<Value, number>();
  private readonly compounds = new Map<string, number>();
  private readonly references: number[] = [];
  /** From the runner's ids, which may be any numbers, to the recording's. */
  private readonly ids = new Map<number, number>();
  private nextId = 0;
  /** Each container's items and each call's variables, as indexes into `values`. */
  private readonly items: number[][] = [];
  private readonly calls = [new Map<string, number>()];

  constructor(private readonly mostSteps: number) {}

  /** How many calls are open. */
  get depth(): number {
    return this.calls.length - 1;
  }

  input(id: number): void {
    this.inputId = this.idOf(id);
  }

  /** A line of the reader's code is about to run. A loop's line runs again before each turn. */
  line(line: number): void {
    if (this.steps++ >= this.mostSteps) this.full = true;
    this.add(Op.line, line);
  }

  /** One of the reader's functions starts. Its arguments follow, through `assign`. */
  call(name: string): void {
    this.calls.push(new Map());
    this.add(Op.call, this.intern(name));
  }

  leave(returned: Value = null): void {
    this.calls.pop();
    this.add(Op.leave, this.intern(returned));
  }

  /** `depth` is 0 for a global, and is less than the present one for a variable of an outer call. */
  assign(name: string, value: Value, depth = this.depth): void {
    const index = this.intern(value);
    if (this.calls[depth].get(name) === index) return;
    this.calls[depth].set(name, index);
    this.add(Op.assign, depth, this.intern(name), index);
  }

  forget(name: string, depth = this.depth): void {
    if (this.calls[depth].delete(name)) this.add(Op.forget, depth, this.intern(name));
  }

  /** All the variables of a call at once. Those that are left out are forgotten. */
  variables(all: Map<string, Value>, depth = this.depth): void {
    for (const name of this.calls[depth].keys()) if (!all.has(name)) this.forget(name, depth);
    for (const [name, value] of all) this.assign(name, value, depth);
  }

  /** `type` is what the reader calls it, such as `deque` or `queue<pair<int, int>>`. */
  contents(id: number, kind: Kind, type: string, items: ArrayLike<Value>): void {
    if (this.full) return;
    const own = this.idOf(id);
    const isNew = !this.items[own];
    if (isNew) this.add(Op.create, own, KINDS.indexOf(kind), this.intern(type));
    const before = (this.items[own] ??= []);
    const after = Array.from(items, (item) => this.intern(item));
    if (kind === "list" && before.length === after.length) {
      for (const [at, value] of after.entries()) {
        if (before[at] !== value) this.add(Op.write, own, at, value);
      }
    } else {
      const { start, removed, from, to } = difference(before, after);
      if (removed > 0) this.add(Op.remove, own, start, removed);
      for (let at = from; at < to; at++) this.add(Op.insert, own, at, after[at]);
    }
    this.items[own] = after;
  }

  /** A quicker way than `contents` to tell of a push or a pop. */
  splice(id: number, index: number, removed: number, added: Value[] = []): void {
    const own = this.idOf(id);
    const items = this.items[own];
    if (!items || index < 0 || index + removed > items.length) return;
    if (removed > 0) this.add(Op.remove, own, index, items.splice(index, removed).length);
    for (const [offset, item] of added.entries()) {
      const value = this.intern(item);
      items.splice(index + offset, 0, value);
      this.add(Op.insert, own, index + offset, value);
    }
  }

  /** The code reads an item that is a number, a character or a boolean. */
  read(id: number, index: number): void {
    const own = this.idOf(id);
    if (this.items[own]?.[index] !== undefined) this.add(Op.read, own, index);
  }

  /** The code stores to an item that is already there, even if it stores the same value. */
  write(id: number, index: number, value: Value): void {
    const own = this.idOf(id);
    const items = this.items[own];
    if (items?.[index] === undefined) return;
    items[index] = this.intern(value);
    this.add(Op.write, own, index, items[index]);
  }

  /** The container is gone, and its id, which may be an address, may next mean another. */
  release(id: number): void {
    this.ids.delete(id);
  }

  /** After a fault, calls are left open, so that the last step shows where it happened. */
  finish(): Recording {
    const events = this.events.slice(0, this.size);
    return { events, values: this.values, input: this.inputId, cut: this.full };
  }

  private idOf(id: number): number {
    if (!this.ids.has(id)) this.ids.set(id, this.nextId++);
    return this.ids.get(id)!;
  }

  private withOwnIds(value: Value): Value {
    if (Array.isArray(value)) return value.map((item) => this.withOwnIds(item));
    return isReference(value) ? { id: this.idOf(value.id) } : value;
  }

  private intern(given: Value): number {
    if (isReference(given)) {
      const id = this.idOf(given.id);
      return (this.references[id] ??= this.values.push({ id }) - 1);
    }
    const value = this.withOwnIds(given);
    const isCompound = typeof value === "object" && value !== null;
    const table: Map<Value, number> = isCompound ? this.compounds : this.scalars;
    const key = isCompound ? JSON.stringify(value) : value;
    if (!table.has(key)) table.set(key, this.values.push(value) - 1);
    return table.get(key)!;
  }

  private add(op: number, first: number, second = 0, third = 0): void {
    if (this.size >= MOST_EVENTS * EVENT_SIZE) this.full = true;
    if (this.full) return;
    if (this.size === this.events.length) {
      const larger = new Int32Array(this.size * 2);
      larger.set(this.events);
      this.events = larger;
    }
    const { events } = this;
    events[this.size++] = op;
    events[this.size++] = first;
    events[this.size++] = second;
    events[this.size++] = third;
  }
}
