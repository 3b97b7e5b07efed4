import type { Size } from "../../worker/commands.js";
import type { Rect } from "../../lib/options.js";
import { clamp } from "../camera.js";

/** The canvas is divided into plots of this many CSS pixels a side. */
const PLOT = 4;

/** Which parts of a canvas are taken. First come, first served, so what shows is steady. */
export class Occupancy {
  readonly #columns: number;
  readonly #rows: number;
  readonly #taken: Uint8Array;

  constructor({ width, height }: Size) {
    this.#columns = Math.ceil(width / PLOT);
    this.#rows = Math.ceil(height / PLOT);
    this.#taken = new Uint8Array(this.#columns * this.#rows);
  }

  /** Takes `area` if all of it is free, and says whether it did. */
  claim({ x, y, width, height }: Rect): boolean {
    const plot = (at: number, plots: number): number => clamp(Math.round(at / PLOT), 0, plots);
    const left = plot(x, this.#columns);
    const right = plot(x + width, this.#columns);
    const first = plot(y, this.#rows) * this.#columns;
    const end = plot(y + height, this.#rows) * this.#columns;
    for (let row = first; row < end; row += this.#columns)
      for (let index = row + left; index < row + right; index++)
        if (this.#taken[index]) return false;
    for (let row = first; row < end; row += this.#columns)
      this.#taken.fill(1, row + left, row + right);
    return true;
  }
}
