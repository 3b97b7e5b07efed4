// Tells a recorder of each line, and of what the line before it changed.
import _ from "lodash";
import type { Value } from "../../recording/format.js";
import { difference, Recorder } from "../../recording/recorder.js";
import type { Run } from "../../run.js";
import type { Meter } from "../meter.js";
import { typeOf } from "./libraries.js";
import { contentsOf, isList, isObject, type List } from "./values.js";
import { type Frame, Watcher } from "./watcher.js";

const LONGEST_TEXT = 200;

/** An object as the recorder last heard of it. */
interface Known {
  id: number;
  /** Of a map or a record, these are its keys. */
  items?: unknown[];
  values?: unknown[];
}

export class StepWatcher extends Watcher {
  private readonly recorder: Recorder;
  private readonly known = new WeakMap<object, Known>();
  /** Objects that are new to the recorder, or that may have changed since it heard of them. */
  private readonly stale = new Set<object>();
  /** A line may change an object that it used before a call, once that call has returned. */
  private readonly used: object[][] = [];
  private ids = 0;

  constructor(
    board: object,
    meter: Meter,
    private readonly top: Frame,
    mostSteps: number,
  ) {
    super(board, meter);
    this.recorder = new Recorder(mostSteps);
    this.recorder.input(this.knownOf(board).id);
    this.tell(top);
  }

  override finish(): Partial<Run> {
    this.tell(this.stack.at(-1) ?? this.top);
    return { recording: this.recorder.finish() };
  }

  protected override onCall(frame: Frame): void {
    this.tell(this.stack.at(-1) ?? this.top);
    this.recorder.call(frame.name);
  }

  protected override onLine(frame: Frame, line: number): void {
    this.tell(frame);
    this.used[frame.depth] = [];
    this.recorder.line(line);
  }

  protected override onLeave(frame: Frame, value: unknown): void {
    const returned = value === undefined ? null : this.recorded(value);
    this.tell(frame);
    this.used[frame.depth] = [];
    this.recorder.leave(returned);
  }

  protected override onUse(object: object, mayChange: boolean): void {
    if (this.recorder.full || !mayChange) return;
    if (!isList(object) && this.known.has(object))
      (this.used[this.stack.length] ??= []).push(object);
  }

  protected override onReshape(list: List): void {
    if (this.known.has(list)) this.stale.add(list);
  }

  protected override onRead(list: List, index: number): unknown {
    const known = this.current(list);
    if (known) this.recorder.read(known.id, index);
    return list[index];
  }

  protected override onWrite(list: List, index: number): void {
    const known = this.current(list);
    if (!known) return;
    known.items![index] = list[index];
    this.recorder.write(known.id, index, this.recorded(list[index]));
  }

  /** A list that is in no variable yet is of no interest. */
  private current(list: List): Known | undefined {
    if (this.recorder.full) return undefined;
    if (this.stale.delete(list)) this.tellContents(list);
    return this.known.get(list);
  }

  private knownOf(object: object): Known {
    if (!this.known.has(object)) {
      this.known.set(object, { id: this.ids++ });
      this.stale.add(object);
    }
    return this.known.get(object)!;
  }

  private recorded(given: unknown): Value {
    const value = this.unwrapped(given);
    if (typeof value === "number" || typeof value === "boolean" || value === null) return value;
    if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
    if (isObject(value)) return { id: this.knownOf(value).id };
    return {
      text: typeof value === "function" ? "function" : String(value).slice(0, LONGEST_TEXT),
    };
  }

  /** The variables of a call and of those that it was defined in, and all that may have changed. */
  private tell(frame: Frame): void {
    if (this.recorder.full) return;
    for (let owner: Frame | undefined = frame; owner; owner = owner.parent) {
      if (owner.depth < 0) continue;
      const variables = new Map<string, Value>();
      for (const [name, value] of Object.entries(owner.variables())) {
        const isBare =
          name === "this" && (value === globalThis || !Object.keys(value ?? {}).length);
        if (value === undefined || typeof value === "function" || isBare) continue;
        variables.set(name, this.recorded(value));
      }
      this.recorder.variables(variables, owner.depth);
    }
    for (const object of this.used[frame.depth] ?? []) this.stale.add(object);
    for (const object of this.stale) {
      this.stale.delete(object);
      this.tellContents(object);
    }
  }

  private tellContents(object: object): void {
    const known = this.known.get(object)!;
    const { kind, items, values } = this.aside(() => contentsOf(object));
    const { id, items: before, values: valuesBefore = [] } = known;
    const itemAt = (at: number): Value =>
      values ? [this.recorded(items[at]), this.recorded(values[at])] : this.recorded(items[at]);
    Object.assign(known, { items, values });
    if (!before)
      return this.recorder.contents(id, kind, typeOf(object), _.times(items.length, itemAt));

    const { start, removed, from, to } = difference(before, items);
    if (kind === "list" && before.length === items.length && from === start) {
      for (let at = from; at < to; at++) {
        if (before[at] !== items[at]) this.recorder.write(id, at, itemAt(at));
      }
      return;
    }
    this.recorder.splice(id, start, removed);
    this.recorder.splice(id, from, 0, _.range(from, to).map(itemAt));
    // Of the keys that have stayed, some may have a new value.
    for (let at = 0; values && at < values.length; at++) {
      if (at >= from && at < to) continue;
      const old = at < start ? at : at + removed - (at < from ? 0 : to - from);
      if (!Object.is(values[at], valuesBefore[old])) this.recorder.write(id, at, itemAt(at));
    }
  }
}
