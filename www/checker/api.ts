// What `<lifegate-checker>` gives to a page's script.
import type { Matrix } from "../lessons/matrix.js";
import { answerOf, type Runner, type Verdict } from "./judge.js";
import { expected, type Problem } from "./problems.js";
import { CodeError, count } from "./run.js";
import { trace } from "./trace.js";
import type { CheckResult, TraceResult } from "./types.js";

const MOST_SIDE = 250;
const MOST_STEPS = 2_000_000;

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

export async function traceOnce(
  problem: Problem,
  run: Runner,
  matrix: Matrix,
): Promise<TraceResult> {
  // The engine says what is wrong with a board that is not one of this problem's.
  expected(problem, matrix);
  const sides = [matrix.length, matrix[0]?.length ?? 0];
  if (sides.some((side) => side < 1 || side > MOST_SIDE)) {
    throw new RangeError(`A board to trace has from 1 to ${MOST_SIDE} rows and columns.`);
  }
  const traced = await trace(
    run,
    matrix.map((row) => [...row]),
    MOST_STEPS,
  );
  const { steps, fault, whole } = traced;
  if (fault?.early) throw new CodeError(fault.message, fault.line);
  const cut = whole ? undefined : `Only the first ${count(MOST_STEPS)} steps were kept.`;
  const message = fault?.message ?? cut;
  return {
    output: answerOf(problem, traced),
    steps,
    ...(message && { message, line: fault?.line }),
  };
}
