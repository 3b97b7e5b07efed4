// Argument checks. Wasm would wrap or truncate a bad number without a word, so none gets that far.
import { rangeError } from "./errors.js";

/** How far single-cell coordinates reach on the plane. */
export const REACH = 2 ** 53;

export function refuse(name: string, wanted: string, value: unknown): never {
  const suffix = typeof value === "bigint" ? "n" : "";
  const shown = typeof value === "string" ? `"${value}"` : String(value) + suffix;
  throw rangeError(`${name} must be ${wanted}, not ${shown.slice(0, 40)}.`);
}

const spell = (bound: number): string =>
  Math.abs(bound) === REACH ? `${bound < 0 ? "-" : ""}2^53` : String(bound);

export function integer(name: string, value: unknown, least = -REACH, most = REACH): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  return refuse(name, `a whole number from ${spell(least)} to ${spell(most)}`, value);
}

export function real(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && value >= least && value <= most) return value;
  return refuse(name, `a number from ${spell(least)} to ${spell(most)}`, value);
}

/** A number or a bigint of any size, from zero up. */
export function count(name: string, value: unknown): bigint {
  const whole = typeof value === "bigint" || (typeof value === "number" && Number.isInteger(value));
  if (whole && value >= 0) return BigInt(value);
  return refuse(name, "a whole number from 0 up", value);
}

export function text(name: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(name, "a string", value);
}

export function flag(name: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuse(name, "true or false", value);
}

/** The index of `value` among `choices`. */
export function choice(name: string, value: unknown, choices: readonly unknown[]): number {
  const index = choices.indexOf(value);
  if (index >= 0) return index;
  return refuse(name, `one of ${choices.map((one) => JSON.stringify(one)).join(", ")}`, value);
}

export function oneOf<Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  return choices[choice(name, value, choices)];
}
