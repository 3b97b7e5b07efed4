import type { Command, Figure, Paint, Point } from "../worker/commands.js";
import { Emitter } from "../client/emitter.js";
import type { RemoteBoard } from "../client/remote-board.js";
import type { Rect } from "../lib/options.js";
import { Selection } from "./selection.js";

export type Tool = "cell" | "wall" | "gate" | "erase" | "weight" | "select" | "pan" | "note";

export const needsBounds = (tool: Tool): boolean => ["wall", "gate", "weight"].includes(tool);

export interface ToolChoice {
  tool: Tool;
  figure: Figure;
  size: number;
  /** The cost that the weight tool paints. */
  weight: number;
  /** The state that the cell tool paints. */
  state: number;
}

/** A brush that paints the one cell under the pointer. */
export const PLAIN: Pick<ToolChoice, "figure" | "size"> = { figure: "freehand", size: 1 };

export interface Touch {
  /** With the right button, or a pen's eraser. */
  erasing?: boolean;
  /** A finger cannot hover, so dragging with one aims a floating piece, and only a tap places it. */
  finger?: boolean;
}

/** Takes the presses of the Note tool, which change no cells. */
export interface NoteHandler {
  /** Whether a press from the keyboard waits for a second one. */
  readonly spans: boolean;
  press(at: Point): void;
  drag(to: Point): void;
  release(): void;
  cancel(): void;
}

/** A press, from where it began until it is released. */
interface Press {
  last: Point;
  /** Whether it handles the floating piece, and is no gesture of the engine's. */
  aims: boolean;
  placesOnRelease: boolean;
  finger: boolean;
  noteHandler: NoteHandler | null;
}

/** The chosen tool. It passes presses on cells, from any device, to the engine's editor. */
export class Toolbox extends Emitter<{ change: void }> {
  brush: ToolChoice = { tool: "cell", weight: 5, state: 1, ...PLAIN };
  noteHandler: NoteHandler | null = null;
  readonly selection: Selection;
  readonly #board: RemoteBoard;
  #press: Press | null = null;

  constructor(board: RemoteBoard) {
    super();
    this.#board = board;
    this.selection = new Selection(board);
    let shown = "";
    board.on("status", () => {
      const { pressed, selection, stateCount } = board.status;
      if (this.brush.state >= stateCount) this.choose({ state: 1 });
      const now = JSON.stringify([pressed, selection]);
      // A shape that is being dragged out changes with each cell, and the status does not.
      if (pressed || now !== shown) this.emit("change");
      shown = now;
    });
  }

  choose(brush: Partial<ToolChoice>): void {
    this.cancel();
    if (brush.tool && brush.tool !== "select" && brush.tool !== "pan") this.selection.dismiss();
    this.brush = { ...this.brush, ...brush };
    this.emit("change");
  }

  get pressed(): boolean {
    return this.#press !== null;
  }

  /** Whether a press is carried on by dragging, and not a tap at one cell. */
  get spans(): boolean {
    const { tool, figure } = this.brush;
    if (this.selection.floating) return false;
    if (tool === "note") return this.noteHandler?.spans ?? false;
    return tool === "select" || (figure !== "freehand" && figure !== "flood");
  }

  get #paint(): Paint | null {
    const { tool, weight, state } = this.brush;
    if (tool === "select" || tool === "pan" || tool === "note") return null;
    if (tool === "cell") return { state };
    return tool === "weight" ? { weight } : tool;
  }

  /** The cells that a press at `cell` would cover. */
  footprint(cell: Point): Rect | null {
    if (!this.#paint || this.selection.floating) return null;
    const { figure } = this.brush;
    const size = figure === "freehand" || figure === "line" ? this.brush.size : 1;
    const reach = (size - 1) >> 1;
    return { x: cell.x - reach, y: cell.y - reach, width: size, height: size };
  }

  press(at: Point, { erasing = false, finger = false }: Touch = {}): void {
    const { tool, figure, size } = this.brush;
    const aims = this.selection.floating !== null;
    const paint = this.#paint;
    const noteHandler = tool === "note" && !aims ? this.noteHandler : null;
    this.#press = { last: at, aims, placesOnRelease: aims, finger, noteHandler };
    if (aims) this.selection.touch(at);
    else if (noteHandler) noteHandler.press(at);
    else if (tool === "select") this.#send({ type: "grab", at });
    else if (paint)
      this.#send({ type: "press", at, brush: { paint: erasing ? "erase" : paint, figure, size } });
  }

  drag(to: Point): void {
    const press = this.#press;
    if (!press || (to.x === press.last.x && to.y === press.last.y)) return;
    press.last = to;
    if (press.finger) press.placesOnRelease = false;
    if (press.aims) this.selection.follow(to);
    else if (press.noteHandler) press.noteHandler.drag(to);
    else this.#send({ type: "drag", to });
  }

  release(): void {
    const press = this.#press;
    this.#press = null;
    if (!press) return;
    if (press.noteHandler) return press.noteHandler.release();
    if (!press.aims) return this.#send({ type: "release" });
    this.selection.aim(press.last);
    if (press.placesOnRelease) this.selection.drop();
  }

  /** Ends a press as if it had not happened. */
  cancel(): void {
    const press = this.#press;
    this.#press = null;
    if (press?.aims) this.selection.follow(null);
    else if (press?.noteHandler) press.noteHandler.cancel();
    else if (press) this.#send({ type: "cancel" });
  }

  #send(command: Command): void {
    this.#board.apply(command).catch(this.#board.report);
  }
}
