// The page's side of the connection to its engine.
//
// The engine in embed.js leaves out whole capabilities. A board that turns out to need one moves
// to the full engine, which is fetched then, and the call is made again there.
import { build } from "./build.js";
import type { Command, Snapshot } from "./commands.js";
import type { Outcome } from "./host.js";
import type { Session } from "./session.js";
import { Thread, type Build } from "./thread.js";

export class EngineCrash extends Error {
  constructor() {
    super("The engine stopped unexpectedly, and was restarted from its last snapshot.");
  }
}

/** Where a session lives. */
interface Place {
  thread: Thread;
  hasBoard: boolean;
  /** The last call made. While the session may yet move, the next one waits for it. */
  latest: Promise<unknown>;
}

/** One run of the engine. After a crash it is thrown away, with all its sessions. */
export class Connection extends EventTarget {
  /** Fetches the full engine, in a script that has a lesser one. */
  static loadFullBuild: (() => Promise<Build>) | undefined;
  static #current: Connection | undefined;

  static get current(): Connection {
    return (this.#current ??= new Connection());
  }

  readonly #own = new Thread(build, () => this.#crash());
  #full: Thread | undefined;
  readonly #places = new Map<number, Place>();
  /** The way to fail each call that has not been answered. */
  readonly #waiting = new Set<(error: Error) => void>();

  async call(id: number, method: keyof Session, args: unknown[]): Promise<unknown> {
    const load = Connection.loadFullBuild;
    if (!load) return valueOf(await this.#send(this.#own, id, method, args));

    const place = this.#places.get(id) ?? {
      thread: this.#own,
      hasBoard: false,
      latest: Promise.resolve(),
    };
    if (method === "free") this.#places.delete(id);
    else this.#places.set(id, place);
    const answer = place.latest.then(async () => {
      let outcome = await this.#send(place.thread, id, method, args);
      if ("failure" in outcome && outcome.failure.lacking && place.thread === this.#own) {
        await this.#move(id, place, await load());
        outcome = await this.#send(place.thread, id, method, args);
      }
      place.hasBoard ||= method === "apply" && "value" in outcome;
      return valueOf(outcome);
    });
    place.latest = answer.catch(() => {});
    return answer;
  }

  /** The board goes along, so that a call which fails there too leaves it as it was. */
  async #move(id: number, place: Place, fullBuild: Build): Promise<void> {
    if (Connection.#current !== this) throw new EngineCrash();
    const full = (this.#full ??= new Thread(fullBuild, () => this.#crash()));
    if (place.hasBoard) {
      const snapshot = valueOf(await this.#send(this.#own, id, "snapshot", [])) as Snapshot;
      const open: Command = { type: "open", ...snapshot };
      valueOf(await this.#send(full, id, "apply", [open]));
    }
    await this.#send(this.#own, id, "free", []);
    place.thread = full;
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
    this.#own.stop();
    this.#full?.stop();
    this.dispatchEvent(new Event("crash"));
    for (const reject of this.#waiting) reject(new EngineCrash());
  }
}

function valueOf(outcome: Outcome): unknown {
  if ("value" in outcome) return outcome.value;
  const { message, crashed, lacking, ...details } = outcome.failure;
  throw Object.assign(new Error(message), details);
}
