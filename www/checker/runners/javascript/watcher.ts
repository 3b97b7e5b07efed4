// What a watched solution's probes call. This one keeps the call stack and sees each access to a
// list; its subclasses count, weigh or record.
import type { Run } from "../../run.js";
import type { Meter } from "../meter.js";
import { isList, isObject, type List } from "./values.js";

/** One call of one of the reader's functions, or the top level. */
export interface Frame {
  name: string;
  /** The call in which the function was defined, whose variables it may change. */
  parent?: Frame;
  /** Its place in the stack, or -1 while it is not running. The top level's is 0. */
  depth: number;
  line: number;
  variables(): Record<string, unknown>;
}

export const newFrame = (name: string, parent?: Frame): Frame => {
  return { name, parent, depth: parent ? -1 : 0, line: 0, variables: () => ({}) };
};

/** On a proxy these would read and write every item, where a person sees one push or one sort. */
const RESHAPERS = /^(?:push|pop|shift|unshift|splice|sort|reverse|copyWithin)$/;

const indexIn = (key: string | symbol) => (typeof key === "string" ? Number(key) : NaN);

export class Watcher {
  /** The line of the latest access. */
  accessLine = 0;

  protected readonly stack: Frame[] = [];
  private isAside = false;
  private readonly proxies = new WeakMap<object, List>();
  private readonly targets = new WeakMap<object, List>();

  constructor(
    protected readonly board: object,
    private readonly meter: Meter,
  ) {}

  /** A line of 0 only brings the variables up to date. */
  line(frame: Frame, line: number, variables: Frame["variables"]): void {
    if (this.isAside) return;
    const isNew = frame.depth < 0;
    // Calls above this one were ended by an error that has been caught.
    while (!isNew && frame.depth < this.stack.length) this.leave(this.stack.at(-1)!);
    if (isNew) this.onCall?.(frame);
    if (isNew) frame.depth = this.stack.push(frame);
    frame.variables = variables;
    if (line === 0 || frame.depth === 0) return;
    this.onLine?.(frame, line);
    frame.line = line;
  }

  /** A call returns or yields. */
  leave<T>(frame: Frame, value?: T): T | undefined {
    if (frame !== this.stack.at(-1)) return value;
    this.onLeave?.(frame, value);
    this.stack.pop();
    frame.depth = -1;
    return value;
  }

  /** Stands in for an object that is about to be indexed, called or spread. */
  at(value: unknown, line: number, mayChange = false): unknown {
    if (this.isAside) return value;
    this.accessLine = line;
    if (!isObject(value)) return value;
    const target = this.unwrapped(value);
    this.onUse?.(target, mayChange);
    return isList(target) ? this.standIn(target) : value;
  }

  *each(items: Iterable<unknown>, line: number, again: () => void): Generator<unknown> {
    for (const item of this.at(items, line) as Iterable<unknown>) {
      yield item;
      again();
      this.accessLine = line;
    }
  }

  /** A library is given this, and is taken to read all of it. */
  given<T>(value: T, line: number): T {
    this.accessLine = line;
    if (isObject(value)) this.readAll(this.unwrapped(value), 2);
    return value;
  }

  made?(value: object, line: number): void;

  /** What the run reports. */
  finish(): Partial<Run> {
    return {};
  }

  /** A callback of `map` is handed the proxy, and may keep it. */
  protected unwrapped<T>(value: T): T {
    return (this.targets.get(value as object) as T) ?? value;
  }

  /** Listing a heap in order calls the reader's comparison, which is then no part of the run. */
  protected aside<T>(look: () => T): T {
    const { effort } = this.meter;
    this.isAside = true;
    try {
      return look();
    } finally {
      [this.isAside, this.meter.effort] = [false, effort];
    }
  }

  /** What the code is given in place of a list, so that its accesses are seen. */
  protected standIn(list: List): List {
    return this.proxies.get(list) ?? this.watch(list);
  }

  protected onCall?(frame: Frame): void;
  protected onLine?(frame: Frame, line: number): void;
  protected onLeave?(frame: Frame, value: unknown): void;
  protected onUse?(object: object, mayChange: boolean): void;
  /** It may have changed in a way that `onWrite` was not told of. */
  protected onReshape?(list: List): void;
  protected onWrite?(list: List, index: number): void;
  /** Gives the value that the code should see. */
  protected onRead(list: List, index: number): unknown {
    return list[index];
  }

  private readAll(object: object, levels: number): void {
    this.onUse?.(object, true);
    if (!isList(object)) return;
    object.forEach((item, index) => {
      if (!isObject(item)) this.onRead(object, index);
      else if (levels > 1) this.readAll(item, levels - 1);
    });
    this.onReshape?.(object);
  }

  private noteOutside(list: List, index: number, effect: string): void {
    const { board } = this;
    if (list !== board && !(isList(board) && board.includes(list))) return;
    const what = list === board ? "row" : "column";
    this.meter.remark(`There is no ${what} ${index}: the last is ${list.length - 1}. ${effect}`);
  }

  private method(list: List, name: string, method: (...given: unknown[]) => unknown) {
    return (...given: unknown[]) => {
      const isDirect = RESHAPERS.test(name) || !Array.isArray(list);
      const isRead = name === "flat" || (isDirect && !RESHAPERS.test(name) && name !== "fill");
      if (isRead) this.readAll(list, 2);
      const result = method.apply(isDirect ? list : this.proxies.get(list), given);
      if (isDirect) this.onReshape?.(list);
      return this.unwrapped(result);
    };
  }

  private watch(list: List): List {
    const proxy = new Proxy(list, {
      get: (_, key) => {
        const index = indexIn(key);
        const value = Reflect.get(list, key);
        if (Number.isNaN(index)) {
          const isMethod = typeof value === "function" && key !== "constructor";
          return isMethod ? this.method(list, String(key), value) : value;
        }
        if (!(index in list)) this.noteOutside(list, index, "Reading it gives undefined.");
        return isObject(value) || value === undefined ? value : this.onRead(list, index);
      },
      set: (_, key, value) => {
        const index = indexIn(key);
        const isInside = Number.isInteger(index) && index >= 0 && index < list.length;
        if (!isInside && !Number.isNaN(index)) {
          this.noteOutside(list, index, "This line writes to it.");
        }
        const isSet = Reflect.set(list, key, this.unwrapped(value));
        if (isInside) this.onWrite?.(list, index);
        else this.onReshape?.(list);
        return isSet;
      },
    });
    this.proxies.set(list, proxy);
    this.targets.set(proxy, list);
    return proxy;
  }
}
