// Counts the reads and writes of cells.
import type { Access, Input, Run, RunOptions } from "../../run.js";
import type { Meter } from "../meter.js";
import { isList, isObject, type List, plain } from "./values.js";
import { Watcher } from "./watcher.js";

export class WorkWatcher extends Watcher {
  private reads = 0;
  private writes = 0;
  private readonly heat: number[];
  private readonly steps: Access[] = [];
  private readonly width: number;
  /** The board's rows as they were last seen. */
  private rows: unknown[];
  private rowNumbers = new Map<unknown, number>();
  /** How long each list was when it was last seen. Filling one counts as writing it. */
  private readonly lengths = new WeakMap<List, number>();

  constructor(
    board: object,
    meter: Meter,
    private readonly input: Input,
    private readonly options: RunOptions,
  ) {
    super(board, meter);
    this.width = input[0]?.length ?? 0;
    this.heat = input.flat().map(() => 0);
    this.rows = isList(board) ? [...board] : [];
    for (const row of this.rows) this.lengths.set(row as List, this.width);
    this.followRows();
  }

  override finish(): Partial<Run> {
    const { reads, writes, heat, steps } = this;
    return { accesses: { reads, writes, heat, steps } };
  }

  protected override onUse(object: object): void {
    if (!isList(object) || !this.holdsCells(object, 0)) return;
    this.writes += Math.max(object.length - (this.lengths.get(object) ?? 0), 0);
    this.lengths.set(object, object.length);
  }

  protected override onReshape(list: List): void {
    if (list === this.board) this.followRows();
    else this.onUse(list);
  }

  protected override onRead(list: List, index: number): unknown {
    if (this.holdsCells(list, index)) this.reads++;
    const row = this.rowNumbers.get(list);
    if (row === undefined || index >= this.width) return list[index];
    this.note("read", row, index, list[index]);
    return this.options.oldReads?.includes(this.accessLine) ? this.input[row][index] : list[index];
  }

  protected override onWrite(list: List, index: number): void {
    if (list === this.board) return this.followRows();
    if (this.holdsCells(list, index)) this.writes++;
    const row = this.rowNumbers.get(list);
    if (row !== undefined && index < this.width) this.note("write", row, index, list[index]);
  }

  private note(kind: Access["kind"], row: number, column: number, value: unknown): void {
    if (kind === "write") this.heat[row * this.width + column]++;
    if (this.steps.length >= (this.options.mostAccesses ?? 0)) return;
    this.steps.push({ kind, row, column, value: plain(value), line: this.accessLine });
  }

  private holdsCells(list: List, index: number): boolean {
    return list.length >= this.width && list[index] !== undefined && !isObject(list[index]);
  }

  /** Putting a row in a new place writes each of its cells. */
  private followRows(): void {
    const rows = isList(this.board) ? this.board.slice(0, this.input.length) : [];
    for (const [row, cells] of rows.entries()) {
      if (cells === this.rows[row] || !isList(cells)) continue;
      this.onUse(cells);
      cells.slice(0, this.width).forEach((cell, column) => this.note("write", row, column, cell));
    }
    this.rows = rows;
    this.rowNumbers = new Map(rows.map((cells, row) => [cells, row]));
  }
}
