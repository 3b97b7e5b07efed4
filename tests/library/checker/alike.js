// What must hold in every language. Each runs these in a file of its own, so that they run side by side.
import { expect, test } from "vitest";
import { diagnose } from "../../../www/checker/diagnose.js";
import { judge } from "../../../www/checker/judge.js";
import { trace } from "../../../www/checker/trace.js";
import { openRooms, usualCounts } from "../../../www/checker/work.js";
import { INF } from "../../../www/lib/index.js";
import {
  changed,
  copying,
  crashing,
  endless,
  lineOf,
  solution,
  wrong,
} from "../../solutions/index.js";
import { gates, life, runnerOf } from "./runners.js";

export const verdictOf = (problem, code) => judge(problem, runnerOf(problem, code));
export const traceOf = (problem, code, board) => trace(runnerOf(problem, code), board, 100_000);
export const withoutLines = (steps) =>
  steps.map(({ kind, row, column, value }) => [kind, row, column, value]);

async function findingsOf(problem, code) {
  const { failure, ...verdict } = await verdictOf(problem, code);
  const traced = await traceOf(problem, code, failure.input);
  return { ...verdict, traced, findings: await diagnose(problem, runnerOf(problem, code), traced) };
}

export function testAlike(language) {
  const queue = solution("queue", language);

  test("one queue is right, and does the work that others are compared with", async () => {
    expect(await verdictOf(gates, queue)).toMatchObject({
      verdict: "right",
      passed: 214,
      remarks: [],
    });
    const run = await runnerOf(gates, queue)(openRooms(64, 127), { limit: 1e6 });
    expect(run).toMatchObject({ ...usualCounts(gates, 64, 127), writes: 3969 });
    expect(Math.max(...run.heat)).toBe(1);
  });

  test("every read and write is traced, with its line", async () => {
    const [scan, look, write] = ["scan", "look", "write"].map((mark) => lineOf(queue, mark));
    const own = lineOf(queue, "loop") + 2;
    const { steps } = await traceOf(gates, queue, [[INF, 0]]);
    expect(steps.map(Object.values)).toEqual([
      ["read", 0, 0, INF, scan],
      ["read", 0, 1, 0, scan],
      ["read", 0, 1, 0, own],
      ["read", 0, 0, INF, look],
      ["write", 0, 0, 1, write],
      ["read", 0, 0, 1, own],
      ["read", 0, 1, 0, look],
    ]);
  });

  test("a depth-first search is right, and makes the writes that it does anywhere", async () => {
    const code = solution("depth", language);
    expect((await verdictOf(gates, code)).verdict).toBe("right");
    const [own, plain] = await Promise.all(
      [code, solution("depth", "javascript")].map((one) => traceOf(gates, one, openRooms(5, 2))),
    );
    expect(own.writes).toBeGreaterThan(50);
    expect(withoutLines(own.steps)).toEqual(withoutLines(plain.steps));
  });

  test("a wrong answer is shrunk, and put down to its write", async () => {
    const { verdict, traced, findings } = await findingsOf(gates, wrong(language));
    expect(verdict).toBe("wrong");
    expect(traced.input.flat().sort()).toEqual([0, INF]);
    const write = traced.steps[findings[0].jump.position - 1];
    expect(write).toMatchObject({ kind: "write", value: 2, line: lineOf(queue, "write") });
  });

  test("an index out of range has its line", async () => {
    const { verdict, failure } = await verdictOf(gates, crashing(language));
    expect(verdict).toBe("error");
    expect(failure).toMatchObject({ input: [[0]], fault: { line: lineOf(queue, "look") } });
    expect(JSON.stringify([failure.fault, failure.remarks])).toMatch(
      /no row 1|1, in a vector of size 1/,
    );
  });

  test("an endless loop is stopped by its steps, inside the loop", async () => {
    const { verdict, failure } = await verdictOf(gates, endless(language));
    expect([verdict, failure.input]).toEqual(["slow", [[0]]]);
    expect(failure.fault.line).toBeGreaterThanOrEqual(lineOf(queue, "loop"));
  });

  test("reading an overwritten neighbour is proved to be the cause", async () => {
    const code = solution("overwrite", language);
    const { traced, findings } = await findingsOf(life, code);
    expect(traced.input.flat()).toEqual([1, 1, 1]);
    expect(findings[0].message).toContain(`after line ${lineOf(code, "write")} has overwritten it`);
    const read = traced.steps[findings[0].jump.position - 1];
    expect(read).toEqual({ kind: "read", row: 0, column: 0, value: 0, line: lineOf(code, "read") });
  });

  test("a copy is not the board, so a slip at the edge is not blamed on overwriting", async () => {
    const { verdict, traced, findings } = await findingsOf(
      life,
      changed(copying(language), "nc >= 0", "nc > 0"),
    );
    expect(verdict).toBe("wrong");
    expect(traced.reads).toBe(traced.input.flat().length);
    expect(findings.map(({ message }) => message).join()).not.toMatch(/overwrit|cause/);
  });
}
