// Makes the replay of one solution on one input, or of two.
import { answerOf, expected, isRight, spell } from "./answers.js";
import type { Problem } from "./problems/problem.js";
import { record, type Recorded } from "./record.js";
import type { Replay } from "./recording/stored.js";
import type { Input, Plain } from "./run.js";
import type { Runner } from "./runner.js";

/** A solution, as a replay names and lists it. */
export interface Contender {
  name: string;
  runner: Runner;
  code: string;
}

export interface JudgedReplay {
  replay: Replay;
  /** The first run, what it answered, and what it should have. */
  recorded: Recorded;
  got?: Plain;
  want?: Plain;
  isRight: boolean;
}

function resultOf(problem: Problem, recorded: Recorded, want?: Plain): string {
  const { fault } = recorded;
  if (fault) return fault.message;
  if (want === undefined) return "The run has ended. The reference has no answer for this board.";
  const got = answerOf(problem, recorded);
  const verdict = isRight(problem, got, want) ? "right" : "wrong";
  if (typeof got !== "number") return `The run has ended, and its answer is ${verdict}.`;
  return `It returns ${got}, which is ${verdict}${verdict === "wrong" ? `: the answer is ${spell(problem, want)}` : ""}.`;
}

export async function recordReplay(
  problem: Problem,
  contenders: Contender[],
  input: Input,
): Promise<JudgedReplay> {
  const want = await expected(problem, input);
  const all = await Promise.all(contenders.map(({ runner }) => record(runner, input)));
  const runs = contenders.map(({ name, runner, code }, index) => ({
    name,
    language: runner.language,
    code,
    recording: all[index].recording,
    result: resultOf(problem, all[index], want),
  }));
  const { title, signature, kinds } = problem;
  const [recorded] = all;
  const got = recorded.fault ? undefined : answerOf(problem, recorded);
  return {
    replay: { title, takes: signature.takes, kinds, runs },
    recorded,
    got,
    want,
    isRight: !recorded.fault && (want === undefined || isRight(problem, got, want)),
  };
}
