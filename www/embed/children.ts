// Reads `<lifegate-note>` and `<lifegate-stop>` children. They are data, like `<source>`.
import { TONES } from "../view/notes/draw.js";
import type { Note, Stop } from "../lib/notes.js";
import { oneOf, refuse, tidy } from "./attributes.js";
import { readSwitch, readView } from "./display.js";

const KINDS = ["label", "mark", "arrow", "caption"] as const;
const NEEDED = {
  label: ["x", "y"],
  mark: ["x", "y"],
  arrow: ["x", "y", "toX", "toY"],
  caption: [],
};
const NOTE_NUMBERS = "x y width height toX toY from until size zoom dx dy".split(" ");
const STOP_NUMBERS = ["generation", "pause", "rate", "step"];

export interface ChildNotes {
  notes: Note[];
  tour: Stop[];
}

/** `toX` may be written `to-x` too. */
function attribute(element: Element, key: string): string {
  const dashed = key.replace(/[A-Z]/g, "-$&");
  return tidy(element.getAttribute(key) ?? element.getAttribute(dashed));
}

function numbers(element: Element, keys: string[]): Record<string, number> {
  const given = keys.filter((key) => attribute(element, key));
  const entries = given.map((key) => {
    const number = Number(attribute(element, key));
    return [
      key,
      Number.isFinite(number) ? number : refuse(key, "a number", attribute(element, key)),
    ];
  });
  return Object.fromEntries(entries);
}

/** As in the rest of a page, runs of spaces and line breaks are one space. */
const wordsIn = (element: Element): string | undefined =>
  element.textContent.replace(/[ \t\r\n]+/g, " ").trim() || undefined;

function readNote(element: Element): Note {
  const kind = oneOf("kind", attribute(element, "kind"), KINDS) ?? "label";
  const missing = NEEDED[kind].filter((key) => !attribute(element, key));
  if (missing.length > 0) throw new RangeError(`It needs ${missing.join(" and ")}.`);
  const colour = attribute(element, "colour") || attribute(element, "color") || undefined;
  if (colour && !TONES.some((tone) => tone === colour) && !CSS.supports("color", colour))
    refuse("colour", `a CSS colour or one of ${TONES.join(", ")}`, colour);
  return {
    kind,
    ...numbers(element, NOTE_NUMBERS),
    text: wordsIn(element) ?? (attribute(element, "text") || undefined),
    colour,
  };
}

function readStop(element: Element): Stop {
  if (!attribute(element, "generation")) throw new RangeError("It needs a generation.");
  return {
    ...(numbers(element, STOP_NUMBERS) as Pick<Stop, "generation">),
    view: readView(element.getAttribute("view")),
    follow: readSwitch("follow", element.getAttribute("follow")),
    caption: wordsIn(element),
  };
}

function readAll<T>(parent: Element, tag: string, read: (element: Element) => T): T[] {
  return [...parent.querySelectorAll(`${tag}:not([hidden])`)].map((element, index) => {
    try {
      return read(element);
    } catch (cause) {
      throw new RangeError(`<${tag}> ${index + 1}: ${(cause as Error).message}`, { cause });
    }
  });
}

export const readNotes = (parent: Element): Note[] => readAll(parent, "lifegate-note", readNote);

export function readChildren(board: Element): ChildNotes {
  return { notes: readNotes(board), tour: readAll(board, "lifegate-stop", readStop) };
}
