// Judges what the reader's own run printed. Text that cannot be judged throws, with the reason.
import type { Matrix } from "../../lessons/matrix.js";
import { INF } from "../../lib/index.js";
import { type Attempt, outcomeOf, type Verdict } from "../judge.js";
import { cases, type Problem } from "../problems.js";
import { bareRun, type Fault, type Output, type Remark } from "../run.js";
import { matrices } from "./matrices.js";
import { heading, SECONDS } from "./programs.js";

type Result = Output | Fault;

function verdictOn(problem: Problem, inputs: Matrix[], results: Result[], remarks: Remark[] = []) {
  const attempts = results.map((result, index): Attempt => {
    const input = inputs[index];
    const run = Array.isArray(result) ? bareRun(result) : bareRun(input, result);
    return { ...run, input, printed: "" };
  });
  const failures = attempts.filter((attempt) => outcomeOf(problem, attempt) !== "right");
  const [failure] = failures;
  return {
    verdict: failure ? outcomeOf(problem, failure) : "right",
    passed: attempts.length - failures.length,
    tried: attempts.length,
    total: inputs.length,
    failure,
    remarks,
  } satisfies Verdict;
}

/** The forms that programs.ts describes. A terminal may have broken a long line. */
const RESULT = /#(\d+)(?:=([-\d.,;\s]*)#|!(-?\d+) (.*)|\?)/g;

function resultOf([, , cells, line, message]: RegExpExecArray, lines: number): Result {
  if (message !== undefined) {
    const isOwn = Number(line) >= 1 && Number(line) <= lines;
    return { kind: "error", message: message.trim(), line: isOwn ? Number(line) : undefined };
  }
  if (cells === undefined) return { kind: "slow", message: `Stopped after ${SECONDS} seconds.` };
  const value = (text: string) => (text === "." ? INF : Number(text));
  const rows = cells.replace(/\s/g, "").split(";").slice(0, -1);
  return rows.map((row) => row.split(",").slice(0, -1).map(value));
}

/** The output of the program that was made from `code`. */
export function judgeProgram(problem: Problem, code: string, printed: string): Verdict {
  // A terminal may hold earlier runs too.
  const headings = [...printed.matchAll(/Lifegate (?:life|gates) \w+/g)];
  const last = headings.at(-1);
  if (!last) {
    throw new Error(
      "This does not start as the program's output does, with a line “Lifegate …”. If it is a compiler's error, its line numbers are the editor's.",
    );
  }
  if (last[0] !== heading(problem, code)) {
    throw new Error(
      "This output is from other code than is in the editor. Copy the program again.",
    );
  }

  const inputs = cases(problem);
  const found = new Map(
    [...printed.slice(last.index).matchAll(RESULT)].map((one) => [+one[1], one]),
  );
  const results: Result[] = [];
  while (results.length < inputs.length && found.has(results.length)) {
    results.push(resultOf(found.get(results.length)!, code.split("\n").length));
  }
  const verdict = verdictOn(problem, inputs, results);
  if (verdict.failure || results.length === inputs.length) return verdict;

  // These end a program before it can say which board it was on.
  const [crash] =
    /.*(?:stack overflow|overflowed its stack|StackOverflow|segmentation fault|out of memory|memory allocation).*/i.exec(
      printed,
    ) ?? [];
  if (crash)
    return verdictOn(problem, inputs, [...results, { kind: "error", message: crash.trim() }]);
  throw new Error(
    `The output stops after ${results.length} of ${inputs.length} boards, all right so far. Either the program was ended there, or not all of it was copied.`,
  );
}

const BEFORE_AND_AFTER = "The output has more than one board for an input, so the last was judged.";
const NO_BOARD = "Found no board in this text. Print it in nested brackets, or one row a line.";

/** One matrix for each of the problem's inputs, or two, before and after. */
export function judgeAll(problem: Problem, printed: string): Verdict {
  const inputs = cases(problem);
  const found = matrices(printed);
  if (found.length === inputs.length) return verdictOn(problem, inputs, found);
  if (found.length === 2 * inputs.length) {
    const after = found.filter((_, index) => index % 2 === 1);
    return verdictOn(problem, inputs, after, [{ message: BEFORE_AND_AFTER }]);
  }
  if (found.length === 0) throw new Error(NO_BOARD);
  throw new Error(`There are ${inputs.length} inputs, but the output has ${found.length} boards.`);
}

export function judgeOne(problem: Problem, input: Matrix, printed: string): Verdict {
  const found = matrices(printed);
  // A line such as "time: 12" may follow the board.
  const last = found.findLast((rows) => rows[0].length === input[0].length) ?? found.at(-1);
  if (!last) throw new Error(NO_BOARD);
  // Boards of one row a line may have nothing between them.
  const output = last.length % input.length === 0 ? last.slice(-input.length) : last;
  const isOnlyOne = found.length === 1 && output.length === last.length;
  return verdictOn(problem, [input], [output], isOnlyOne ? [] : [{ message: BEFORE_AND_AFTER }]);
}
