import type { Figure, Paint, Point } from "../worker/commands.js";
import { Emitter } from "../client/emitter.js";
import type { RemoteBoard } from "../client/remote-board.js";
import type { Rect } from "../lib/options.js";
import { Selection, type PressHandler } from "./selection.js";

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
}

/** Takes the presses of the Note tool, which change no cells. */
export interface NoteHandler extends PressHandler {
  /** Whether a press from the keyboard waits for a second one. */
  readonly spans: boolean;
  press(at: Point): void;
}

/** A press, from where it began until it is released. */
interface Press {
  last: Point;
  handler: PressHandler;
}

/** The chosen tool. It passes presses on cells, from any device, to the engine's editor. */
export class Toolbox extends Emitter<{ change: void }> {
  brush: ToolChoice = { tool: "cell", weight: 5, state: 1, ...PLAIN };
  noteHandler: NoteHandler | null = null;
  readonly selection: Selection;
  #press: Press | null = null;

  constructor(board: RemoteBoard) {
    super();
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
    const paints = brush.tool && brush.tool !== "select" && brush.tool !== "pan";
    if (paints && this.selection.area) this.selection.dismiss();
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

  press(at: Point, touch: Touch = {}): void {
    this.#press = { last: at, handler: this.#take(at, touch) };
  }

  /** Gives a press to the floating piece, the Note tool or the engine's editor. */
  #take(at: Point, { erasing = false }: Touch): PressHandler {
    const { tool, figure, size } = this.brush;
    if (this.selection.floating) return this.selection.pressPiece(at);
    if (tool === "note" && this.noteHandler) {
      this.noteHandler.press(at);
      return this.noteHandler;
    }
    const paint = this.#paint;
    if (tool === "select") this.selection.send({ type: "grab", at });
    else if (paint)
      this.selection.send({
        type: "press",
        at,
        brush: { paint: erasing ? "erase" : paint, figure, size },
      });
    return {
      drag: (to) => this.selection.send({ type: "drag", to }),
      release: () => this.selection.send({ type: "release" }),
      cancel: () => this.selection.send({ type: "cancel" }),
    };
  }

  drag(to: Point): void {
    const press = this.#press;
    if (!press || (to.x === press.last.x && to.y === press.last.y)) return;
    press.last = to;
    press.handler.drag(to);
  }

  release(): void {
    this.#end()?.release();
  }

  /** Ends a press as if it had not happened. */
  cancel(): void {
    this.#end()?.cancel();
  }

  #end(): PressHandler | undefined {
    const press = this.#press;
    this.#press = null;
    return press?.handler;
  }
}
