import { describe, expect, test } from "vitest";
import { inspectOnce } from "../../../www/checker/api.js";
import { MESSAGES } from "../../../www/checker/run.js";
import { changed, copying } from "../../solutions/index.js";
import { testAlike, traceOf, workOf } from "./alike.js";
import { life, runnerOf } from "./runners.js";

describe("@soak", () => testAlike("cpp"));

/** Compiling takes a second, so one program holds many cases, and the board's first cell picks one. */
function program(statements) {
  const cases = statements.map((statement, index) => `case ${index}: { ${statement}; break; }`);
  const code = `int never(); int deep(int n) { return deep(n) + 1; } int none() {} void gameOfLife(vector<vector<int>>& b) { switch (b[0][0]) {\n${cases.join("\n")}\n} }`;
  return (index) => traceOf(life, code, [[index, 7, 7]]);
}

const FAULTS = [
  ["b[0][-1] = 1", "Index out of range: -1, in a vector of size 3."],
  ["b.at(1)", /^Index out of range/],
  [
    "int moves[4] = {}; b[0][0] = moves[b[0][1]]",
    "Index out of range: 7, in an array of type int[4].",
  ],
  ["vector<bool> seen(2); seen[2] = true", /^Index out of range/],
  ["queue<int> empty; empty.front()", /empty/],
  ["b[0][0] = 1 / (b[0][1] - 7)", "Division by zero."],
  ["int* none = nullptr; b[0][0] = *none", /null pointer/],
  ["none()", /without returning/],
  ["never()", /never defined/],
  ["assert(b.empty())", /Assertion failed: b.empty/],
  ['try { throw runtime_error("no"); } catch (...) {}', /runtime_error/],
  ["exit(0)", /called exit/],
  ["deep(0)", MESSAGES.deep],
  ["for (;;) new char[1 << 24]", MESSAGES.memory],
  ["string s(100000, 'x'); for (;;) cout << s", MESSAGES.printed],
  ["while (true)", /^Stopped after/],
];
const TRACES = [
  ["auto copy = b; copy[0][0] = 5", "rrr"],
  ["vector<vector<int>> next{{0, 1, 0}}; b = next", "www"],
  ["vector<vector<int>> next{{0, 1, 0}}; b = move(next); b[0][1]++", "wwwrw"],
  ["vector<int> row{0, 1, 0}; b[0].swap(row); row[0] = row[1]", "www"],
  ["fill(b[0].begin(), b[0].end(), 0)", "www"],
  ["swap(b[0][1], b[0][2])", "rrww"],
  ["for (int& cell : b[0]) cell = 0", "www"],
];
const OTHERS = [
  "long far = INT_MAX; b[0][0] = far + 1 > 0",
  'printf("a"); cout << 1; int x = INT_MAX; x++',
  "auto down = [](this auto&& self, uint k) -> int { return k ? self(k - 1) + 1 : 0; }; b[0][0] = down(15000) + __gcd(4, 6)",
];
const run = program([...[...FAULTS, ...TRACES].map(([statement]) => statement), ...OTHERS]);

test.each(FAULTS.map((row, index) => [...row, index]))("%s fails", async (code, message, index) => {
  const { fault } = await run(index);
  expect(fault.message).toMatch(message);
  expect(fault.line).toBe(/^(none|deep)\(/.test(code) ? 1 : index + 2);
});

test.each(TRACES.map((row, index) => [...row, FAULTS.length + index]))(
  "%s is traced as %j",
  async (_, kinds, index) => {
    const [, ...steps] = (await run(index)).steps;
    expect(steps.map(({ kind }) => kind[0]).join("")).toBe(kinds);
    expect(new Set(steps.map(({ line }) => line))).toEqual(new Set([index + 2]));
  },
);

test("long has 64 bits, and an int that overflows is pointed out", async () => {
  const first = FAULTS.length + TRACES.length;
  expect(await run(first)).toMatchObject({ board: [[1, 7, 7]], remarks: [] });
  expect(await run(first + 1)).toMatchObject({ printed: "a1", remarks: [{ line: first + 3 }] });
});

test("C++23 is there, and a recursion is not held to the browser's stack", async () => {
  const { board, fault } = await run(FAULTS.length + TRACES.length + 2);
  expect([board, fault]).toEqual([[[15_002, 7, 7]], undefined]);
});

test("each kind of container reads as a person thinks of it @soak", async () => {
  const code = `struct Cell { int row, column; }; struct Box { vector<int> all; Box(int n) : all(n) {} };
    void gameOfLife(vector<vector<int>>& b) {
      int n = b[0].size();
      int sized[n][n];
      memset(sized, 0, sizeof sized);
      sized[1][0] = 4;
      deque<Cell> ends{{1, 2}};
      ends.push_front({3, 4});
      stack<char> pile;
      pile.push('a'), pile.push('b');
      priority_queue<int, vector<int>, greater<>> heap;
      for (int item : {3, 1, 2}) heap.push(item);
      map<string, tuple<int, long>> named{{"b", {1, 1L << 40}}, {"a", {0, 0}}};
      unordered_set<int> one{7};
      list<double> linked{0.5, 1.5};
      vector<bool> bits(2);
      bits[1] = true;
      Box box(1);
      b[0][0] = 1;
    }`;
  const { lines } = await inspectOnce(life, runnerOf(life, code), [[0, 0]]);
  // prettier-ignore
  expect(lines.at(-1)).toEqual({
    line: 19,
    calls: ["gameOfLife"],
    variables: {
      b: [[0, 0]],
      n: 2,
      sized: [[0, 0], [4, 0]],
      ends: [[3, 4], [1, 2]],
      pile: ["a", "b"],
      heap: [1, 2, 3],
      named: [["a", [0, 0]], ["b", [1, 2 ** 40]]],
      one: [7],
      linked: [0.5, 1.5],
      bits: [false, true],
      box: [["all", [0]]],
    },
  });
});

test("a copy in an array of variable length is a board of memory @soak", async () => {
  const code = changed(
    copying("cpp"),
    "auto old = board",
    "int old[board.size()][board[0].size()]; for (int k = 0; k < board.size(); k++) ranges::copy(board[k], old[k])",
  );
  expect((await workOf(life, code)).assessment).toMatchObject({ memory: "board" });
});

test("the last of several solutions runs, without its main or its missing header", async () => {
  const { board, remarks } = await traceOf(
    life,
    `#include "helpers.h" // mine
    int dx[] = {1};
    class Solution { public: void gameOfLife(vector<vector<int>>& b) { b[0][0] = 1; } };
    int dx[] = {2};
    class Solution {
     public:
      void gameOfLife(vector<vector<int>>& board) { board[0][0] = dx[0] * 10; }
      void gameOfLife(vector<vector<int>> &b) { gameOfLife(b, dx[0]); }
      void gameOfLife(vector<vector<int>>& b, int value) { b[0][0] = value; }
    };
    class Solution { public: void gameOfLife(vector<vector<int>>& b) { /* starter */ } };
    int main() { print(missing); }`,
    [[0]],
  );
  expect(board).toEqual([[2]]);
  expect(remarks.map(({ line }) => line)).toEqual([8, 12, 1]);
});

test("an array of variable length may be zeroed as GCC allows @soak", async () => {
  const code = `void gameOfLife(vector<vector<int>>& b) {
    int n = b.size(), rows[n] = {0}, columns[b[0].size()]{};
    bool seen[n][n] = {{false}}; b[0][0] = rows[0] + columns[1] + seen[0][0];
  }`;
  const { board, remarks } = await traceOf(life, code, [[1, 1]]);
  expect([board, remarks.map(({ line }) => line)]).toEqual([[[0, 1]], [2, 3]]);
});

test("a solution in C's style is given pointers", async () => {
  const code = "void gameOfLife(int** b, int rows, int* cols) { b[rows - 1][*cols - 1] = 9; }";
  expect((await traceOf(life, code, [[0, 0]])).board).toEqual([[0, 9]]);
});

test("a compile error has its line, even from inside a template", async () => {
  const code =
    "#include <set>\nvoid gameOfLife(vector<vector<int>>& b) {\n  unordered_set<pair<int, int>> seen;\n}";
  const { fault } = await traceOf(life, code, [[0]]);
  expect(fault).toMatchObject({
    message: expect.stringMatching(/^Compile error/),
    line: 3,
    early: true,
  });
  expect(fault.message).not.toMatch(/:\d+/);
});
