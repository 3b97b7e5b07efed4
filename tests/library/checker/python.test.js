import { expect, test } from "vitest";
import { inspectOnce } from "../../../www/checker/api.js";
import { MESSAGES } from "../../../www/checker/run.js";
import { changed, copying } from "../../solutions/index.js";
import { testAlike, traceOf, verdictOf } from "./alike.js";
import { life, runnerOf } from "./runners.js";

testAlike("python");

const BLINKER = [[1, 1, 1]];
const inFunction = (...lines) => ["def gameOfLife(b):", ...lines].join("\n    ");

test.each([
  "class Solution:\n    def gameOfLife(self, b: List[List[int]]) -> Optional[Nothing]:\n        b[0][0] = min(inf, len(deque()), math.floor(0.5), pow(2, 2, 2))",
  "class Solution(object):\n    def gameOfLife(self, b):\n        for x in xrange(1): print 'x', x # old\n        b[0][0] /= 2",
  "    def game_of_life(self, b):\n        self.clear(b)\n    def clear(self, b):\n        b[0][0] = 0",
  "class Solution:\n    def gameOfLife(self, b):\n        # here\n\nclass Solution:\n    def gameOfLife(self, b):\n        b[0][0] = 0",
  "def gameOfLife(b):\n    b[0][0] = 0\nclass Solution:\n    def gameOfLife(self, b):\n        pass",
  "class Solution:\n    def gameOfLife(self, b): b[0][0] = 0\nclass Solution:\n    def followUp(self): return 1",
  "import numpy\nimport sys\nsys.setrecursionlimit(10**9)\ndef update(b):\n    b[0][0] = 0\nprint(input())",
  "def gameOfLife(b):\n\tx = 0\n        b[0][0] = x\nif __name__ == '__main__':\n    exit()",
  "def gameOfLife(b):\n    b[0][0] = int(type(b) is not list or type(b[0]) != list)",
  "def gameOfLife(b):\n    b[0][0] = SortedList(json.loads('[3, 0]'))[0] * sys.maxsize",
  "from sortedcontainers import SortedDict\ndef gameOfLife(b):\n    b[0][0] = SortedDict({2: 1, 1: 0}).peekitem(0)[1]",
  "def gameOfLife(b):\n    left = range(2)\n    left.remove(1)\n    b[0][0] = left[-1]",
  "def gameOfLife(b):\n    b[0][0] = map(lambda (r, c): r * c, [(0, 3)])[0]",
  "def gameOfLife(b):\n    if b[0][0] is 1: b[0][0] = 0",
  "def gameOfLife(b):\n    turned = map(list, zip([0], [1]))\n    b[0][0] = turned[0][0]",
  "// https://example.org/life\ndef gameOfLife(b):\n    b[0][0] = 0",
])("a solution is found in %j", async (code) => {
  expect(await traceOf(life, code, BLINKER)).toMatchObject({
    board: [[0, 1, 1]],
    fault: undefined,
  });
});

test.each([
  [inFunction("x = = 1"), /^SyntaxError/, 2],
  [inFunction("x = 1", "  y = 2"), /^IndentationError/, 3],
  [inFunction("b[0][3] = 1"), "IndexError: there is no column 3: the last is 2", 2],
  [inFunction("heapq.heappop([])"), /^IndexError/, 2],
  [inFunction("sys.exit(3)"), /^SystemExit/, 2],
  [inFunction("gameOfLife(b)"), MESSAGES.deep, 2],
  [inFunction("kept = []", "while True: kept.append([0] * 10**7)"), MESSAGES.memory, 3],
  [inFunction("while True: print('x' * 100000)"), MESSAGES.printed, 2],
  [
    inFunction("while True:", "  try: any(0 for _ in itertools.count())", "  except: pass"),
    /^Stopped/,
    3,
  ],
  [inFunction("seen = []", "while -1 not in seen: seen.append(0)"), /^Stopped/, 3],
  [`import numpy as np\n${inFunction("np.array(b)")}`, /numpy/, 1],
  [`raise ValueError("early")\n${inFunction("b.pop()")}`, "ValueError: early", 1],
])("%j fails with its line", async (code, message, line) => {
  const { fault } = await traceOf(life, code, BLINKER);
  expect(fault.message).toMatch(message);
  expect(fault.line).toBe(line);
});

test("a negative index that wraps round the board is pointed out", async () => {
  const code = changed(
    copying("python"),
    /old = .*/,
    "old = [row[:] for row in board]; board[0][-1]",
  );
  const { verdict, remarks } = await verdictOf(life, code);
  expect(verdict).toBe("right");
  expect(remarks).toMatchObject([{ line: 4, message: expect.stringContaining("-1 wraps round") }]);
});

test.each([
  ["sum(b[0])", "rrr"],
  ["b[0][1:]", "rr"],
  ["1 in b[0]", "r"],
  ["list(zip(*b))", "rrr"],
  ["copy.deepcopy(b)[0][0] = 5", "rrr"],
  ["b[0][:] = [0, 1, 0]", "www"],
  ["b[0] = [0, 1, 0]; b[0][0]", "wwwr"],
  ["b[:] = [[0, 1, 0]]", "www"],
  ["old = b[0]; b[0] = [0, 1, 0]; old[0] = old[1]", "www"],
  ["b[0][0] += 1", "rw"],
  ["print(b)", ""],
])("%s is traced as %j", async (line, kinds) => {
  const { steps } = await traceOf(life, inFunction(line), BLINKER);
  expect(steps.map(({ kind }) => kind[0]).join("")).toBe(kinds);
  expect(steps.every((step) => step.line === 2)).toBe(true);
});

test("a list that is put in the board stays the same list", async () => {
  const code = inFunction("row = [0]", "b[:] = [row, row]", "b[0][0] = 5", "row[0] += 1");
  const { board, steps } = await traceOf(life, code, [[1], [1]]);
  expect(board).toEqual([[6], [6]]);
  expect(steps.at(-1)).toMatchObject({ kind: "write", row: 1, column: 0, value: 6 });
});

test("what one solution breaks is whole for the next", async () => {
  await traceOf(
    life,
    inFunction("import builtins", "collections.deque = builtins.len = None"),
    BLINKER,
  );
  const { board } = await traceOf(life, inFunction("b[0][0] = len(collections.deque())"), BLINKER);
  expect(board).toEqual([[0, 1, 1]]);
});

test.each([
  ["sum(down(k - 1) for _ in [0]) + 1 if k else 0", "range"],
  ["sum(map(down, [k - 1])) + 1 if k else 0", "range"],
  ["any(down(k - 1) < 0 for _ in [0] if k) + k", "range"],
  ["map(down, [k - 1])[0] + 1 if k else 0", "xrange"],
])("a recursion through %s is not held to the browser's stack", async (body, range) => {
  const code = inFunction(
    "def down(k):",
    `    return ${body}`,
    `b[0][0] = down(len(${range}(5000)))`,
  );
  expect(await traceOf(life, code, [[0]])).toMatchObject({ board: [[5000]], fault: undefined });
});

test("lines and variables are those that a person would list", async () => {
  const code = `def gameOfLife(self, b):
    """Does nothing."""
    self.todo = Queue()
    self.todo.put((0,
                   1))
    heap, counts = [], Counter("aa")
    for item in 3, 1, 2: heappush(heap, item)
    return`;
  const { lines } = await inspectOnce(life, runnerOf(life, code), [[0]]);
  expect(lines.map(({ line }) => line)).toEqual([3, 4, 6, 7, 7, 7, 7, 8]);
  expect(lines.at(-1).variables).toEqual({
    self: [["todo", [[0, 1]]]],
    b: [[0]],
    heap: [1, 2, 3],
    counts: [["a", 2]],
    item: 2,
  });
});
