// Says where a wrong answer came from. Each finding is a fact of the recording or of the output,
// and a cause is named only after an experiment has proved it.
import { answerOf, expected, isGrid } from "../answers.js";
import type { Problem } from "../problems/problem.js";
import { record, type Recorded } from "../record.js";
import type { Input } from "../run.js";
import type { Runner } from "../runner.js";
import { blame } from "./blame.js";
import { notInPlace, overwritten, sharedRows, wrongType } from "./copies.js";
import { Evidence } from "./evidence.js";
import {
  areRight,
  attemptAll,
  type Inquiry,
  type Proving,
  provingBoard,
  sampleOf,
} from "./experiment.js";
import type { Finding } from "./finding.js";
import { describeOutput } from "./output.js";
import { levelSize, oneSource, queuedTwice, stack } from "./search.js";

export type { Finding };

/** A shallow copy also leads to reads of overwritten cells, so the narrower causes come first. */
const CAUSES = [
  notInPlace,
  wrongType,
  sharedRows,
  overwritten,
  stack,
  levelSize,
  oneSource,
  queuedTwice,
];
const PROVING_STEPS = 30_000;

async function causeOf(inquiry: Inquiry): Promise<Finding | undefined> {
  for (const search of CAUSES) {
    const found = await search(inquiry);
    if (found) return found;
  }
  return undefined;
}

async function provingRun(problem: Problem, runner: Runner): Promise<Proving | undefined> {
  const input = provingBoard(problem);
  const [run, want] = [await record(runner, input, PROVING_STEPS), await expected(problem, input)];
  const isWhole = !run.fault && !run.recording.cut;
  return isWhole && isGrid(want) ? { evidence: new Evidence(problem, run), want } : undefined;
}

/** What there is to say of a recorded run that failed, the most telling first. */
export async function diagnose(
  problem: Problem,
  runner: Runner,
  run: Recorded,
): Promise<Finding[]> {
  const [got, want] = [answerOf(problem, run), await expected(problem, run.input)];
  if (want === undefined || run.killed || run.fault?.kind === "error") return [];
  const facts = run.fault ? [] : describeOutput(problem, run.input, got, want);
  if (run.recording.events.length === 0) return facts;

  const evidence = new Evidence(problem, run);
  const isCuredBy = async (code: string) =>
    areRight(
      problem,
      await attemptAll(runner.variant({ code }), [run.input, ...sampleOf(problem)]),
    );
  const { gives } = problem.signature;
  const hasGrid = gives === "in-place" || gives === "grid";
  const proving = hasGrid && !run.fault ? await provingRun(problem, runner) : undefined;
  const cause = await causeOf({ problem, runner, evidence, proving, isCuredBy });
  const found = cause ? [cause] : [];
  if (run.fault || run.recording.cut) return [...found, ...facts];

  if (!hasGrid) {
    return [...found, { ...facts[0], step: evidence.last, label: "Go to the return" }];
  }
  const blamed = blame(evidence, got ?? null, want, proving);
  return [...found, ...(blamed ? [blamed] : facts)];
}

/** Why a right solution does so much on this input, if queueing each cell once halves its work. */
export async function whyWasteful(problem: Problem, runner: Runner, input: Input) {
  const run = await record(runner, input, PROVING_STEPS);
  async function isCuredBy(code: string): Promise<boolean> {
    const attempts = await attemptAll(runner.variant({ code }), [input, ...sampleOf(problem)]);
    return (await areRight(problem, attempts)) && attempts[0].effort < run.effort / 2;
  }
  return queuedTwice({ problem, runner, evidence: new Evidence(problem, run), isCuredBy });
}
