// `exercise="next"`: which cells are alive in the next generation?
import { describeSurface } from "../../view/describe.js";
import type { Point, Status } from "../../worker/commands.js";
import type { RemoteBoard } from "../../client/remote-board.js";
import { many } from "../../lessons/words.js";
import type { Rect } from "../../lib/options.js";
import { cellsOf } from "../cells.js";
import { ALIVE, reportsOn, withCopy, type Blank, type Question } from "./question.js";

const CONWAY = "B3/S23";
/** Rules in which the count of the eight neighbours on show is all that matters. */
const COUNTING = /^B[1-8]*\/S\d*$/;

function fate(alive: boolean, lives: boolean): string {
  if (alive) return lives ? "lives on" : "dies";
  return lives ? "is born" : "stays dead";
}

function conwaysClause(alive: boolean, count: number): string {
  if (!alive) return count === 3 ? "exactly three" : "not three";
  if (count < 2) return "fewer than two";
  return count > 3 ? "more than three" : "two or three";
}

function reason(rule: string, alive: boolean, lives: boolean, count: number): string {
  const state = alive ? "Alive" : "Dead";
  const outcome = fate(alive, lives);
  if (!COUNTING.test(rule))
    return `${state} now. Among these neighbours, it ${outcome} in ${rule}.`;
  const seen = `${state} now, with ${many(count, "live neighbour")}`;
  if (rule !== CONWAY) return `${seen}, so it ${outcome} in ${rule}.`;
  return `${seen}: ${conwaysClause(alive, count)}, so it ${outcome}.`;
}

function edgesOf(status: Status): string {
  if (status.edges === "wrap") return " The edges wrap round.";
  const surface = describeSurface(status);
  return surface ? ` The board is a ${surface}.` : "";
}

export async function askNext(board: RemoteBoard, area: Rect): Promise<Question> {
  const { status } = board;
  const cells = cellsOf(area);
  const now = await reportsOn(board, cells);
  const next = await withCopy(board, async (copy) => {
    const target = status.generation + 1n;
    while (copy.status.generation < target) await copy.advance(target, false);
    return reportsOn(copy, cells);
  });

  function blank(cell: Point, index: number): Blank {
    const { kind, neighbours } = now[index] ?? {};
    if (!kind || kind === "wall" || kind === "gate")
      return { ...cell, says: kind ?? "off the board" };
    const alive = kind === "live";
    const lives = next[index]!.kind === "live";
    const answer = lives ? ALIVE : "";
    return {
      ...cell,
      says: alive ? "alive now" : "dead now",
      answer,
      fault: (entry) =>
        entry === answer ? "" : reason(status.rule, alive, lives, neighbours ?? 0),
    };
  }

  const rule = status.rule === CONWAY ? "" : ` The rule is ${status.rule}.`;
  return {
    kind: "next",
    prompt: `The faded squares are alive now. Put a dot on every cell that is alive in the next generation.${rule}${edgesOf(status)}`,
    area,
    blanks: cells.map(blank),
  };
}
