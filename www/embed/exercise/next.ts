// `exercise="next"`: which cells are alive in the next generation?
import { describeState, describeSurface } from "../../view/describe.js";
import type { Point, Status } from "../../worker/commands.js";
import type { CellReport } from "../../worker/frame.js";
import type { RemoteBoard } from "../../client/remote-board.js";
import { many } from "../../lessons/words.js";
import type { Rect } from "../../lib/options.js";
import { cellsOf } from "../cells.js";
import { MARKED, reportsOn, withCopy, type Blank, type Exercise } from "./exercise.js";

const CONWAY = "B3/S23";
/** Rules in which the count of the eight neighbours on show is all that matters. */
const COUNTING = /^B[1-8]*\/S\d*$/;
/** Rules in which a cell that dies passes through more states, whatever is around it. */
const GENERATIONS = /^\d*\/\d*\/\d+[HV]?$/;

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

/** Under a rule of many states, a cell that is not empty need not be alive, so states are named. */
function stateReason(status: Status, now: CellReport, next: CellReport): string {
  const { rule } = status;
  const counts = GENERATIONS.test(rule) && now.state <= 1;
  const seen = counts ? `, with ${many(now.neighbours ?? 0, "live neighbour")}` : "";
  const outcome = next.state === now.state ? "stays in" : "goes to";
  return `In ${describeState(now.state, status)} now${seen}. It ${outcome} ${describeState(next.state, status)} in ${rule}.`;
}

function promptFor(status: Status): string {
  const { rule, stateCount } = status;
  const named = rule === CONWAY ? "" : ` The rule is ${rule}.`;
  const first = GENERATIONS.test(rule)
    ? "alive (state 1), and not dying,"
    : `in ${describeState(1, status)}`;
  const task =
    stateCount > 2
      ? `The faded cells are the board now. Mark every cell that is ${first} in the next generation.`
      : "The faded cells are alive now. Mark every cell that is alive in the next generation.";
  return task + named + edgesOf(status);
}

function edgesOf(status: Status): string {
  if (status.edges === "wrap") return " The edges wrap round.";
  const surface = describeSurface(status);
  return surface ? ` The board is a ${surface}.` : "";
}

export async function askNext(board: RemoteBoard, area: Rect): Promise<Exercise> {
  const { status } = board;
  const cells = cellsOf(area);
  const now = await reportsOn(board, cells);
  const next = await withCopy(board, async (copy) => {
    const target = status.generation + 1n;
    while (copy.status.generation < target) await copy.advance(target, false);
    return reportsOn(copy, cells);
  });

  function blank(cell: Point, index: number): Blank {
    const [report, after] = [now[index], next[index]];
    if (!report || !after || report.kind === "wall" || report.kind === "gate")
      return { ...cell, says: report?.kind ?? "off the board" };
    const alive = report.state === 1;
    const lives = after.state === 1;
    const answer = lives ? MARKED : "";
    const [says, why] =
      status.stateCount > 2
        ? [describeState(report.state, status), stateReason(status, report, after)]
        : [alive ? "alive" : "dead", reason(status.rule, alive, lives, report.neighbours ?? 0)];
    return {
      ...cell,
      says: `${says} now`,
      answer,
      fault: (entry) => (entry === answer ? "" : why),
    };
  }

  return { takes: "marks", prompt: promptFor(status), area, blanks: cells.map(blank) };
}
