import { INF } from "../lib/index.js";
import type { CellView, Marks } from "./cell-view.js";
import { GATE, type Point, WALL } from "./matrix.js";

export function lifeCell(value: number | undefined, marks?: Marks): CellView {
  if (value === undefined) return { kind: "unknown", says: "not decided", text: "?", marks };
  return { kind: value ? "live" : "dead", says: value ? "alive" : "dead", value, marks };
}

/** A Life cell with its number on show. */
export function digitCell(value: number | undefined, marks?: Marks): CellView {
  return { ...lifeCell(value, marks), text: `${value ?? ""}` };
}

export function roomCell(value = INF, marks?: Marks): CellView {
  if (value === WALL) return { kind: "wall", says: "wall", value, marks };
  if (value === GATE) return { kind: "gate", says: "gate", text: "0", value, marks };
  if (value === INF) return { kind: "dead", says: "room, unreached", text: "∞", value, marks };
  return { kind: "room", says: `room, distance ${value}`, text: `${value}`, value, marks };
}

export function isAt(at: Point | undefined, x: number, y: number): boolean {
  return at?.x === x && at.y === y;
}

/** Marks `centre` and its eight neighbours. */
export function around(centre: Point | undefined, x: number, y: number): Marks {
  const reach = centre && Math.max(Math.abs(centre.x - x), Math.abs(centre.y - y));
  return { current: reach === 0, near: reach === 1 };
}
