import { board, distancesFrom, draw, pick, scatter } from "../boards.js";
import type { ProblemFile } from "../problem.js";

const [WATER, LAND] = [0, 1];

export default {
  title: "As Far from Land as Possible",
  teaches: "The last level of a search",
  lesson: "race",
  statement:
    "A square map has water (0) and land (1). Find the water that is farthest from any land, counting steps up, down, left and right, and return that distance. Return −1 if the map is all water or all land.",
  signature: { name: "maxDistance", parameter: "grid", takes: "integers", gives: "number" },
  kinds: [
    { value: WATER, name: "water", look: "water" },
    { value: LAND, name: "land", look: "land" },
  ],
  limits: { rows: 100, columns: 100, square: true },
  source: LAND,
  examples: [
    ...draw({ "~": WATER, "#": LAND }, [
      "#~~~~ ~~~~~ ~~~~# ~~~~~ ~#~~~",
      "~",
      "#",
      "~~ ~~",
      "## ##",
      "## #~",
      "~~ ~#",
      "~~# ~~~ ~~~",
      "#~~# ~~~~ ~~~~ #~~#",
    ]),
    // Open ground, where a search that queues a cell more than once takes exponential time.
    board(16, 16, (row, column) => (row + column === 0 ? LAND : WATER)),
  ],
  generate: (rows, columns, random) =>
    scatter(rows, columns, [WATER, LAND], pick([0.04, 0.1, 0.3], random), random),
  large: () => [board(100, 100, (row, column) => (row + column === 198 ? LAND : WATER))],
  solve(input) {
    const steps = distancesFrom(input, LAND, WATER).flat();
    const farthest = steps.reduce((most, one) => Math.max(most, one));
    return farthest > 0 && farthest < Infinity ? farthest : -1;
  },
  usual: {
    name: "One queue",
    javascript: `function maxDistance(grid) {
  const n = grid.length;
  const queue = new Queue();
  for (let r = 0; r < n; r++)
    for (let c = 0; c < n; c++)
      if (grid[r][c] === 1) queue.push([r, c]);
  let farthest = -1;
  while (!queue.isEmpty()) {
    const [r, c] = queue.pop();
    for (const [nr, nc] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
      if (nr < 0 || nr >= n || nc < 0 || nc >= n || grid[nr][nc] !== 0) continue;
      farthest = grid[r][c];
      grid[nr][nc] = farthest + 1;
      queue.push([nr, nc]);
    }
  }
  return farthest;
}`,
    python: `def maxDistance(grid):
    n = len(grid)
    queue = deque((r, c) for r in range(n) for c in range(n) if grid[r][c] == 1)
    farthest = -1
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] == 0:
                farthest = grid[r][c]
                grid[nr][nc] = farthest + 1
                queue.append((nr, nc))
    return farthest`,
    cpp: `int maxDistance(vector<vector<int>>& grid) {
  int n = grid.size();
  queue<pair<int, int>> todo;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (grid[r][c] == 1) todo.push({r, c});
  int farthest = -1;
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (auto [nr, nc] : {pair{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}}) {
      if (nr < 0 || nr >= n || nc < 0 || nc >= n || grid[nr][nc] != 0) continue;
      farthest = grid[r][c];
      grid[nr][nc] = farthest + 1;
      todo.push({nr, nc});
    }
  }
  return farthest;
}`,
  },
} satisfies ProblemFile;
