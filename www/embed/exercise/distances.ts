// `exercise="distances"`: how far is each room from its nearest gate?
import { spellDistance } from "../../view/glyphs.js";
import type { CellReport } from "../../worker/frame.js";
import type { RemoteBoard } from "../../client/remote-board.js";
import { failure } from "../../lib/errors.js";
import type { FillOptions } from "../../lib/fill.js";
import type { Rect } from "../../lib/options.js";
import { cellsOf } from "../cells.js";
import { numberIn, reportsOn, withCopy, type Blank, type Exercise } from "./exercise.js";

/** A distance that is not whole is asked for to one decimal place. */
const ROUNDING = 0.0501;

/** Where a neighbour is drawn, by the step's `y + 1`, then its `x + 1`. */
const SIDES = {
  squares: [
    ["above left", "above", "above right"],
    ["to the left", "", "to the right"],
    ["below left", "below", "below right"],
  ],
  hexagons: [
    ["above left", "above right", "above far right"],
    ["to the left", "", "to the right"],
    ["below far left", "below left", "below right"],
  ],
};

const MOVES = {
  four: "A move goes up, down, left or right.",
  six: "A move goes up, down, left, right, up and left, or down and right.",
  eight: "A move may be diagonal.",
  octile: "A diagonal move costs √2; give one decimal place.",
};

/** How a room's distance follows from that of `next`, the first cell on its way to a gate. */
function derivation(room: CellReport, next: CellReport, sides: string[][]): string {
  const side = sides[next.y - room.y + 1]?.[next.x - room.x + 1] ?? "across the edge";
  const [own, best] = [room.distance!, next.distance!];
  const sum = `${spellDistance(best)} + ${spellDistance(own - best)} = ${spellDistance(own)}`;
  return `Its best neighbour is the ${best === 0 ? "gate" : "room"} ${side}, so it is ${sum}.`;
}

function fault(
  entry: string,
  room: CellReport,
  next: CellReport | null,
  sides: string[][],
): string {
  const typed = numberIn(entry);
  const leftOpen = typed === Infinity;
  if (!next) return leftOpen ? "" : `Not ${entry}. No gate can be reached from here.`;
  if (leftOpen) return "A gate can be reached from here, so this room needs a number.";
  if (Number.isNaN(typed)) return `"${entry}" is not a number.`;
  const distance = room.distance!;
  const slack = Number.isInteger(distance) ? 0 : ROUNDING;
  return Math.abs(typed - distance) <= slack
    ? ""
    : `Not ${entry}. ${derivation(room, next, sides)}`;
}

/** Rooms within `givenTo` of a gate are filled in already. */
export async function askDistances(
  board: RemoteBoard,
  area: Rect,
  options: FillOptions,
  givenTo: number,
): Promise<Exercise> {
  const { hasGates, hexagonal } = board.status;
  if (!hasGates) throw failure("invalid", 'exercise="distances" needs a board with a gate.');
  const blanks = await withCopy(board, async (copy) => {
    await copy.apply({ type: "fill", options });

    async function blank(room: CellReport): Promise<Blank> {
      const { x, y, kind, weight, distance, route } = room;
      if (kind === "gate" || distance === null) return { x, y, says: kind };
      const onward = route && route.length > 2 ? { x: route[2], y: route[3] } : null;
      const next = onward && (await copy.ask("report", onward));
      return {
        x,
        y,
        says: weight > 1 ? `room of weight ${weight}` : "room",
        answer: next ? spellDistance(distance) : "∞",
        given: distance <= givenTo,
        fault: (entry) =>
          fault(entry.trim(), room, next, SIDES[hexagonal ? "hexagons" : "squares"]),
      };
    }

    const rooms = await reportsOn(copy, cellsOf(area));
    return Promise.all(rooms.map((room) => blank(room!)));
  });
  const isPlainHexagon = hexagonal && (options.moves ?? "six") === "six";
  const moves = isPlainHexagon
    ? "A move goes to any of the six neighbours."
    : MOVES[options.moves ?? "four"];
  return {
    takes: "numbers",
    prompt: `Type each room's distance to its nearest gate. ${moves} Leave a room empty if it has no route.`,
    area,
    blanks,
  };
}
