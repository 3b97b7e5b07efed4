import { describe, expect, test } from "vitest";
import { MESSAGES } from "../../../www/checker/run.js";
import { changed, copying, solution } from "../../solutions/index.js";
import { testAlike, traceOf, verdictOf, withoutLines } from "./alike.js";
import { gates, life } from "./runners.js";

testAlike("javascript");

const NEXT = `b.map((row, y) => row.map((cell, x) => {
  const block = b.slice(Math.max(y - 1, 0), y + 2).flatMap((r) => r.slice(Math.max(x - 1, 0), x + 2));
  const sum = block.reduce((a, c) => a + c);
  return +(sum === 3 || sum - cell === 3);
}))`;
const BLINKER = [[1, 1, 1]];

describe("a solution is found", () => {
  test.each([
    `/** @param {number[][]} b */\nvar gameOfLife = function(b) { return ${NEXT}; };`,
    `"use strict";\nconst gameOfLife = (b) => ${NEXT} // the end`,
    `const helper = (b) => ${NEXT};\nfunction mine(b) { return helper(Array.from(b)); }`,
    `class Solution { next(b) { return ${NEXT}; } gameOfLife(b) { return this.next(b); } }`,
    `class Solution { static game_of_life(b) { return ${NEXT}; } }`,
    `function Solution() {}\nSolution.prototype.gameOfLife = function (b) { return ${NEXT}; }`,
    `gameOfLife(b) { return ${NEXT}; }`,
    `// no name\nfunction (b) { return ${NEXT}; }`,
    `b => ${NEXT}.map((row) => Uint8Array.from(row))`,
    `export default function (b) { return ${NEXT}; }`,
    `import _ from "lodash"\nimport { x } from "./x.js"\nconst tick = (b) => _.clone(${NEXT})\nexport { tick }`,
    `module.exports = { gameOfLife: (b) => ${NEXT} };`,
    `function gameOfLife(b: number[][]): number[][] { return ${NEXT}!; }`,
    `function gameOfLife(b) {\n  \n}\nconst gameOfLife = (b) => ${NEXT}`,
    `var gameOfLife = (b) => ${NEXT};\nfunction gameOfLife(b) {}`,
    `const n = 1; class Solution { gameOfLife(b) { b.pop(); } }\nconst n = 2; class Solution { gameOfLife(b) { return ${NEXT}; } }`,
    `const { Queue } = require("@datastructures-js/queue");\nfunction tick(b) { new Queue(); return ${NEXT} }\ntest("it", () => {})`,
  ])("in %j", async (code) => {
    expect(await traceOf(life, code, BLINKER)).toMatchObject({
      returned: [[0, 1, 0]],
      fault: undefined,
    });
  });
});

test.each([
  ["function gameOfLife(b) {\n  let x = ;\n}", /^SyntaxError/, 2],
  ["function gameOfLife(b) {\n  let x;\n  let x;\n}", /already been declared/, 3],
  ["missing();\nfunction gameOfLife(b) { b.pop(); }", /^ReferenceError/, 1],
  ["function gameOfLife(b) {\n  throw null;\n}", /Threw null/, undefined],
  ["const gameOfLife = (b) =>\n  gameOfLife(b);", MESSAGES.deep, 2],
  [
    "function gameOfLife(b) {\n  for (const all = []; ; )\n all.push(Array(1e6));\n}",
    MESSAGES.memory,
    3,
  ],
  ["function gameOfLife(b) {\n  Array.from({ length: 2e9 });\n}", MESSAGES.memory, 2],
  [
    "function gameOfLife(b) {\n  const s = 'x'.repeat(1e5);\n for (;;) console.log(s);\n}",
    MESSAGES.printed,
    3,
  ],
  [
    "function gameOfLife(b) {\n  for (;;) try { for (;;); } catch {}\n}",
    /^Stopped after 1,015,000/,
    2,
  ],
  ["\nwhile (true);\nfunction gameOfLife(b) { b.pop(); }", /^Stopped after/, 2],
  ["const answer = 42;", /Name yours gameOfLife/, undefined],
  ["\nfunction wallsAndGates(b) { b.pop(); }", /solves the other problem/, 2],
])("%j fails with its line", async (code, message, line) => {
  const { fault } = await traceOf(life, code, BLINKER);
  expect(fault.message).toMatch(message);
  expect(fault.line).toBe(line);
});

test("printing a board does not count as reading it", async () => {
  const run = await traceOf(life, "function gameOfLife(b) { console.log('at', b); }", BLINKER);
  expect(run).toMatchObject({ printed: "at [[1,1,1]]\n", reads: 0 });
});

test("a new row is written cell by cell, and later changes to it are found", async () => {
  const code = "function gameOfLife(b) {\n const row = [0, 0, 0];\n b[0] = row;\n row[1] = 1;\n}";
  const { steps, board } = await traceOf(life, code, BLINKER);
  expect(board).toEqual([[0, 1, 0]]);
  expect(steps.map(({ line }) => line)).toEqual([3, 3, 3, 0]);
  expect(withoutLines(steps).at(-1)).toEqual(["write", 0, 1, 1]);
});

test("state that one board leaves for the next is named as such", async () => {
  const seen = changed(
    solution("queue", "javascript"),
    "=== 2147483647",
    "> 0 && !seen.has(nr + ' ' + nc) && seen.add(nr + ' ' + nc)",
  );
  const result = await verdictOf(gates, `const seen = new Set();\n${seen}`);
  expect(result).toMatchObject({ verdict: "wrong", leftover: true });
});

test("a returned board counts, with a remark", async () => {
  const { verdict, remarks } = await verdictOf(life, `const gameOfLife = (b) => ${NEXT};`);
  expect([verdict, remarks]).toEqual([
    "right",
    [{ message: expect.stringContaining("returns a new board") }],
  ]);
  expect((await verdictOf(life, copying("javascript"))).remarks).toEqual([]);
});
