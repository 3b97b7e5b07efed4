// What a replay says of a step.
import type { Grid, Place, Shown } from "../recording/snapshot.js";
import { count } from "../run.js";
import { spellPlace } from "./diagram.js";
import type { Group } from "./diagram.js";
import type { RunState } from "./clock.js";

const MOST_PLACES = 3;
const BRACKETS: Record<string, string> = { tuple: "()", set: "{}", map: "{}", record: "{}" };

/** How the items of a container are listed. */
export const ORDERS: Record<string, string | undefined> = {
  queue: "front first",
  heap: "next first",
  stack: "top first",
};

/** A map's entry or a record's field. */
export function spellEntry(entry: Shown): string {
  return entry.kind === "scalar" ? entry.text : entry.items.map(spellValue).join(": ");
}

export const hasKeys = ({ kind }: Shown): boolean => kind === "map" || kind === "record";

export function spellValue(value: Shown): string {
  if (value.kind === "scalar") return value.text;
  const items = value.items.map(hasKeys(value) ? spellEntry : spellValue);
  const [open, close] = BRACKETS[value.kind] ?? "[]";
  return `${open}${[...items, ...(value.length > items.length ? ["…"] : [])].join(", ")}${close}`;
}

/** Up to `most` of a group's cells, in the order of their badges. */
export const firstCells = ({ kind, cells }: Group, most: number): Place[] =>
  kind === "stack" ? cells.slice(-most).reverse() : cells.slice(0, most);

function accesses(verb: string, grids: Grid[], kind: "reads" | "writes"): string[] {
  const parts = grids.flatMap((grid) => {
    const places = [...new Set(grid[kind].map(spellPlace))];
    if (places.length === 0) return [];
    const which = places.length > MOST_PLACES ? `${count(places.length)} cells` : places.join(", ");
    return grids.length > 1 ? `${which} of ${grid.name}` : which;
  });
  return parts.length > 0 ? [`${verb} ${parts.join(" and ")}`] : [];
}

export function commentary({ run, snapshot, isOver }: RunState): string {
  const { line, grids, calls } = snapshot;
  if (isOver && run.timeline.cut)
    return `The recording stops here, after ${count(run.last)} steps.`;
  if (isOver) return run.result ?? "The run has ended.";
  const changes = (calls.at(-1)?.variables ?? [])
    .filter(({ changed, value }) => changed && value.kind === "scalar")
    .slice(0, MOST_PLACES)
    .map(({ name, value }) => `${name} = ${spellValue(value)}`);
  const doing = [...accesses("reads", grids, "reads"), ...accesses("writes", grids, "writes")];
  const now = changes.length > 0 ? `Now ${changes.join(", ")}. ` : "";
  return `${now}Line ${line} ${doing.join(", and ") || "is next"}.`;
}
