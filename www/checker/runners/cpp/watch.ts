// Follows a `vector<vector<int>>` in the program's memory. A vector is three addresses: its
// start, its end and the end of its capacity.
import { MOST_SIDE, type Output } from "../../run.js";
import type { Meter } from "../meter.js";

const CELL = 4;
const VECTOR = 12;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  new_board(height: number, width: number): number;
  solve(board: number): number;
  /** Sets the ranges of addresses whose loads and stores probes.cpp reports. */
  watch(loadStart: number, loadEnd: number, storeStart: number, storeEnd: number): void;
}

interface Place {
  row: number;
  column: number;
}

export class WatchedBoard {
  readonly address: number;

  private view = new Int32Array();
  /** Where each row's cells start, or 0 while the row or the board has another size. */
  private starts: number[] = [];
  private places = new Map<number, Place>();
  /** Where the rows' own vectors start. */
  private vectors = 0;
  /** What is left to do once the access that was last reported has taken place. */
  private afterwards: (() => void)[] = [];

  constructor(
    private readonly wasm: Exports,
    private readonly input: number[][],
    private readonly meter: Meter,
  ) {
    this.address = wasm.new_board(input.length, input[0].length);
    this.locate();
    for (const [row, cells] of input.entries()) this.words.set(cells, this.starts[row] / CELL);
  }

  load(address: number, size: number): void {
    for (let at = address & -CELL; at < address + size; at += CELL) {
      const place = this.places.get(at);
      if (!place) continue;
      const word = at / CELL;
      const old = this.meter.oldValue(place.row, place.column);
      if (old !== undefined) {
        const real = this.words[word];
        this.words[word] = old;
        this.afterwards.push(() => (this.words[word] = real));
      }
      this.meter.access("read", place.row, place.column, this.words[word], this.meter.line());
    }
  }

  store(address: number, size: number): void {
    const { meter } = this;
    for (let at = address & -CELL; at < address + size; at += CELL) {
      const place = this.places.get(at);
      if (!place) continue;
      const line = meter.line();
      this.afterwards.push(() => {
        meter.access("write", place.row, place.column, this.words[at / CELL], line);
      });
    }
    const meets = (start: number, length: number) =>
      address < start + length && address + size > start;
    if (meets(this.address, VECTOR) || meets(this.vectors, this.input.length * VECTOR)) {
      const line = meter.line();
      this.afterwards.push(() => this.followRows(line));
    }
  }

  settle(): void {
    for (const finish of this.afterwards.splice(0)) finish();
  }

  /** A copy of any board in the program's memory. A damaged one reads as short rows. */
  snapshot(address = this.address): Output {
    const length = (vector: number, unit: number) =>
      Math.max(0, Math.min(this.bytesOf(vector) / unit || 0, MOST_SIDE));
    return Array.from({ length: length(address, VECTOR) }, (_, row) => {
      const vector = this.startOf(address) + row * VECTOR;
      const first = this.startOf(vector) / CELL;
      return [...this.words.subarray(first, first + length(vector, CELL))];
    });
  }

  private get words(): Int32Array {
    // Growing the memory empties the old view.
    if (this.view.length === 0) this.view = new Int32Array(this.wasm.memory.buffer);
    return this.view;
  }

  private startOf(vector: number): number {
    return this.words[vector / CELL];
  }

  private bytesOf(vector: number): number {
    return this.words[vector / CELL + 1] - this.startOf(vector);
  }

  /** `board = move(next)` or `swap` gives a row other memory, which writes each of its cells. */
  private followRows(line: number): void {
    const before = this.starts;
    this.locate();
    for (const [row, start] of this.starts.entries()) {
      if (start === 0 || start === before[row]) continue;
      for (const column of this.input[row].keys()) {
        this.meter.access("write", row, column, this.words[start / CELL + column], line);
      }
    }
  }

  private locate(): void {
    const { input, address } = this;
    const rowBytes = input[0].length * CELL;
    const isWhole = this.bytesOf(address) === input.length * VECTOR;
    this.vectors = this.startOf(address);
    const starts = input.map((_, row) => {
      const vector = this.vectors + row * VECTOR;
      return isWhole && this.bytesOf(vector) === rowBytes ? this.startOf(vector) : 0;
    });
    for (const [row, start] of this.starts.entries()) {
      if (start === starts[row]) continue;
      for (const column of input[row].keys()) {
        const at = start + column * CELL;
        if (this.places.get(at)?.row === row) this.places.delete(at);
      }
    }
    for (const [row, start] of starts.entries()) {
      if (start === 0 || start === this.starts[row]) continue;
      for (const column of input[row].keys())
        this.places.set(start + column * CELL, { row, column });
    }
    this.starts = starts;

    const found = starts.filter(Boolean);
    const first = Math.min(...found, 2 ** 30);
    const end = Math.max(...found, 0) + rowBytes;
    const storeEnd = Math.max(end, address + VECTOR, this.vectors + input.length * VECTOR);
    this.wasm.watch(first, end, Math.min(first, address, this.vectors || address), storeEnd);
  }
}
