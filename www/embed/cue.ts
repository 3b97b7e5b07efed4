// Reads what a `<lifegate-link>` asks of its board.
import type { Point } from "../worker/commands.js";
import { refuse } from "../lib/check.js";
import type { Note } from "../lib/notes.js";
import { Cell, type Rect } from "../lib/options.js";
import { readGeneration, tidy, type AttributeValue } from "./attributes.js";
import { cellsOf } from "./cells.js";
import { readNotes } from "./children.js";
import { numbersIn, readView, readWavefront } from "./display.js";
import type { CellDetail, Cue, LifegateLinkElement } from "./types.js";

const INKS = { empty: Cell.Empty, live: Cell.Live, wall: Cell.Wall, gate: Cell.Gate };
/** Each is an edit of its own. */
const MOST_CELLS = 1000;

/** Cells `x,y` and regions `x,y,width,height`, with spaces or semicolons between them. */
function readPlaces(name: string, value: AttributeValue): Rect[] {
  const places = tidy(value)
    .replace(/\s*,\s*/g, ",")
    .split(/[\s;]+/)
    .filter(Boolean);
  return places.map((place) => {
    const numbers = numbersIn(place);
    const [x, y, width = 1, height = 1] = numbers;
    const whole = [2, 4].includes(numbers.length) && numbers.every(Number.isFinite);
    if (whole && width > 0 && height > 0) return { x, y, width, height };
    return refuse(name, "a list of x,y or x,y,width,height", value);
  });
}

function readCells(link: LifegateLinkElement): CellDetail[] {
  return Object.entries(INKS).flatMap(([name, cell]) => {
    const value = link[name as keyof typeof INKS];
    const places = readPlaces(name, value);
    const count = places.reduce((sum, { width, height }) => sum + width * height, 0);
    if (count > MOST_CELLS) refuse(name, `at most ${MOST_CELLS} cells`, value);
    if (!places.flatMap(Object.values).every(Number.isInteger)) refuse(name, "whole cells", value);
    return places.flatMap(cellsOf).map((at) => ({ ...at, cell }));
  });
}

function readRoute(route: AttributeValue): Point | undefined {
  if (!tidy(route)) return undefined;
  const numbers = numbersIn(tidy(route));
  const [x, y] = numbers;
  const valid = numbers.length === 2 && numbers.every(Number.isInteger);
  return valid ? { x, y } : refuse("route", "a room, as x,y", route);
}

function readStop(stop: AttributeValue): number | undefined {
  if (!tidy(stop)) return undefined;
  return /^[1-9]\d*$/.test(tidy(stop)) ? Number(stop) : refuse("stop", "a number from 1 up", stop);
}

export function readCue(link: LifegateLinkElement): Cue {
  const marks = readPlaces("mark", link.mark).map((place): Note => ({ kind: "mark", ...place }));
  return {
    generation: readGeneration("generation", link.generation),
    cells: readCells(link),
    notes: [...marks, ...readNotes(link)],
    view: readView(link.view),
    wavefront: readWavefront(link.wavefront),
    route: readRoute(link.route),
    show: link.show ?? undefined,
    stop: readStop(link.stop),
    play: link.play,
  };
}
