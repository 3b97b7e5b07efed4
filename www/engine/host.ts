// The engine's side of the connection: it owns every session of a page.
import { expose, transfer, type Endpoint } from "comlink";
import { start } from "../lib/init.js";
import type { Frame } from "./frame.js";
import { Session } from "./session.js";
import { isTrap } from "./using.js";

export interface Failure {
  message: string;
  line?: number;
  column?: number;
  /** The choices for the walls of a Tiled map. */
  layers?: string[];
  /** This build leaves out what the call needs. */
  lacking: boolean;
  /** The wasm trapped, and may have left its memory half written. */
  crashed: boolean;
}

export type Outcome = { value: unknown } | { failure: Failure };

/** How the crate begins its refusal of a capability that was left out. */
const LACKING = "This build cannot";

const sessions = new Map<number, Session>();

const host = {
  start,

  call(id: number, method: keyof Session, args: unknown[]): Outcome {
    try {
      const session = sessions.get(id) ?? new Session();
      if (method === "free") sessions.delete(id);
      else sessions.set(id, session);
      const value: unknown = Reflect.apply(session[method], session, args);
      return transfer({ value }, method === "frame" ? [(value as Frame).pixels.buffer] : []);
    } catch (error) {
      // Cloning the error itself would drop its own properties, such as `line`.
      const { message, ...details } = error as Error;
      const lacking = message.startsWith(LACKING);
      return { failure: { ...details, message, lacking, crashed: isTrap(error) } };
    }
  },
};

export type Host = typeof host;

export function serve(endpoint?: Endpoint): void {
  // A browser may refuse to hand a worker the page's module. The page then runs the engine itself.
  if (!endpoint) self.onmessageerror = () => reportError(new Error("A message was refused."));
  expose(host, endpoint);
}
