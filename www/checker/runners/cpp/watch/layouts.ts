// Where each kind of container keeps its items. Debug information gives the offsets of libc++'s
// fields. It leaves out the nodes of a container that the code never fills, so theirs are here.
import type { Kind } from "../../../recording/format.js";
import { alignmentOf, alignUp, type Member, isScalar, pairOf, type Type } from "../dwarf/types.js";
import type { Instance } from "../instance.js";

/** As prelude.hpp sets it. */
const DEQUE_BLOCK = 16;
/** A container that claims more is damaged. */
const MOST_ITEMS = 2_000_000;
const WORD = 4;
const TREE_NODE = { left: 0, right: 4, parent: 8, size: 13 };
const HASH_NODE = { next: 0, size: 8 };
const LIST_NODE = { next: 4, size: 8 };

/** Items that lie side by side. Bits have a `step` of an eighth of a byte. */
export class Span {
  constructor(
    readonly first: number,
    readonly step: number,
    readonly length: number,
  ) {}

  at(index: number): number {
    return this.first + index * this.step;
  }
}

/** The address of each item, in order. */
export type Places = Span | number[];

export interface Layout {
  kind: Kind;
  /** A record has `fields` in its place. */
  item: Type;
  fields?: Member[];
  /** Its items are in the object itself, so there are always as many. */
  isFixed?: boolean;
  places(memory: Instance, address: number): Places;
}

export const BIT = 1 / 8;
const BOOLEAN: Type = { form: "boolean", name: "bool", size: BIT, fields: [], arguments: [] };

/** The offset of a field, or of a field's field. */
function offsetOf(type: Type, [name, ...rest]: string[]): number {
  const field = type.fields.find((one) => one.name === name)!;
  return field.offset + (rest.length > 0 ? offsetOf(field.type, rest) : 0);
}

function reader(type: Type, ...path: string[]) {
  const offset = offsetOf(type, path);
  return (memory: Instance, address: number) => memory.word(address + offset);
}

function checked(length: number): number {
  if (!Number.isInteger(length) || length < 0 || length > MOST_ITEMS)
    throw new RangeError("Damaged.");
  return length;
}

function vector(type: Type): Layout {
  const [item] = type.arguments;
  const begin = reader(type, "__begin_");
  const isBits = item.form === "boolean";
  const end = reader(type, isBits ? "__size_" : "__end_");
  const places: Layout["places"] = (memory, address) => {
    const [first, last] = [begin(memory, address), end(memory, address)];
    return new Span(
      first,
      isBits ? BIT : item.size,
      checked(isBits ? last : (last - first) / item.size),
    );
  };
  return { kind: "list", item: isBits ? BOOLEAN : item, places };
}

function deque(type: Type): Layout {
  const [item] = type.arguments;
  const [blocks, start, size] = [["__map_", "__begin_"], ["__start_"], ["__size_"]].map((path) =>
    reader(type, ...path),
  );
  const places: Layout["places"] = (memory, address) => {
    const [map, first] = [blocks(memory, address), start(memory, address)];
    const found = [];
    for (let at = first, end = first + checked(size(memory, address)); at < end; at++) {
      const block = memory.word(map + Math.floor(at / DEQUE_BLOCK) * WORD);
      found.push(block + (at % DEQUE_BLOCK) * item.size);
    }
    return found;
  };
  return { kind: "queue", item, places };
}

interface Chain {
  /** The paths of the fields that hold the first node and the count. */
  first: string[];
  size: string[];
  /** The bytes of a node before its item. */
  header: number;
  next(memory: Instance, node: number): number;
}

function nodes(type: Type, { header, next, ...paths }: Chain): Layout {
  const kind = /map$/.test(type.template!) ? "map" : /set$/.test(type.template!) ? "set" : "list";
  const [key, value] = type.arguments;
  const item = kind === "map" ? pairOf(key, value) : key;
  const offset = alignUp(header, alignmentOf(item));
  const [first, size] = [reader(type, ...paths.first), reader(type, ...paths.size)];
  const places: Layout["places"] = (memory, address) => {
    const found = [];
    let node = first(memory, address);
    for (let left = checked(size(memory, address)); left > 0; left--) {
      found.push(node + offset);
      if (left > 1) node = next(memory, node);
    }
    return found;
  };
  return { kind, item, places };
}

/** No tree is this deep, unless it is damaged. */
const MOST_TREE_DEPTH = 64;

function nextInTree(memory: Instance, node: number): number {
  const { left, right, parent } = TREE_NODE;
  let below = memory.word(node + right);
  for (let depth = 0; depth < MOST_TREE_DEPTH; depth++) {
    if (below) {
      if (!memory.word(below + left)) return below;
      below = memory.word(below + left);
    } else {
      const above = memory.word(node + parent);
      if (memory.word(above + left) === node) return above;
      node = above;
    }
  }
  throw new RangeError("Damaged.");
}

const TREE: Chain = {
  first: ["__tree_", "__begin_node_"],
  size: ["__tree_", "__size_"],
  header: TREE_NODE.size,
  next: nextInTree,
};
const TABLE: Chain = {
  first: ["__table_", "__first_node_", "__next_"],
  size: ["__table_", "__size_"],
  header: HASH_NODE.size,
  next: (memory, node) => memory.word(node + HASH_NODE.next),
};
const LIST: Chain = {
  first: ["__end_", "__next_"],
  size: ["__size_"],
  header: LIST_NODE.size,
  next: (memory, node) => memory.word(node + LIST_NODE.next),
};

/** These keep another container as their first field. */
const ADAPTORS: Record<string, Kind> = { queue: "queue", stack: "stack", priority_queue: "heap" };

function fixed(item: Type, count: number): Layout {
  return {
    kind: "list",
    item,
    isFixed: true,
    places: (_, address) => new Span(address, item.size, count),
  };
}

function record(type: Type): Layout {
  const fields = type.fields.filter(
    (field) => field.type.form !== "closure" && field.type.template !== "function",
  );
  const places: Layout["places"] = (_, address) => fields.map(({ offset }) => address + offset);
  return { kind: "record", item: type, fields, isFixed: true, places };
}

function make(type: Type): Layout | undefined {
  const { form, template = "", count } = type;
  if (form === "array") return typeof count === "number" ? fixed(type.target!, count) : undefined;
  if (form !== "struct") return undefined;
  if (!template) return record(type);
  if (template in ADAPTORS) {
    const inner = layoutOf(type.fields[0].type);
    return inner && { ...inner, kind: ADAPTORS[template] };
  }
  if (template === "vector") return vector(type);
  if (template === "deque") return deque(type);
  if (template === "list") return nodes(type, LIST);
  if (template === "bitset") return fixed(BOOLEAN, count as number);
  if (/^(?:multi)?(?:set|map)$/.test(template)) return nodes(type, TREE);
  return /^unordered_/.test(template) ? nodes(type, TABLE) : undefined;
}

const layouts = new WeakMap<Type, Layout | undefined>();

/** Undefined for a type that is no container. */
export function layoutOf(type: Type): Layout | undefined {
  if (!layouts.has(type)) layouts.set(type, make(type));
  return layouts.get(type);
}

const MOST_PARTS = 4;

function partsIn(type: Type): Member[] | undefined {
  const { form, template, count, target, fields } = type;
  if (template === "pair") return fields;
  if (template === "tuple") return fields[0]?.type.fields ?? [];
  if (
    template === "array" &&
    typeof count === "number" &&
    count <= MOST_PARTS &&
    isScalar(target!)
  ) {
    return Array.from({ length: count }, (_, at) => ({
      name: "",
      offset: at * target!.size,
      type: target!,
    }));
  }
  const isSmall = fields.length > 0 && fields.length <= MOST_PARTS;
  const isFlat = fields.every((field) => isScalar(field.type) || field.type.template === "pair");
  return form === "struct" && !template && isSmall && isFlat ? fields : undefined;
}

const parts = new WeakMap<Type, Member[] | undefined>();

/** The parts of what a person thinks of as one value: a pair, a tuple, a small array or struct. */
export function partsOf(type: Type): Member[] | undefined {
  if (!parts.has(type)) parts.set(type, partsIn(type));
  return parts.get(type);
}

/** A `string` that is long has its address and its length first. Its last byte tells which it is. */
export function stringSpan(memory: Instance, address: number, { size }: Type): Span {
  const last = memory.view.getUint8(address + size - 1);
  if (last < 0x80) return new Span(address, 1, last);
  return new Span(memory.word(address), 1, checked(memory.word(address + WORD)));
}
