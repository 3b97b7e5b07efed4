// A recording's values as plain data.
import { MOST_DEPTH, type Plain } from "../run.js";
import type { EventIndex } from "./event-index.js";
import { isReference, type Value } from "./format.js";

export class PlainValues {
  /** How many values have been made. A row that has not changed is made once, and then shared. */
  made = 0;

  private readonly rows = new WeakMap<Value[], Plain[]>();

  constructor(private readonly index: EventIndex) {}

  at(value: Value, time: number, depth = 0): Plain {
    this.made++;
    if (typeof value !== "object" || value === null) return value;
    if ("text" in value) return value.text;
    if (depth >= MOST_DEPTH) return "…";
    const items = isReference(value) ? (this.index.containerOf(value)?.itemsAt(time) ?? []) : value;
    const known = this.rows.get(items);
    if (known) return known;
    const plain = items.map((item) => this.at(item, time, depth + 1));
    if (!plain.some(Array.isArray)) this.rows.set(items, plain);
    return plain;
  }
}
