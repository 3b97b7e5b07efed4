// A board and what is drawn on it, as plain data. The table, the overview and the GIF all read this.
import type { Badge, CellView, Marks } from "../../lessons/cell-view.js";
import type { CellKind } from "../problems/problem.js";
import type { CellGroup, Place, Snapshot } from "../recording/snapshot.js";
import type { Plain } from "../run.js";

/** A cell has three corners for badges. */
export const MOST_GROUPS = 3;

export interface Group extends CellGroup {
  slot: number;
}

export interface Diagram {
  name: string;
  cells: Plain[][];
  /** Where `cells[0][0]` lies. */
  origin: Place;
  /** Empty for a grid whose values are not the problem's, such as `visited`. */
  kinds: CellKind[];
  marks?: Partial<Record<keyof Marks, Place[]>>;
  groups?: Group[];
  path?: Place[];
}

/** Part of a diagram, in the problem's rows and columns. */
export interface Area extends Place {
  rows: number;
  columns: number;
}

const KINDS: Record<CellKind["look"], CellView["kind"]> = {
  empty: "dead",
  alive: "live",
  wall: "wall",
  gate: "gate",
  land: "land",
  water: "water",
  fresh: "fresh",
  rotten: "rotten",
};

/** What solutions use for "not reached yet". */
const INFINITIES = new Set<Plain>([2 ** 31 - 1, Infinity, "inf", "Infinity"]);
const BLANKS = new Set<Plain>([0, -1, false, null, ""]);

export const spellPlace = ({ row, column }: Place): string => `(${row},\u00a0${column})`;

export function spellCell(value: Plain): string {
  if (INFINITIES.has(value)) return "∞";
  return Array.isArray(value) ? `[${value.map(spellCell).join(",")}]` : `${value}`;
}

export function kindOf(value: Plain | undefined, kinds: CellKind[]): CellView["kind"] {
  if (value === undefined) return "unknown";
  const known = kinds.find((kind) => kind.value === value);
  if (known) return KINDS[known.look];
  return INFINITIES.has(value) || (kinds.length === 0 && BLANKS.has(value)) ? "dead" : "room";
}

function viewOf(value: Plain | undefined, kinds: CellKind[]): CellView {
  const kind = kindOf(value, kinds);
  if (value === undefined) return { kind, says: "missing" };
  const known = kinds.find((one) => one.value === value);
  const spelled = spellCell(value);
  const text = typeof value === "boolean" ? "FT"[Number(value)] : (known?.text ?? spelled);
  const view = { kind, says: known?.name ?? spelled, value: `${value}` };
  // Anything may have been put in a cell, so what is long goes in small print.
  return text.length > 3 ? { ...view, note: text.slice(0, 12) } : { ...view, text };
}

export function areaOf({ cells, origin }: Diagram): Area {
  const columns = cells.reduce((most, row) => Math.max(most, row.length), 1);
  return { ...origin, rows: Math.max(1, cells.length), columns };
}

export const contains = (area: Area, { row, column }: Place): boolean =>
  row >= area.row &&
  column >= area.column &&
  row < area.row + area.rows &&
  column < area.column + area.columns;

/** The cell that most deserves to be in view. */
export function focusOf(diagram: Diagram): Place | undefined {
  const { written, read, wrong, current, changed } = diagram.marks ?? {};
  const area = areaOf(diagram);
  return [written, read, wrong, current, changed]
    .map((places) => places?.[0])
    .find((place) => place && contains(area, place));
}

/** At most `side` rows and columns of `whole`, as nearly around `centre` as its edges allow. */
export function areaAround(whole: Area, centre: Place, side: number): Area {
  const [rows, columns] = [Math.min(side, whole.rows), Math.min(side, whole.columns)];
  const start = (middle: number, length: number, first: number, all: number) =>
    Math.max(first, Math.min(middle - (length >> 1), first + all - length));
  return {
    row: start(centre.row, rows, whole.row, whole.rows),
    column: start(centre.column, columns, whole.column, whole.columns),
    rows,
    columns,
  };
}

export const isOrdered = ({ kind }: CellGroup): boolean => kind !== "set" && kind !== "map";

/** A cell that is queued twice shows both of its turns, and one in a map shows its number. */
function addBadge(view: CellView, group: Group, index: number): void {
  const { name, slot, kind, cells } = group;
  const { value } = cells[index];
  const place = kind === "stack" ? cells.length - index : index + 1;
  const turn = isOrdered(group) ? `${place}` : spellCell(value ?? "");
  const badges: Badge[] = (view.badges ??= []);
  const earlier = badges.find((badge) => badge.slot === slot);
  if (!earlier) badges.push({ slot, text: turn, says: `${turn} in ${name}`.trim() });
  else if (turn && !earlier.text.endsWith("…")) {
    earlier.text += earlier.text.includes(",") ? "…" : `,${turn}`;
    earlier.says = `${earlier.text} in ${name}`;
  }
}

export function cellViews(diagram: Diagram, area: Area): CellView[][] {
  const { cells, origin, kinds, marks = {}, groups = [] } = diagram;
  const views = Array.from({ length: area.rows }, (_, y) =>
    Array.from({ length: area.columns }, (_, x) =>
      viewOf(cells[area.row + y - origin.row]?.[area.column + x - origin.column], kinds),
    ),
  );
  const viewAt = (place: Place) =>
    contains(area, place) ? views[place.row - area.row][place.column - area.column] : undefined;
  for (const [mark, places = []] of Object.entries(marks)) {
    for (const place of places) {
      const view = viewAt(place);
      if (view) view.marks = { ...view.marks, [mark]: true };
    }
  }
  for (const group of groups) {
    for (const [index, place] of group.cells.entries()) {
      const view = viewAt(place);
      if (view) addBadge(view, group, index);
    }
  }
  return views;
}

/** A set of live cells has no numbers to show. */
export const SET_KINDS: CellKind[] = [
  { value: 0, name: "dead", look: "empty", text: "" },
  { value: 1, name: "alive", look: "alive", text: "" },
];

/** The input with the variables drawn on it, and then the other grids. */
export function diagramsOf(snapshot: Snapshot, kinds: CellKind[], groups: Group[]): Diagram[] {
  const { grids, cursors, path } = snapshot;
  return grids.map(({ name, cells, origin, reads, writes, changed }, index) => ({
    name,
    cells,
    origin,
    marks: {
      read: reads,
      written: writes,
      changed,
      current: cursors.slice(0, 1),
      near: cursors.slice(1),
    },
    ...(index === 0 ? { kinds, groups, path } : { kinds: [] }),
  }));
}
