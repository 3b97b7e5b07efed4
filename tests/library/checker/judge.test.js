import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { expected } from "../../../www/checker/answers.js";
import { describeOutput } from "../../../www/checker/diagnosis/output.js";
import { judge } from "../../../www/checker/judge.js";
import { draftProblem, withReference } from "../../../www/checker/problems/authored.js";
import { problemNamed, PROBLEMS } from "../../../www/checker/problems/index.js";
import { cases, checkInput, largeCases, readInput } from "../../../www/checker/problems/inputs.js";
import { bareRun } from "../../../www/checker/run.js";
import { Runner } from "../../../www/checker/runner.js";
import { INF } from "../../../www/lib/index.js";
import { findingsOf, verdictOf, workOf } from "./alike.js";
import { gates, life, runnerOf } from "./runners.js";

/** A runner whose runs are what `run` makes of each input. */
const faking = (run) =>
  new Runner("javascript", {}, (_source, tasks) =>
    Promise.all(tasks.map(async ({ input }) => ({ ...(await run(input)), input, printed: "" }))),
  );

test.each(PROBLEMS)(
  "$title has boards that keep to its limits, and reach them",
  async (problem) => {
    const inputs = [...cases(problem), ...largeCases(problem)];
    for (const input of inputs) expect(checkInput(problem, input)).toHaveLength(input.length);
    const answers = await Promise.all(cases(problem).map((input) => expected(problem, input)));
    expect(new Set(answers.map(String)).size).toBeGreaterThan(9);
    if (problem.signature.takes === "cells") return;
    const { rows, columns, cells = rows * columns } = problem.limits;
    const most = (size) => Math.max(...inputs.map(size));
    expect(most((input) => input.length)).toBe(rows);
    expect(most((input) => input[0].length)).toBe(columns);
    expect(most((input) => input.flat().length)).toBe(cells);
  },
);

test("a fault that needs a long route shrinks to a small board with one gate", async () => {
  const isFar = (distance) => distance > 8 && distance < INF;
  const capped = async (board) =>
    bareRun((await expected(gates, board)).map((row) => row.map((d) => (isFar(d) ? 8 : d))));
  const { failure, expected: want } = await judge(gates, faking(capped));
  expect(want.flat().filter(isFar).length).toBeOneOf([1, 2, 3]);
  expect(failure.input.flat().length).toBeLessThan(40);
  expect(failure.input.flat().filter((cell) => cell === 0)).toHaveLength(1);
});

test("shrinking does not trade a wrong answer for an exception", async () => {
  const known = new Set(cases(life).map((board) => JSON.stringify(board)));
  const run = async (board) => {
    if (board.flat().length >= 30) return bareRun([]);
    if (known.has(JSON.stringify(board))) return bareRun(await expected(life, board));
    return bareRun(board, { kind: "error", message: "Error" });
  };
  expect((await judge(life, faking(run))).failure).toMatchObject({ board: [], fault: undefined });
});

test.each([
  [
    "life",
    [[1, 1, 1]],
    [[3, 1, 3]],
    /ends as 3. It starts alive with 1 live neighbour, so it should be 0/,
  ],
  ["life", [[1, 1, 1]], [[1, 1, 1]], /unchanged/],
  ["life", [[1, 1, 1]], [[0, 1]], /1 by 3/],
  ["gates", [[INF]], [[-1]], /No gate can reach it/],
  ["gates", [[0, INF, INF, 0]], [[0, 1, 2, 0]], /nearest gate is 1 step away/],
  ["oranges", [[2, 1]], undefined, /returns nothing, but the answer is 1/],
  ["life-infinite", [[0, 0]], [[0, 0]], /is in the answer. It starts alive with 0 live/],
])("wrong output %# is explained by facts alone", async (id, input, got, words) => {
  const problem = problemNamed(id);
  const findings = describeOutput(problem, input, got, await expected(problem, input));
  expect(findings.map(({ message }) => message).join(" ")).toMatch(words);
});

test("a board of zeros is not put down to overwriting if nothing was read", async () => {
  const { findings } = await findingsOf(
    life,
    "function gameOfLife(b) { for (const r of b) r.fill(0); }",
  );
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Line 1 leaves 0/),
  ]);
});

test.each([
  [
    "gates",
    "Input: rooms = [[2147483647,-1],[0,2147483647]]\nOutput: [[9]]",
    [
      [INF, -1],
      [0, INF],
    ],
  ],
  [
    "gates",
    "INF  -1\r\n0  INF\r\n",
    [
      [INF, -1],
      [0, INF],
    ],
  ],
  ["gates", "new int[][]{{0, Integer.MAX_VALUE}};", [[0, INF]]],
  [
    "islands",
    'grid =\n[["1","0"],\n ["0","1"]]',
    [
      ["1", "0"],
      ["0", "1"],
    ],
  ],
  [
    "islands",
    '["10", "01"]',
    [
      ["1", "0"],
      ["0", "1"],
    ],
  ],
  [
    "surrounded",
    "X O\nO X",
    [
      ["X", "O"],
      ["O", "X"],
    ],
  ],
  [
    "life-infinite",
    "{(0, -1), (5, 7)}",
    [
      [0, -1],
      [5, 7],
    ],
  ],
])("a test case for %s is read from %j", (id, text, input) => {
  expect(readInput(problemNamed(id), text)).toEqual(input);
});

describe("an author's own problem", () => {
  function own(name, reference, examples, examplesOnly = false) {
    const draft = draftProblem({ name, statement: "", reference, examples, examplesOnly });
    return withReference(draft, runnerOf(draft, reference));
  }
  const counting = (cells) =>
    `const countRooms = (grid) => ${cells}.filter((c) => c === 0).length;`;

  test("is judged, shrunk and measured", async () => {
    const problem = await own("countRooms", counting("grid.flat()"), ["[[0, 1], [1, 0]]"]);
    expect(await verdictOf(problem, counting("_.flatten(grid)"))).toMatchObject({
      verdict: "right",
      total: 201,
    });
    const { failure, findings } = await findingsOf(problem, counting("grid[0]"));
    expect(failure.input).toEqual([[0], [0]]);
    expect(findings[0].message).toBe("It returns 1, but the answer is 2.");
    const looping =
      "function countRooms(g) { let n = 0; for (const r of g) for (const c of r) n += !c; return n; }";
    expect((await workOf(problem, looping)).assessment).toMatchObject({
      memory: "constant",
      wasteful: false,
    });
  });

  test("calls a solution wasteful only beside its reference", async () => {
    const costly = counting("grid.flat().filter((_, at, all) => all.some((_, to) => to === at))");
    const [cheaply, dearly] = await Promise.all(
      [counting("grid.flat()"), costly].map((reference) => own("countRooms", reference, ["0 1"])),
    );
    expect((await workOf(cheaply, costly)).assessment.wasteful).toBe(true);
    expect((await workOf(dearly, costly)).assessment.wasteful).toBe(false);
  });

  test("takes nothing for an answer, if its reference returns something elsewhere", async () => {
    const first = "const first = (g) => g.flat().find((cell) => cell > 0);";
    const problem = await own("first", first, ["0 1", "0"]);
    expect((await verdictOf(problem, first)).verdict).toBe("right");
    expect((await verdictOf(problem, first.replace(";", " ?? 0;"))).failure.input).toEqual([[0]]);
  });

  test("keeps to boards on which an exponential reference is quick", async () => {
    const subsets = (repeats) => `function subsets(g) {
      const count = (left) => (left ? count(left - 1) + count(left - 1) : 1);
      return Math.max(..._.times(${repeats}, () => count(g.flat().length)));
    }`;
    const problem = await own("subsets", subsets(1), ["0 1"]);
    const { verdict, total } = await verdictOf(problem, subsets(5));
    expect([verdict, total > 50, total < 150]).toEqual(["right", true, true]);
  });

  test("is answered in place if its reference returns nothing", async () => {
    const mirror = "function mirror(g) { for (const row of g) row.reverse(); }";
    const problem = await own("mirror", mirror, ['["a#", ".."]']);
    expect(problem.signature).toMatchObject({ takes: "characters", gives: "in-place" });
    const { failure } = await verdictOf(problem, "function mirror(g) { g[0].reverse(); }");
    expect(failure.input.map((row) => row.length)).toEqual([2, 2]);
  });

  test("leaves out the boards that its reference cannot answer, or all but its examples", async () => {
    const corner = "const corner = (g) => g[1][0] > 0;";
    const { verdict, total } = await verdictOf(await own("corner", corner, ["0 1\n1 0"]), corner);
    expect([verdict, total < 201]).toEqual(["right", true]);
    expect((await verdictOf(await own("corner", corner, ["0 1\n1 0"], true), corner)).total).toBe(
      1,
    );
  });

  test.each([
    ["function f(g) {\n  return g[5][0];\n}", ["[[1]]"], /fails on example 1, at line 2/],
    ["const f = (g) => 1;", ["[[1]]", "[[1], [1, 0]]"], /Example 2 is not a board. Row 1/],
    ["const f = (g) => 1;", [], /needs an example/],
    ["const f = (g) => 1;", ["[[true, false]]"], /holds true, but/],
  ])("says what is wrong with %j and %j", async (reference, examples, message) => {
    await expect(async () => own("f", reference, examples)).rejects.toThrow(message);
  });
});

test("the manual's eleventh problem is judged like the others", async () => {
  const [, text] = /```ts\n([^]*?)```/.exec(readFileSync("docs/checker.md", "utf8"));
  const path = resolve("target/examples/eleventh-problem.ts");
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text.replaceAll('"../', '"../../www/checker/problems/'));
  const problem = { id: "perimeter", ...(await import(path)).default };
  const code = `function coastline(grid) {
  let sides = 0;
  grid.forEach((row, r) => row.forEach((land, c) => {
    if (land) sides += 4 - 2 * (row[c - 1] ?? 0) - 2 * (grid[r - 1]?.[c] ?? 0);
  }));
  return sides;
}`;
  expect((await verdictOf(problem, code)).verdict).toBe("right");
  expect((await verdictOf(problem, code.replace("2 * (row", "(row"))).failure.input).toEqual([
    [1, 1],
  ]);
});
