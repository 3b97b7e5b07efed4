// Judges what the reader's own run printed. Text that cannot be judged is rejected, with the reason.
import { expected, isGrid, outcomeOf } from "../answers.js";
import type { Verdict } from "../judge.js";
import { cases } from "../problems/inputs.js";
import type { Problem } from "../problems/problem.js";
import { bareRun, type Input, type Plain, type Remark, type Run } from "../run.js";
import type { Attempt } from "../runner.js";
import { encodedInputs } from "./inputs.js";
import { answersIn } from "./printed.js";
import { HEADING, SECONDS, tagOf } from "./programs.js";

/** What is known of a run besides its input. */
type Result = Partial<Pick<Run, "board" | "returned" | "fault">>;

const answering = ({ signature }: Problem, answer?: Plain): Result =>
  signature.gives === "in-place" ? { board: answer } : { returned: answer };

async function verdictOn(
  problem: Problem,
  inputs: Input[],
  results: Result[],
  remarks: Remark[] = [],
): Promise<Verdict> {
  const failures: Attempt[] = [];
  for (const [index, result] of results.entries()) {
    const input = inputs[index];
    const attempt = { ...bareRun(input), ...result, input, printed: "" };
    if ((await outcomeOf(problem, attempt)) !== "right") failures.push(attempt);
  }
  const tried = results.length;
  const tally = { passed: tried - failures.length, tried, total: inputs.length, remarks };
  const [failure] = failures;
  if (!failure) return { verdict: "right", ...tally };
  const verdict = await outcomeOf(problem, failure);
  return { verdict, ...tally, failure, expected: await expected(problem, failure.input) };
}

/** One of the forms that programs.ts describes, after its number. Undefined if it is cut off. */
function resultOf(text: string, right: Result, lines: number): Result | undefined {
  if (text.startsWith("+")) return right;
  if (text.startsWith("?")) {
    return { fault: { kind: "slow", message: `Stopped after ${SECONDS} seconds.` } };
  }
  const [, line, message] = /^!(-?\d+) (.*)/.exec(text) ?? [];
  if (message !== undefined) {
    const own = Number(line) >= 1 && Number(line) <= lines ? Number(line) : undefined;
    return { fault: { kind: "error", message: message.trim(), line: own } };
  }
  // A terminal may have broken a long line.
  const [, json] = /^=(.*?);;/.exec(text.replace(/[\r\n]/g, "")) ?? [];
  try {
    const [board, returned]: Plain[] = JSON.parse(json);
    return { ...(board !== null && { board }), returned: returned ?? undefined };
  } catch {
    return undefined;
  }
}

/** What a runtime or a shell says as it ends a program, the most telling first. */
const CRASHES = [
  /.*(?:stack ?overflow|overflowed its stack|out ?of ?memory|memory allocation).*/i,
  /.*(?:exception|fatal|panic|segmentation fault|bus error|abort|\bkilled\b|\bSIG[A-Z]+\b).*/i,
];
const crashIn = (text: string) => CRASHES.map((sign) => sign.exec(text)?.[0].trim()).find(Boolean);

/** The output of the program that was made from `code`. */
export async function judgeProgram(
  problem: Problem,
  code: string,
  printed: string,
): Promise<Verdict> {
  const tag = tagOf(problem, code);
  if (!printed.includes(tag)) {
    throw new Error(
      printed.includes(HEADING) || /^@\w+:\d+[+=!?]/m.test(printed)
        ? "This output is from other code than is in the editor. Copy the program again."
        : "This does not start as the program's output does, with a line “Lifegate: …”. If it is a compiler's error, its line numbers are the editor's.",
    );
  }

  // A terminal may hold earlier runs too.
  const lastRun = printed.split(`${HEADING} `).findLast((run) => run.includes(tag))!;
  const pieces = lastRun.split(tag).slice(1);
  const byNumber = new Map(pieces.map((text) => [parseInt(text), text.replace(/^\d+/, "")]));
  const { inputs, smallCount } = await encodedInputs(problem);
  const results: Result[] = [];
  for (const [number, input] of inputs.entries()) {
    const right = answering(problem, await expected(problem, input));
    const result = resultOf(byNumber.get(number) ?? "", right, code.split("\n").length);
    if (!result) break;
    results.push(result);
  }

  if (results.length > smallCount && results.at(-1)!.fault?.kind === "slow") {
    // As in the browser, a solution that is slow on a large board is not wrong.
    const judged = results.slice(0, -1);
    const message = `Not judged on the largest boards: it was stopped after ${SECONDS} seconds.`;
    return verdictOn(problem, inputs.slice(0, judged.length), judged, [{ message }]);
  }
  const verdict = await verdictOn(problem, inputs, results);
  if (verdict.failure || results.length === inputs.length) return verdict;

  // These end a program before it can say which input it was on.
  const message = crashIn(pieces.at(-1)!);
  if (message)
    return verdictOn(problem, inputs, [...results, { fault: { kind: "error", message } }]);
  throw new Error(
    `The output has the first ${results.length} of ${inputs.length} results, all right so far. Either the program was ended there, or not all of it was copied.`,
  );
}

const BEFORE_AND_AFTER =
  "The output has more than one answer for an input, so the last was judged.";

function answers(problem: Problem, printed: string): Plain[] {
  const found = answersIn(problem, printed);
  if (found.length > 0) return found;
  throw new Error(
    problem.signature.gives === "number"
      ? "Found no number in this text. Print each answer on a line of its own."
      : "Found no board in this text. Print it in nested brackets, or one row a line.",
  );
}

/** One answer for each of the problem's inputs, or two boards, before and after. */
export async function judgeAll(problem: Problem, printed: string): Promise<Verdict> {
  const inputs = cases(problem);
  const found = answers(problem, printed).map((answer) => answering(problem, answer));
  if (found.length === inputs.length) return verdictOn(problem, inputs, found);
  if (found.length === 2 * inputs.length) {
    const after = found.filter((_, index) => index % 2 === 1);
    return verdictOn(problem, inputs, after, [{ message: BEFORE_AND_AFTER }]);
  }
  throw new Error(`There are ${inputs.length} inputs, but the output has ${found.length} answers.`);
}

export async function judgeOne(problem: Problem, input: Input, printed: string): Promise<Verdict> {
  const found = answers(problem, printed);
  // A line such as "time: 12" may follow a board.
  const fits = (one: Plain) => isGrid(one) && one[0]?.length === input[0]?.length;
  const last = found.findLast(fits) ?? found.at(-1)!;
  // Boards of one row a line may have nothing between them.
  const isSeveral =
    isGrid(last) &&
    problem.signature.gives !== "cells" &&
    last.length > input.length &&
    last.length % input.length === 0;
  const answer = isSeveral ? last.slice(-input.length) : last;
  const remarks = found.length > 1 || isSeveral ? [{ message: BEFORE_AND_AFTER }] : [];
  return verdictOn(problem, [input], [answering(problem, answer)], remarks);
}
