import type { Command, Marquee, Point, Turn } from "../worker/commands.js";
import { contains } from "../worker/extent.js";
import type { RemoteBoard } from "../client/remote-board.js";
import type { Rect } from "../lib/options.js";

/** A pointer that keeps still for this long has aimed the floating piece. */
const REST_MS = 120;

/** The page's handle on the engine's selection, and on the piece that waits to be placed. */
export class Selection {
  readonly #board: RemoteBoard;
  /** Where the floating piece's middle is, and where it goes when the pointer leaves the board. */
  #at: Point | null = null;
  #aimed: Point | null = null;
  /** Once nudged, the piece no longer follows the pointer. */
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
    this.#send({ type: "select", area });
  }

  dismiss(): void {
    if (this.#board.status.selection) this.#send({ type: "deselect" });
  }

  /** Floats the board of `text`, with its middle at `cell`. */
  float(text: string, cell: Point, rules?: readonly string[]): Promise<void> {
    this.#at = this.#aimed = cell;
    this.#pinned = false;
    return this.#board.apply({ type: "float", text, at: cell, rules });
  }

  /** Moves the floating piece, to stay. */
  aim(cell: Point): void {
    if (this.#pinned) return;
    this.#moveTo(cell);
    this.#aimed = cell;
  }

  /**
   * The floating piece follows the pointer. A pointer that leaves the board is on its way to a
   * button, so the piece goes back to where the pointer last rested.
   */
  follow(cell: Point | null): void {
    if (!this.floating || this.#pinned) return;
    this.#moveTo(cell ?? this.#aimed);
    if (cell) this.#resting = setTimeout(() => (this.#aimed = cell), REST_MS);
  }

  #moveTo(cell: Point | null): void {
    clearTimeout(this.#resting);
    if (!this.floating || !cell || (cell.x === this.#at?.x && cell.y === this.#at.y)) return;
    this.#at = cell;
    this.#send({ type: "aim", at: cell });
  }

  /** A press on a nudged piece leaves it as it is, and one elsewhere has it follow again. */
  touch(cell: Point): void {
    this.#pinned &&= this.floating !== null && contains(this.floating.area, cell);
    this.follow(cell);
  }

  nudge(by: Point): void {
    clearTimeout(this.#resting);
    this.#at = this.#aimed = null;
    this.#pinned = true;
    this.#send({ type: "nudge", by });
  }

  drop(): void {
    this.#send({ type: "place" });
  }

  /** Grows the board to hold the cells that hang over its edge. */
  grow(): void {
    // Growing to the left or upwards renumbers the cells.
    this.#at = this.#aimed = null;
    this.#send({ type: "grow" });
  }

  turn(turn: Turn): void {
    this.#send({ type: "turn", turn });
  }

  clearInside(): void {
    this.#send({ type: "clearInside" });
  }

  clearOutside(): void {
    this.#send({ type: "clearOutside" });
  }

  #send(command: Command): void {
    this.#board.apply(command).catch(this.#board.report);
  }
}
