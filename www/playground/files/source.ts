// The matrix, map or level that each board was read from, kept so that it can be read in another
// way: after Undo, and after a reload.
import type { Survey } from "../../worker/survey.js";
import type { ParseOptions, Reading } from "../../lib/options.js";
import type { App } from "../app.js";
import { loadSource, saveSource } from "../storage/store.js";

export type { Survey };

export interface Source {
  /** The same for each reading of one text. */
  id: string;
  text: string;
  options: ParseOptions;
  /** Those of its tilesets. */
  pictures: File[];
  survey: Survey;
  /** Whether it became the board, or still waits over the board for a choice. */
  opened: boolean;
}

/** What a saved board holds of its source. The text and its files are stored once, under the id. */
export type SourceReference = Pick<Source, "id" | "options">;

export const READING_WORDS: Record<Reading, { name: string; means: string }> = {
  life: { name: "Life", means: "each 1 is a live cell" },
  rooms: { name: "rooms", means: "each 0 is a gate" },
  walls: { name: "walls", means: "0 is floor, and all else wall" },
  costs: { name: "costs", means: "a number is a weight, and 0 or infinity a wall" },
  cells: { name: "cells", means: "1 is live, -1 a wall and -2 a gate" },
  tiles: { name: "tiles", means: "-1 is floor, and each tile a wall" },
  points: { name: "points", means: "each pair is a live cell" },
};

export class Sources {
  readonly #app: App;
  /** By the board's serial number. */
  readonly #opened = new Map<number, Source>();
  #waiting: Source | undefined;
  /** The ids of those that are in the store. */
  readonly #stored = new Set<string>();

  constructor(app: App) {
    this.#app = app;
    let { serial } = app.board.status;
    app.board.on("change", () => {
      if (serial !== app.board.status.serial) this.#waiting = undefined;
      serial = app.board.status.serial;
      this.store();
    });
  }

  get #ofBoard(): Source | undefined {
    return this.#opened.get(this.#app.board.status.serial);
  }

  /** The text that waits for a choice, or else the board's own. */
  get current(): Source | undefined {
    return this.#waiting ?? this.#ofBoard;
  }

  /** The reading of this text that the board has, or else the one that waits. */
  of(text: string): Source | undefined {
    return [this.#ofBoard, this.#waiting].find((source) => source?.text === text);
  }

  keep(source: Source): void {
    this.#waiting = source.opened ? undefined : source;
    if (source.opened) this.#opened.set(this.#app.board.status.serial, source);
    this.#app.update({});
  }

  /** Stores the board's source. Like the board, one from a link waits for the first change. */
  store(): void {
    if (!this.#ofBoard || this.#stored.has(this.#ofBoard.id)) return;
    const { id, text, options, pictures } = this.#ofBoard;
    this.#stored.add(id);
    // If storage fails, so does the autosave, which says so.
    saveSource(id, { text, files: options.files, pictures }).catch(() => {});
  }

  get reference(): SourceReference | undefined {
    const source = this.#ofBoard;
    return source && { id: source.id, options: { ...source.options, files: undefined } };
  }

  async load(reference?: SourceReference): Promise<Source | undefined> {
    const stored = reference && (await loadSource(reference.id));
    if (!reference || !stored) return undefined;
    this.#stored.add(reference.id);
    const { text, files, pictures } = stored;
    const options = { ...reference.options, files };
    const survey = await this.#app.board
      .ask("survey", text, { ...options, legend: undefined })
      .catch(() => undefined);
    return survey && { id: reference.id, text, options, pictures, survey, opened: true };
  }
}
