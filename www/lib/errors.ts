// Every error that the library throws has a `code`. The crate's are made in crate/src/base/error.rs.
import type { ErrorCode as EngineErrorCode } from "../../crate/pkg/lifegate.js";

/** `"unsupported"`: the browser, or this release, lacks what is needed. */
export type ErrorCode = EngineErrorCode | "unsupported";

/** One way to settle an error: call again with these options added. */
export interface Choice {
  /** A few words, fit for a button. */
  label: string;
  options: Record<string, unknown>;
}

export interface LifegateError extends Error {
  code: ErrorCode;
  /** The message without its advice on options, for a page that offers the choices as buttons. */
  reason?: string;
  /** Where in a text it is, from 1. */
  line?: number;
  column?: number;
  choices?: Choice[];
  /** The layers of a level, of which one must be chosen. */
  layers?: string[];
  /** The name of the rule whose `.rule` file is needed. */
  missingRule?: string;
  /** The rule file, tileset or template that is needed. */
  missingFile?: string;
}

/** @internal */
export const failure = (code: ErrorCode, message: string, options?: ErrorOptions): LifegateError =>
  Object.assign(new Error(message, options), { code });

/** @internal An argument is of the wrong type. */
export const typeError = (message: string): LifegateError =>
  Object.assign(new TypeError(message), { code: "invalid" as const });

/** @internal An argument is out of range. */
export const rangeError = (message: string, code: ErrorCode = "invalid"): LifegateError =>
  Object.assign(new RangeError(message), { code });
