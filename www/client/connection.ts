// The page's side of the connection to its engine.
//
// embed.js and the site start with a small engine, which leaves out whole capabilities. A board
// that turns out to need one moves to the full engine, which is fetched then, and the call is made
// again there.
import { build } from "./build.js";
import type { Outcome } from "../worker/host.js";
import { Journal, valueOf, type Send } from "./journal.js";
import type { Session } from "../worker/session.js";
import { Thread, type Build } from "./thread.js";

export class EngineCrash extends Error {
  constructor() {
    super("The engine stopped unexpectedly, and was restarted from its last snapshot.");
  }
}

/** The full engine was needed, and could not be fetched. */
export class EngineMissing extends Error {}

/** Where a session lives. */
interface Place {
  thread: Thread;
  /** What it takes to rebuild the session, until it has moved. */
  journal: Journal | undefined;
  /** The last call made. While the session may yet move, the next one waits for it. */
  latest: Promise<unknown> | undefined;
}

/** One run of the engine. After a crash it is thrown away, with all its sessions. */
export class Connection extends EventTarget {
  /** Fetches the full engine, in a script that starts with the small one. */
  static loadFullBuild: (() => Promise<Build>) | undefined;
  /** Whether a session that moves takes its undo history along, and not only its board. */
  static movesHistory = false;
  static #current: Connection | undefined;

  static get current(): Connection {
    return (this.#current ??= new Connection());
  }

  readonly #first = new Thread(build, () => this.#crash());
  #full: Thread | undefined;
  /** Whether all sessions are to be on the full engine, needed or not. */
  #isUpgraded = false;
  readonly #places = new Map<number, Place>();
  /** The way to fail each call that has not been answered. */
  readonly #waiting = new Set<(error: Error) => void>();

  async call(id: number, method: keyof Session, args: unknown[]): Promise<unknown> {
    if (!Connection.loadFullBuild) return valueOf(await this.#send(this.#first, id, method, args));

    const place = this.#places.get(id) ?? this.#newPlace();
    if (method === "free") this.#places.delete(id);
    else this.#places.set(id, place);
    const send = () => this.#send(place.thread, id, method, args);
    if (!place.journal && !place.latest) return valueOf(await send());

    return inTurn(place, async () => {
      let outcome = await send();
      if ("failure" in outcome && outcome.failure.lacking && place.journal) {
        await this.#move(id, place);
        outcome = await send();
      }
      place.journal?.record(method, args, outcome);
      return valueOf(outcome);
    });
  }

  /** Moves every session to the full engine. They go on working until that is ready. */
  async upgrade(): Promise<void> {
    if (!Connection.loadFullBuild || this.#isUpgraded) return;
    await (await this.#fullThread()).ready();
    this.#isUpgraded = true;
    const moves = [...this.#places].map(([id, place]) =>
      inTurn(place, () => this.#move(id, place)),
    );
    await Promise.all(moves);
  }

  #newPlace(): Place {
    if (this.#isUpgraded) return { thread: this.#full!, journal: undefined, latest: undefined };
    const journal = new Journal(Connection.movesHistory);
    return { thread: this.#first, journal, latest: undefined };
  }

  async #fullThread(): Promise<Thread> {
    if (this.#full) return this.#full;
    const fullBuild = await Connection.loadFullBuild!().catch((cause: Error) => {
      throw new EngineMissing(cause.message, { cause });
    });
    if (Connection.#current !== this) throw new EngineCrash();
    return (this.#full ??= new Thread(fullBuild, () => this.#crash()));
  }

  /** The board goes along, so that a call which fails there too leaves it as it was. */
  async #move(id: number, place: Place): Promise<void> {
    if (!place.journal) return;
    const full = await this.#fullThread();
    const on =
      (thread: Thread): Send =>
      (method, ...args) =>
        this.#send(thread, id, method, args);
    await place.journal.rebuild(on(this.#first), on(full));
    await on(this.#first)("free");
    place.thread = full;
    place.journal = undefined;
  }

  async #send(
    thread: Thread,
    id: number,
    method: keyof Session,
    args: unknown[],
  ): Promise<Outcome> {
    if (Connection.#current !== this) throw new EngineCrash();
    const outcome = await new Promise<Outcome>((resolve, reject) => {
      this.#waiting.add(reject);
      thread
        .call(id, method, args)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
    if ("value" in outcome || !outcome.failure.crashed) return outcome;
    this.#crash();
    throw new EngineCrash();
  }

  #crash(): void {
    if (Connection.#current !== this) return;
    Connection.#current = undefined;
    this.#first.stop();
    this.#full?.stop();
    this.dispatchEvent(new Event("crash"));
    for (const reject of this.#waiting) reject(new EngineCrash());
  }
}

/** Does the work once the place's earlier calls are over. */
function inTurn<T>(place: Place, work: () => Promise<T>): Promise<T> {
  const done = Promise.resolve(place.latest).then(work);
  const latest = done
    .catch(() => {})
    .then(() => {
      if (place.latest === latest) place.latest = undefined;
    });
  place.latest = latest;
  return done;
}
