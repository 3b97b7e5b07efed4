import type { Step } from "../lib/lessons.js";
import type { Matrix, Point } from "./matrix.js";

export { trace, type Step } from "../lib/lessons.js";

export interface Entry extends Point {
  value: number;
}

/** A run as it stands after one of its steps. */
export class LessonState {
  readonly step: Step;
  private readonly tables: Record<string, Map<string, Entry>> = {};

  constructor(
    readonly board: Matrix,
    readonly steps: Step[],
    readonly index = steps.length - 1,
  ) {
    this.step = steps[index];
    for (const { writes } of steps.slice(0, index + 1)) {
      for (const [name, x, y, value] of writes) {
        const table = (this.tables[name] ??= new Map());
        if (value === undefined) table.delete(`${x},${y}`);
        else table.set(`${x},${y}`, { x, y, value });
      }
    }
  }

  get width(): number {
    return this.board[0].length;
  }

  get height(): number {
    return this.board.length;
  }

  /** Whether the step has a cell in hand, as all but the first and last do. */
  get working(): boolean {
    return this.step.line !== "start" && this.step.line !== "done";
  }

  get(table: string, x: number, y: number): number | undefined {
    return this.tables[table]?.get(`${x},${y}`)?.value;
  }

  /** A table's cells, in the order in which they entered it. */
  entries(table: string): Entry[] {
    return [...(this.tables[table]?.values() ?? [])];
  }

  /** The steps so far on these lines. */
  past(...lines: string[]): Step[] {
    return this.steps.slice(0, this.index + 1).filter((step) => lines.includes(step.line));
  }
}
