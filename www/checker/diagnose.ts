// Says where a wrong answer came from. Each finding is a fact of the trace or of the output. The
// one cause that is named, reading overwritten cells, is first proved by experiment.
import { GATE, type Matrix, randomMatrix, WALL } from "../lessons/matrix.js";
import { place } from "../lessons/words.js";
import { INF } from "../lib/index.js";
import { answerOf, limitFor, outcomeOf, type Runner, same } from "./judge.js";
import { expected, type Problem } from "./problems.js";
import type { Output, Step } from "./run.js";
import { replay, type Trace, trace } from "./trace.js";

export interface Finding {
  message: string;
  /** Where to see it: how many steps into the trace, and what a button that goes there says. */
  jump?: { position: number; label: string };
}

interface Cell {
  row: number;
  column: number;
}

export const at = ({ row, column }: Cell): string => place({ x: column, y: row });
export const spelled = (value: Step["value"]): string => (value === INF ? "∞" : `${value}`);

const isSameCell = (a: Cell, b: Cell) => a.row === b.row && a.column === b.column;
const isNeighbour = (a: Cell, b: Cell) =>
  Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;

function wrongCells(want: Matrix, got: Output): Cell[] {
  const all = want.flatMap((cells, row) => cells.map((_, column) => ({ row, column })));
  return all.filter(({ row, column }) => want[row][column] !== got[row][column]);
}

/** Why a cell should end as it should. */
function reason(problem: Problem, input: Matrix, cell: Cell): string {
  const start = input[cell.row][cell.column];
  const right = expected(problem, input)[cell.row][cell.column];
  if (problem.id === "life") {
    const around = input.flatMap((cells, row) =>
      cells.filter((_, column) => isNeighbour(cell, { row, column })),
    );
    const live = around.filter(Boolean).length;
    const neighbours = `${live} live ${live === 1 ? "neighbour" : "neighbours"}`;
    return `It starts ${start ? "alive" : "dead"} with ${neighbours}, so it should be ${right}.`;
  }
  if (start === WALL) return "It is a wall, and should stay −1.";
  if (start === GATE) return "It is a gate, and should stay 0.";
  if (right === INF) return `No gate can reach it, so it should stay ${INF}.`;
  return `Its nearest gate is ${right} ${right === 1 ? "step" : "steps"} away.`;
}

function wrongShape(want: Matrix, got: Output): Finding | undefined {
  const [width, height] = [want[0].length, want.length];
  if (got.length === height && got.every((row) => row.length === width)) return undefined;
  return { message: `The shape is wrong: it should be ${height} by ${width}, rows by columns.` };
}

/** What a wrong output shows by itself, without a trace. */
export function readOutput(problem: Problem, input: Matrix, got: Output): Finding[] {
  const want = expected(problem, input);
  const shape = wrongShape(want, got);
  if (shape) return [shape];
  const [cell] = wrongCells(want, got);
  const value = spelled(got[cell.row][cell.column]);
  const findings = [{ message: `${at(cell)} ends as ${value}. ${reason(problem, input, cell)}` }];
  if (same(got, input)) findings.push({ message: "The board came back unchanged." });
  return findings;
}

/** Of the wrong cells, the one whose last write came first. */
function firstWrong(problem: Problem, { input, steps, writes }: Trace, wrong: Cell[]): Finding {
  const lastWrites = wrong.map((cell) =>
    steps.findLastIndex((step) => step.kind === "write" && isSameCell(step, cell)),
  );
  const index = Math.min(...lastWrites.filter((found) => found >= 0));
  const step = steps[index];
  if (!step) {
    const never = writes === 0 ? "Nothing was written to the board that was passed in, so " : "";
    const stays = never ? "stays as it was" : "is never written";
    return { message: `${never}${at(wrong[0])} ${stays}. ${reason(problem, input, wrong[0])}` };
  }
  const who = step.line ? `Line ${step.line} leaves` : "The code leaves";
  return {
    message: `${who} ${spelled(step.value)} in ${at(step)}. ${reason(problem, input, step)}`,
    jump: { position: index + 1, label: "Go to the write" },
  };
}

const isStale = (input: Matrix, { kind, row, column, value }: Step) =>
  kind === "read" && value !== input[row][column];

/** Large and crowded enough that every line which reads a neighbour meets an overwritten one. */
const provingBoard = () => randomMatrix("life", 12, 12, 1, 0.45);
const MOST_SUSPECTS = 12;

/**
 * Lines that read overwritten cells, such that the solution becomes right if they alone are given
 * the old board: on the failing board, and on a large one, which rules out luck.
 */
async function guiltyLines(problem: Problem, run: Runner, input: Matrix): Promise<number[]> {
  const isCured = async (board: Matrix, oldReads: number[]) => {
    const attempt = await run(board, { limit: limitFor(board), fresh: true, oldReads });
    return outcomeOf(problem, attempt) === "right";
  };
  const large = await trace(run, provingBoard(), 20_000);
  if (outcomeOf(problem, large) !== "wrong") return [];
  const stale = large.steps.filter((step) => isStale(large.input, step));
  const suspects = [...new Set(stale.map(({ line }) => line))].slice(0, MOST_SUSPECTS);
  for (let count = 1; count <= suspects.length; count++) {
    const lines = suspects.slice(0, count);
    if (await isCured(large.input, lines)) return (await isCured(input, lines)) ? lines : [];
  }
  return [];
}

async function overwritten(problem: Problem, run: Runner, failed: Trace, wrong: Cell[]) {
  const { input, steps } = failed;
  const isSuspect = (step: Step) =>
    isStale(input, step) && wrong.some((cell) => isNeighbour(cell, step));
  if (!steps.some(isSuspect)) return undefined;
  const lines = await guiltyLines(problem, run, input);
  // A cell that is read on its way to being written is not being read as a neighbour.
  const isForNeighbour = (index: number) => {
    const next = steps.find((step, later) => later > index && step.kind === "write");
    return !next || !isSameCell(next, steps[index]);
  };
  const index = steps.findIndex(
    (step, position) => isSuspect(step) && lines.includes(step.line) && isForNeighbour(position),
  );
  if (index < 0) return undefined;

  const read = steps[index];
  const write = steps
    .slice(0, index)
    .findLast((one) => one.kind === "write" && isSameCell(one, read))!;
  const change = `from ${input[read.row][read.column]} to ${read.value}`;
  const writer = write.line ? `line ${write.line} has overwritten it` : "it has been overwritten";
  return {
    message: `Line ${read.line} reads ${at(read)} after ${writer}, ${change}. That is the cause: given the old values, the same code is right.`,
    jump: { position: index + 1, label: "Go to the read" },
  };
}

/** What there is to say of a traced run that gave a wrong answer, the most telling first. */
export async function diagnose(problem: Problem, run: Runner, failed: Trace): Promise<Finding[]> {
  const got = answerOf(problem, failed);
  const want = expected(problem, failed.input);
  const isInTrace = failed.whole && same(replay(failed, failed.steps.length).board, got);
  if (!isInTrace) return readOutput(problem, failed.input, got);

  const wrong = wrongCells(want, got);
  const cause = problem.id === "life" ? await overwritten(problem, run, failed, wrong) : undefined;
  const first = firstWrong(problem, failed, wrong);
  return cause ? [cause, first] : [first];
}
