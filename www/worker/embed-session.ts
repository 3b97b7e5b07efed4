import { RawBoard, RawEditor, RawPicture } from "../../crate/pkg/lifegate.js";
import { oneOf } from "../lib/check.js";
import { viewDistances } from "../lib/distances.js";
import { fillOf, rawFill, type FillOptions } from "../lib/fill.js";
import { FORMATS, type Format, type Rect } from "../lib/options.js";
import { parseRaw } from "../lib/reading.js";
import { BUDGET_NS, forOneSlice } from "../lib/slices.js";
import { creates, handles, untagged } from "./commands.js";
import type { Command, Creation, Floating, Outcome, Point, Result } from "./commands.js";
import type { Setup, Snapshot, Status, Words } from "./commands.js";
import type { BigRect, CellReport, Frame, FrameRequest } from "./frame.js";
import { render, report } from "./render.js";
import { isTrap, using } from "./using.js";

/**
 * One board, with its editor, inside the engine. This is all that an embedded board needs, and
 * `Session` adds the rest.
 */
export class EmbedSession {
  protected readonly board = RawBoard.unbounded("B3/S23");
  protected readonly editor = new RawEditor();
  readonly #picture = new RawPicture();

  apply(command: Command): Result {
    const outcome = this.#perform(command);
    if (!outcome.changed) return { ...outcome, status: this.editor.progress(this.board) };
    return { ...outcome, status: handles(command) ? this.#facts() : this.status() };
  }

  #perform(command: Command): Outcome {
    const { board, editor } = this;
    if (creates(command)) return this.#open(command);
    if (command.type === "float") return this.float(command);
    if (command.type !== "fill") return editor.apply(board, untagged(command));
    const options = command.options ? rawFill(command.options) : undefined;
    return editor.apply(board, { fill: { options } });
  }

  protected float({ type }: Floating): Outcome {
    throw new Error(`This build cannot ${type} a piece.`);
  }

  /** The board that a command makes, before its set-up. */
  protected create(command: Creation): RawBoard {
    if (command.type === "open") return parseRaw(command.text, command);
    throw new Error("This build cannot make caves or mazes.");
  }

  #open(command: Creation): Outcome {
    const board = this.create(command);
    try {
      // A cave's rule is the one that grows it, and not the board's.
      const setup: Setup = command.type === "open" ? command : { fill: command.fill ?? undefined };
      const { rule, rules = [], size, edges, fill, fillIfGates = false } = setup;
      board.arrange({
        rule,
        rules: [...rules],
        size,
        edges,
        fill: fill && rawFill(fill),
        fillIfGates,
      });
      const origin = "origin" in command && command.origin ? parseRaw(command.origin) : undefined;
      this.editor.open(this.board, board, origin);
    } catch (error) {
      if (!isTrap(error)) board.free();
      throw error;
    }
    return { changed: true, dropped: 0 };
  }

  /**
   * One slice of the way to generation `target`, forwards or back, but no earlier than the last
   * edit. `begins` makes it the start of an undo step.
   */
  advance(target: bigint, begins: boolean): Result {
    const { board, editor } = this;
    const total = { changed: false, dropped: 0 };
    forOneSlice(() => {
      const { changed, dropped } = editor.travel(
        board,
        target,
        begins && !total.changed,
        BUDGET_NS,
      );
      total.changed ||= changed;
      total.dropped += dropped;
      return changed;
    });
    return { ...total, status: editor.progress(board) };
  }

  #facts(): Omit<Status, keyof Words> {
    const { fill, ...settings } = this.editor.settings(this.board);
    return { ...this.editor.progress(this.board), ...settings, fill: fill ? fillOf(fill) : null };
  }

  status(): Status {
    const { board } = this;
    return {
      ...this.#facts(),
      comments: board.comments(),
      warnings: board.warnings(),
      stateNames: board.state_names(),
      annotations: board.annotations(),
    };
  }

  frame(request: FrameRequest): Frame {
    return render(this.#picture, this.board, this.editor, request);
  }

  recordHistory(on: boolean): void {
    this.editor.record_past(this.board, on);
  }

  report(at: Point): CellReport | null {
    return report(this.board, at);
  }

  /** Around all the cells that are not in state 0. */
  bounds(): BigRect | null {
    return this.board.extent() ?? null;
  }

  save(format: Format): string {
    return this.board.save(oneOf("format", format, FORMATS));
  }

  snapshot(): Snapshot {
    return { text: this.save("json"), origin: this.editor.save_origin(this.board) };
  }

  /** A copy of the distance field, as it is or would be with `options`. */
  distances(options: FillOptions): Int32Array | Float64Array {
    return using(this.board.duplicate(), (copy) => {
      copy.fill_gates(rawFill(options));
      return viewDistances(copy).slice();
    });
  }

  /** What bounding the board to `area`, or moving it to the plane, would drop. */
  losses(area: Rect | null): string[] {
    return this.board.losses(area);
  }

  free(): void {
    for (const owned of [this.board, this.editor, this.#picture]) owned.free();
  }
}
