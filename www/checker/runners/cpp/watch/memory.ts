// Measures the most memory that a run holds: blocks of the heap, open calls, and arrays.
//
// An array is often declared at the problem's limits, so that its size says nothing. It counts for
// as many of its items as the code changes.
import type { Value } from "../../../recording/format.js";
import type { Memory, Run } from "../../../run.js";
import type { Type } from "../dwarf/types.js";
import type { Container } from "./container.js";
import { layoutOf } from "./layouts.js";
import { type Block, Watcher } from "./watcher.js";
import { leadsTo } from "./work.js";

const BYTES_PER_CALL = 64;
/** What one of an array's items or one bit counts for, so that a board of them stands out. */
const LEAST_ITEM = 4;

const isArray = (list: Type) => list.form === "array" || layoutOf(list)?.isFixed === true;

export class MemoryWatcher extends Watcher {
  private peak: Memory = { bytes: 0 };
  private bytes = 0;
  private readonly byLine = new Map<number, number>();
  /** The addresses of the arrays' items that have changed. */
  private readonly used = new Set<number>();
  /** The most that an array of variable length has taken at each address. */
  private readonly sizes = new Map<number, number>();
  private bits = 0;
  private readonly weights = new WeakMap<Block, number>();

  override finish(): Partial<Run> {
    return { memory: this.peak };
  }

  override allocatesBits(count: number): void {
    this.bits = count;
  }

  override allocated(block: Block): void {
    const weight = this.bits * LEAST_ITEM || block.size;
    this.weights.set(block, weight);
    [block.line, this.bits] = [this.top.line, 0];
    this.add(block.line, weight);
  }

  override freed(block: Block): void {
    this.add(block.line ?? 0, -(this.weights.get(block) ?? block.size));
  }

  override wrote(container: Container, index: number, before: Value): void {
    const { layout, places, values, line, address } = container;
    const place = places.at(index)!;
    const isNew =
      layout.isFixed && !layout.fields && values[index] !== before && !this.used.has(place);
    // What `new int[n]` gives has been counted as a block.
    if (!isNew || this.setting.blocks.get(address)?.line !== undefined) return;
    this.used.add(place);
    this.add(line, Math.max(layout.item.size, LEAST_ITEM));
  }

  protected override wants(type: Type): boolean {
    return leadsTo(isArray, type);
  }

  protected override onSizedArray(address: number, size: number, line: number): void {
    const before = this.sizes.get(address) ?? 0;
    if (size <= before) return;
    this.sizes.set(address, size);
    this.add(line, size - before);
  }

  protected override onCall(): void {
    this.notePeak();
  }

  private add(line: number, bytes: number): void {
    this.bytes += bytes;
    this.byLine.set(line, (this.byLine.get(line) ?? 0) + bytes);
    if (bytes > 0) this.notePeak();
  }

  private notePeak(): void {
    const stack = (this.frames.length - 1) * BYTES_PER_CALL;
    if (this.bytes + stack <= this.peak.bytes) return;
    let [line, most] = [this.frames.at(-2)?.line, stack - BYTES_PER_CALL];
    for (const [other, bytes] of this.byLine) if (bytes > most) [line, most] = [other, bytes];
    this.peak = { bytes: this.bytes + stack, line: line || undefined };
  }
}
