// Rebuilds a session on another engine. The engines are deterministic, so the same calls give the
// same board, selection and undo history.
import type { Command, Result, Snapshot } from "../worker/commands.js";
import type { Outcome } from "../worker/host.js";
import type { Session } from "../worker/session.js";

export type Send = (method: keyof Session, ...args: unknown[]) => Promise<Outcome>;

/** Slices of running are noted by where they ended, since their lengths follow the clock. */
type Entry = { method: keyof Session; args: unknown[] } | { reached: bigint; begins: boolean };

export function valueOf(outcome: Outcome): unknown {
  if ("value" in outcome) return outcome.value;
  const { message, crashed, lacking, ...details } = outcome.failure;
  throw Object.assign(new Error(message), details);
}

/** What has changed a session. Without `keepsHistory` it holds next to nothing, and uses a snapshot. */
export class Journal {
  readonly #keepsHistory: boolean;
  readonly #entries: Entry[] = [];
  #hasBoard = false;

  constructor(keepsHistory: boolean) {
    this.#keepsHistory = keepsHistory;
  }

  record(method: keyof Session, args: unknown[], outcome: Outcome): void {
    this.#hasBoard ||= method === "apply" && "value" in outcome;
    if (method === "recordHistory") this.#entries.push({ method, args });
    if (!this.#keepsHistory) return;
    // A command that fails may still end a gesture.
    if (method === "apply") this.#entries.push({ method, args });
    if (method === "advance" && "value" in outcome) {
      const { changed, status } = outcome.value as Result;
      if (changed) this.#ran(status.generation!, args[1] === true);
    }
  }

  #ran(reached: bigint, begins: boolean): void {
    const last = this.#entries.at(-1);
    if (!begins && last && "reached" in last && last.reached <= reached) last.reached = reached;
    else this.#entries.push({ reached, begins });
  }

  async rebuild(from: Send, to: Send): Promise<void> {
    // An earlier try may have failed half way.
    await to("free");
    if (!this.#keepsHistory && this.#hasBoard) {
      const snapshot = valueOf(await from("snapshot")) as Snapshot;
      valueOf(await to("apply", { type: "open", ...snapshot } satisfies Command));
    }
    for (const entry of this.#entries) {
      if ("method" in entry) await to(entry.method, ...entry.args);
      else await reach(entry.reached, entry.begins, to);
    }
  }
}

async function reach(generation: bigint, begins: boolean, send: Send): Promise<void> {
  const { changed } = valueOf(await send("advance", generation, begins)) as Result;
  if (changed) return reach(generation, false, send);
}
