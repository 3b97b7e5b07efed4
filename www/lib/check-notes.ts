// Checks the shape of notes and stops. The engine checks their values.
import { flag, oneOf, real, text } from "./check.js";
import { typeError } from "./errors.js";
import type { Note, Stop, View } from "./notes.js";
import { checkOptions } from "./check-options.js";

type Check = (name: string, value: unknown) => unknown;

const number: Check = (name, value) => real(name, value, -(2 ** 53), 2 ** 53);
const numbers = (...keys: string[]): Record<string, Check> =>
  Object.fromEntries(keys.map((key) => [key, number]));

/** A copy with only the keys of `checks`. Those that are `required` are checked even if missing. */
function record<Shape>(
  checks: Record<string, Check>,
  required: string[],
): (name: string, value: unknown) => Shape {
  return (name, value) => {
    if (typeof value !== "object" || value === null) throw typeError(`${name} must be an object.`);
    checkOptions(name.replace(/\[\d+\]/, ""), value, Object.keys(checks));
    const given = value as Record<string, unknown>;
    const keys = Object.keys(checks).filter(
      (key) => required.includes(key) || (given[key] ?? null) !== null,
    );
    return Object.fromEntries(
      keys.map((key) => [key, checks[key](`${name}.${key}`, given[key])]),
    ) as Shape;
  };
}

const SIDES = ["x", "y", "width", "height"];

const view = record<View>(numbers(...SIDES, "zoom"), SIDES);

function point(name: string, value: unknown): unknown[] {
  const numbers = list(name, value, number);
  if (numbers.length !== 2) throw typeError(`${name} must be a point, as [x, y].`);
  return numbers;
}

const note = record<Note>(
  {
    kind: (name, kind) => oneOf(name, kind, ["label", "mark", "arrow", "caption", "polygon"]),
    points: (name, points) => list(name, points, point),
    text,
    colour: text,
    ...numbers(...SIDES, "toX", "toY", "from", "until", "size", "zoom", "dx", "dy"),
  },
  ["kind"],
);

const stop = record<Stop>(
  {
    view,
    follow: flag,
    caption: text,
    ...numbers("generation", "wavefront", "pause", "rate", "step"),
  },
  ["generation"],
);

function list<Item>(
  name: string,
  value: unknown,
  item: (name: string, value: unknown) => Item,
): Item[] {
  if (!Array.isArray(value)) throw typeError(`${name} must be an array.`);
  return Array.from(value, (one, index) => item(`${name}[${index}]`, one));
}

export const checkNotes = (notes: unknown): Note[] => list("notes", notes, note);
export const checkTour = (tour: unknown): Stop[] => list("tour", tour, stop);
