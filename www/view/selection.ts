import type { Command, Marquee, Point, Turn } from "../worker/commands.js";
import { contains } from "../worker/extent.js";
import type { RemoteBoard } from "../client/remote-board.js";
import type { LifegateError } from "../lib/errors.js";
import type { ParseOptions, Rect } from "../lib/options.js";

/** A pointer that keeps still for this long has aimed the floating piece. */
const REST_MS = 120;

/** What takes a press, from its start until it ends. */
export interface PressHandler {
  drag(to: Point): void;
  release(): void;
  cancel(): void;
}

/**
 * The page's handle on the engine's selection, and on the piece that waits to be placed.
 *
 * A new piece follows the pointer. A drag or an arrow key *pins* it: from then on only those move
 * it, and a click anywhere places it where it is shown.
 */
export class Selection {
  readonly #board: RemoteBoard;
  /** Where the floating piece's middle is, and where it goes when the pointer leaves the board. */
  #at: Point | null = null;
  #aimed: Point | null = null;
  #pinned = false;
  #resting: ReturnType<typeof setTimeout> | undefined;

  constructor(board: RemoteBoard) {
    this.#board = board;
  }

  /** The selected rectangle, which may hang over the board's edge. */
  get area(): Rect | null {
    const { selection } = this.#board.status;
    return selection && !selection.floating ? selection.area : null;
  }

  get floating(): Marquee | null {
    const { selection } = this.#board.status;
    return selection?.floating ? selection : null;
  }

  /** Whether some of its cells lie beyond the board's edge. */
  get overhangs(): boolean {
    return this.#board.status.selection?.overhangs ?? false;
  }

  select(area: Rect): void {
    this.send({ type: "select", area });
  }

  dismiss(): void {
    if (this.#board.status.selection) this.send({ type: "deselect" });
  }

  /** Floats the board of `text`, with its middle at `cell`. */
  float(text: string, cell: Point, options: ParseOptions = {}): Promise<void> {
    this.#at = this.#aimed = cell;
    this.#pinned = false;
    return this.#board.apply({ type: "float", text, at: cell, ...options });
  }

  /**
   * The floating piece follows the pointer. A pointer that leaves the board is on its way to a
   * button, so the piece goes back to where the pointer last rested.
   */
  follow(pointer: Point | null): void {
    clearTimeout(this.#resting);
    const cell = pointer ?? this.#aimed;
    if (!this.floating || this.#pinned || !cell) return;
    if (pointer) this.#resting = setTimeout(() => (this.#aimed = pointer), REST_MS);
    if (cell.x === this.#at?.x && cell.y === this.#at.y) return;
    this.#at = cell;
    this.send({ type: "aim", at: cell });
  }

  /** Nothing moves until the press does, since it may yet turn out to be half of a pinch. */
  pressPiece(start: Point): PressHandler {
    const wasPinned = this.#pinned;
    let last: Point | null = null;
    const moveTo = (to: Point): void => {
      const from = last ?? start;
      last = to;
      this.nudge({ x: to.x - from.x, y: to.y - from.y });
    };
    return {
      drag: moveTo,
      release: () => {
        if (last || !this.floating) return;
        // A finger cannot hover, so its tap says where a piece goes that has yet to be aimed.
        if (!contains(this.floating.area, start)) this.follow(start);
        this.place();
      },
      cancel: () => {
        if (last) moveTo(start);
        this.#pinned = wasPinned;
      },
    };
  }

  nudge(by: Point): void {
    clearTimeout(this.#resting);
    this.#at = this.#aimed = null;
    this.#pinned = true;
    this.send({ type: "nudge", by });
  }

  place(): void {
    this.send({ type: "place" });
  }

  /** Grows the board to hold the cells that hang over its edge. */
  grow(): void {
    // Growing to the left or upwards renumbers the cells, and the piece should stay on them.
    this.#at = this.#aimed = null;
    this.#pinned = true;
    this.send({ type: "grow" });
  }

  turn(turn: Turn): void {
    this.send({ type: "turn", turn });
  }

  clearInside(): void {
    this.send({ type: "clearInside" });
  }

  clearOutside(): void {
    this.send({ type: "clearOutside" });
  }

  /** A press or a key that was meant for the board before a piece came into view does nothing. */
  send(command: Command): void {
    this.#board.apply(command).catch((error: LifegateError) => {
      if (error.code !== "floating") this.#board.report(error);
    });
  }
}
