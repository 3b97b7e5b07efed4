// Which containers are grids. No variable says so, but a grid has the input's shape and keeps it.
import type { Plain, Takes } from "../run.js";
import type { Container, EventIndex } from "./event-index.js";
import { isReference, Op, type Value } from "./format.js";
import type { Grid, Place } from "./snapshot.js";

/** A grid may have a border of one cell. Of one that is larger still, only a corner is in use. */
const BORDER = 2;
/** A set of cells is drawn with this margin, and only this far from its first cell. */
const MARGIN = 2;
const MOST_REACH = 60;
/** How many events before and after a change are searched for a look at its cell. */
export const NEARBY = 48;

export const isPair = (items: Value[] | undefined): items is number[] =>
  items?.length === 2 && items.every(Number.isInteger);

/** A cell's value, or a sign that it holds more than a cell does. */
function cellOf(value: Value): Plain {
  if (Array.isArray(value)) return value.map(cellOf);
  if (isReference(value)) return "[…]";
  return typeof value === "object" && value !== null ? value.text : value;
}

export class Grids {
  readonly input?: Container;
  /** The input's size, or that of the area on which a set of cells is drawn. */
  readonly rows: number;
  readonly columns: number;
  readonly origin: Place = { row: 0, column: 0 };
  /** The input, and every other container that is a grid at some time. */
  readonly all = new Set<Container>();
  /** The ids of their rows, and the index of each row of the input. */
  readonly rowIds = new Set<number>();
  private readonly inputRows = new Map<number, number>();
  /** The grids that are one list, indexed by `row * columns + column`. */
  private readonly flatIds = new Map<Container, number>();
  private readonly converted = new WeakMap<Value[], Plain[]>();

  constructor(
    private readonly index: EventIndex,
    readonly takes: Takes,
  ) {
    this.input = index.containers.get(index.recording.input);
    const rows = this.input ? this.rowsAt(this.input, index.times[0]) : [];
    if (takes === "cells") {
      [this.origin.row, this.rows] = spanOf(rows.filter(isPair), 0);
      [this.origin.column, this.columns] = spanOf(rows.filter(isPair), 1);
      return;
    }
    [this.rows, this.columns] = [rows.length, rows[0]?.length ?? 0];
    for (const container of index.containers.values()) {
      if (container === this.input || this.isGrid(container, rows)) this.add(container);
    }
    for (const [id, container] of index.containers) {
      if (this.rowIds.has(id) || !this.isFlatGrid(container)) continue;
      this.all.add(container);
      this.flatIds.set(container, id);
      this.rowIds.add(id);
    }
  }

  /** The cell of the input that the event at this time reads or writes, if it does. */
  accessAt(time: number): Place | undefined {
    const [op, id, column] = this.index.eventAt(time);
    const row = op === Op.read || op === Op.write ? this.inputRows.get(id) : undefined;
    return row === undefined ? undefined : { row, column };
  }

  /** Whether the input is read or written at a place, within `reach` events of a time. */
  isLookedAt({ row, column }: Place, time: number, reach: number): boolean {
    for (let at = Math.max(0, time - reach); at < time + reach; at++) {
      const access = this.accessAt(at);
      if (access?.row === row && access.column === column) return true;
    }
    return false;
  }

  /** Whether a place is on the input, or at most `margin` cells off it. A set has no edges. */
  holds({ row, column }: Place, margin = 0): boolean {
    const isWithin = (at: number, length: number) => at >= -margin && at < length + margin;
    return this.takes === "cells" || (isWithin(row, this.rows) && isWithin(column, this.columns));
  }

  /** Whether a container is a table of moves, such as `[[0, 1], [1, 0], [0, -1], [-1, 0]]`. */
  isMoves(container: Container): boolean {
    if (container.removals > 0 || container.longest > 9 || container === this.input) return false;
    const moves = this.rowsAt(container, Infinity);
    const isMove = (move: Value[]) => isPair(move) && move.every((by) => Math.abs(by) <= 1);
    const isDistinct = new Set(moves.map(String)).size === moves.length;
    return moves.length >= 4 && moves.every(isMove) && isDistinct && moves.flat().includes(-1);
  }

  /** A grid at a step, with what the step's line is about to do to it. */
  gridAt(name: string, container: Container, step: number): Grid {
    const { index } = this;
    const time = index.times[step];
    const last = container === this.input ? [] : this.rowsAt(container, Infinity);
    const hasBorder =
      last.length === this.rows + BORDER && last[0].length === this.columns + BORDER;
    const isOversized = last.length > this.rows + BORDER || last[0]?.length > this.columns + BORDER;
    const shift = hasBorder ? -1 : 0;
    let cells = this.rowsAt(container, time).map((row) => this.cellsOf(row));
    if (isOversized) cells = cells.slice(0, this.rows).map((row) => row.slice(0, this.columns));

    // Rows may be shared, and then one write shows in each.
    const rowsById = new Map<number, number[]>();
    for (const [row, item] of container.itemsAt(time).entries()) {
      if (isReference(item)) rowsById.set(item.id, [...(rowsById.get(item.id) ?? []), row]);
    }
    const touched = (wanted: number, from: number, to: number, withinCall: boolean) => {
      const places: Place[] = [];
      for (let at = from; at < to; at++) {
        const [op, id, column] = index.eventAt(at);
        // What follows a return is the caller's doing, and not this line's.
        if (op === Op.leave && withinCall) break;
        if (op !== wanted) continue;
        if (id === this.flatIds.get(container)) places.push(this.placeAt(column));
        for (const row of rowsById.get(id) ?? [])
          places.push({ row: row + shift, column: column + shift });
      }
      return places;
    };
    const next = index.times[step + 1] ?? time;
    return {
      name,
      cells,
      origin: { row: shift, column: shift },
      reads: touched(Op.read, time, next, true),
      writes: touched(Op.write, time, next, true),
      changed: touched(Op.write, index.times[step - 1] ?? time, time, false),
    };
  }

  /** An input that is a set of cells, as a board of 0 and 1. */
  plotAt(name: string, step: number): Grid {
    const { rows, columns, origin } = this;
    const cells = Array.from({ length: rows }, () => Array<Plain>(columns).fill(0));
    const live = this.input ? this.rowsAt(this.input, this.index.times[step]) : [];
    for (const [row, column] of live.filter(isPair)) {
      const [y, x] = [row - origin.row, column - origin.column];
      if (cells[y]?.[x] === 0) cells[y][x] = 1;
    }
    return { name, cells, origin, reads: [], writes: [], changed: [] };
  }

  private placeAt(position: number): Place {
    return { row: Math.floor(position / this.columns), column: position % this.columns };
  }

  /** It has an item for each cell, and most of its writes go with a look at that cell. */
  private isFlatGrid({ kind, longest, removals, changes }: Container): boolean {
    const spare = longest - this.rows * this.columns;
    if (kind !== "list" || removals > 0 || spare < 0 || spare > 1) return false;
    if (this.rows === 1 || this.columns === 1) return false;
    const writes = changes.filter((time) => this.index.eventAt(time)[0] === Op.write).slice(-16);
    const beside = writes.filter((time) =>
      this.isLookedAt(this.placeAt(this.index.eventAt(time)[2]), time, NEARBY),
    );
    return beside.length > writes.length / 2;
  }

  private rowsAt(container: Container, time: number): Value[][] {
    if (this.flatIds.has(container)) {
      const [items, { columns }] = [container.itemsAt(time), this];
      return Array.from({ length: this.rows }, (_, row) =>
        items.slice(row * columns, (row + 1) * columns),
      );
    }
    return container.itemsAt(time).map((row) => this.index.listAt(row, time) ?? []);
  }

  private cellsOf(row: Value[]): Plain[] {
    if (!this.converted.has(row)) this.converted.set(row, row.map(cellOf));
    return this.converted.get(row)!;
  }

  private isGrid(container: Container, input: Value[][]): boolean {
    const { kind, longest, longestAt, takenFromFront, takenFromBack } = container;
    if (kind !== "list" || longest < this.rows || takenFromFront + takenFromBack > 0) return false;
    const rows = this.rowsAt(container, longestAt);
    const width = rows[0]?.length ?? 0;
    if (width < Math.max(1, this.columns) || rows.some((row) => row.length !== width)) return false;
    if (rows[0].some(isReference) || this.isMoves(container)) return false;
    if (width > 4 || !rows.flat().every(Number.isInteger)) return true;

    // So narrow a grid of numbers might be a list of cells. Those are never written, and differ.
    const lists = container.itemsAt(longestAt).map((row) => this.index.containerOf(row));
    if (container.removals > 0 || lists.includes(undefined)) return false;
    if (lists.some((row) => row!.writes > 0)) return true;
    if (width !== this.columns || rows.length !== this.rows) return false;
    return (
      width === 1 || String(rows) === String(input) || new Set(rows.map(String)).size < rows.length
    );
  }

  private add(grid: Container): void {
    this.all.add(grid);
    for (const time of grid.changes) {
      const [op, , row, operand] = this.index.eventAt(time);
      const value = op === Op.remove ? null : this.index.recording.values[operand];
      if (!isReference(value)) continue;
      this.rowIds.add(value.id);
      if (grid === this.input) this.inputRows.set(value.id, row);
    }
  }
}

/** Where the drawing of a set of cells starts along one axis, and its length. */
function spanOf(cells: number[][], axis: number): [start: number, length: number] {
  const [first = [0, 0]] = cells;
  const isNear = (cell: number[]) =>
    cell.every((at, part) => Math.abs(at - first[part]) <= MOST_REACH);
  const near = [first, ...cells.filter(isNear)].map((cell) => cell[axis]);
  const start = Math.min(...near) - MARGIN;
  return [start, Math.max(...near) + MARGIN + 1 - start];
}
