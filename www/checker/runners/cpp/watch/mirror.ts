// Reads values out of the program's memory, and keeps the containers among them up to date.
import type { Value } from "../../../recording/format.js";
import type { Input } from "../../../run.js";
import { arrayOf, type Type } from "../dwarf/types.js";
import type { Instance } from "../instance.js";
import { Container } from "./container.js";
import { BIT, layoutOf, partsOf, stringSpan } from "./layouts.js";
import { type Owner, Shadow } from "./shadow.js";

export interface Listener {
  /** It is new, or all of its `values` may have changed. */
  listed?(container: Container): void;
  spliced?(container: Container, start: number, removed: number, added: Value[]): void;
  read?(container: Container, index: number): void;
  wrote?(container: Container, index: number, before: Value): void;
}

/** A value, and the containers that it refers to, which its holder must release in the end. */
export interface Reading {
  value: Value;
  held?: Container[];
}

/** Containers within containers, such as the nodes of a linked list, are followed this far. */
const MOST_DEPTH = 8;
const MOST_CHARACTERS = 2000;
/** An array that is shorter is shown whole. */
const LONG_ARRAY = 64;
const LONG_ROW = 8;

function readScalar({ view }: Instance, { form, size }: Type, address: number): Value {
  if (size === BIT) return ((view.getUint8(Math.floor(address)) >> ((address % 1) * 8)) & 1) === 1;
  if (form === "boolean") return view.getUint8(address) !== 0;
  if (form === "character") return String.fromCharCode(view.getUint8(address));
  if (form === "float") {
    if (size > 8) return { text: "a long double" };
    const number = size === 4 ? view.getFloat32(address, true) : view.getFloat64(address, true);
    return Number.isFinite(number) ? number : { text: `${number}` };
  }
  const isSigned = form === "signed";
  if (size === 4) return isSigned ? view.getInt32(address, true) : view.getUint32(address, true);
  if (size === 2) return isSigned ? view.getInt16(address, true) : view.getUint16(address, true);
  if (size === 1) return isSigned ? view.getInt8(address) : view.getUint8(address);
  const wide = isSigned ? view.getBigInt64(address, true) : view.getBigUint64(address, true);
  return Number.isSafeInteger(Number(wide)) ? Number(wide) : { text: `${wide}` };
}

export class Mirror {
  readonly shadow = new Shadow();
  readonly unsettled = new Set<Container>();
  /** Roughly how many items have been looked at, so that a recording can be cut short. */
  labour = 0;

  private readonly containers = new Map<number, Container[]>();
  private readonly arrays = new Map<Type, Map<number, Type>>();
  private readonly shownParts = new Map<Type, Type>();
  private released: Container[] = [];
  private nextId = 0;
  private depth = 0;

  /** `blocks` has the size of each block of the heap, by its address. */
  constructor(
    readonly memory: Instance,
    readonly listener: Listener,
    private readonly blocks: Map<number, { size: number }>,
    private readonly input: Input,
  ) {}

  /** `owner` will hear of stores to the value, and `line` is that of the variable that holds it. */
  read(type: Type, address: number, owner: Owner | undefined, line: number): Reading {
    const reading: Reading = { value: null };
    try {
      reading.value = this.valueAt(type, address, owner, reading, line);
    } catch (error) {
      // A pointer or a reference leads out of memory.
      if (!(error instanceof RangeError)) throw error;
      reading.value = { text: "?" };
    }
    return reading;
  }

  /** They are forgotten when all has settled, unless something else holds them by then. */
  release(held?: Container[]): void {
    for (const container of held ?? [])
      if (--container.holders === 0) this.released.push(container);
  }

  settle(): void {
    this.forgetReleased();
    for (const container of this.unsettled) {
      this.unsettled.delete(container);
      container.settle();
    }
    this.forgetReleased();
  }

  /** An array's type, which is the same object each time. */
  arrayOf(item: Type, count: number): Type {
    if (!this.arrays.has(item)) this.arrays.set(item, new Map());
    const byCount = this.arrays.get(item)!;
    if (!byCount.has(count)) byCount.set(count, arrayOf(item, count));
    return byCount.get(count)!;
  }

  private forgetReleased(): void {
    for (let container; (container = this.released.pop());) {
      if (container.holders > 0 || container.isGone) continue;
      container.close();
      const others = this.containers.get(container.address)!.filter((one) => one !== container);
      if (others.length > 0) this.containers.set(container.address, others);
      else this.containers.delete(container.address);
    }
  }

  private valueAt(
    type: Type,
    address: number,
    owner: Owner | undefined,
    into: Reading,
    line: number,
  ): Value {
    const { memory, shadow } = this;
    if (type.form === "array" || type.form === "struct") {
      const parts = partsOf(type);
      if (parts)
        return parts.map((part) =>
          this.valueAt(part.type, address + part.offset, owner, into, line),
        );
      if (type.template !== "basic_string") return this.containerAt(type, address, into, line);
    }
    if (type.form === "unknown" || type.form === "closure") return { text: type.name || "lambda" };

    if (owner) shadow.claim(address, type.size, owner);
    if (type.form === "reference")
      return this.valueAt(type.target!, memory.word(address), undefined, into, line);
    if (type.form === "pointer") {
      const to = memory.word(address);
      if (type.count === 1) return this.containerAt(type.target!, to, into, line);
      return this.pointedAt(type.target!, to, into, line);
    }
    if (type.form !== "struct") return readScalar(memory, type, address);
    const { first, length } = stringSpan(memory, address, type);
    if (owner && first !== address)
      shadow.claim(first, length, { stored: () => owner.stored(address, type.size) });
    return memory.text(first, Math.min(length, MOST_CHARACTERS));
  }

  /** A pointer is followed if it leads to an object, or to the start of an array. */
  private pointedAt(target: Type, address: number, into: Reading, line: number): Value {
    if (address === 0) return null;
    const owner = this.shadow.ownerAt(address);
    const starts = (one: Container) =>
      !one.isGone && one.layout.item.size === target.size && one.places.at(0) === address;
    const candidates = [
      ...(this.containers.get(address) ?? []),
      ...(owner instanceof Container ? [owner] : []),
    ];
    const known = candidates.find((one) => one.layout.kind === "list" && starts(one));
    const count = Math.floor((this.blocks.get(address)?.size ?? 0) / target.size);
    if (target.form === "struct" && count <= 1 && !known)
      return this.containerAt(target, address, into, line);
    if (known) return this.hold(known, into);
    if (count > 0 && Number.isFinite(count))
      return this.containerAt(this.arrayOf(target, count), address, into, line);
    return { text: `${target.name}*` };
  }

  private containerAt(type: Type, address: number, into: Reading, line: number): Value {
    const here = this.containers.get(address) ?? [];
    // A lambda does not know the length of an array that it has captured.
    const isUnsized = type.form === "array" && typeof type.count !== "number";
    const known = here.find((one) => one.type === type || (isUnsized && one.layout.isFixed));
    if (known) return this.hold(known, into);
    const layout = layoutOf(this.shownPart(type));
    if (!layout || this.depth >= MOST_DEPTH)
      return { text: /iter/.test(type.name) ? "an iterator" : type.name };

    const container = new Container(this, this.nextId++, address, type, layout, line);
    this.containers.set(address, [...here, container]);
    const value = this.hold(container, into);
    this.depth++;
    container.open();
    this.depth--;
    return value;
  }

  private hold(container: Container, into: Reading): Value {
    container.holders++;
    (into.held ??= []).push(container);
    return container.reference;
  }

  /** Of an array that is declared at a problem's limits, only as much as this board could need. */
  private shownPart(type: Type): Type {
    const { count, target } = type;
    if (typeof count !== "number" || !layoutOf(type)?.isFixed) return type;
    if (!this.shownParts.has(type)) {
      const [rows, columns] = [this.input.length, this.input[0]?.length ?? 0];
      const width = target?.form === "array" ? Number(target.count) : 0;
      // Up to two more may be a border, which is shown.
      const isGrid = width > Math.max(LONG_ROW, columns + 2) && count > rows + 2;
      const part = isGrid
        ? { ...type, count: rows, target: { ...target!, count: columns } }
        : { ...type, count: Math.min(count, Math.max(LONG_ARRAY, (rows + 2) * (columns + 2))) };
      this.shownParts.set(type, part);
    }
    return this.shownParts.get(type)!;
  }
}
