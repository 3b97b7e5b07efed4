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

/** The items of a map or a record are `[key, value]`. */
export function contentsOf(value: object): [Kind, unknown[]] {
  if (isList(value)) return ["list", Array.from(value.slice(0, MOST_VALUES))];
  if (value instanceof Set) return ["set", [...value]];
  if (value instanceof Map) return ["map", [...value]];
  const fields = () => Object.entries(value).filter(([, field]) => typeof field !== "function");
  return libraryContents(value) ?? ["record", fields()];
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
    const [, items] = contentsOf(value);
    return items.slice(0, left).map((item) => convert(item, depth + 1));
  }
  return convert(root, 0);
}
