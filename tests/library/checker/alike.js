// What must hold in every language. Each runs these in a file of its own, so that they run side by side.
import { describe, expect, test } from "vitest";
import { inspectOnce, traceOnce } from "../../../www/checker/api.js";
import { diagnose } from "../../../www/checker/diagnosis/index.js";
import { judge } from "../../../www/checker/judge.js";
import { problemNamed, PROBLEMS } from "../../../www/checker/problems/index.js";
import { record } from "../../../www/checker/record.js";
import { Timeline } from "../../../www/checker/recording/timeline.js";
import { recognise } from "../../../www/checker/source/recognise.js";
import { measure } from "../../../www/checker/work.js";
import { INF } from "../../../www/lib/index.js";
import {
  changed,
  copying,
  crashing,
  endless,
  lineOf,
  solution,
  styles,
  wrong,
} from "../../solutions/index.js";
import { slips } from "../../solutions/slips.js";
import { gates, life, runnerOf } from "./runners.js";

export const verdictOf = (problem, code) => judge(problem, runnerOf(problem, code));

/** One run, with its accesses to the board. */
export async function traceOf(problem, code, board) {
  const options = { limit: 1_015_000, fresh: true, watch: "work", mostAccesses: 100_000 };
  const run = await runnerOf(problem, code).run(board, options);
  return { ...run, ...run.accesses };
}

export async function findingsOf(problem, code) {
  const runner = runnerOf(problem, code);
  const { verdict, failure } = await judge(problem, runner);
  const recorded = await record(runner, failure.input);
  const timeline = new Timeline(recorded.recording, problem.signature.takes);
  return { verdict, failure, timeline, findings: await diagnose(problem, runner, recorded) };
}

export async function workOf(problem, code) {
  const usual = problem.usual && runnerOf(problem, problem.usual.javascript);
  let last;
  for await (last of measure(problem, runnerOf(problem, code), usual));
  return last;
}

/** Python and C++ are slow, so all but a few of their cases are soaks. */
const isFast = (language) => language.endsWith("script");
const marked = (title, isQuick) => (isQuick ? title : `${title} @soak`);

export function testStyles(language) {
  for (const { problem: id, title, code, slipped, memory } of styles(language)) {
    const problem = problemNamed(id);
    const judged = `${id}: ${title} is right, and wrong with a slip`;
    test(marked(judged, isFast(language) || id === "gates"), async () => {
      expect(recognise(code, language, id === "life" ? gates : life).problem).toBe(problem);
      const { verdict, failure: none, remarks } = await verdictOf(problem, code);
      expect([verdict, none?.fault, none?.input]).toEqual(["right", undefined, undefined]);
      expect(remarks.filter(({ message }) => message.startsWith("Not judged"))).toEqual([]);

      const { failure } = await verdictOf(problem, slipped);
      expect(failure.fault?.early).toBeFalsy();
      // A slip that needs a long row needs that row, and little else.
      const isLong = /100|1e3/.test(slipped) && !/\b100\b|1e3/.test(code);
      expect(failure.input.flat().length).toBeLessThan(isLong ? 1100 : 50);
    });

    const isQuick = id === "life" && language === "javascript";
    test(marked(`${id}: ${title} needs memory that is ${memory}`, isQuick), async () => {
      const { assessment } = await workOf(problem, code);
      expect(assessment).toMatchObject({ memory, failsBeyond: false });
      expect(assessment.wasteful, assessment.text).toBe(title === "a mark that is no integer");
    });
  }
}

export function testAlike(language) {
  const queue = solution("queue", language);

  test("one queue is right, and does the usual work", async () => {
    const { verdict, passed, total, remarks } = await verdictOf(gates, queue);
    expect([verdict, passed, remarks]).toEqual(["right", total, []]);
    const { bySize, assessment } = await workOf(gates, queue);
    const { reads, writes, heat, usual } = bySize.at(-1);
    expect({ reads, writes }).toEqual({ reads: usual.reads, writes: 3969 });
    expect(Math.max(...heat)).toBe(1);
    expect(assessment).toMatchObject({ wasteful: false, memory: "board", tooMuchMemory: false });
  });

  test("a copy's work is counted, and its memory is put down to its line", async () => {
    const code = copying(language);
    const { bySize, assessment } = await workOf(life, code);
    const { reads, usual } = bySize.at(-1);
    expect(reads).toBeGreaterThanOrEqual(usual.reads * 0.9);
    const memoryLine = code.split("\n").findIndex((text) => text.includes("old =")) + 1;
    expect(assessment).toMatchObject({ wasteful: false, tooMuchMemory: true, memoryLine });
  });

  test("every read and write is traced, with its line", async () => {
    const [scan, look, write] = ["scan", "look", "write"].map((mark) => lineOf(queue, mark));
    const own = lineOf(queue, "loop") + 2;
    const { steps, output } = await traceOnce(gates, runnerOf(gates, queue), [[INF, 0]]);
    expect(output).toEqual([[1, 0]]);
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

  test("the queue is inspected at each turn of its loop", async () => {
    const input = [
      [0, INF],
      [INF, 0],
    ];
    const { lines, output } = await inspectOnce(gates, runnerOf(gates, queue), input);
    expect(output).toEqual([
      [0, 1],
      [1, 0],
    ]);
    const turns = lines.filter(({ line }) => line === lineOf(queue, "loop"));
    const queues = turns.map(({ variables }) => JSON.stringify(variables.queue ?? variables.todo));
    expect(queues).toEqual([
      "[[0,0],[1,1]]",
      "[[1,1],[0,1],[1,0]]",
      "[[0,1],[1,0]]",
      "[[1,0]]",
      "[]",
    ]);
    expect(turns[1]).toMatchObject({
      calls: ["wallsAndGates"],
      variables: { rows: 2, rooms: output },
    });
    expect(turns[0].variables.rooms).toEqual(input);
  });

  test("a depth-first search is right, and makes the accesses that it does in any language", async () => {
    const code = solution("depth", language);
    expect((await verdictOf(gates, code)).verdict).toBe("right");
    const [own, plain] = await Promise.all(
      [code, solution("depth", "javascript")].map((one) => traceOf(gates, one, gates.examples[0])),
    );
    const withoutLines = ({ steps }) => steps.map((step) => ({ ...step, line: 0 }));
    expect(own.writes).toBeGreaterThan(15);
    expect(withoutLines(own)).toEqual(withoutLines(plain));
  });

  test("a wrong answer is shrunk, and put down to its write", async () => {
    const { verdict, failure, timeline, findings } = await findingsOf(gates, wrong(language));
    expect(verdict).toBe("wrong");
    expect(failure.input.flat().sort()).toEqual([0, INF]);
    expect(findings).toMatchObject([
      { message: expect.stringMatching(/leaves 2 in .* 1 step away/) },
    ]);
    expect(timeline.lineAt(findings[0].step)).toBe(lineOf(queue, "write"));
  });

  test("an index out of range has its line", async () => {
    const { verdict, failure } = await verdictOf(gates, crashing(language));
    expect(verdict).toBe("error");
    expect(failure).toMatchObject({ input: [[0]], fault: { line: lineOf(queue, "look") } });
    const { fault, remarks } = await record(runnerOf(gates, crashing(language)), failure.input);
    expect(JSON.stringify([fault, remarks])).toMatch(/no row 1|1, in a vector of size 1/);
  });

  test("an endless loop is stopped by its steps, inside the loop", async () => {
    const { verdict, failure } = await verdictOf(gates, endless(language));
    expect([verdict, failure.input]).toEqual(["slow", [[0]]]);
    expect(failure.fault.line).toBeGreaterThanOrEqual(lineOf(queue, "loop"));
  });

  test("reading an overwritten neighbour is proved to be the cause", async () => {
    const code = solution("overwrite", language);
    const { failure, timeline, findings } = await findingsOf(life, code);
    expect(failure.input.flat()).toEqual([1, 1, 1]);
    expect(findings[0].message).toContain(`after line ${lineOf(code, "write")} has overwritten it`);
    const { line, grids } = timeline.at(findings[0].step);
    expect([line, grids[0].reads]).toEqual([lineOf(code, "read"), [{ row: 0, column: 0 }]]);
  });

  test("a copy is not the board, so a slip at the edge is not blamed on overwriting", async () => {
    const code = changed(copying(language), "nc >= 0", "nc > 0");
    const { verdict, timeline, findings } = await findingsOf(life, code);
    expect([verdict, findings.length, findings[0].cause]).toEqual(["wrong", 1, undefined]);
    expect(timeline.lineAt(findings[0].step)).toBe(lineOf(code, "write"));
  });

  describe("the fault is found in", () => {
    for (const [title, id, code, mark, cause] of slips(language)) {
      test(marked(title, isFast(language) || title === "a stack"), async () => {
        const { verdict, timeline, findings } = await findingsOf(problemNamed(id), code);
        const [{ message, step, cause: found }] = findings;
        expect([verdict, found], message).toEqual(["wrong", cause]);
        const line =
          cause === "not-written-back" ? timeline.lineAt(timeline.length - 1) : lineOf(code, mark);
        expect(timeline.lineAt(step), message).toBe(line);
      });
    }
  });

  describe("published styles", () => testStyles(language));

  test(marked("each problem's usual solution is right", isFast(language)), async () => {
    for (const problem of PROBLEMS) {
      const { verdict, remarks } = await verdictOf(problem, problem.usual[language]);
      expect([problem.id, verdict, remarks]).toEqual([problem.id, "right", []]);
    }
  });
}
