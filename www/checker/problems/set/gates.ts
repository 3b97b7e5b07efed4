import { GATE, WALL } from "../../../lessons/matrix.js";
import { many } from "../../../lessons/words.js";
import { fill_gates, INF, init } from "../../../lib/index.js";
import { board, corridor, draw, pick, withCell } from "../boards.js";
import type { ProblemFile } from "../problem.js";

/**
 * A common depth-first solution follows every shortest route, and on open ground their number is
 * exponential. It is right, so boards larger than this get many walls.
 */
const MOST_OPEN_CELLS = 48;

export default {
  title: "Walls and Gates",
  teaches: "One queue for all the gates",
  lesson: "race",
  statement:
    "In a grid of walls (−1), gates (0) and empty rooms (2147483647, shown as ∞), give each room the number of steps to its nearest gate, in place, moving up, down, left or right. A room that no gate can reach keeps its value.",
  signature: { name: "wallsAndGates", parameter: "rooms", takes: "integers", gives: "in-place" },
  aliases: ["islandsAndTreasure", "islandsAndTreasures", "fillGates"],
  kinds: [
    { value: INF, name: "room", look: "empty", text: "∞" },
    { value: WALL, name: "wall", look: "wall" },
    { value: GATE, name: "gate", look: "gate" },
  ],
  limits: { rows: 250, columns: 250 },
  source: GATE,
  examples: [
    ...draw({ ".": INF, "#": WALL, G: GATE }, [
      "..#.G G...# .##.. ...#.",
      ".",
      "#",
      "G",
      "G...",
      ". . . G",
      "G#.",
      "G# #.",
      "... ...",
      "GG GG",
      "G.....G",
      "... .G. ...",
      "G#... .#.#. ...#.",
    ]),
    // Its far end is more steps away than a byte can count.
    withCell(corridor(25, 25, INF, WALL), 0, 0, GATE),
  ],
  generate(rows, columns, random) {
    const isMaze = rows * columns > MOST_OPEN_CELLS;
    const walls = pick(isMaze ? [0.3, 0.35, 0.4] : [0.1, 0.2, 0.3, 0.4], random);
    const gates = Math.min(0.3, 3 / (rows * columns));
    return board(rows, columns, () => (random() < gates ? GATE : random() < walls ? WALL : INF));
  },
  large: () => [
    // Beside these is only wall, so a cell that is packed too tightly ends the search, in bounds.
    board(2, 250, (row, column) => (row ? WALL : column ? INF : GATE)),
    board(250, 2, (row, column) => (column ? WALL : row ? INF : GATE)),
    withCell(corridor(3, 250, INF, WALL), 0, 0, GATE),
    withCell(corridor(250, 3, INF, WALL), 0, 0, GATE),
    // Its corridor is over 10,000 steps long, and ends in the far corner.
    withCell(corridor(250, 250, INF, WALL), 168, 0, GATE).map((cells, row) =>
      row < 168 ? cells.fill(WALL) : cells,
    ),
  ],
  async solve(input) {
    await init();
    fill_gates(input as number[][]);
    return input;
  },
  explain(_input, _place, answer) {
    if (answer === WALL) return "It is a wall, and should stay −1.";
    if (answer === GATE) return "It is a gate, and should stay 0.";
    if (answer === INF) return `No gate can reach it, so it should stay ${INF}.`;
    return `Its nearest gate is ${many(answer as number, "step")} away.`;
  },
  usual: {
    name: "One queue",
    javascript: `function wallsAndGates(rooms) {
  const rows = rooms.length, cols = rooms[0].length;
  const queue = new Queue();
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      if (rooms[r][c] === 0) queue.push([r, c]);
  while (!queue.isEmpty()) {
    const [r, c] = queue.pop();
    const steps = rooms[r][c] + 1;
    for (const [nr, nc] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      if (rooms[nr][nc] !== 2147483647) continue;
      rooms[nr][nc] = steps;
      queue.push([nr, nc]);
    }
  }
}`,
    python: `def wallsAndGates(rooms):
    rows, cols = len(rooms), len(rooms[0])
    queue = deque()
    for r in range(rows):
        for c in range(cols):
            if rooms[r][c] == 0:
                queue.append((r, c))
    while queue:
        r, c = queue.popleft()
        steps = rooms[r][c] + 1
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < cols and rooms[nr][nc] == 2147483647:
                rooms[nr][nc] = steps
                queue.append((nr, nc))`,
    cpp: `void wallsAndGates(vector<vector<int>>& rooms) {
  int rows = rooms.size(), cols = rooms[0].size();
  queue<pair<int, int>> todo;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (rooms[r][c] == 0) todo.push({r, c});
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    int steps = rooms[r][c] + 1;
    for (auto [nr, nc] : {pair{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}}) {
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      if (rooms[nr][nc] != INT_MAX) continue;
      rooms[nr][nc] = steps;
      todo.push({nr, nc});
    }
  }
}`,
  },
} satisfies ProblemFile;
