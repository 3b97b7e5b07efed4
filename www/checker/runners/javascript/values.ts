// JavaScript's values as data in no language.
import type { Kind } from "../../recording/format.js";
import { MOST_DEPTH, MOST_VALUES, type Plain } from "../../run.js";
import { libraryContents } from "./libraries.js";

/** An array or a typed array. */
export type List = unknown[];

export const isList = (value: unknown): value is List =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

export interface Contents {
  kind: Kind;
  /** Of a map or a record, these are its keys, and it has `values`. */
  items: unknown[];
  values?: unknown[];
}

const FIRST_NODE = /^_?(?:head|first|front)$/;
const LAST_NODE = /^_?(?:tail|last|rear|back)$/;

/** The items of a queue that the code itself builds from linked nodes. */
function linkedItems(fields: Record<string, unknown>, keys: string[]): unknown[] | undefined {
  const first = keys.find((key) => FIRST_NODE.test(key));
  if (!first || !keys.some((key) => LAST_NODE.test(key))) return undefined;
  const items = [];
  let node = fields[first];
  for (; isObject(node) && items.length < MOST_VALUES; node = (node as { next?: unknown }).next) {
    const own = Object.entries(node).filter(([key]) => !/^(?:next|prev(?:ious)?)$/.test(key));
    items.push(own.length === 1 ? own[0][1] : node);
  }
  return node === null || node === undefined ? items : undefined;
}

export function contentsOf(object: object): Contents {
  if (isList(object)) return { kind: "list", items: Array.from(object.slice(0, MOST_VALUES)) };
  if (object instanceof Set) return { kind: "set", items: [...object] };
  if (object instanceof Map)
    return { kind: "map", items: [...object.keys()], values: [...object.values()] };
  const [kind, items] = libraryContents(object) ?? [];
  if (kind && items) return { kind, items };
  const fields = object as Record<string, unknown>;
  const keys = Object.keys(fields).filter((key) => typeof fields[key] !== "function");
  const linked = linkedItems(fields, keys);
  if (linked) return { kind: "queue", items: linked };
  return { kind: "record", items: keys, values: keys.map((key) => fields[key]) };
}

/** As `console.log` shows it. */
export function describe(value: unknown): string {
  try {
    const listed = value instanceof Set || value instanceof Map ? [...value] : value;
    const isData = typeof listed === "object" && !(listed instanceof Error);
    return isData ? JSON.stringify(listed) : String(listed);
  } catch {
    return "[object]";
  }
}

export function plain(root: unknown): Plain {
  let left = MOST_VALUES;
  function convert(value: unknown, depth: number): Plain {
    left--;
    const type = typeof value;
    if (type === "number" || type === "boolean" || value === null) return value as Plain;
    if (type === "string") return (value as string).slice(0, MOST_VALUES);
    if (!isObject(value)) return describe(value).slice(0, 40);
    if (depth >= MOST_DEPTH || left <= 0) return "…";
    const { items, values } = contentsOf(value);
    return items
      .slice(0, left)
      .map((item, at) => convert(values ? [item, values[at]] : item, depth + 1));
  }
  return convert(root, 0);
}
