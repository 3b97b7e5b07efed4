import type { CellReport } from "../engine/frame.js";
import { spellDistance } from "./glyphs.js";

/**
 * Such as "row 3, column 4, room, distance 5". Rows and columns count from 1. Where there is no
 * gate to reach, a room is only a dead cell.
 */
export function describeCell(report: CellReport, bounded: boolean, hasGates = true): string {
  const { x, y, weight } = report;
  const kind = report.kind === "room" && !hasGates ? "dead" : report.kind;
  const distance = hasGates ? report.distance : null;
  const unreached = report.pastLimit ? "past the limit" : "unreachable";
  const parts = [
    bounded ? `row ${y + 1}, column ${x + 1}` : `x ${x}, y ${y}`,
    kind === "live" || kind === "dead" ? `${kind} cell` : kind,
    weight > 1 && `weight ${weight}`,
    distance && (distance === Infinity ? unreached : `distance ${spellDistance(distance)}`),
  ];
  return parts.filter(Boolean).join(", ");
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
