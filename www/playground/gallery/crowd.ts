// The crowd that walks over a board. The engine moves it a step at a time, and this draws the
// units gliding between steps. It is a way of watching: no unit is part of the board.
import { html, nothing, type TemplateResult } from "lit";
import { prefersStillness } from "../../view/camera-paths.js";
import type { Colours } from "../../view/colours.js";
import { pixelOf, type Layout } from "../../view/lattice.js";
import type { Context } from "../../view/painter.js";
import type { BoardView } from "../../view/board-view.js";
import type { Size } from "../../worker/commands.js";

const UNITS = 1000;
const STEP_MS = 110;
/** Each step fills a field, so larger boards would keep the engine from other work. */
const MOST_CELLS = 512 * 512;

/** Where the units were and are, as cells in row order; negative for one that has no room. */
interface Step {
  size: Size;
  serial: number;
  from: Int32Array;
  to: Int32Array;
  /** How many have no route to a gate. */
  stranded: number;
  start: number;
}

export class Crowd {
  paused = false;

  readonly #view: BoardView;
  /** The boards that have a crowd, by serial number, so that Undo brings it back with its board. */
  readonly #boards = new Set<number>();
  #step: Step | undefined;
  #walking = false;

  constructor(view: BoardView) {
    this.#view = view;
    view.layers.add((context, layout, colours) => this.#paint(context, layout, colours));
    view.board.on("change", () => this.#wake());
  }

  get present(): boolean {
    return this.#boards.has(this.#view.board.status.serial);
  }

  set present(present: boolean) {
    this.paused = prefersStillness();
    this.#boards[present ? "add" : "delete"](this.#view.board.status.serial);
    this.#update();
  }

  /** Why the crowd cannot be on this board as it is now, if it cannot. */
  get #obstacle(): string | undefined {
    const { size } = this.#view.board.status;
    if (size && size.width * size.height <= MOST_CELLS) return undefined;
    return "The crowd needs a bounded board of up to 512×512 cells.";
  }

  /** The last step, unless the board has since been replaced or resized. */
  get #current(): Step | undefined {
    const { size, serial } = this.#view.board.status;
    const step = this.#step;
    if (!step || !this.present || step.serial !== serial) return undefined;
    return step.size.width === size?.width && step.size.height === size.height ? step : undefined;
  }

  #update(): void {
    this.#wake();
    this.#view.changed();
  }

  /** Even a paused crowd takes its first step, to find its places. */
  #hasWork(): boolean {
    return this.present && !this.#obstacle && (!this.paused || !this.#current);
  }

  #wake(): void {
    if (this.#walking || !this.#hasWork()) return;
    this.#walking = true;
    this.#walk()
      .catch(this.#view.board.report)
      .finally(() => (this.#walking = false));
  }

  async #walk(): Promise<void> {
    while (this.#hasWork()) {
      if (this.#progress() === 1) await this.#takeStep();
      this.#view.redraw();
      await new Promise(requestAnimationFrame);
    }
  }

  /** How much of the last step has been shown. */
  #progress(): number {
    const step = this.#current;
    return !step || this.paused ? 1 : Math.min(1, (performance.now() - step.start) / STEP_MS);
  }

  async #takeStep(): Promise<void> {
    const { board } = this.#view;
    const { size, serial } = board.status;
    const last = this.#current;
    const from = last?.to ?? new Int32Array(UNITS).fill(-1);
    const { units: to, stranded } = await board.ask("stepCrowd", from);
    this.#step = { size: size!, serial, from, to, stranded, start: performance.now() };
    if (placed(to) !== placed(from) || stranded !== last?.stranded) this.#view.changed();
  }

  #paint(context: Context, layout: Layout, colours: Colours): void {
    const step = this.#current;
    if (!step) return;
    const { width } = step.size;
    const side = layout.texel / 2 ** layout.viewport.cellLog2;
    const radius = Math.max(0.36 * side, 1);
    const behind = 1 - this.#progress();
    const dots = new Path2D();
    step.to.forEach((cell, unit) => {
      if (cell < 0) return;
      const before = step.from[unit];
      const across = (cell % width) - (before % width);
      const down = Math.floor(cell / width) - Math.floor(before / width);
      // One that starts again, or crosses a wrapping edge, does not glide.
      const lag = before >= 0 && Math.abs(across) <= 1 && Math.abs(down) <= 1 ? behind : 0;
      const column = (cell % width) + 0.5 - lag * across;
      const { x, y } = pixelOf(layout, column, Math.floor(cell / width) + 0.5 - lag * down);
      dots.moveTo(x + radius, y);
      dots.arc(x, y, radius, 0, 2 * Math.PI);
    });
    context.fillStyle = colours.accent;
    context.fill(dots);
  }

  #describe(): string {
    const { hasGates, fill } = this.#view.board.status;
    if (!this.#current) return "The crowd is taking its places.";
    const { to, stranded } = this.#current;
    const count = (units: number): string => units.toLocaleString("en");
    const all = placed(to);
    if (all === 0) return "The crowd has no room to stand in.";
    if (!hasGates) return `${count(all)} units wait for a gate.`;
    if (stranded === 0) return `${count(all)} units head for the nearest gate.`;
    const limit = fill?.limit === undefined ? "" : ` within the limit of ${fill.limit}`;
    return `${count(stranded)} of ${count(all)} units have no route${limit}: open a way, or add a gate.`;
  }

  /** Says what the dots are, and lets them be stopped. */
  bar(): TemplateResult | typeof nothing {
    if (!this.present) return nothing;
    const toggle = (): void => {
      this.paused = !this.paused;
      this.#update();
    };
    return html`<div class="bar crowd" role="group" aria-label="Crowd">
      <p>${this.#obstacle ?? this.#describe()}</p>
      <button aria-label="${this.paused ? "Walk" : "Halt"} the crowd" @click=${toggle}>
        ${this.paused ? "Walk" : "Halt"}
      </button>
      <button aria-label="Remove the crowd" @click=${() => (this.present = false)}>Remove</button>
    </div>`;
  }
}

const placed = (units: Int32Array): number => units.filter((cell) => cell >= 0).length;
