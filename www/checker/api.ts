// What `<lifegate-checker>` gives to a page's script.
import { answerOf, isGrid } from "./answers.js";
import type { Verdict } from "./judge.js";
import { limitFor } from "./limits.js";
import type { Problem } from "./problems/problem.js";
import { record } from "./record.js";
import { EventIndex } from "./recording/event-index.js";
import { PlainValues } from "./recording/plain-values.js";
import { type Access, CodeError, count, type Input, type Plain } from "./run.js";
import type { Attempt, Runner } from "./runner.js";
import type {
  CheckResult,
  InspectedLine,
  InspectResult,
  MeasureResult,
  TraceResult,
} from "./types.js";
import type { Assessment } from "./work.js";

const MOST_ACCESSES = 2_000_000;
/** Every line lists its variables whole, so a long run on a large board is cut off here. */
const MOST_INSPECTED_VALUES = 20_000_000;

export function summary({ verdict, passed, total, failure }: Verdict): CheckResult {
  const { message, line } = failure?.fault ?? {};
  return {
    verdict,
    passed,
    total,
    ...(failure && !failure.fault?.early && { input: structuredClone(failure.input) }),
    ...(message && { message, line }),
  };
}

export function measured({ memory, wasteful, memoryLine: line }: Assessment): MeasureResult {
  return { memory, wasteful, ...(line && { line }) };
}

/** `cut` says why the list that goes with this stops short, if it does. */
function ending(problem: Problem, attempt: Attempt, cut?: string) {
  const { fault } = attempt;
  if (fault?.early) throw new CodeError(fault.message, fault.line);
  const message = fault?.message ?? cut;
  return {
    output: answerOf(problem, attempt) ?? null,
    ...(message && { message, line: fault?.line }),
  };
}

/**
 * A cell can change where no runner sees it, as in a bulk copy. This adds a write without a line
 * for each such change, so that the steps lead to the final board.
 */
function withUnseenWrites(input: Input, steps: Access[], final: Plain): Access[] {
  const known: Plain[][] = structuredClone(input);
  const all: Access[] = [];
  const notice = (row: number, column: number, value: Plain | undefined) => {
    if (value === undefined || `${known[row][column]}` === `${value}`) return;
    all.push({ kind: "write", row, column, value, line: 0 });
  };
  for (const step of steps) {
    if (step.kind === "read") notice(step.row, step.column, step.value);
    known[step.row][step.column] = step.value;
    all.push(step);
  }
  for (const [row, cells] of isGrid(final) ? input.entries() : []) {
    for (const column of cells.keys()) notice(row, column, (final as Plain[][])[row]?.[column]);
  }
  return all;
}

export async function traceOnce(
  problem: Problem,
  runner: Runner,
  input: Input,
): Promise<TraceResult> {
  const options = { limit: limitFor(input), fresh: true, mostAccesses: MOST_ACCESSES };
  const attempt = await runner.run(input, { ...options, watch: "work" });
  const seen = attempt.accesses?.steps ?? [];
  const isCut = seen.length >= MOST_ACCESSES;
  const isBoard = problem.signature.takes !== "cells";
  const steps = isBoard ? withUnseenWrites(input, seen, isCut ? null : attempt.board) : [];
  return {
    ...ending(
      problem,
      attempt,
      isCut ? `Only the first ${count(MOST_ACCESSES)} steps were kept.` : "",
    ),
    steps: steps.map(({ kind, row, column, value, line }) => {
      return { kind, row, column, value: typeof value === "number" ? value : `${value}`, line };
    }),
  };
}

export async function inspectOnce(
  problem: Problem,
  runner: Runner,
  input: Input,
): Promise<InspectResult> {
  const recorded = await record(runner, input);
  const index = new EventIndex(recorded.recording);
  const values = new PlainValues(index);
  const lines: InspectedLine[] = [];
  // The last step is the state at the end, and not a line.
  const all = index.times.length - 1;
  let listed = 0;
  for (let step = 0; step < all && values.made + listed < MOST_INSPECTED_VALUES; step++) {
    const time = index.times[step];
    const calls = index
      .stackAt(step)
      .slice(1)
      .map(({ name }) => name);
    const variables = index.calls[step]
      .valuesAt(time)
      .map(([name, value]) => [name, values.at(value, time)]);
    lines.push({ line: index.lines[step], calls, variables: Object.fromEntries(variables) });
    listed += calls.length;
  }
  const isCut = recorded.recording.cut || lines.length < all;
  const cut = isCut ? `Only the first ${count(lines.length)} lines were kept.` : "";
  return { ...ending(problem, recorded, cut), lines };
}
