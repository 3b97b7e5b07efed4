// A board cannot run back past its last edit, or past the generation at which it was saved. So that
// a tour always plays, the board that it starts from is kept beside it, in links and autosaves too.
import type { App } from "../app.js";

export class TourStart {
  readonly #app: App;
  /** As `json`, by the serial number of the board whose tour it is. */
  readonly #boards = new Map<number, string>();

  constructor(app: App) {
    this.#app = app;
    app.board.on("snapshot", ({ text, origin }) => {
      if (app.tour.stops.length > 0 && !this.#isPast("origin")) this.keep(origin ?? text);
    });
    app.tour.prepare = () => this.#goBack();
  }

  /** Undefined while the board as it is now can reach every stop. */
  get board(): string | undefined {
    const { serial } = this.#app.board.status;
    return this.#isPast("generation") ? this.#boards.get(serial) : undefined;
  }

  keep(json: string): void {
    this.#boards.set(this.#app.board.status.serial, json);
  }

  /** The board that the tour starts from, with the name, notes and stops of `current`. Both are `json`. */
  rewind(current: string): string {
    if (!this.board) return current;
    const start = JSON.parse(this.board);
    const { lifegate, name, comments, notes, tour, staging } = JSON.parse(current);
    const version = Math.max(lifegate, start.lifegate);
    return JSON.stringify({ ...start, lifegate: version, name, comments, notes, tour, staging });
  }

  #isPast(which: "origin" | "generation"): boolean {
    const { board, tour } = this.#app;
    return tour.stops.some((stop) => stop.generation < board.status[which]);
  }

  async #goBack(): Promise<void> {
    const app = this.#app;
    if (!this.#isPast("origin") || !this.board) return;
    const text = this.rewind(await app.board.ask("save", "json"));
    await app.view.keep(app.view.state, () => app.open({ text }));
    app.update({ introducing: false });
  }
}
