// Measures a solution on growing boards, beside the usual way of solving the problem.
import { build, GATE, type Matrix, randomMatrix } from "../lessons/matrix.js";
import { INF } from "../lib/index.js";
import { type Outcome, outcomeOf, type Runner } from "./judge.js";
import type { Problem } from "./problems.js";
import { count } from "./run.js";

export interface Counts {
  reads: number;
  writes: number;
}

/** One run on a square board. Unless it is `right`, its counts go only as far as the run did. */
export interface Sample extends Counts {
  side: number;
  gates: number;
  outcome: Outcome;
  /** What went wrong, if the outcome is `error`. */
  message?: string;
  effort: number;
  heat: number[];
  usual: Counts;
}

export interface Work {
  bySize: Sample[];
  byGates: Sample[];
}

const SIDES = [8, 16, 24, 32, 48, 64];
const SIZE_LIMIT = 3_000_000;
export const GATES_SIDE = 16;
const GATE_COUNTS = [1, 4, 8, 16, 32, 64];
const GATES_LIMIT = 600_000;
/** A solution is wasteful if it does this many times the usual work, or the work per cell grows so. */
const WASTE = 4;

/** A board without walls. A board with more gates has all those of one with fewer. */
export function openRooms(side: number, gates: number): Matrix {
  const scramble = (cell: number) => {
    const mixed = Math.imul(cell + 1, 0x9e3779b1);
    return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0;
  };
  const cells = Array.from({ length: side * side }, (_, cell) => cell);
  const chosen = new Set(cells.sort((a, b) => scramble(a) - scramble(b)).slice(0, gates));
  return build(side, side, (x, y) => (chosen.has(y * side + x) ? GATE : INF));
}

export const usualName = ({ id }: Problem): string => (id === "life" ? "Two passes" : "One queue");

/** What the usual solution does on a square board without walls. */
export function usualCounts({ id }: Problem, side: number, gates: number): Counts {
  const cells = side * side;
  const straight = 4 * side * (side - 1);
  const diagonal = 4 * (side - 1) * (side - 1);
  // Each pass reads and writes every cell, and the first reads its neighbours too.
  if (id === "life") return { reads: 2 * cells + straight + diagonal, writes: 2 * cells };
  // Every cell is read in the search for gates, as it leaves the queue, and from each neighbour.
  return { reads: 2 * cells + straight, writes: cells - gates };
}

/** Gives all that is known so far after each run. */
export async function* measure(problem: Problem, run: Runner): AsyncGenerator<Work> {
  async function sample(side: number, gates: number, limit: number): Promise<Sample> {
    const board =
      problem.id === "life" ? randomMatrix("life", side, side, side) : openRooms(side, gates);
    const attempt = await run(board, { limit, fresh: true });
    const { reads, writes, effort, heat, fault } = attempt;
    const outcome = outcomeOf(problem, attempt);
    const usual = usualCounts(problem, side, gates);
    return { side, gates, outcome, message: fault?.message, reads, writes, effort, heat, usual };
  }

  const bySize: Sample[] = [];
  const byGates: Sample[] = [];
  for (const side of SIDES) {
    const last = await sample(side, problem.id === "life" ? 0 : (side * side) / 32 - 1, SIZE_LIMIT);
    bySize.push(last);
    yield { bySize: [...bySize], byGates: [] };
    if (last.outcome !== "right") break;
  }
  for (const gates of problem.id === "gates" ? GATE_COUNTS : []) {
    byGates.push(await sample(GATES_SIDE, gates, GATES_LIMIT));
    yield { bySize, byGates: [...byGates] };
  }
}

export function boardName({ side, gates }: Sample): string {
  const holding = gates ? ` with ${gates} ${gates === 1 ? "gate" : "gates"}` : "";
  return `${side === 8 ? "an" : "a"} ${side}×${side} board${holding}`;
}

export interface Assessment {
  /** The solution's own numbers, in a sentence or two. */
  text: string;
  wasteful: boolean;
  /** It gave a wrong answer or an error on one of these boards, which are larger than the judge's. */
  failsBeyond: boolean;
}

export function assess(problem: Problem, { bySize }: Work): Assessment {
  const last = bySize.at(-1)!;
  const largest = bySize.findLast(({ outcome }) => outcome === "right");
  const spell = ({ reads, writes }: Counts) => `${count(reads)} reads and ${count(writes)} writes`;
  const compare = (one: Sample) =>
    `${spell(one)}. ${usualName(problem)} ${problem.id === "life" ? "make" : "makes"} ${spell(one.usual)}.`;
  if (last.outcome === "slow") {
    return {
      wasteful: true,
      failsBeyond: false,
      text: `On ${boardName(last)} it had to be stopped, after ${compare(last)}`,
    };
  }

  const trouble = last.outcome === "wrong" ? "its answer is wrong." : `it fails: ${last.message}`;
  const failsBeyond = last !== largest;
  const beyond = failsBeyond ? ` On ${boardName(last)}, ${trouble}` : "";
  if (!largest) return { wasteful: false, failsBeyond, text: beyond.trim() };

  const total = ({ reads, writes }: Counts) => reads + writes;
  const perCell = ({ effort, side }: Sample) => effort / side ** 2;
  const isHeavy = total(largest) >= WASTE * total(largest.usual);
  const growth = perCell(largest) / perCell(bySize[0]);
  const hidden =
    growth >= WASTE && !isHeavy
      ? ` But with its loops and calls it takes ${count(largest.effort)} steps, which for each cell is ${Math.round(growth)} times as many as on 8×8.`
      : "";
  const text = `On ${boardName(largest)} it makes ${compare(largest)}${hidden}${beyond}`;
  return { wasteful: isHeavy || growth >= WASTE, failsBeyond, text };
}
