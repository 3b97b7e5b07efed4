// Single cells as a page sees them: the values of `Cell`, and the events that name one.
import type { BoardView } from "../view/board-view.js";
import { TAP_SLOP } from "../view/gestures.js";
import type { Point } from "../worker/commands.js";
import type { RemoteBoard } from "../client/remote-board.js";
import { choice, integer } from "../lib/check.js";
import { Cell, type Rect } from "../lib/options.js";

const VALUES = {
  live: Cell.Live,
  wall: Cell.Wall,
  gate: Cell.Gate,
  room: Cell.Empty,
  dead: Cell.Empty,
};
const PAINTS = {
  [Cell.Empty]: "empty",
  [Cell.Live]: "cell",
  [Cell.Wall]: "wall",
  [Cell.Gate]: "gate",
} as const;

/** In row order. */
export function cellsOf({ x, y, width, height }: Rect): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

export function checkCell({ status: { size } }: RemoteBoard, x: number, y: number): Point {
  if (!size) return { x: integer("x", x), y: integer("y", y) };
  return { x: integer("x", x, 0, size.width - 1), y: integer("y", y, 0, size.height - 1) };
}

export async function getCell(board: RemoteBoard, x: number, y: number): Promise<Cell> {
  const report = await board.ask("report", checkCell(board, x, y));
  return report ? VALUES[report.kind] : Cell.Empty;
}

export async function setCell(board: RemoteBoard, x: number, y: number, cell: Cell): Promise<void> {
  const at = checkCell(board, x, y);
  choice("cell", cell, Object.values(Cell));
  await board.apply({ type: "set", at, paint: PAINTS[cell] });
}

/** Fires `cellhover`, `cellleave` and `cellclick` on an element, for the pointer and the keyboard. */
export class CellEvents {
  readonly #target: EventTarget;
  readonly #view: BoardView;
  /** The cell under the pointer, and the one that the page was last told of. */
  #pointed: Point | null = null;
  #hovered: Point | null = null;
  #pressed: PointerEvent | undefined;
  /** Each event waits for its cell's value, and they must not overtake each other. */
  #queue = Promise.resolve();

  constructor(target: EventTarget, view: BoardView) {
    this.#target = target;
    this.#view = view;
  }

  /** For the events of the canvas, once the view has dealt with them. */
  handleEvent(event: Event): void {
    const view = this.#view;
    if (event instanceof PointerEvent) this.#pointed = this.#cellUnder(event);
    const cell = view.onBoard(view.cursor ?? this.#pointed);
    if (cell?.x !== this.#hovered?.x || cell?.y !== this.#hovered?.y) {
      if (cell) this.#fire("cellhover", cell);
      else this.#fire("cellleave", this.#hovered!);
      this.#hovered = cell;
    }
    if (cell && this.#clicks(event)) this.#fire("cellclick", cell);
  }

  #cellUnder({ type, currentTarget, clientX, clientY }: PointerEvent): Point | null {
    if (type === "pointerleave") return null;
    const { x, y } = (currentTarget as Element).getBoundingClientRect();
    return this.#view.camera.cellAt({ x: clientX - x, y: clientY - y });
  }

  #clicks(event: Event): boolean {
    if (event instanceof KeyboardEvent) {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      return event.key.toLowerCase() === "d" && !modified;
    }
    if (!(event instanceof PointerEvent)) return false;
    if (event.type === "pointerdown") this.#pressed = event;
    if (event.type !== "pointerup" || event.button !== 0 || !this.#pressed) return false;
    const { clientX, clientY } = this.#pressed;
    this.#pressed = undefined;
    return Math.hypot(event.clientX - clientX, event.clientY - clientY) < TAP_SLOP;
  }

  #fire(type: string, { x, y }: Point): void {
    const { board } = this.#view;
    this.#queue = this.#queue
      .then(async () => {
        const detail = { x, y, cell: await getCell(board, x, y) };
        this.#target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
      })
      // The board has shrunk or closed since, and the cell with it.
      .catch(() => {});
  }
}
