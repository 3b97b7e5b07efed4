import type { Command } from "../../worker/commands.js";
import { newId, type SavedView, type SavedBoard, type Draft, type Lease } from "./store.js";
import { canLeave, leaveDraft, leaveEdits } from "./unsaved.js";
import { carriesOn } from "./pending-commands.js";

type Contents = Pick<Draft, "name" | "summary" | "snapshot">;

/**
 * Where one board is saved, from when it is opened until it is replaced, and how far behind the
 * store is. Changes are numbered from 1: each edit, part of a stroke or slice of running is one.
 */
export class SaveSlot implements Lease {
  id: string;
  readonly seen?: string;
  readonly writer = `${newId()}/`;
  view: SavedView;
  /** Whether it holds anything that could not be had again, and so must not be written over. */
  irreplaceable: boolean;

  #changes = 0;
  /** The last of them that made a difference, and the last edit that did. */
  #lastDifference = 0;
  #lastEdit = 0;
  /** How many changes the latest snapshot holds, and how many the store does, if it has the board. */
  #drafted = 0;
  #stored: number | null;
  #contents: Contents | null = null;
  /** The edits that the store lacks and that could be made again, by number. */
  readonly #journal = new Map<number, Command>();

  constructor(about: SavedBoard | null, irreplaceable: boolean) {
    this.id = about?.id ?? newId();
    this.seen = about?.revision;
    this.view = about?.view ?? {};
    this.irreplaceable = irreplaceable;
    this.#stored = about ? 0 : null;
  }

  ran(): void {
    this.#lastDifference = ++this.#changes;
  }

  edited(command: Command, replayable: boolean): void {
    this.#lastEdit = this.#lastDifference = ++this.#changes;
    if (replayable) this.#journal.set(this.#changes, command);
  }

  /** Part of a stroke that made no difference by itself, as the press that begins a line. */
  gestured(command: Command): void {
    this.#journal.set(++this.#changes, command);
  }

  get needsSnapshot(): boolean {
    return this.#lastDifference > this.#drafted;
  }

  get hasUnsavedEdits(): boolean {
    return this.#lastEdit > (this.#stored ?? 0);
  }

  /** Moves to a new record, and leaves the old one as it is. */
  fork(): void {
    this.id = newId();
    this.#stored = null;
  }

  hold(contents: Contents): void {
    this.#contents = contents;
    this.#drafted = this.#changes;
  }

  /** The latest snapshot, until it has been written. */
  get draft(): Draft | null {
    const { id, seen, writer, view } = this;
    return this.#contents && { ...this.#contents, id, seen, writer, view, changes: this.#drafted };
  }

  written(id: string, changes: number): void {
    this.id = id;
    this.#stored = changes;
    if (changes === this.#drafted) this.#contents = null;
    for (const number of this.#journal.keys()) if (number <= changes) this.#journal.delete(number);
  }

  /** Gives up on the changes so far. */
  forget(): void {
    this.#drafted = this.#changes;
    this.#lastEdit = 0;
    this.#contents = null;
  }

  /** The changes after the first `count`, and then `pending`, if all can be made again. */
  #editsAfter(count: number | null, pending: Command[] | null): Command[] | null {
    if (count === null || pending === null) return null;
    const made = [...this.#journal].filter(([number]) => number > count);
    if (made.length < this.#changes - count) return null;
    const edits = [...made.map(([, command]) => command), ...pending];
    const beginsMidStroke = edits.length > 0 && carriesOn(edits[0]) && edits[0].type !== "release";
    return beginsMidStroke ? null : edits;
  }

  /** The draft if it is small enough to leave, and how many changes it or else the store holds. */
  get #base(): { draft: Draft | null; count: number | null } {
    const { draft } = this;
    if (draft && canLeave(draft)) return { draft, count: this.#drafted };
    return { draft: null, count: this.#stored };
  }

  /** Whether `leave` would keep every edit. Generations can be run again, and do not count. */
  canLeave(pending: Command[] | null): boolean {
    const { count } = this.#base;
    const nothingToKeep = this.#lastEdit <= (count ?? 0) && pending?.length === 0;
    return nothingToKeep || this.#editsAfter(count, pending) !== null;
  }

  /** Leaves what the store lacks for the next page. `pending` are edits that are still unanswered. */
  leave(pending: Command[] | null): void {
    const { draft, count } = this.#base;
    const edits = this.#editsAfter(count, pending ?? []) ?? [];
    if (draft) leaveDraft({ ...draft, lastEdits: edits });
    else if (edits.length > 0) leaveEdits(this, edits, count!);
  }
}
