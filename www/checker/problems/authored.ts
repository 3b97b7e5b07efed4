// A problem from an author's page: a reference solution, and examples. All else is worked out from
// those, and the reference runs in a sandbox as the reader's code does.
import { isGrid, same } from "../answers.js";
import { seemsEndless } from "../judge.js";
import { isRunnable, languageNamed, LANGUAGES } from "../languages.js";
import { limitFor } from "../limits.js";
import type { Cell, Input, Plain } from "../run.js";
import type { Attempt, Runner } from "../runner.js";
import { type Progress, solutionOf } from "../solution.js";
import { tidy } from "../source/tidy.js";
import { board, pick } from "./boards.js";
import { checkInput, rowsIn, sizeOf } from "./inputs.js";
import type { CellKind, Gives, Problem } from "./problem.js";

/** What a page says of its own problem. */
export interface ProblemText {
  name: string;
  statement: string;
  reference: string;
  /** The reference's, if its code does not show it. */
  language?: string;
  examples: string[];
  examplesOnly: boolean;
}

/** The side of the largest board that is made up. */
const SIDE = 10;
/** On a made-up board, a reader's solution may take this many times the reference's steps. */
const MARGIN = 10;

function readExamples(texts: string[]): Input[] {
  if (texts.length === 0) throw new Error('This problem needs an example, in slot="example".');
  const examples = texts.map(rowsIn);
  const isText =
    texts.some((text) => /["']/.test(text)) || examples.flat(2).some((word) => isNaN(Number(word)));
  function cellOf(word: string): Cell {
    if (isText ? word.length === 1 : Number.isInteger(Number(word)))
      return isText ? word : Number(word);
    throw new Error(
      `An example holds ${word}, but its cells must be all integers or all characters.`,
    );
  }
  // A row such as "X..X" has a character for each cell.
  const wordsOf = (row: string[]) => (isText && row.length === 1 ? [...row[0]] : row);
  return examples.map((rows) => rows.map((row) => wordsOf(row).map(cellOf)));
}

/** The commonest comes first, since shrinking turns cells into it. */
function kindsOf(examples: Input[]): CellKind[] {
  const counts = new Map<Cell, number>();
  for (const cell of examples.flat(2)) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const values = [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
  const isMarked = (value: Cell) =>
    values.length === 2 && (value === 1 || value === "1" || value === "#");
  return values.map((value) => ({
    value,
    name: `${value}`,
    look: isMarked(value) ? "alive" : "empty",
  }));
}

function givesOf(answers: (Plain | undefined)[]): Gives {
  if (answers.every((answer) => answer === undefined)) return "in-place";
  if (answers.every(Number.isInteger)) return "number";
  const isIntegers = (answer?: Plain) => isGrid(answer) && answer.flat().every(Number.isInteger);
  return answers.every(isIntegers) ? "grid" : "value";
}

/** All that is known before the reference has run. It is enough for an editor and its starter. */
export function draftProblem({
  name,
  statement,
  examples: texts,
  examplesOnly,
}: ProblemText): Problem {
  const examples = readExamples(texts);
  const kinds = kindsOf(examples);
  const cells = examples.flat(2);
  const takes = typeof cells[0] === "string" ? "characters" : "integers";
  const problem: Problem = {
    id: "own",
    title: name,
    statement,
    teaches: "",
    signature: { name, parameter: "grid", takes, gives: "value" },
    kinds,
    range: takes === "integers" ? [-(2 ** 31), 2 ** 31 - 1] : undefined,
    limits: { rows: SIDE, columns: SIDE },
    examples,
    solve: () => undefined,
  };
  for (const [index, example] of examples.entries()) {
    try {
      checkInput(problem, example);
    } catch (cause) {
      throw new Error(`Example ${index + 1} is not a board. ${(cause as Error).message}`, {
        cause,
      });
    }
  }
  if (examplesOnly) return problem;
  const values = kinds.map(({ value }) => value);
  problem.generate = (rows, columns, random) => {
    // Half of the boards hold each value about as often as the examples do.
    const choices = random() < 0.5 ? cells : values;
    return board(rows, columns, () => pick(choices, random));
  };
  return problem;
}

/**
 * Answers a made-up board, unless the reference fails on it or finds it costly.
 * Once a board was too costly, none as large is tried.
 */
function madeUpAnswers(reference: Runner, answerOf: (run: Attempt) => Plain): Problem["solve"] {
  let tooLarge = Infinity;
  return async (input) => {
    if (sizeOf(input) >= tooLarge) return undefined;
    const run = await reference.run(input, { limit: limitFor(input) / MARGIN, fresh: true });
    if (run.fault?.kind === "slow" && !seemsEndless(run)) tooLarge = sizeOf(input);
    return run.fault ? undefined : answerOf(run);
  };
}

/** Runs the reference on the examples, which it must solve, and `later` on other boards. */
export async function withReference(
  problem: Problem,
  first: Runner,
  later = first,
): Promise<Problem> {
  const attempts: Attempt[] = [];
  for (const [index, example] of problem.examples.entries()) {
    attempts.push(await first.run(example, { limit: limitFor(example), fresh: true }));
    const { fault } = attempts[index];
    if (!fault) continue;
    const where = `${fault.early ? "" : ` on example ${index + 1}`}${fault.line ? `, at line ${fault.line}` : ""}`;
    throw new Error(`This page's reference solution fails${where}: ${fault.message}`);
  }
  const gives = givesOf(attempts.map(({ returned }) => returned));
  const answerOf = ({ board, returned = null }: Attempt) =>
    gives === "in-place" ? board : returned;
  const solveMadeUp = madeUpAnswers(later, answerOf);
  return {
    ...problem,
    signature: { ...problem.signature, gives },
    usual: { name: "The reference", [first.language]: first.source.code },
    solve(input) {
      const example = attempts.find((one) => same(one.input, input));
      return example ? answerOf(example) : solveMadeUp(input);
    },
  };
}

export async function authoredProblem(
  text: ProblemText & { runtimes: string },
  signal: AbortSignal,
  report?: (progress: Progress) => void,
): Promise<Problem> {
  const problem = draftProblem(text);
  const { code, language: shown } = tidy(text.reference);
  if (!code.trim()) throw new Error('This problem needs a solution, in slot="reference".');
  const language = shown ?? languageNamed(text.language ?? "") ?? "other";
  if (!isRunnable(language)) {
    throw new Error(
      `The reference must be in a language that runs here, and is in: ${LANGUAGES[language]}.`,
    );
  }
  const reference = solutionOf(problem, { code, language }, text.runtimes);
  // The problem outlives the check that asked for it, and so does its reference.
  const lasting = reference.runner(new AbortController().signal);
  return withReference(problem, reference.runner(signal, report), lasting);
}
