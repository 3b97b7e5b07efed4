import type { Command } from "../../engine/commands.js";
import type { LinkView } from "../../lib/link.js";
import { newId, type About, type Draft, type Lease } from "../store.js";
import { canLeave, leaveDraft, leaveEdits } from "./leftovers.js";
import { replays } from "./replays.js";

type Contents = Pick<Draft, "name" | "summary" | "snapshot">;

/**
 * Where one board is saved, from when it is opened until it is replaced, and how far behind the
 * store is. Changes are numbered from 1: each edit is one, and so is each slice of running.
 */
export class Slot implements Lease {
  id: string;
  readonly seen?: string;
  readonly writer = `${newId()}/`;
  view: LinkView;
  /** Whether it holds anything that could not be had again, and so must not be written over. */
  precious: boolean;

  #changes = 0;
  #lastEdit = 0;
  /** How many changes the latest snapshot holds, and how many the store does, if it has the board. */
  #drafted = 0;
  #stored: number | null;
  #contents: Contents | null = null;
  /** The edits that the store lacks and that could be made again, by number. */
  readonly #journal = new Map<number, Command>();

  constructor(about: About | null, precious: boolean) {
    this.id = about?.id ?? newId();
    this.seen = about?.revision;
    this.view = about?.view ?? {};
    this.precious = precious;
    this.#stored = about ? 0 : null;
  }

  /** Counts a command, or with none a slice of running. */
  changed(command: Command | null): void {
    this.#changes++;
    if (!command) return;
    this.#lastEdit = this.#changes;
    if (replays(command)) this.#journal.set(this.#changes, command);
  }

  get needsSnapshot(): boolean {
    return this.#changes > this.#drafted;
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

  /** The changes after the first `count`, if every one of them can be made again. */
  #editsAfter(count: number | null): Command[] | null {
    if (count === null) return null;
    const edits = [...this.#journal].filter(([number]) => number > count);
    return edits.length === this.#changes - count ? edits.map(([, command]) => command) : null;
  }

  /** Whether `leave` would keep every edit. Generations can be run again, and do not count. */
  get canLeave(): boolean {
    const { draft } = this;
    const kept = draft && canLeave(draft) ? this.#drafted : this.#stored;
    return this.#lastEdit <= (kept ?? 0) || this.#editsAfter(kept) !== null;
  }

  /** Leaves what the store lacks for the next page to pick up. */
  leave(): void {
    const { draft } = this;
    if (draft && canLeave(draft)) {
      leaveDraft({ ...draft, lastEdits: this.#editsAfter(this.#drafted) ?? undefined });
    } else if (this.hasUnsavedEdits) {
      const edits = this.#editsAfter(this.#stored);
      if (edits) leaveEdits(this, edits, this.#stored!);
    }
  }
}
