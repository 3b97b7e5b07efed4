// What a replay draws on the board, with no hint from the code.
import { expect, test } from "vitest";
import { problemNamed } from "../../../www/checker/problems/index.js";
import { record } from "../../../www/checker/record.js";
import { Timeline } from "../../../www/checker/recording/timeline.js";
import { styles } from "../../solutions/index.js";
import { runnerOf } from "./runners.js";

async function rolesOf(id, code) {
  const problem = problemNamed(id);
  const { recording } = await record(runnerOf(problem, code), problem.examples[0]);
  const timeline = new Timeline(recording, problem.signature.takes);
  const steps = Array.from({ length: timeline.length }, (_, step) => timeline.at(step));
  const all = (names) => [...new Set(steps.flatMap(names))].join(" | ");
  return {
    grids: all(({ grids }) => grids.map(({ name }) => name)),
    cursors: all(({ cursors }) => cursors.map(({ label }) => label)),
    groups: all(({ groups }) => groups.filter(({ cells }) => cells.length).map(({ name }) => name)),
    depth: Math.max(...steps.map(({ path }) => path.length)),
  };
}

test.each([
  ["two bits, with a helper", "board", "i, j | x, y", ""],
  ["a copy through JSON", "board | old", "r, c", ""],
  ["a map of strings", "live", "r, c", "alive | counts"],
  ["two sets", "matrix", "i, j", ""],
  ["packed cells in a linked list", "grid", "r, c | y, x", "todo"],
  ["a priority queue of objects", "rooms", "i, j | ni, nj", "heap"],
  ["level by level, in new lists", "grid", "r, c", "level | next"],
  ["a queue with a head, and typed rows", "mat | dist", "r, c | nr, nc", "queue"],
  ["a deque and a set of strings", "grid", "x, y", "seen | todo"],
  ["marked when taken, with a generator", "grid", "row, col", "queue | seen"],
])("%s", async (name, grids, cursors, groups) => {
  const { problem, code } = styles("javascript").find(({ title }) => title === name);
  expect(await rolesOf(problem, code)).toEqual({ grids, cursors, groups, depth: 0 });
});

test("one list for all the cells is a grid, and recursion through a callback is a path", async () => {
  const code = `function numIslands(grid) {
  const cols = grid[0].length, seen = new Uint8Array(grid.length * cols);
  function visit(a, b) {
    if (grid[a]?.[b] !== "1" || seen[a * cols + b]) return 0;
    seen[a * cols + b] = 1;
    [[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([da, db]) => {
      visit(a + da, b + db);
    });
    return 1;
  }
  return _.sum(grid.flatMap((row, r) => row.map((_, c) => visit(r, c))));
}`;
  expect(await rolesOf("islands", code)).toEqual({
    grids: "grid | seen",
    cursors: "a, b",
    groups: "",
    depth: 4,
  });
});

test.each([
  ["grid[y][x]", "y, x"],
  ["grid[x]?.[y]", "x, y"],
])(
  "x and y are a cursor in the order of %s, and none where they are no cell",
  async (cell, cursors) => {
    const code = `function numIslands(grid) {
  function add(rootX, rootY) {
    return rootX + rootY;
  }
  let sum = 0;
  for (let y = 0; y < 4; y++)
    for (let x = 0; x < 4; x++)
      sum += Number(${cell});
  return add(0, 1);
}`;
    expect((await rolesOf("islands", code)).cursors).toBe(cursors);
  },
);

test("y before x is row and column, where no look tells", async () => {
  const code = `function numIslands(grid) {
  const visit = (y, x) => {
    return grid[0][4];
  };
  return Number(visit(1, 2));
}`;
  expect((await rolesOf("islands", code)).cursors).toBe("y, x");
});
