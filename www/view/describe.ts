import type { Status } from "../worker/commands.js";
import type { CellReport } from "../worker/frame.js";
import type { Edges } from "../lib/options.js";
import { spellDistance } from "./glyphs.js";

/** Such as "state 3 (wire)". */
export const describeState = (state: number, { stateNames }: Status): string =>
  `state ${state}${stateNames[state] ? ` (${stateNames[state]})` : ""}`;

export function describeKind({ kind, state }: CellReport, status: Status): string {
  if (state > 0 && status.stateCount > 2) return describeState(state, status);
  // Where there is no gate to reach, a room is only a dead cell.
  if (kind === "dead" || (kind === "room" && !status.hasGates)) return "dead cell";
  return kind === "live" ? "live cell" : kind;
}

/** Such as "row 3, column 4, room, distance 5". Rows and columns count from 1. */
export function describeCell(report: CellReport, status: Status): string {
  const { x, y, weight } = report;
  const distance = status.hasGates ? report.distance : null;
  const unreached = report.pastLimit ? "past the limit" : "unreachable";
  const parts = [
    status.size ? `row ${y + 1}, column ${x + 1}` : `x ${x}, y ${y}`,
    describeKind(report, status),
    weight > 1 && `weight ${weight}`,
    distance && (distance === Infinity ? unreached : `distance ${spellDistance(distance)}`),
  ];
  return parts.filter(Boolean).join(", ");
}

function surfaceOf(edges: Edges): string {
  if (edges.startsWith("klein")) return "Klein bottle";
  if (edges.startsWith("wrap")) return edges === "wrap" ? "torus" : "shifted torus";
  return edges;
}

/** What the joins of its edges make of a board, such as "Klein bottle". Null if it has none. */
export function describeSurface({ edges, tube }: Status): string | null {
  if (tube) return tube.edges === "wrap" ? "tube" : "strip";
  return edges && edges !== "dead" ? surfaceOf(edges) : null;
}

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const superscript = (power: number): string =>
  String(power).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);

/** A generation or a population, kept short. */
export function spellCount(count: bigint): string {
  const digits = String(count);
  if (digits.length > 15)
    return `${digits[0]}.${digits.slice(1, 4)}×10${superscript(digits.length - 1)}`;
  return digits.length > 5 ? count.toLocaleString("en") : digits;
}
