// One container in the program's memory, and its items as they were last read.
//
// A store to a cell is passed on at once. Any other change takes the library many stores, between
// which the container makes no sense, so it is only noted, and read when the next statement starts.
import type { Value } from "../../../recording/format.js";
import { difference } from "../../../recording/recorder.js";
import { isScalar, type Type } from "../dwarf/types.js";
import { BIT, type Layout, type Places, Span } from "./layouts.js";
import type { Mirror, Reading } from "./mirror.js";
import type { Owner } from "./shadow.js";

export class Container implements Owner {
  values: Value[] = [];
  places: Places = [];
  /** How many variables and items refer to it. At 0 it is forgotten. */
  holders = 0;
  isGone = false;
  /** Its items are numbers, characters or booleans, side by side. */
  readonly holdsCells: boolean;
  readonly reference: { id: number };

  /** The containers that each item refers to. */
  private held: (Container[] | undefined)[] = [];
  private isReshaped = false;
  /** The start and the size of each store to its items that has not been read yet. */
  private stores: [number, number][] = [];
  /** Hears of the fields that say where the items are. */
  private readonly header: Owner = {
    stored: (address, size) => {
      if (address < this.address + this.type.size && address + size > this.address) this.reshaped();
    },
  };

  /** `line` declares the variable or the field that it was first found in. */
  constructor(
    private readonly mirror: Mirror,
    readonly id: number,
    readonly address: number,
    readonly type: Type,
    readonly layout: Layout,
    readonly line: number,
  ) {
    this.reference = { id };
    this.holdsCells = layout.kind === "list" && isScalar(layout.item) && type.template !== "list";
  }

  /** Reads it for the first time. */
  open(): void {
    if (!this.layout.isFixed) this.mirror.shadow.claim(this.address, this.type.size, this.header);
    this.places = this.findPlaces();
    this.replace(0, 0, 0, this.places.length);
    this.mirror.listener.listed?.(this);
  }

  close(): void {
    this.isGone = true;
    for (const held of this.held) this.mirror.release(held);
  }

  loaded(address: number, size: number): void {
    if (!this.holdsCells || this.isGone || this.isReshaped || this.layout.item.size === BIT) return;
    const [from, to] = this.indexesIn(address, size);
    for (let index = from; index < to; index++) this.mirror.listener.read?.(this, index);
  }

  stored(address: number, size: number): void {
    if (this.isGone) return;
    if (
      this.holdsCells &&
      size === this.layout.item.size &&
      !this.isReshaped &&
      this.stores.length === 0
    ) {
      const [from, to] = this.indexesIn(address, size);
      if (from < to) this.rewrite(from);
    } else {
      this.stores.push([address, size]);
      this.mirror.unsettled.add(this);
    }
  }

  /** The index of the item at an address, which for a bit has a fraction, or -1. */
  indexAt(address: number): number {
    const [from, to] = this.isGone ? [0, 0] : this.indexesIn(address, BIT);
    return from < to ? from : -1;
  }

  /** Reads an item again, and tells of it as written. */
  rewrite(index: number): void {
    const before = this.values[index];
    const { value, held } = this.readItem(index);
    this.mirror.release(this.held[index]);
    [this.values[index], this.held[index]] = [value, held];
    this.mirror.listener.wrote?.(this, index, before);
  }

  /** Reads what has changed. */
  settle(): void {
    if (this.isGone) return;
    const before = this.places;
    const touched = this.touchedItems();
    const after = (this.places = this.isReshaped ? this.findPlaces() : before);
    [this.isReshaped, this.stores] = [false, []];
    const { kind } = this.layout;
    const isSpan = before instanceof Span && after instanceof Span;
    const hasMoved = isSpan && before.length > 0 && before.first !== after.first;

    if (kind !== "heap" && before.length === after.length && (isSpan || before === after)) {
      for (const index of hasMoved ? this.values.keys() : touched) this.rewrite(index);
    } else if (kind === "heap" || hasMoved || touched.size > 0) {
      // Items have shifted, so only their values can tell which have come and gone.
      this.replace(0, before.length, 0, after.length);
      this.mirror.listener.listed?.(this);
    } else {
      const start = Math.min(before.length, after.length);
      const change = isSpan
        ? { start, removed: before.length - start, from: start, to: after.length }
        : difference([...(before as number[])], after as number[]);
      // What a queue gains is at its other end from what it loses.
      this.splice(change.start, change.removed, change.start, change.start);
      this.splice(change.from, 0, change.from, change.to);
    }
  }

  private reshaped(): void {
    this.isReshaped = true;
    this.mirror.unsettled.add(this);
  }

  private findPlaces(): Places {
    try {
      const { memory } = this.mirror;
      const places = this.layout.places(memory, this.address);
      if (places.length > 0) memory.view.getUint8(places.at(places.length - 1)!);
      if (Array.isArray(places)) this.mirror.labour += places.length;
      return places;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return new Span(0, 1, 0);
    }
  }

  private indexesIn(address: number, size: number): [from: number, to: number] {
    const { first, step, length } = this.places as Span;
    const from = Math.floor((address - first) / step);
    return [Math.max(from, 0), Math.min(Math.ceil((address + size - first) / step), length)];
  }

  private touchedItems(): Set<number> {
    const { places, layout } = this;
    const touched = new Set<number>();
    for (const [address, size] of this.stores) {
      if (places instanceof Span) {
        const [from, to] = this.indexesIn(address, size);
        for (let index = from; index < to; index++) {
          // A store of bits takes their neighbours with it.
          if (places.step !== BIT || this.readItem(index).value !== this.values[index])
            touched.add(index);
        }
        continue;
      }
      this.mirror.labour += places.length;
      for (const [index, start] of places.entries()) {
        const { size: length } = layout.fields?.[index].type ?? layout.item;
        if (address < start + length && address + size > start) touched.add(index);
      }
    }
    return touched;
  }

  private readItem(index: number): Reading {
    const field = this.layout.fields?.[index];
    const { type = this.layout.item, line = this.line } = field ?? {};
    const reading = this.mirror.read(type, this.places.at(index)!, this, line);
    return field ? { ...reading, value: [field.name, reading.value] } : reading;
  }

  /** Drops `removed` items at `start`, and reads those from `from` up to `to` in their place. */
  private replace(start: number, removed: number, from: number, to: number): Value[] {
    const readings = Array.from({ length: to - from }, (_, at) => this.readItem(from + at));
    const added = readings.map(({ value }) => value);
    const withAdded = <T>(old: T[], items: T[]) => {
      if (items.length > 16) return old.slice(0, start).concat(items, old.slice(start + removed));
      old.splice(start, removed, ...items);
      return old;
    };
    for (const held of this.held.slice(start, start + removed)) this.mirror.release(held);
    this.values = withAdded(this.values, added);
    this.held = withAdded(
      this.held,
      readings.map(({ held }) => held),
    );
    this.mirror.labour += 20 * added.length;
    return added;
  }

  private splice(start: number, removed: number, from: number, to: number): void {
    if (removed === 0 && from === to) return;
    const added = this.replace(start, removed, from, to);
    this.mirror.listener.spliced?.(this, start, removed, added);
  }
}
