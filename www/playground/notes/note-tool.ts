import { describeNote } from "../../view/notes/words.js";
import type { NoteHandler } from "../../view/toolbox.js";
import type { BoardView } from "../../view/board-view.js";
import type { Point } from "../../worker/commands.js";
import { Emitter } from "../../client/emitter.js";
import type { Note } from "../../lib/notes.js";
import { gripAt, moved, outlineSelected, spanned, type Grip } from "./grips.js";

/** What a label or caption shows until it has been given words. */
const BLANK = "…";

/** A press of the Note tool: it moves a part of a note, or draws a new one. */
interface Drag {
  from: Point;
  grip: Grip | null;
  note: Note;
}

export const needsText = ({ kind }: Pick<Note, "kind">): boolean =>
  kind === "label" || kind === "caption";

/** The Note tool, and the note that is being worked on. `write` asks for that note's text. */
export class NoteTool extends Emitter<{ write: void }> implements NoteHandler {
  kind: Note["kind"] = "label";

  readonly #view: BoardView;
  /** The selected note's place in the list. A new one's is just past the end. */
  #index = -1;
  /** The selected note as it is shown, where the board has yet to hear of that. */
  #draft: Note | null = null;
  #drag: Drag | null = null;
  /** The notes that are on their way to the engine. A second change builds on them. */
  #sent: Note[] | null = null;

  constructor(view: BoardView) {
    super();
    this.#view = view;
    view.toolbox.noteHandler = this;
    view.layers.add((context, { ratio }, colours) => {
      const placed = view.placed.find(({ note }) => note === this.selected);
      if (placed) outlineSelected(context, placed, ratio, colours);
    });
    view.board.on("change", (command) => {
      if (command && command.type !== "annotate") this.select(-1);
    });
    let { tool } = view.toolbox.brush;
    view.toolbox.on("change", () => {
      if (tool === "note" && view.toolbox.brush.tool !== "note") this.select(-1);
      tool = view.toolbox.brush.tool;
    });
  }

  get notes(): Note[] {
    return this.#sent ?? this.#view.board.status.annotations.notes;
  }

  get index(): number {
    return this.#index;
  }

  get selected(): Note | undefined {
    return this.#draft ?? this.notes[this.#index];
  }

  /** Whether the selected note still waits for its words. */
  get isBlank(): boolean {
    return this.#draft !== null && this.#index === this.notes.length && needsText(this.#draft);
  }

  describe(note: Note): string {
    const { size } = this.#view.board.status;
    return describeNote(note, note.from ?? 0, size !== null);
  }

  /** -1 selects none, and throws away a note that has no words yet. */
  select(index: number, draft: Note | null = null): void {
    if (index === this.#index && draft === this.#draft) return;
    this.#index = index;
    this.#draft = draft;
    this.#show();
  }

  #show(): void {
    const draft = this.#draft ? this.notes.toSpliced(this.#index, 1, this.#draft) : this.#sent;
    this.#view.showDraftNotes(draft);
  }

  /** A caption has no place to press, so choosing it starts one. */
  choose(kind: Note["kind"]): void {
    if (kind === "caption") {
      this.select(this.notes.length, { kind, text: BLANK });
      this.emit("write");
    } else {
      this.kind = kind;
      this.select(-1);
      this.#view.changed();
    }
  }

  async #store(notes: Note[]): Promise<void> {
    this.#sent = notes;
    this.#draft = null;
    this.#show();
    try {
      await this.#view.board.apply({ type: "annotate", notes });
    } finally {
      if (this.#sent === notes) this.#sent = null;
      this.#show();
    }
  }

  /** Changes the selected note, as one undo step. A label without words is deleted. */
  async edit(changes: Partial<Note>): Promise<void> {
    if (!this.selected) return;
    const note = { ...this.selected, ...changes };
    if (this.isBlank && !("text" in changes)) return this.select(this.#index, note);
    if (needsText(note) && !note.text) return this.remove();
    await this.#store(this.notes.toSpliced(this.#index, 1, note));
  }

  async remove(): Promise<void> {
    const index = this.#index;
    this.select(-1);
    if (index in this.notes) await this.#store(this.notes.toSpliced(index, 1));
  }

  get spans(): boolean {
    return this.#drag !== null && (this.#drag.grip !== null || this.kind !== "label");
  }

  press(from: Point): void {
    const view = this.#view;
    const { x, y, width, height } = view.camera.place(from.x, from.y);
    const pointer = (view.cursor ? null : view.pointer) ?? {
      x: x + width / 2,
      y: y + height / 2,
    };
    // The picture may be a frame older than the list.
    const indexOf = (note: Note): number =>
      this.notes.findIndex((it) => JSON.stringify(it) === JSON.stringify(note));
    for (const placed of view.placed.toReversed()) {
      const grip = gripAt(placed, pointer);
      const index = grip ? indexOf(placed.note) : -1;
      if (index < 0) continue;
      this.#drag = { from, grip, note: this.notes[index] };
      return this.select(index);
    }
    const note: Note = { kind: this.kind, ...from, ...(this.kind === "label" && { text: BLANK }) };
    this.#drag = { from, grip: null, note };
    this.select(this.notes.length, spanned(note, from, from));
  }

  drag(to: Point): void {
    if (!this.#drag) return;
    const { from, grip, note } = this.#drag;
    const by = { x: to.x - from.x, y: to.y - from.y };
    this.select(this.#index, grip ? moved(note, grip, by) : spanned(note, from, to));
  }

  release(): void {
    const draft = this.#draft;
    this.#drag = null;
    this.#view.changed();
    if (!draft) return;
    if (this.isBlank) return this.emit("write");
    // A click is no arrow.
    if (draft.kind === "arrow" && draft.x === draft.toX && draft.y === draft.toY)
      return this.cancel();
    this.edit({}).catch(this.#view.board.report);
  }

  cancel(): void {
    this.#drag = null;
    this.select(this.#index in this.notes ? this.#index : -1);
    this.#view.changed();
  }
}
