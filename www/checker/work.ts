// Measures a solution's work and memory on growing boards, beside the usual solution's work.
import { many } from "../lessons/words.js";
import { expected, type Outcome, outcomeOf } from "./answers.js";
import { whyWasteful } from "./diagnosis/index.js";
import { isTooMuch } from "./judge.js";
import {
  describeMemory,
  type Growth,
  growthOf,
  growthOfFixed,
  isInDoubt,
  type Weighing,
} from "./memory.js";
import { seeded, withSources } from "./problems/boards.js";
import type { Problem } from "./problems/problem.js";
import { count, type Input } from "./run.js";
import type { Attempt, Runner } from "./runner.js";

export interface Counts {
  reads: number;
  writes: number;
  effort: number;
}

/** One run on a square board. Unless it is `right`, its counts go only as far as the run did. */
export interface Sample extends Counts {
  side: number;
  /** How many cells a search starts from, or 0. */
  sources: number;
  outcome: Outcome;
  /** What went wrong, if the outcome is `error`. */
  message?: string;
  heat: number[];
  usual?: Counts;
}

export interface Assessment {
  /** The solution's own work, in a sentence or two. */
  text: string;
  wasteful: boolean;
  /** It gave a wrong answer or an error on one of these boards, which the judge does not try. */
  failsBeyond: boolean;
  memory: Growth;
  memoryText: string;
  /** The line that allocates most of it. */
  memoryLine?: number;
  /** It copies the board, where the problem asks for constant memory. */
  tooMuchMemory: boolean;
}

export interface Work {
  bySize: Sample[];
  bySources: Sample[];
  /** It comes last. */
  assessment?: Assessment;
}

const SIDES = [8, 16, 32, 64];
const SOURCES_SIDE = 16;
const SOURCE_COUNTS = [1, 4, 16, 64];
const MEMORY_SIDES = [4, 8, 16, 32, 64];
const DECIDING_SIDE = 128;
/** Work is wasteful at this many times the usual, or if the work for each cell grows so. */
const WASTE = 4;

/** The usual solutions take from 2 to 15 steps for each cell. */
const limitAt = (side: number) => Math.min(50_000 + 120 * side ** 2, 800_000);

/** Where a search has many sources, one cell in `spread` is a source. */
function costlyInput(problem: Problem, side: number, spread: number): Input {
  const { costly, source, kinds, generate } = problem;
  if (costly) return costly(side);
  if (source === undefined) return generate!(side, side, seeded(1));
  return withSources(side, Math.max(side ** 2 / spread - 1, 1), source, kinds[0].value);
}

const countsOf = ({ signature }: Problem, { accesses, effort }: Attempt): Counts => {
  const { reads = 0, writes = 0 } = (signature.takes !== "cells" && accesses) || {};
  return { reads, writes, effort };
};

/** Solutions rely on the limits, so past them a failure is no fault. */
const isPromised = ({ limits }: Problem, side: number) => side <= limits.rows;

async function sample(problem: Problem, runners: Runner[], input: Input, side: number) {
  if ((await expected(problem, input)) === undefined) return undefined;
  const options = { limit: limitAt(side), fresh: true, watch: "work" } as const;
  const [own, usual] = await Promise.all(runners.map((runner) => runner.run(input, options)));
  const outcome = await outcomeOf(problem, own);
  const fails = outcome === "wrong" || outcome === "error";
  // An author's reference may itself be costly, and then the board shows nothing.
  if (usual?.fault) return undefined;
  if (fails && (isTooMuch(own) || !isPromised(problem, side))) return undefined;
  const measured: Sample = {
    ...countsOf(problem, own),
    side,
    sources: input.flat().filter((cell) => cell === problem.source).length,
    outcome,
    message: own.fault?.message,
    heat: problem.signature.takes === "cells" ? [] : (own.accesses?.heat ?? []),
    usual: usual && countsOf(problem, usual),
  };
  return measured;
}

async function weigh(problem: Problem, runner: Runner) {
  const all: Weighing[] = [];
  for (const side of [...MEMORY_SIDES, DECIDING_SIDE]) {
    if (side === DECIDING_SIDE && !isInDoubt(all)) break;
    const input = costlyInput(problem, side, 4);
    const run = await runner.run(input, { limit: limitAt(side), fresh: true, watch: "memory" });
    const isRight = (await outcomeOf(problem, run)) === "right";
    if (run.memory && (isRight || isTooMuch(run))) {
      all.push({ ...run.memory, side, isPartial: !isRight });
    }
    if (isRight) continue;
    const last = all.at(-1);
    const isFixed = !isTooMuch(run) && !isPromised(problem, side) && growthOf(all) === "constant";
    if (last && isFixed && runner.language === "cpp") {
      return { growth: growthOfFixed(problem, last), last };
    }
    break;
  }
  if (all.length < 3) throw new Error("It could not be measured: it fails on too many boards.");
  return { growth: growthOf(all), last: all.at(-1)! };
}

function boardName({ kinds, source }: Problem, { side, sources }: Sample): string {
  const kind = kinds.find(({ value }) => value === source);
  const holding = kind ? ` with ${many(sources, `${kind.name} cell`)}` : "";
  return `${side === 8 ? "an" : "a"} ${side}×${side} board${holding}`;
}

const total = ({ reads, writes, effort }: Counts) => reads + writes || effort;
/** How many times the usual work it is. */
const excess = (one: Sample) => (one.usual ? total(one) / total(one.usual) : 1);

function compared(problem: Problem, one: Sample): string {
  const spell = ({ reads, writes, effort }: Counts) =>
    reads + writes ? `${count(reads)} reads and ${count(writes)} writes` : `${count(effort)} steps`;
  const usual = one.usual && ` The usual way, “${problem.usual?.name}”, makes ${spell(one.usual)}.`;
  return `${spell(one)}.${usual ?? ""}`;
}

function assessWork(problem: Problem, { bySize, bySources }: Work) {
  const last = bySize.at(-1);
  const right = bySize.filter(({ outcome }) => outcome === "right");
  const largest = right.at(-1);
  if (!last)
    return { wasteful: false, failsBeyond: false, text: "Its work could not be measured." };
  const stopped = [last, ...bySources].find(({ outcome }) => outcome === "slow");
  if (stopped) {
    const text = `On ${boardName(problem, stopped)} it had to be stopped, after ${compared(problem, stopped)}`;
    return { wasteful: true, failsBeyond: false, text };
  }

  const trouble = last.outcome === "wrong" ? "its answer is wrong." : `it fails: ${last.message}`;
  const failsBeyond = last !== largest;
  const beyond = failsBeyond ? ` On ${boardName(problem, last)}, ${trouble}` : "";
  if (!largest) return { wasteful: false, failsBeyond, text: beyond.trim() };

  // Union-find makes several times the usual accesses at every size, and is not wasteful.
  const isHeavy =
    excess(largest) >= WASTE && excess(largest) >= 1.5 * excess(right.at(-3) ?? right[0]);
  const perCell = (effort = 0, side = 1) => Math.max(effort / side ** 2, 1);
  const growthOfEffort = (effortOf: (one: Sample) => number | undefined) =>
    perCell(effortOf(largest), largest.side) / perCell(effortOf(right[0]), right[0].side);
  const growth = growthOfEffort(({ effort }) => effort);
  const usualGrowth = growthOfEffort(({ usual }) => usual?.effort);
  const isGrowing = growth >= WASTE * Math.max(usualGrowth, 1);
  const hidden =
    isGrowing && !isHeavy
      ? ` But with its loops and calls it takes ${count(largest.effort)} steps, which for each cell is ${Math.round(growth)} times as many as on 8×8.`
      : "";
  const text = `On ${boardName(problem, largest)} it makes ${compared(problem, largest)}${hidden}${beyond}`;
  return { wasteful: isHeavy || isGrowing, failsBeyond, text };
}

/** Gives all that is known so far after each run. */
export async function* measure(
  problem: Problem,
  runner: Runner,
  usual?: Runner,
): AsyncGenerator<Work> {
  const { source, kinds, generate } = problem;
  if (!generate) throw new Error("This problem has only its examples, so nothing is measured.");
  const runners = usual ? [runner, usual] : [runner];
  const bySize: Sample[] = [];
  const bySources: Sample[] = [];
  const soFar = () => ({ bySize: [...bySize], bySources: [...bySources] });

  for (const side of SIDES) {
    const last = await sample(problem, runners, costlyInput(problem, side, 32), side);
    if (!last) break;
    bySize.push(last);
    yield soFar();
    if (last.outcome !== "right" || (bySize.length > 1 && excess(last) > WASTE ** 3)) break;
  }
  for (const sources of source === undefined ? [] : SOURCE_COUNTS) {
    const input = withSources(SOURCES_SIDE, sources, source!, kinds[0].value);
    const last = await sample(problem, runners, input, SOURCES_SIDE);
    if (last) bySources.push(last);
    yield soFar();
  }

  const work = assessWork(problem, soFar());
  const cause = work.wasteful && (await whyWasteful(problem, runner, costlyInput(problem, 8, 32)));
  const { growth, last } = await weigh(problem, runner);
  const assessment = {
    ...work,
    text: cause ? `${work.text} ${cause.message}` : work.text,
    memory: growth,
    memoryText: describeMemory(problem, growth, last),
    memoryLine: growth === "constant" ? undefined : last.line,
    tooMuchMemory: problem.memory === "constant" && growth === "board",
  };
  yield { ...soFar(), assessment };
}
