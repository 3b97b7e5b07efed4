// Boards as grids, whatever the code left in them.
import { html, nothing, type TemplateResult } from "lit";
import { type CellView, digitCell, type Marks, roomCell } from "../../lessons/cells.js";
import { grid } from "../../lessons/figures.js";
import type { Matrix } from "../../lessons/matrix.js";
import { INF } from "../../lib/index.js";
import { expected, type Problem } from "../problems.js";
import type { Output } from "../run.js";

/** A board that has grown is drawn no larger than this. */
const MOST_SIDE = 32;

function view({ reading }: Problem, value: number | string | undefined): CellView {
  if (value === undefined) return { kind: "unknown", says: "missing" };
  const says = `${value}`;
  if (typeof value === "number" && Number.isInteger(value)) {
    if (reading === "rooms" && (value === INF || (value >= -1 && value < 1000))) {
      return roomCell(value);
    }
    if (value === 0 || value === 1) return digitCell(value);
    // The marks of an in-place solution, such as 2 or −1.
    if (says.length <= 3) return { kind: "room", says, value, text: says };
  }
  // Anything else may be long, so it goes in small print.
  return { kind: "dead", says, value, [says.length > 3 ? "note" : "text"]: says };
}

interface FigureOptions {
  /** Cells that differ from this are marked as wrong. */
  right?: Matrix;
  marks?: (row: number, column: number) => Marks;
  editable?: boolean;
}

export function figure(
  problem: Problem,
  caption: string,
  board: Output,
  options: FigureOptions = {},
) {
  const { right, marks, editable } = options;
  const height = Math.min(MOST_SIDE, Math.max(board.length, right?.length ?? 0));
  const widths = [...board, ...(right ?? [])].map((row) => row.length);
  const width = Math.min(MOST_SIDE, Math.max(...widths));
  const cell = (x: number, y: number) => ({
    ...view(problem, board[y]?.[x]),
    marks: { wrong: right && board[y]?.[x] !== right[y]?.[x], ...marks?.(y, x) },
  });
  return grid(caption, { width, height }, cell, { editable });
}

/** Input, expected and got, side by side. Without `got`, only the first two. */
export function comparison(problem: Problem, input: Matrix, got?: Output): TemplateResult {
  const right = expected(problem, input);
  return html`<div class="figures">
    ${figure(problem, "Input", input)} ${figure(problem, "Expected", right)}
    ${got ? figure(problem, "Got", got, { right }) : nothing}
  </div>`;
}
