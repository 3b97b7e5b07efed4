// The order in which items would leave a `priority_queue`. Its comparison is code, which cannot be
// called without changing the run, so the order is told from the heap: no item is before its parent.
import type { Value } from "../../../recording/format.js";

type Compare = (a: Value, b: Value) => number;

const ascending: Compare = (a, b) => {
  if (!Array.isArray(a) || !Array.isArray(b)) return a! < b! ? -1 : Number(a! > b!);
  for (const [at, part] of a.entries()) {
    const order = ascending(part, b[at]);
    if (order !== 0) return order;
  }
  return 0;
};

/** `keys` are the items' values, with those of any container inside them. This gives their indexes. */
export function leavingOrder(keys: Value[]): number[] {
  const [top] = keys;
  const byPart = (Array.isArray(top) ? top : []).map((_, at): Compare => {
    return (a, b) => ascending((a as Value[])[at], (b as Value[])[at]);
  });
  const orders = [ascending, ...byPart].flatMap((up): Compare[] => [up, (a, b) => up(b, a)]);
  const fits = orders.find((order) =>
    keys.every((key, at) => at === 0 || order(keys[(at - 1) >> 1], key) <= 0),
  );
  const indexes = [...keys.keys()];
  return fits ? indexes.sort((a, b) => fits(keys[a], keys[b])) : indexes;
}
