import { Stage } from "../view/stage.js";
import type { Command, Snapshot, Status } from "../worker/commands.js";
import { Emitter } from "../client/emitter.js";
import { Player } from "../client/player.js";
import { RemoteBoard } from "../client/remote-board.js";

/** A board's share of the engine, and the means to show and run it. */
export interface Seat {
  board: RemoteBoard;
  player: Player;
  stage: Stage;
}

interface Events {
  seated: Seat;
  /** The board has changed: by this command, or by running. */
  change: Command | null;
  /** It has begun or ceased to play. */
  playing: void;
  error: Error;
}

/**
 * A board in someone else's page, which costs that page only what is in use. It plays only while
 * it is in view. Out of the document it gives up its seat in the engine and keeps a snapshot, from
 * which it carries on when it is next needed.
 */
export class Guest extends Emitter<Events> {
  seat: Seat | undefined;
  /** Undefined until a board has been opened. */
  status: Status | undefined;
  /** Whether it plays whenever it is in view. */
  playing = false;

  #inDocument = false;
  #inView = false;
  #snapshot: Promise<Snapshot | undefined> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;

  get seen(): boolean {
    return this.#inView && this.#inDocument;
  }

  /** Does some work on the board, after all the work that was asked for before. */
  run<T>(work: (seat: Seat) => Promise<T> | T): Promise<T> {
    this.#jobs++;
    const result = this.#queue.then(async () => work(this.seat ?? (await this.#sit())));
    this.#queue = result
      .catch(() => {})
      .then(() => {
        this.#jobs--;
        this.#settle();
      });
    return result;
  }

  play(playing: boolean): void {
    if (!playing) this.seat?.player.pause();
    this.playing = playing;
    this.emit("playing");
    this.#settle();
  }

  setInView(inView: boolean): void {
    this.#inView = inView;
    this.#settle();
  }

  setInDocument(inDocument: boolean): void {
    this.#inDocument = inDocument;
    if (inDocument && this.#snapshot) this.run(() => {}).catch((e) => this.emit("error", e));
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (!this.#inDocument) this.seat?.player.pause();
      this.#settle();
    });
  }

  async #sit(): Promise<Seat> {
    const board = new RemoteBoard();
    const seat = (this.seat = { board, player: new Player(board), stage: new Stage(board) });
    const snapshot = await this.#snapshot;
    this.#snapshot = undefined;
    this.emit("seated", seat);
    board.on("error", (error) => {
      this.play(false);
      this.emit("error", error);
    });
    try {
      if (snapshot) await board.apply({ type: "open", ...snapshot });
    } finally {
      board.on("change", (command) => {
        this.status = board.status;
        this.emit("change", command);
        if (command) this.#settle();
        else if (board.status.generation === seat.player.halt && this.playing) this.play(false);
      });
    }
    return seat;
  }

  /** Brings the engine into line with what is wanted of it. */
  #settle(): void {
    if (!this.seat) return;
    const { board, player } = this.seat;
    if (player.playing && !this.seen) player.pause();
    if (this.#jobs > 0) return;
    if (this.playing && this.seen && this.status) player.play();
    if (this.#inDocument) return;
    if (this.status) this.#snapshot = board.ask("snapshot").catch(() => board.snapshot);
    board.free();
    this.seat = undefined;
  }
}
