import { describe, expect, test } from "vitest";
import { inspectOnce, traceOnce } from "../../../www/checker/api.js";
import { problemNamed } from "../../../www/checker/problems/index.js";
import { MESSAGES } from "../../../www/checker/run.js";
import { changed, lineOf, solution } from "../../solutions/index.js";
import { findingsOf, testAlike, testStyles, traceOf, verdictOf, workOf } from "./alike.js";
import { gates, life, runnerOf } from "./runners.js";

testAlike("javascript");
describe("TypeScript", () => testStyles("typescript"));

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
    const { returned, fault } = await traceOf(life, code, BLINKER);
    expect([returned, fault]).toEqual([[[0, 1, 0]], undefined]);
  });
});

test.each([
  ["function gameOfLife(b) {\n  let x = ;\n}", /^SyntaxError/, 2],
  ["function gameOfLife(b) {\n  let x;\n  let x;\n}", /already been declared/, 3],
  ["missing();\nfunction gameOfLife(b) { b.pop(); }", /^ReferenceError/, 1],
  ["function gameOfLife(b) {\n  throw null;\n}", /Threw null/, 2],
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
  ["\nfunction wallsAndGates(b) { b.pop(); }", /solves another problem/, 2],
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
  const { steps, output } = await traceOnce(life, runnerOf(life, code), BLINKER);
  expect(output).toEqual([[0, 1, 0]]);
  expect(steps.map(({ line }) => line)).toEqual([3, 3, 3, 4]);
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

test("lines need no Error.stack", async () => {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  const { failure } = await verdictOf(
    gates,
    "function wallsAndGates(b) {\n  b.pop();\n  b[9][9];\n}",
  );
  Error.stackTraceLimit = stackTraceLimit;
  expect(failure.fault.line).toBe(3);
});

test.each([
  ["new Queue([3, 1, 2])", [3, 1, 2]],
  ["new Deque([3, 1, 2])", [3, 1, 2]],
  ["new Stack([3, 1, 2])", [3, 1, 2]],
  ["MinPriorityQueue.fromArray([3, 1, 2])", [1, 2, 3]],
  [
    "new MinPriorityQueue().enqueue('a', 2).enqueue('b', 1).toArray().map((x) => x.element)",
    ["b", "a"],
  ],
  ["[new MaxPriorityQueue({ priority: (x) => -x }).push(3).push(1).front().element]", [1]],
  ["new PriorityQueue({ compare: (a, b) => b - a }).push(1).push(3)", [3, 1]],
  ["{ head: { value: 3, next: { value: 1, next: null } }, tail: null }", [3, 1]],
  ["MaxHeap.heapify([3, 1, 2])", [3, 2, 1]],
  ["LinkedList.fromArray([3, 1, 2])", [3, 1, 2]],
  ["DoublyLinkedList.fromArray([3, 1, 2])", [3, 1, 2]],
  ["new EnhancedSet([3, 1, 2])", [3, 1, 2]],
  ["new AvlTree().insert(3).insert(1)", [1, 3]],
  ["new Map([['a', [1]]])", [["a", [1]]]],
])("%s is inspected in its order", async (making, items) => {
  const code = `function gameOfLife(b: number[][]) {\n  const it: any = ${making};\n  b.pop();\n}`;
  const { lines } = await inspectOnce(life, runnerOf(life, code), BLINKER);
  expect(lines.map(({ line, variables }) => [line, variables.it])).toEqual([
    [2, undefined],
    [3, items],
  ]);
});

test("what is inspected at each line is what the code itself sees there", async () => {
  const code = `function gameOfLife(b) {
  const list = [], set = new Set(), map = new Map(), fields = {}, queue = new Deque();
  const changes = [
    (k) => list.push(k), () => list.shift(), (k) => list.splice(1, 1, k, k), () => list.sort(),
    (k) => set.add(k), (k) => set.delete(k), (k, v) => map.set(k, v), (k) => map.delete(k),
    (k, v) => (fields["f" + k] = v), (k) => delete fields["f" + k], (k) => queue.pushFront(k), () => queue.popBack(),
  ];
  for (let turn = 0, seed = 1; turn < 120; turn++) {
    const next = (size) => (seed = (seed * 48271) % 2147483647) % size;
    changes[next(12)](next(6), next(9)), changes[next(12)](next(6), next(9));
    b.push(structuredClone([list, [...set], [...map], Object.entries(fields), queue.toArray()])); // @look
  }
}`;
  const { lines, output } = await inspectOnce(life, runnerOf(life, code), [[0]]);
  const seen = lines
    .filter(({ line }) => line === lineOf(code, "look"))
    .map(({ variables: v }) => [v.list, v.set, v.map, v.fields, v.queue]);
  expect(seen).toHaveLength(120);
  expect(seen).toEqual(output.slice(1));
});

test("a search from each gate is wasteful", async () => {
  const code = `function wallsAndGates(rooms) {
  rooms.forEach((row, r) => row.forEach((cell, c) => cell === 0 && search(rooms, [[r, c]])));
}
function search(rooms, queue) {
  for (const [r, c] of queue)
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])
      if (rooms[y]?.[x] > rooms[r][c] + 1) rooms[y][x] = rooms[r][c] + 1, queue.push([y, x]);
}`;
  expect((await verdictOf(gates, code)).verdict).toBe("right");
  expect((await workOf(gates, code)).assessment.wasteful).toBe(true);
});

test("a right search that marks cells when it takes them is told why it is wasteful", async () => {
  const code = `function wallsAndGates(rooms) {
  const queue = [];
  rooms.forEach((row, r) => row.forEach((cell, c) => cell === 0 && queue.push([r, c, 0])));
  while (queue.length) {
    const [r, c, steps] = queue.shift();
    rooms[r][c] = Math.min(rooms[r][c], steps);
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])
      if (rooms[y]?.[x] === 2147483647) queue.push([y, x, steps + 1]); // @add
  }
}`;
  const { assessment } = await workOf(gates, code);
  expect(assessment.text).toContain(`Line ${lineOf(code, "add")} queues`);
});

test("a search that is exponential on open ground is too slow @soak", async () => {
  const islands = problemNamed("islands");
  const code = `function numIslands(grid) {
  let count = 0;
  grid.forEach((row, i) => row.forEach((_, j) => {
    if (grid[i][j] === "0") return;
    count++;
    const queue = [[i, j]];
    while (queue.length) {
      const [r, c] = queue.shift();
      grid[r][c] = "0";
      for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])
        if (grid[y]?.[x] === "1") queue.push([y, x]);
    }
  }));
  return count;
}`;
  const { verdict, findings } = await findingsOf(islands, code);
  expect([verdict, findings[0].cause]).toEqual(["slow", "queued-twice"]);
});

test.each(["-1000000", "1e9", "10 ** 7"])(
  "%s as a mark is wrong where a cell holds it",
  async (mark) => {
    const code = `function setZeroes(m) {
  const mark = (r, c) => (m[r][c] &&= ${mark});
  m.forEach((row, r) => row.forEach((cell, c) => {
    if (cell === 0) m.forEach((_, y) => mark(y, c)), row.forEach((_, x) => mark(r, x));
  }));
  for (const row of m) for (const c in row) if (row[c] === ${mark}) row[c] = 0; // @clear
}`;
    const { failure, timeline, findings } = await findingsOf(problemNamed("zeroes"), code);
    expect(failure.input).toEqual([[eval(mark)]]);
    expect(timeline.lineAt(findings[0].step)).toBe(lineOf(code, "clear"));
  },
);

describe("among marks of two kinds, the fault is found", () => {
  const code = `function gameOfLife(board) {
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board[0].length; c++) {
      let live = -board[r][c];
      for (let y = r - 1; y <= r + 1; y++)
        for (let x = c - 1; x <= c + 1; x++)
          if (board[y]?.[x] > 0) live++; // @count
      if (board[r][c] === 1 && (live < 2 || live > 3)) // @dies
        board[r][c] = 2;
      if (board[r][c] === 0 && live === 3)
        board[r][c] = -1;
    }
  }
  for (const row of board) for (const c in row) row[c] = Math.abs(row[c]) % 2;
}`;
  test.each([
    ["live > 3", "live > 4", "dies"],
    ["> 0) live", "=== 1) live", "count"],
  ])("if %s is %s", async (from, to, mark) => {
    const { timeline, findings } = await findingsOf(life, changed(code, from, to));
    expect(timeline.lineAt(findings[0].step)).toBe(lineOf(code, mark));
  });
});

test("showing a heap adds no calls of its comparison", async () => {
  const code = `function gameOfLife(b) {
  function order(x, y) {
    console.log();
    return x[0] - y[0];
  }
  const heap = new PriorityQueue(order);
  for (const key of [3, 1, 2]) heap.push([key]);
  return b[0].length;
}`;
  const runner = runnerOf(life, code);
  const { printed } = await runner.run([[0]], { limit: 999 });
  const { lines } = await inspectOnce(life, runner, [[0]]);
  expect(lines.filter(({ line }) => line === 3)).toHaveLength(printed.length);
  expect(lines.at(-1).variables.heap).toEqual([[1], [2], [3]]);
});

test("a search from the first of the gates that it has listed is told so", async () => {
  const code = `function wallsAndGates(rooms) {
  const gates = [];
  for (let r = 0; r < rooms.length; r++)
    for (let c = 0; c < rooms[0].length; c++)
      if (rooms[r][c] === 0) gates.push([r, c]);
  const queue = gates.slice(0, 1); // @seed
  while (queue.length) {
    const [r, c] = queue.shift();
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])
      if (rooms[y]?.[x] === 2147483647) rooms[y][x] = rooms[r][c] + 1, queue.push([y, x]);
  }
}`;
  const { timeline, findings } = await findingsOf(gates, code);
  const [{ cause, step }] = findings;
  expect([cause, timeline.lineAt(step)]).toEqual(["one-source", lineOf(code, "seed")]);
});

test("what a global list holds from the start was queued by no line", async () => {
  const code = `const queue = [[0, 0], [0, 0]];
function orangesRotting(grid) {
  queue.push([0, 1]);
  queue.length = 2;
  return grid.flat().includes(1) ? -1 : 0;
}`;
  const { findings } = await findingsOf(problemNamed("oranges"), code);
  expect(findings).toMatchObject([{ message: "It returns -1, but the answer is 1." }]);
});
