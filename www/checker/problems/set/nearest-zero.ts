import { many } from "../../../lessons/words.js";
import { board, distancesFrom, draw, pick, scatter, withCell } from "../boards.js";
import type { ProblemFile } from "../problem.js";

const oneZero = (rows: number, columns: number) =>
  board(rows, columns, (row, column) => Number(row < rows - 1 || column < columns - 1));

export default {
  title: "01 Matrix",
  teaches: "A second grid for distances",
  lesson: "race",
  statement:
    "A matrix holds 0s and 1s, and at least one 0. Return a matrix of the same shape that gives, for each cell, the number of steps to the nearest 0, moving up, down, left or right.",
  signature: { name: "updateMatrix", parameter: "mat", takes: "integers", gives: "grid" },
  kinds: [
    { value: 1, name: "one", look: "empty" },
    { value: 0, name: "zero", look: "gate" },
  ],
  limits: { rows: 10_000, columns: 10_000, cells: 10_000 },
  source: 0,
  examples: draw({ 0: 0, 1: 1 }, [
    "11110 10111 11111 11101",
    "0",
    "01",
    "1110",
    "1 1 1 0",
    "00 00",
    "011110",
    "111 111 110",
    "110 111 111",
    "111 111 011",
  ]),
  generate(rows, columns, random) {
    const cells = scatter(rows, columns, [1, 0], pick([0.03, 0.1, 0.3], random), random);
    return withCell(cells, Math.floor(random() * rows), Math.floor(random() * columns), 0);
  },
  large: () => [oneZero(2, 300), oneZero(300, 2), oneZero(1, 10_000), oneZero(100, 100)],
  refuse: (input) => (input.some((cells) => cells.includes(0)) ? undefined : "It needs a 0."),
  solve: (input) => distancesFrom(input, 0, 1),
  explain: (_input, _place, answer) => `Its nearest 0 is ${many(answer as number, "step")} away.`,
  usual: {
    name: "One queue",
    javascript: `function updateMatrix(mat) {
  const rows = mat.length, cols = mat[0].length;
  const dist = mat.map((row) => row.map((cell) => (cell === 0 ? 0 : -1)));
  const queue = new Queue();
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      if (mat[r][c] === 0) queue.push([r, c]);
  while (!queue.isEmpty()) {
    const [r, c] = queue.pop();
    for (const [nr, nc] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || dist[nr][nc] >= 0) continue;
      dist[nr][nc] = dist[r][c] + 1;
      queue.push([nr, nc]);
    }
  }
  return dist;
}`,
    python: `def updateMatrix(mat):
    rows, cols = len(mat), len(mat[0])
    dist = [[0 if cell == 0 else -1 for cell in row] for row in mat]
    queue = deque((r, c) for r in range(rows) for c in range(cols) if mat[r][c] == 0)
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < cols and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist`,
    cpp: `vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
  int rows = mat.size(), cols = mat[0].size();
  vector<vector<int>> dist(rows, vector<int>(cols, -1));
  queue<pair<int, int>> todo;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (mat[r][c] == 0) dist[r][c] = 0, todo.push({r, c});
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (auto [nr, nc] : {pair{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}}) {
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || dist[nr][nc] >= 0) continue;
      dist[nr][nc] = dist[r][c] + 1;
      todo.push({nr, nc});
    }
  }
  return dist;
}`,
  },
} satisfies ProblemFile;
