// What a replay says of a step.
import { many } from "../../lessons/words.js";
import type { Grid, Place, Shown } from "../recording/snapshot.js";
import { count } from "../run.js";
import { type Group, spellCell, spellPlace } from "./diagram.js";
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

/** What the line before has changed: numbers, single cells, and the sizes of drawn containers. */
function changesIn({ snapshot: { calls, grids }, groups }: RunState): string[] {
  const variables = (calls.at(-1)?.variables ?? []).filter(({ changed }) => changed);
  const numbers = variables
    .filter(({ value }) => value.kind === "scalar")
    .map(({ name, value }) => `${name} = ${spellValue(value)}`);
  const cells = grids
    .filter(({ changed }) => changed.length === 1)
    .map(({ name, cells, origin, changed: [place] }) => {
      const value = cells[place.row - origin.row]?.[place.column - origin.column];
      return `${name} ${spellPlace(place)} = ${spellCell(value)}`;
    });
  const sizes = groups
    .filter((group) => variables.some(({ name }) => name === group.name))
    .map(({ name, cells }) => `${name} holds ${many(cells.length, "cell")}`);
  return [...cells, ...numbers, ...sizes].slice(0, MOST_PLACES);
}

export function commentary(state: RunState): string {
  const { run, snapshot, isOver } = state;
  const { line, grids } = snapshot;
  if (isOver && run.timeline.cut)
    return `The recording stops here, after ${count(run.last)} steps.`;
  if (isOver) return run.result ?? "The run has ended.";
  const changes = changesIn(state);
  const doing = [...accesses("reads", grids, "reads"), ...accesses("writes", grids, "writes")];
  const now = changes.length > 0 ? `Now ${changes.join(", ")}. ` : "";
  return `${now}Line ${line} ${doing.join(", and ") || "is next"}.`;
}
