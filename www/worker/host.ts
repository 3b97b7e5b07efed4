// The engine's side of the connection: it owns every session of a page.
import { expose, transfer, type Endpoint } from "comlink";
import { start } from "../lib/init.js";
import { compile } from "../lib/unpack.js";
import type { EmbedSession } from "./embed-session.js";
import type { Frame } from "./frame.js";
import { isTrap } from "./using.js";

export interface Failure {
  message: string;
  line?: number;
  column?: number;
  /** The choices for the walls of a Tiled map. */
  layers?: string[];
  /** The name of a rule whose `.rule` file is needed. */
  missingRule?: string;
  /** This build leaves out what the call needs. */
  lacking: boolean;
  /** The wasm trapped, and may have left its memory half written. */
  crashed: boolean;
}

export type Outcome = { value: unknown } | { failure: Failure };

/** How the crate begins its refusal of a capability that was left out. */
const LACKING = "This build cannot";

export interface Host {
  compile: typeof compile;
  start: typeof start;
  call(id: number, method: string, args: unknown[]): Outcome;
}

function perform(session: EmbedSession, method: string, args: unknown[]): Outcome {
  if (!(method in session)) throw new Error(`${LACKING} answer "${method}".`);
  const value: unknown = Reflect.apply(Reflect.get(session, method), session, args);
  return transfer({ value }, method === "frame" ? [(value as Frame).pixels.buffer] : []);
}

function failureOf(error: Error): Failure {
  // Cloning the error itself would drop its own properties, such as `line`.
  const { message, ...details } = error;
  return { ...details, message, lacking: message.startsWith(LACKING), crashed: isTrap(error) };
}

/** Answers calls with sessions of this kind: from `port`, or else as a worker. */
export function serve(Kind: new () => EmbedSession, port?: Endpoint): void {
  const sessions = new Map<number, EmbedSession>();
  function call(id: number, method: string, args: unknown[]): Outcome {
    try {
      const session = sessions.get(id) ?? new Kind();
      if (method === "free") sessions.delete(id);
      else sessions.set(id, session);
      return perform(session, method, args);
    } catch (error) {
      return { failure: failureOf(error as Error) };
    }
  }
  // A browser may refuse to hand a worker the page's module. The page then runs the engine itself.
  if (!port) self.onmessageerror = () => reportError(new Error("A message was refused."));
  expose({ compile, start, call } satisfies Host, port);
}
