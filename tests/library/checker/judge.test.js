import { expect, test } from "vitest";
import { diagnose, readOutput } from "../../../www/checker/diagnose.js";
import { judgeOne } from "../../../www/checker/elsewhere/output.js";
import { judge } from "../../../www/checker/judge.js";
import { cases, expected, PROBLEMS } from "../../../www/checker/problems.js";
import { bareRun } from "../../../www/checker/run.js";
import { INF } from "../../../www/lib/index.js";
import { traceOf } from "./alike.js";
import { gates, life, runnerOf } from "./runners.js";

const attempt = (input, output, fault) => ({ ...bareRun(output, fault), input, printed: "" });
const runner = (solve) => async (board) => attempt(board, solve(board));

test.each(PROBLEMS)(
  "the engine passes $title, over boards that are not trivial",
  async (problem) => {
    const solve = (board) => expected(problem, board);
    const { verdict, passed, total } = await judge(problem, runner(solve));
    expect([verdict, passed]).toEqual(["right", total]);
    expect(
      cases(problem).filter((board) => `${board}` !== `${solve(board)}`).length,
    ).toBeGreaterThan(150);
  },
);

test("a fault that needs a long route shrinks to a small board with one gate", async () => {
  const isFar = (distance) => distance > 8 && distance < INF;
  const capped = (board) => expected(gates, board).map((row) => row.map((d) => (isFar(d) ? 8 : d)));
  const { failure } = await judge(gates, runner(capped));
  expect(expected(gates, failure.input).flat().filter(isFar).length).toBeOneOf([1, 2, 3]);
  expect(failure.input.flat().length).toBeLessThan(40);
  expect(failure.input.flat().filter((cell) => cell === 0)).toHaveLength(1);
});

test("shrinking does not trade a wrong answer for an exception", async () => {
  const known = new Set(cases(life).map((board) => JSON.stringify(board)));
  const run = async (board) => {
    if (board.flat().length >= 30) return attempt(board, []);
    if (known.has(JSON.stringify(board))) return attempt(board, expected(life, board));
    return attempt(board, board, { kind: "error", message: "Error" });
  };
  expect((await judge(life, run)).failure).toMatchObject({ board: [], fault: undefined });
});

test.each([
  [
    life,
    [[1, 1, 1]],
    [[3, 1, 3]],
    /ends as 3. It starts alive with 1 live neighbour, so it should be 0/,
  ],
  [life, [[1, 1, 1]], [[1, 1, 1]], /unchanged/],
  [life, [[1, 1, 1]], [[0, 1]], /1 by 3/],
  [gates, [[INF]], [[-1]], /No gate can reach it/],
  [gates, [[0, INF, INF, 0]], [[0, 1, 2, 0]], /nearest gate is 1 step away/],
])("wrong output %# is explained by facts alone", (problem, input, got, words) => {
  expect(
    readOutput(problem, input, got)
      .map(({ message }) => message)
      .join(" "),
  ).toMatch(words);
});

test("a board of zeros is not put down to overwriting if nothing was read", async () => {
  const code = "function gameOfLife(b) { b[0].fill(0); }";
  const findings = await diagnose(
    life,
    runnerOf(life, code),
    await traceOf(life, code, [[1, 1, 1]]),
  );
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Line 1 leaves 0/),
  ]);
});

test("a pasted number above INF is wrong", () => {
  const input = [
    [0, -1],
    [-1, INF],
  ];
  expect(judgeOne(gates, input, `[[0,-1],[-1,${INF}]]`).verdict).toBe("right");
  expect(judgeOne(gates, input, `[[0,-1],[-1,${INF + 1}]]`).verdict).toBe("wrong");
});

test("of a board printed before and after, the last is judged, and that is said", () => {
  const { verdict, remarks } = judgeOne(gates, [[0, INF]], `Before: [[0,${INF}]]\nAfter: [[0,1]]`);
  expect([verdict, remarks[0].message]).toEqual(["right", expect.stringContaining("the last")]);
});
