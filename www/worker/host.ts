// The engine's side of the connection: it owns every session of a page.
import { expose, transfer, type Endpoint } from "comlink";
import type { LifegateError } from "../lib/errors.js";
import { start } from "../lib/init.js";
import { compile } from "../lib/unpack.js";
import type { Frame } from "./frame.js";
import { Session } from "./session.js";
import { isTrap } from "./using.js";

export interface Failure extends Partial<LifegateError> {
  message: string;
  /** The wasm trapped, and may have left its memory half written. */
  crashed: boolean;
}

export type Outcome = { value: unknown } | { failure: Failure };

export interface Host {
  compile: typeof compile;
  start: typeof start;
  call(id: number, method: keyof Session, args: unknown[]): Outcome;
}

function perform(session: Session, method: keyof Session, args: unknown[]): Outcome {
  const value: unknown = Reflect.apply(session[method], session, args);
  return transfer({ value }, method === "frame" ? [(value as Frame).pixels.buffer] : []);
}

function failureOf(error: Error): Failure {
  // Cloning the error itself would drop its own properties, such as `line`.
  const { message, ...details } = error;
  return { ...details, message, crashed: isTrap(error) };
}

/** Answers calls: from `port`, or else as a worker. */
export function serve(port?: Endpoint): void {
  const sessions = new Map<number, Session>();
  function call(id: number, method: keyof Session, args: unknown[]): Outcome {
    try {
      const session = sessions.get(id) ?? new Session();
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
