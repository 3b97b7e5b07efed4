import { board, corridor, distancesFrom, draw, pick, placesOf, withCell } from "../boards.js";
import type { ProblemFile } from "../problem.js";

const [EMPTY, FRESH, ROTTEN] = [0, 1, 2];

export default {
  title: "Rotting Oranges",
  teaches: "A search, level by level",
  lesson: "race",
  statement:
    "Each cell of a crate is empty (0), or holds a fresh orange (1) or a rotten one (2). Every minute, rot spreads to the fresh oranges above, below and beside each rotten one. Return how many minutes pass until none is fresh, or −1 if one stays fresh for ever.",
  signature: { name: "orangesRotting", parameter: "grid", takes: "integers", gives: "number" },
  aliases: ["rottingOranges", "rottenOranges"],
  kinds: [
    { value: FRESH, name: "fresh orange", look: "fresh" },
    { value: EMPTY, name: "empty", look: "empty" },
    { value: ROTTEN, name: "rotten orange", look: "rotten" },
  ],
  limits: { rows: 10, columns: 10 },
  source: ROTTEN,
  examples: [
    ...draw({ ".": EMPTY, o: FRESH, X: ROTTEN }, [
      "Xoo.o oo.oo .oooX oo.oo",
      ".",
      "o",
      "X",
      "X.",
      "Xo",
      "X.o",
      "X. .o",
      "XoooX",
      "XX oo",
      "ooo oXo ooo",
    ]),
    withCell(corridor(10, 10, FRESH, EMPTY), 0, 0, ROTTEN),
  ],
  generate(rows, columns, random) {
    const gaps = pick([0, 0.1, 0.2, 0.3], random);
    const rot = Math.min(0.3, 3 / (rows * columns));
    return board(rows, columns, () => (random() < rot ? ROTTEN : random() < gaps ? EMPTY : FRESH));
  },
  solve(input) {
    const minutes = distancesFrom(input, ROTTEN, FRESH);
    const fresh = placesOf(input, (cell) => cell === FRESH);
    const last = fresh.reduce((most, { row, column }) => Math.max(most, minutes[row][column]), 0);
    return last < Infinity ? last : -1;
  },
  usual: {
    name: "One queue",
    javascript: `function orangesRotting(grid) {
  const rows = grid.length, cols = grid[0].length;
  const queue = new Queue();
  let fresh = 0, minutes = 0;
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      if (grid[r][c] === 2) queue.push([r, c]);
      else fresh += grid[r][c];
  for (; fresh > 0 && !queue.isEmpty(); minutes++) {
    for (let left = queue.size(); left > 0; left--) {
      const [r, c] = queue.pop();
      for (const [nr, nc] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] !== 1) continue;
        grid[nr][nc] = 2;
        fresh--;
        queue.push([nr, nc]);
      }
    }
  }
  return fresh > 0 ? -1 : minutes;
}`,
    python: `def orangesRotting(grid):
    rows, cols = len(grid), len(grid[0])
    queue = deque((r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 2)
    fresh = sum(row.count(1) for row in grid)
    minutes = 0
    while fresh and queue:
        for _ in range(len(queue)):
            r, c = queue.popleft()
            for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1:
                    grid[nr][nc] = 2
                    fresh -= 1
                    queue.append((nr, nc))
        minutes += 1
    return -1 if fresh else minutes`,
    cpp: `int orangesRotting(vector<vector<int>>& grid) {
  int rows = grid.size(), cols = grid[0].size();
  queue<pair<int, int>> todo;
  int fresh = 0, minutes = 0;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (grid[r][c] == 2) todo.push({r, c});
      else fresh += grid[r][c];
  for (; fresh > 0 && !todo.empty(); minutes++) {
    for (int left = todo.size(); left > 0; left--) {
      auto [r, c] = todo.front();
      todo.pop();
      for (auto [nr, nc] : {pair{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}}) {
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] != 1) continue;
        grid[nr][nc] = 2;
        fresh--;
        todo.push({nr, nc});
      }
    }
  }
  return fresh > 0 ? -1 : minutes;
}`,
  },
} satisfies ProblemFile;
