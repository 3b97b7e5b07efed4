// Estimates the most memory that a run holds. JavaScript cannot ask, so now and then this weighs
// all that the variables reach: 8 bytes for an item or a field, and 16 more for an object.
import type { Memory, Run } from "../../run.js";
import type { Meter } from "../meter.js";
import { isList, isObject, type List } from "./values.js";
import { type Frame, Watcher } from "./watcher.js";

const [SLOT, HEADER, CALL] = [8, 16, 96];
/** Each line is weighed the first times that it runs, since one line can make or drop a board. */
const FIRST_TIMES = 2;
/** Otherwise a weighing comes after a line for every so many bytes, which keeps the cost linear. */
const BYTES_PER_LINE = 32;
const MOST_USED = 8;
const MOST_FIELDS = 6;

function partsOf(object: object): unknown[] {
  if (object instanceof Map) return [...object.keys(), ...object.values()];
  if (object instanceof Set) return [...object];
  // An object with many fields is being used as a map, and holds its keys.
  const values = Object.values(object);
  return values.length > MOST_FIELDS ? [...Object.keys(object), ...values] : values;
}

function ownBytes(value: unknown): number {
  if (typeof value === "bigint") return value.toString(16).length / 2;
  return typeof value === "string" && value.length > 1 ? HEADER + value.length : 0;
}

export class MemoryWatcher extends Watcher {
  private peak: Memory = { bytes: 0 };
  private readonly births = new WeakMap<object, number>();
  private readonly times: number[] = [];
  /** What each open call's line has used so far, which may be in no variable. */
  private readonly used: Set<object>[] = [new Set()];
  private readonly atStart: number;
  private linesLeft = 0;
  private held: Memory = { bytes: 0 };

  constructor(
    board: object,
    meter: Meter,
    private readonly top: Frame,
  ) {
    super(board, meter);
    this.atStart = this.weigh().bytes;
  }

  override made(value: object, line: number): void {
    if (!this.births.has(value) && value !== this.board) this.births.set(value, line);
  }

  override finish(): Partial<Run> {
    return { memory: this.peak };
  }

  protected override standIn(list: List): List {
    return list;
  }

  protected override onUse(object: object): void {
    const used = (this.used[this.stack.length] ??= new Set());
    if (used.size < MOST_USED) used.add(object);
  }

  protected override onLine(frame: Frame, line: number): void {
    this.times[line] = (this.times[line] ?? 0) + 1;
    if (this.times[line] <= FIRST_TIMES || --this.linesLeft <= 0) this.sample();
    this.used[frame.depth]?.clear();
    this.notePeak();
  }

  protected override onLeave(frame: Frame, value: unknown): void {
    if (frame.depth === 1) {
      if (isObject(value)) this.used[0].add(value);
      this.sample();
      this.notePeak();
    }
    this.used[frame.depth]?.clear();
  }

  private notePeak(): void {
    const stack = this.stack.length * CALL;
    const bytes = this.held.bytes + stack;
    if (bytes <= this.peak.bytes) return;
    this.peak = { bytes, line: stack > this.held.bytes ? this.stack.at(-2)?.line : this.held.line };
  }

  private sample(): void {
    const { bytes, line } = this.weigh();
    this.held = { bytes: Math.max(bytes - this.atStart, 0), line };
    this.linesLeft = (bytes + this.stack.length * CALL) / BYTES_PER_LINE;
  }

  private weigh(): Memory {
    const roots = [this.top, ...this.stack].flatMap((frame) => Object.values(frame.variables()));
    roots.push(this.board, ...this.used.flatMap((used) => [...used]));
    /** Each object, with the line that made it or what holds it. */
    const found = new Map<object, number>();
    const byLine = new Map<number, number>();
    let bytes = 0;
    const reach = (given: unknown, line: number) => {
      const value = this.unwrapped(given);
      if (!isObject(value)) return ownBytes(value);
      if (!found.has(value) && value !== globalThis)
        found.set(value, this.births.get(value) ?? line);
      return 0;
    };
    for (const root of roots) bytes += reach(root, 0);
    for (const [object, line] of found) {
      let size = HEADER;
      if (ArrayBuffer.isView(object)) {
        size += object.byteLength;
      } else {
        const parts = isList(object) ? object : partsOf(object);
        size += parts.length * SLOT;
        parts.forEach((part) => (size += typeof part === "number" ? 0 : reach(part, line)));
      }
      bytes += size;
      if (line) byLine.set(line, (byLine.get(line) ?? 0) + size);
    }
    const [heaviest] = [...byLine].sort((a, b) => b[1] - a[1]);
    return { bytes, line: heaviest?.[0] };
  }
}
