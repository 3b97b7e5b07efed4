// The page's side of the connection to its engine.
import type { Outcome } from "../worker/host.js";
import type { Session } from "../worker/session.js";
import { Thread } from "./thread.js";

export class EngineCrash extends Error {
  constructor() {
    super("The engine stopped unexpectedly, and was restarted from its last snapshot.");
  }
}

/** One run of the engine. After a crash it is thrown away, with all its sessions. */
export class Connection extends EventTarget {
  static #current: Connection | undefined;

  static get current(): Connection {
    return (this.#current ??= new Connection());
  }

  readonly #thread = new Thread(() => this.#crash());
  /** The way to fail each call that has not been answered. */
  readonly #waiting = new Set<(error: Error) => void>();

  async call(id: number, method: keyof Session, args: unknown[]): Promise<unknown> {
    if (Connection.#current !== this) throw new EngineCrash();
    const outcome = await new Promise<Outcome>((resolve, reject) => {
      this.#waiting.add(reject);
      this.#thread
        .call(id, method, args)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
    if ("value" in outcome) return outcome.value;
    const { message, crashed, ...details } = outcome.failure;
    if (!crashed) throw Object.assign(new Error(message), details);
    this.#crash();
    throw new EngineCrash();
  }

  #crash(): void {
    if (Connection.#current !== this) return;
    Connection.#current = undefined;
    this.#thread.stop();
    this.dispatchEvent(new Event("crash"));
    for (const reject of this.#waiting) reject(new EngineCrash());
  }
}
