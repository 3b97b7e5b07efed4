// Counts the reads and writes of cells.
import type { Input, Run } from "../../run.js";
import type { Meter } from "../meter.js";
import { isList, isObject, type List } from "./values.js";
import { Watcher } from "./watcher.js";

export class WorkWatcher extends Watcher {
  private reads = 0;
  private writes = 0;
  private readonly heat: number[];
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
    private readonly oldReads: number[] = [],
  ) {
    super(board, meter);
    this.width = input[0]?.length ?? 0;
    this.heat = input.flat().map(() => 0);
    this.rows = isList(board) ? [...board] : [];
    for (const row of this.rows) this.lengths.set(row as List, this.width);
    this.followRows();
  }

  override finish(): Partial<Run> {
    const { reads, writes, heat } = this;
    return { accesses: { reads, writes, heat } };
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
    const row = this.oldReads.includes(this.accessLine) ? this.rowNumbers.get(list) : undefined;
    return row === undefined ? list[index] : (this.input[row]?.[index] ?? list[index]);
  }

  protected override onWrite(list: List, index: number): void {
    if (list === this.board) return this.followRows();
    if (this.holdsCells(list, index)) this.writes++;
    const row = this.rowNumbers.get(list);
    if (row !== undefined && index < this.width) this.heat[row * this.width + index]++;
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
      for (let column = 0; column < this.width; column++) this.heat[row * this.width + column]++;
    }
    this.rows = rows;
    this.rowNumbers = new Map(rows.map((cells, row) => [cells, row]));
  }
}
