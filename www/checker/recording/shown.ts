// Values as a person thinks of them, with what has just changed marked.
import type { Container, EventIndex } from "./event-index.js";
import { isReference, type Value } from "./format.js";
import { difference } from "./recorder.js";
import type { Shown } from "./snapshot.js";

/** How many items are listed, at each depth. Anything deeper is left out. */
const MOST_ITEMS = [48, 16, 8, 4];

/** The state at the time `now`, in which what has happened since `before` counts as a change. */
export interface Moment {
  index: EventIndex;
  before: number;
  now: number;
}

function spellScalar(value: null | boolean | number | string | { text: string }): string {
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "object" && value !== null ? value.text : `${value}`;
}

/** Tells by its index whether an item is new. */
function newItems(container: Container, { before, now }: Moment): (at: number) => boolean {
  if (!container.changedBetween(before, now)) return () => false;
  const [old, items] = [container.itemsAt(before), container.itemsAt(now)];
  if (old.length === items.length && container.removals === 0) return (at) => old[at] !== items[at];
  const { from, to } = difference(old, items);
  return (at) => at >= from && at < to;
}

export function show(value: Value, moment: Moment, depth = 0): Shown {
  const most = MOST_ITEMS[depth] ?? 0;
  if (Array.isArray(value)) {
    const items = value.slice(0, most).map((item) => show(item, moment, depth + 1));
    return {
      kind: "tuple",
      type: "",
      items,
      length: value.length,
      changed: items.some(hasChanged),
    };
  }
  if (!isReference(value)) return { kind: "scalar", text: spellScalar(value), changed: false };
  const container = moment.index.containerOf(value);
  if (!container) return { kind: "scalar", text: "…", changed: false };

  const isNew = newItems(container, moment);
  const all = container.itemsAt(moment.now);
  const items = all.slice(0, most).map((item, at) => {
    const shown = show(item, moment, depth + 1);
    return { ...shown, changed: shown.changed || isNew(at) };
  });
  const changed = container.changedBetween(moment.before, moment.now) || items.some(hasChanged);
  return { kind: container.kind, type: container.type, items, length: all.length, changed };
}

const hasChanged = ({ changed }: Shown) => changed;
