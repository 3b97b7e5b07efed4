import { spellCount } from "../../view/describe.js";
import {
  handles,
  replaces,
  type Command,
  type Snapshot,
  type Status,
} from "../../worker/commands.js";
import { Emitter } from "../../client/emitter.js";
import type { RemoteBoard } from "../../client/remote-board.js";
import { recoverUnsaved } from "./unsaved.js";
import { PendingCommands } from "./pending-commands.js";
import { SaveSlot } from "./save-slot.js";
import { boardOfThisTab, claim, dropClaim, isOpenElsewhere } from "./tabs.js";
import {
  DAYS_IN_BIN,
  amend,
  emptyBin,
  listBoards,
  saveBoard,
  type SavedView,
  type SavedBoard,
} from "./store.js";

const VIEW_DELAY_MS = 400;

function summarise({ size, rule, generation, population }: Status): string {
  const shape = size ? `${size.width}×${size.height}` : "Infinite";
  return `${shape} · ${rule} · ${spellCount(population)} cells · generation ${spellCount(generation)}`;
}

/** For what helps autosave and is not the saving itself: if storage is forbidden, that will fail too. */
async function ifAllowed(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch {
    // The write's failure is the one that is shown.
  }
}

/** Saves each of the board's snapshots. A board that replaces another gets its own record. */
export class Autosave extends Emitter<{ change: void }> {
  /** Whether the last write failed. */
  failing = false;
  /** Whether running the board is no reason to save it. */
  ignoresRunning = false;

  readonly #board: RemoteBoard;
  readonly #view: () => SavedView;
  #slot = new SaveSlot(null, false);
  /** The slots of the boards that undo and redo can reach, by serial number. */
  readonly #slots = new Map<number, SaveSlot>();
  /** The slots whose drafts have yet to be written. */
  readonly #waiting = new Set<SaveSlot>();
  readonly #pending = new PendingCommands();
  #writes: Promise<unknown> = Promise.resolve();
  #viewTimer: ReturnType<typeof setTimeout> | undefined;
  #askedToPersist = false;

  constructor(board: RemoteBoard, view: () => SavedView) {
    super();
    this.#board = board;
    this.#view = view;
    board.on("change", (command) => this.#changed(command));
    board.on("sent", (command) => this.#pending.add(command));
    board.on("answered", (command) => {
      if (this.#pending.take(command) && handles(command)) this.#slot.gestured(command);
    });
    board.on("snapshot", (snapshot) => this.#save(snapshot));
    board.on("crash", () => {
      this.#slots.clear();
      this.#slot = new SaveSlot(null, true);
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.#slot.needsSnapshot) board.snapshotSoon();
    });
    addEventListener("beforeunload", (event) => {
      const safe = (slot: SaveSlot): boolean =>
        this.failing ? !slot.hasUnsavedEdits : slot.canLeave(this.#pendingFor(slot));
      if (!this.#unfinished.every(safe)) event.preventDefault();
    });
    addEventListener("pagehide", () => {
      void ifAllowed(dropClaim);
      for (const slot of this.#unfinished) void ifAllowed(() => slot.leave(this.#pendingFor(slot)));
    });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#claim());
  }

  get id(): string {
    return this.#slot.id;
  }

  get #unfinished(): SaveSlot[] {
    return [...new Set([...this.#waiting, this.#slot])];
  }

  #pendingFor(slot: SaveSlot): Command[] | null {
    return slot === this.#slot ? this.#pending.edits : [];
  }

  /** This tab's board, or else the one saved last. */
  async latest(): Promise<SavedBoard | undefined> {
    await ifAllowed(recoverUnsaved);
    void ifAllowed(() => emptyBin(DAYS_IN_BIN));
    try {
      const boards = (await listBoards()).filter(({ binned }) => !binned);
      return boards.find(({ id }) => id === boardOfThisTab()) ?? boards[0];
    } catch {
      // The first write will fail too, and say so.
      return undefined;
    }
  }

  /** The board that has just been opened needs no saving yet: it came from `about`, or a link. */
  visit(about: SavedBoard | null): void {
    this.#use(new SaveSlot(about, true));
    if (about) this.#claim();
    const edits = about?.lastEdits ?? [];
    // The page may have closed in the middle of a stroke.
    const replay: Command[] = edits.length > 0 ? [...edits, { type: "release" }] : [];
    for (const edit of replay) {
      // Whoever set a rule has been asked already about any states that it drops.
      const agreed = edit.type === "rule" ? { ...edit, lossy: true } : edit;
      this.#board.apply(agreed).catch(this.#board.report);
    }
    this.emit("change");
  }

  /** The board that has just been opened is blank or from the library, and may be written over. */
  markDisposable(): void {
    this.#slot.irreplaceable = false;
  }

  /** A new view goes into the board's record, and never makes one. */
  viewChanged(): void {
    clearTimeout(this.#viewTimer);
    this.#viewTimer = setTimeout(() => {
      const slot = this.#slot;
      const view = this.#view();
      if (JSON.stringify(view) === JSON.stringify(slot.view)) return;
      slot.view = view;
      void ifAllowed(() => this.#inTurn(() => amend(slot.id, () => ({ view }))));
    }, VIEW_DELAY_MS);
  }

  /** The board on show stays there, and is saved afresh only if it changes again. */
  async bin(id: string): Promise<void> {
    if (id === this.id) this.#slot.forget();
    await this.#inTurn(() => amend(id, () => ({ binned: Date.now() })));
    this.emit("change");
  }

  async restore(id: string): Promise<void> {
    await this.#inTurn(() => amend(id, () => ({ binned: undefined })));
    this.emit("change");
  }

  async emptyBin(): Promise<void> {
    await this.#inTurn(() => emptyBin(0));
    this.emit("change");
    // There may be room now.
    for (const slot of this.#waiting) void this.#inTurn(() => this.#write(slot));
  }

  #changed(command: Command | null): void {
    if (command) {
      const known = this.#slots.get(this.#board.status.serial);
      this.#use(known ?? (this.#slot.irreplaceable ? new SaveSlot(null, false) : this.#slot));
      this.#slot.irreplaceable = command.type === "open" || !replaces(command);
    } else {
      this.#use(this.#slot);
    }
    const slot = this.#slot;
    if (!slot.needsSnapshot) void ifAllowed(() => isOpenElsewhere(slot.id) && slot.fork());
    if (command) slot.edited(command, this.#pending.take(command));
    else if (!this.ignoresRunning) slot.ran();
  }

  /** Gives a slot to the present board, and takes it from any other. */
  #use(slot: SaveSlot): void {
    for (const [serial, its] of this.#slots) if (its === slot) this.#slots.delete(serial);
    this.#slot = slot;
    this.#slots.set(this.#board.status.serial, slot);
  }

  #save(snapshot: Snapshot): void {
    const slot = this.#slot;
    if (!slot.needsSnapshot) return;
    const { status } = this.#board;
    slot.view = this.#view();
    slot.hold({ name: status.name, summary: summarise(status), snapshot });
    this.#waiting.add(slot);
    this.#claim();
    void this.#inTurn(() => this.#write(slot));
  }

  async #write(slot: SaveSlot): Promise<void> {
    const { draft } = slot;
    try {
      if (draft) {
        const { id } = await saveBoard(draft);
        // Unless the slot has moved on to another record meanwhile.
        if (slot.id === draft.id) slot.written(id, draft.changes);
        this.failing = false;
        this.#askToPersist();
      }
      if (!slot.draft) this.#waiting.delete(slot);
      if (slot === this.#slot) this.#claim();
    } catch {
      this.failing = true;
    }
    this.emit("change");
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#writes.then(work);
    this.#writes = done.catch(() => {});
    return done;
  }

  #claim(): void {
    void ifAllowed(() => claim(this.id));
  }

  /** Otherwise the browser may clear the site's storage when the disk runs low. */
  #askToPersist(): void {
    if (!this.#askedToPersist) void ifAllowed(() => navigator.storage.persist());
    this.#askedToPersist = true;
  }
}
