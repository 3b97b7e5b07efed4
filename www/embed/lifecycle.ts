import { Emitter } from "../client/emitter.js";
import { BoardView, type ViewState } from "../view/board-view.js";
import type { ToolChoice } from "../view/toolbox.js";
import type { Command, Snapshot, Status } from "../worker/commands.js";

interface Events {
  /** There is a new view: the first, or one in place of a view that was given up. */
  view: BoardView;
  /** The board has changed: by this command, or by running. */
  change: Command | null;
  /** It has begun or ceased to play. */
  playing: void;
  error: Error;
}

/** What is kept of a board that is out of the document. */
interface Suspended {
  snapshot: Promise<Snapshot | undefined>;
  state: ViewState;
  brush: ToolChoice;
}

/**
 * A board in someone else's page costs that page only what is in use. It plays only while it is in
 * sight. Out of the document it gives its memory back and keeps a snapshot, from which it carries on
 * when it is next needed.
 */
export class Lifecycle extends Emitter<Events> {
  view: BoardView | undefined;
  /** Undefined until a board has been opened. */
  status: Status | undefined;
  /** Whether it plays whenever it is in sight. */
  playing = false;

  #inDocument = false;
  #onScreen = false;
  #suspended: Suspended | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;

  get inSight(): boolean {
    return this.#onScreen && this.#inDocument;
  }

  /** Does some work on the board, after all the work that was asked for before. */
  run<T>(work: (view: BoardView) => Promise<T> | T): Promise<T> {
    this.#jobs++;
    const result = this.#queue.then(async () => work(this.view ?? (await this.#resume())));
    this.#queue = result
      .catch(() => {})
      .then(() => {
        this.#jobs--;
        this.#update();
      });
    return result;
  }

  play(playing: boolean): void {
    if (!playing) this.view?.player.pause();
    this.playing = playing;
    this.emit("playing");
    this.#update();
  }

  setOnScreen(onScreen: boolean): void {
    this.#onScreen = onScreen;
    this.#update();
  }

  setInDocument(inDocument: boolean): void {
    this.#inDocument = inDocument;
    if (inDocument && this.#suspended) this.run(() => {}).catch((e) => this.emit("error", e));
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (!this.#inDocument) this.view?.player.pause();
      this.#update();
    });
  }

  async #resume(): Promise<BoardView> {
    const view = new BoardView("embed");
    const { board, player } = view;
    const suspended = this.#suspended;
    this.#suspended = undefined;
    try {
      const snapshot = await suspended?.snapshot;
      if (suspended && snapshot) {
        view.toolbox.choose(suspended.brush);
        await view.keep(suspended.state, () => board.apply({ type: "open", ...snapshot }));
      }
    } finally {
      board.on("error", (error) => {
        this.play(false);
        this.emit("error", error);
      });
      board.on("change", (command) => {
        this.status = board.status;
        this.emit("change", command);
        if (command) this.#update();
        else if (board.status.generation === player.halt && this.playing) this.play(false);
      });
      this.view = view;
      this.emit("view", view);
    }
    return view;
  }

  /** Brings the engine into line with what is wanted of it. */
  #update(): void {
    if (!this.view) return;
    const { board, player, toolbox } = this.view;
    if (player.playing && !this.inSight) player.pause();
    if (this.#jobs > 0) return;
    if (this.playing && this.inSight && this.status) player.play();
    if (this.#inDocument) return;
    if (this.status) {
      const snapshot = board.ask("snapshot").catch(() => board.snapshot);
      this.#suspended = { snapshot, state: this.view.state, brush: toolbox.brush };
    }
    board.free();
    this.view = undefined;
  }
}
