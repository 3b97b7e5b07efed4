// Reads `<lifegate-note>` and `<lifegate-stop>` children. They are data, like `<source>`.
import { TONES } from "../view/notes/draw.js";
import { refuse } from "../lib/check.js";
import { rangeError } from "../lib/errors.js";
import type { Note, Stop } from "../lib/notes.js";
import { readChoice, tidy } from "./attributes.js";
import { numbersIn, readSwitch, readView, readWavefront } from "./display.js";

const KINDS = ["label", "mark", "arrow", "caption", "polygon"] as const;
const NEEDED = {
  label: ["x", "y"],
  mark: ["x", "y"],
  arrow: ["x", "y", "toX", "toY"],
  caption: [],
  polygon: ["x", "y", "points"],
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

function readPoints(text: string): Note["points"] {
  if (!text) return undefined;
  const all = numbersIn(text);
  if (all.length % 2 || !all.every(Number.isFinite)) refuse("points", "a list of x,y", text);
  return Array.from({ length: all.length / 2 }, (_, index) => [all[2 * index], all[2 * index + 1]]);
}

/** As in the rest of a page, runs of spaces and line breaks are one space. */
const wordsIn = (element: Element): string | undefined =>
  element.textContent.replace(/[ \t\r\n]+/g, " ").trim() || undefined;

function readNote(element: Element): Note {
  const kind = readChoice("kind", attribute(element, "kind"), KINDS) ?? "label";
  const missing = NEEDED[kind].filter((key) => !attribute(element, key));
  if (missing.length > 0) throw rangeError(`It needs ${missing.join(" and ")}.`);
  const colour = attribute(element, "colour") || attribute(element, "color") || undefined;
  if (colour && !TONES.some((tone) => tone === colour) && !CSS.supports("color", colour))
    refuse("colour", `a CSS colour or one of ${TONES.join(", ")}`, colour);
  return {
    kind,
    ...numbers(element, NOTE_NUMBERS),
    points: readPoints(attribute(element, "points")),
    text: wordsIn(element) ?? (attribute(element, "text") || undefined),
    colour,
  };
}

function readStop(element: Element): Stop {
  if (!attribute(element, "generation")) throw rangeError("It needs a generation.");
  const wavefront = readWavefront(element.getAttribute("wavefront"));
  return {
    ...(numbers(element, STOP_NUMBERS) as Pick<Stop, "generation">),
    view: readView(element.getAttribute("view")),
    follow: readSwitch("follow", element.getAttribute("follow")),
    wavefront: wavefront === Infinity ? undefined : wavefront,
    caption: wordsIn(element),
  };
}

function readAll<T>(parent: Element, tag: string, read: (element: Element) => T): T[] {
  return [...parent.querySelectorAll(`${tag}:not([hidden])`)].map((element, index) => {
    try {
      return read(element);
    } catch (cause) {
      throw rangeError(`<${tag}> ${index + 1}: ${(cause as Error).message}`);
    }
  });
}

export const readNotes = (parent: Element): Note[] => readAll(parent, "lifegate-note", readNote);

export function readChildren(board: Element): ChildNotes {
  return { notes: readNotes(board), tour: readAll(board, "lifegate-stop", readStop) };
}
