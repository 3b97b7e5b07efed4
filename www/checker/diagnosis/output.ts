// What a wrong answer shows by itself, without a recording.
import { place } from "../../lessons/words.js";
import { isGrid, same, spell, wrongCells } from "../answers.js";
import type { Problem } from "../problems/problem.js";
import type { Place } from "../recording/snapshot.js";
import type { Input, Plain } from "../run.js";
import type { Finding } from "./finding.js";

export const at = ({ row, column }: Place): string => place({ x: column, y: row });

export const cellAt = (grid: Plain | undefined, { row, column }: Place): Plain | undefined =>
  isGrid(grid) ? grid[row]?.[column] : undefined;

export const hasShapeOf = (got: Plain | undefined, want: Plain[][]): got is Plain[][] =>
  isGrid(got) && got.length === want.length && got.every((row, y) => row.length === want[y].length);

/** Why a cell of a grid should end as it should. */
export function reason(problem: Problem, input: Input, want: Plain, cell: Place): string {
  const right = cellAt(want, cell)!;
  return problem.explain?.(input, cell, right) ?? `It should be ${spell(problem, right)}.`;
}

function describeCells(problem: Problem, input: Input, got: Plain[][], want: Plain[][]): string {
  const [cell] = wrongCells(problem, got, want);
  if (!cell) return "It should return each live cell once, as a row and a column.";
  const isMissing = want.some((one) => same(one, [cell.row, cell.column]));
  const why = problem.explain?.(input, cell, Number(isMissing)) ?? "";
  return `${at(cell)} is ${isMissing ? "missing from" : "in"} the answer. ${why}`.trim();
}

export function describeOutput(
  problem: Problem,
  input: Input,
  got: Plain | undefined,
  want: Plain,
): Finding[] {
  const { gives } = problem.signature;
  if (gives === "cells" && isGrid(got) && isGrid(want)) {
    return [{ message: describeCells(problem, input, got, want) }];
  }
  if (
    !isGrid(want) ||
    gives === "cells" ||
    gives === "value" ||
    (gives === "grid" && !isGrid(got))
  ) {
    return [
      { message: `It returns ${spell(problem, got)}, but the answer is ${spell(problem, want)}.` },
    ];
  }
  if (!hasShapeOf(got, want)) {
    const shape = `${want.length} by ${want[0]?.length ?? 0}`;
    return [{ message: `The shape is wrong: it should be ${shape}, rows by columns.` }];
  }
  const [cell] = wrongCells(problem, got, want);
  const ends = `${at(cell)} ends as ${spell(problem, cellAt(got, cell))}.`;
  const findings = [{ message: `${ends} ${reason(problem, input, want, cell)}` }];
  if (same(got, input)) findings.push({ message: "The board came back unchanged." });
  return findings;
}
