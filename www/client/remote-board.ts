import { handles, recalls, replaces } from "../worker/commands.js";
import type { Command, Result, Snapshot, Status } from "../worker/commands.js";
import { Connection, EngineCrash } from "./connection.js";
import { Emitter } from "./emitter.js";
import type { Session } from "../worker/session.js";

/** While a board runs, snapshots are at least this far apart. */
const RUNNING_SNAPSHOT_MS = 1000;

const LEAST_CHARS_A_MS = 1000;

interface Events {
  /** Any command is on its way to the engine. */
  sent: Command;
  /** The engine has carried it out or refused it, whether or not it changed anything. */
  answered: Command;
  /** The board is about to be changed. A pointer's commands are told only once they have done so. */
  command: Command;
  /** The board has changed: by this command, or by a slice of running. */
  change: Command | null;
  /** The status is new, if only in its selection. */
  status: void;
  /** So many cells were lost over the board's edge. */
  dropped: number;
  /** Cells in states that the rule lacks were put in states that it has. */
  restated: void;
  snapshot: Snapshot;
  /** The engine has crashed. The board that comes back may be an earlier one, or empty. */
  crash: void;
  /** Something failed that nobody was waiting for. */
  error: Error;
}

const EMPTY_PLANE: Status = {
  generation: 0n,
  population: 0n,
  origin: 0n,
  furthest: 0n,
  timeline: 0,
  canUndo: false,
  canRedo: false,
  pressed: false,
  selection: null,
  serial: 0,
  size: null,
  edges: null,
  tube: null,
  rule: "B3/S23",
  stateCount: 2,
  stateNames: [],
  hexagonal: false,
  name: "",
  fill: null,
  hasGates: false,
  comments: [],
  warnings: [],
  annotations: { notes: [], tour: [], staging: {}, scripted: false },
};

let lastId = 0;

/** A board that lives in the engine. Calls are answered in the order they are made. */
export class RemoteBoard extends Emitter<Events> {
  status = EMPTY_PLANE;
  /** The board as it was at most a moment ago. A crashed engine is restarted from it. */
  snapshot: Snapshot | undefined;

  readonly #id = ++lastId;
  readonly #life = new AbortController();
  #connection = this.#connect();
  #snapshotTimer: ReturnType<typeof setTimeout> | undefined;
  #snapshotDue = Infinity;
  #snapshotMs = 0;
  #snapshotWaits = false;

  #connect(): Connection {
    const connection = Connection.current;
    connection.addEventListener("crash", () => this.#recover(), { signal: this.#life.signal });
    return connection;
  }

  /** Calls a method of the board's session. Use `apply` and `advance` to change it. */
  async ask<Method extends keyof Session>(
    method: Method,
    ...args: Parameters<Session[Method]>
  ): Promise<ReturnType<Session[Method]>> {
    this.#life.signal.throwIfAborted();
    return (await this.#connection.call(this.#id, method, args)) as ReturnType<Session[Method]>;
  }

  async apply(command: Command): Promise<void> {
    this.emit("sent", command);
    if (!handles(command)) this.emit("command", command);
    // The board that is about to go must not take its last changes with it.
    if ((replaces(command) || recalls(command)) && this.#snapshotDue < Infinity)
      this.#takeSnapshot().catch(this.report);
    try {
      this.#take(await this.ask("apply", command), command);
    } catch (error) {
      // A failure ends the gesture under way, and takes back what it had painted.
      if (this.status.pressed && !(error instanceof EngineCrash))
        this.#take(
          { changed: true, dropped: 0, status: await this.ask("status") },
          { type: "cancel" },
        );
      throw error;
    } finally {
      this.emit("answered", command);
    }
  }

  /** One slice of the way to a generation; see `Session.advance`. */
  async advance(target: bigint, begins: boolean): Promise<void> {
    this.#take(await this.ask("advance", target, begins), null);
  }

  #take({ changed, dropped, restated, status }: Result, command: Command | null): void {
    this.status = { ...this.status, ...status };
    if (changed) {
      if (command && handles(command)) this.emit("command", command);
      this.emit("change", command);
    }
    this.emit("status");
    if (dropped > 0) this.emit("dropped", dropped);
    if (restated) this.emit("restated");
    if (changed || this.#snapshotWaits) this.snapshotSoon(command ? 0 : RUNNING_SNAPSHOT_MS);
  }

  /** Small boards are saved at once; large ones wait so that saving takes a small share of the time. */
  snapshotSoon(wait = 0): void {
    // A gesture may yet be cancelled, and saving a large board would hold it up.
    this.#snapshotWaits = this.status.pressed;
    if (this.#snapshotWaits) return;
    const delay = Math.max(wait, (wait ? 20 : 2) * this.#snapshotMs);
    if (performance.now() + delay >= this.#snapshotDue) return;
    this.#snapshotDue = performance.now() + delay;
    clearTimeout(this.#snapshotTimer);
    this.#snapshotTimer = setTimeout(() => this.#takeSnapshot().catch(this.report), delay);
  }

  async #takeSnapshot(): Promise<void> {
    clearTimeout(this.#snapshotTimer);
    this.#snapshotDue = Infinity;
    const start = performance.now();
    try {
      this.snapshot = await this.ask("snapshot");
    } finally {
      this.#snapshotMs = performance.now() - start;
    }
    // A short text was quick to write, however long the call waited for its turn.
    this.#snapshotMs = Math.min(this.#snapshotMs, this.snapshot.text.length / LEAST_CHARS_A_MS);
    this.emit("snapshot", this.snapshot);
  }

  async #recover(): Promise<void> {
    const snapshot = this.snapshot;
    // Should this snapshot be what crashes the engine, it is not tried twice.
    this.snapshot = undefined;
    this.#connection = this.#connect();
    this.emit("crash");
    try {
      if (snapshot) await this.ask("apply", { type: "open", ...snapshot });
      this.status = await this.ask("status");
      this.snapshot = snapshot;
      this.emit("change", null);
      this.emit("status");
      this.emit("error", new EngineCrash());
    } catch (error) {
      this.report(error);
    }
  }

  /** For `catch` on work that nobody waits for. A crash is told once, by the recovery. */
  readonly report = (error: unknown): void => {
    if (!(error instanceof EngineCrash) && !this.#life.signal.aborted)
      this.emit("error", error as Error);
  };

  /** Gives the board's memory back. Later calls reject. */
  free(): void {
    clearTimeout(this.#snapshotTimer);
    this.ask("free").catch(this.report);
    this.#life.abort(new Error("This board has been closed."));
  }
}
