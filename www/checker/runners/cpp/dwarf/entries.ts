// The tree in `.debug_info`, as Clang writes DWARF 4 for wasm32. Addresses of code count from the
// start of the code section.
import { ByteReader } from "../wasm/bytes.js";

export type DebugSections = Record<string, Uint8Array>;

export const TAG = {
  array: 0x01,
  class: 0x02,
  enumeration: 0x04,
  parameter: 0x05,
  block: 0x0b,
  member: 0x0d,
  pointer: 0x0f,
  reference: 0x10,
  struct: 0x13,
  typedef: 0x16,
  union: 0x17,
  inheritance: 0x1c,
  subrange: 0x21,
  base: 0x24,
  const: 0x26,
  function: 0x2e,
  typeParameter: 0x2f,
  valueParameter: 0x30,
  variable: 0x34,
  volatile: 0x35,
  namespace: 0x39,
  rvalueReference: 0x42,
};

export interface Entry {
  tag: number;
  parent?: Entry;
  children: Entry[];
  name?: string;
  type?: Entry;
  /** The declaration that a definition completes. */
  specification?: Entry;
  size?: number;
  bitSize?: number;
  /** Of a member, in its owner. */
  offset?: number;
  encoding?: number;
  constant?: number;
  /** A number, or the variable that holds the length of a variable-length array. */
  count?: number | Entry;
  /** An expression, or the offset of a list in `.debug_loc`. */
  location?: Uint8Array | number;
  frameBase?: Uint8Array;
  start?: number;
  length?: number;
  /** An offset in `.debug_ranges`. */
  ranges?: number;
  file?: number;
  line?: number;
  artificial?: number;
  declaration?: number;
}

/** The attributes that are kept. */
const ATTRIBUTES: Record<number, keyof Entry> = {
  0x02: "location",
  0x03: "name",
  0x0b: "size",
  0x0d: "bitSize",
  0x11: "start",
  0x12: "length",
  0x1c: "constant",
  0x34: "artificial",
  0x37: "count",
  0x38: "offset",
  0x3a: "file",
  0x3b: "line",
  0x3c: "declaration",
  0x3e: "encoding",
  0x40: "frameBase",
  0x47: "specification",
  0x49: "type",
  0x55: "ranges",
};

const FORM = { stringOffset: 0x0e, reference: 0x13 };
const FORMS: Record<number, (reader: ByteReader) => number | Uint8Array> = {
  0x01: (reader) => reader.fixed(4),
  0x05: (reader) => reader.fixed(2),
  0x06: (reader) => reader.fixed(4),
  0x07: (reader) => reader.fixed(8),
  0x0a: (reader) => reader.take(reader.byte()),
  0x0b: (reader) => reader.byte(),
  0x0c: (reader) => reader.byte(),
  0x0d: (reader) => reader.signed(),
  [FORM.stringOffset]: (reader) => reader.fixed(4),
  0x0f: (reader) => reader.unsigned(),
  [FORM.reference]: (reader) => reader.fixed(4),
  0x17: (reader) => reader.fixed(4),
  0x18: (reader) => reader.take(reader.unsigned()),
  0x19: () => 1,
};

interface Abbreviation {
  tag: number;
  hasChildren: boolean;
  fields: { key?: keyof Entry; form: number }[];
}

function readAbbreviations(reader: ByteReader): Abbreviation[] {
  const table: Abbreviation[] = [];
  for (let code; (code = reader.unsigned());) {
    table[code] = { tag: reader.unsigned(), hasChildren: reader.byte() === 1, fields: [] };
    for (;;) {
      const [attribute, form] = [reader.unsigned(), reader.unsigned()];
      if (!attribute) break;
      table[code].fields.push({ key: ATTRIBUTES[attribute], form });
    }
  }
  return table;
}

/** Every entry of the first unit, which is the solution's, starting with the unit's own. */
export function readEntries(sections: DebugSections): Entry[] {
  const reader = new ByteReader(sections[".debug_info"]);
  const [length, , abbreviationsAt] = [4, 2, 4, 1].map((size) => reader.fixed(size));
  const table = readAbbreviations(new ByteReader(sections[".debug_abbrev"], abbreviationsAt));
  const entries = new Map<number, Entry>();
  const links: [from: Entry, key: keyof Entry, to: number][] = [];

  let parent: Entry | undefined;
  while (reader.at < length + 4) {
    const at = reader.at;
    const abbreviation = table[reader.unsigned()];
    if (!abbreviation) {
      parent = parent?.parent;
      continue;
    }
    const entry: Entry = { tag: abbreviation.tag, parent, children: [] };
    for (const { key, form } of abbreviation.fields) {
      const value = FORMS[form](reader);
      if (!key) continue;
      if (form === FORM.reference) links.push([entry, key, value as number]);
      else if (form !== FORM.stringOffset) Object.assign(entry, { [key]: value });
      else entry.name = new ByteReader(sections[".debug_str"], value as number).text();
    }
    entries.set(at, entry);
    parent?.children.push(entry);
    if (abbreviation.hasChildren) parent = entry;
  }
  for (const [entry, key, to] of links) Object.assign(entry, { [key]: entries.get(to) });
  return [...entries.values()];
}

/** What a declaration has, its definition has too. */
export function declared<Key extends keyof Entry>(entry: Entry, key: Key): Entry[Key] | undefined {
  return entry[key] ?? (entry.specification && declared(entry.specification, key));
}

/** Whether the code of a function or a block includes an address. */
export function covers(entry: Entry, address: number, sections: DebugSections): boolean {
  const { start = 0, length = 0, ranges } = entry;
  if (ranges === undefined) return start <= address && address < start + length;
  for (const reader = new ByteReader(sections[".debug_ranges"], ranges); ;) {
    const [from, to] = [reader.fixed(4), reader.fixed(4)];
    if (to === 0) return false;
    if (from <= address && address < to) return true;
  }
}
