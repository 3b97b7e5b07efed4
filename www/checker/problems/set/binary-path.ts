import { board, corridor, distances, draw, pick, scatter, SIDES_AND_CORNERS } from "../boards.js";
import type { ProblemFile } from "../problem.js";

const [OPEN, BLOCKED] = [0, 1];

export default {
  title: "Shortest Path in a Binary Matrix",
  teaches: "Eight moves, and stopping early",
  lesson: "race",
  statement:
    "A square grid has open cells (0) and blocked ones (1). Go from the top left to the bottom right through open cells, moving to any of a cell's eight neighbours. Return how many cells the shortest route has, counting both ends, or −1 if there is none.",
  signature: {
    name: "shortestPathBinaryMatrix",
    parameter: "grid",
    takes: "integers",
    gives: "number",
  },
  kinds: [
    { value: OPEN, name: "open", look: "empty" },
    { value: BLOCKED, name: "blocked", look: "wall" },
  ],
  limits: { rows: 100, columns: 100, square: true },
  examples: [
    ...draw({ ".": OPEN, "#": BLOCKED }, [
      "..#.. .###. ...#. ##.## ..#..",
      ".",
      "#",
      "#. ..",
      ".. .#",
      ".# #.",
      "... ### ...",
      // Each needs a move that leads away from the goal.
      "..... ####. ..... .#### .....",
      ".#... .#.#. .#.#. .#.#. ...#.",
      ".##.## .#.#.# #.###. #####. #####. #####.",
      "...### ###.## ##.### #.#### ##.### ###...",
      ".#...## .###.## .#.#.## .##.#.# .###.#. #...##. ######.",
      ".###### .#...## .##.#.# .###.#. .###.#. #...##. ######.",
      ".##..## .#.##.# .##.##. .###.#. .###.#. #...##. ######.",
    ]),
    // Open ground, where a search that queues a cell more than once takes exponential time.
    board(16, 16, (row, column) => (row + column === 29 ? BLOCKED : OPEN)),
  ],
  generate(rows, columns, random) {
    const cells = scatter(rows, columns, [OPEN, BLOCKED], pick([0.2, 0.35, 0.5], random), random);
    if (random() < 0.9) cells[0][0] = cells[rows - 1][columns - 1] = OPEN;
    return cells;
  },
  large: () => [corridor(97, 97, OPEN, BLOCKED)],
  costly: (side) => board(side, side, () => OPEN),
  solve(input) {
    if (input[0][0] === BLOCKED) return -1;
    const steps = distances(input, [{ row: 0, column: 0 }], OPEN, SIDES_AND_CORNERS);
    const last = steps.at(-1)!.at(-1)!;
    return last < Infinity ? last + 1 : -1;
  },
  usual: {
    name: "One queue",
    javascript: `function shortestPathBinaryMatrix(grid) {
  const n = grid.length;
  if (grid[0][0] === 1) return -1;
  const queue = new Queue([[0, 0, 1]]);
  grid[0][0] = 1;
  while (!queue.isEmpty()) {
    const [r, c, length] = queue.pop();
    if (r === n - 1 && c === n - 1) return length;
    for (let nr = Math.max(r - 1, 0); nr < Math.min(r + 2, n); nr++) {
      for (let nc = Math.max(c - 1, 0); nc < Math.min(c + 2, n); nc++) {
        if (grid[nr][nc] === 1) continue;
        grid[nr][nc] = 1;
        queue.push([nr, nc, length + 1]);
      }
    }
  }
  return -1;
}`,
    python: `def shortestPathBinaryMatrix(grid):
    n = len(grid)
    if grid[0][0] == 1:
        return -1
    queue = deque([(0, 0, 1)])
    grid[0][0] = 1
    while queue:
        r, c, length = queue.popleft()
        if r == c == n - 1:
            return length
        for nr in range(max(r - 1, 0), min(r + 2, n)):
            for nc in range(max(c - 1, 0), min(c + 2, n)):
                if grid[nr][nc] == 0:
                    grid[nr][nc] = 1
                    queue.append((nr, nc, length + 1))
    return -1`,
    cpp: `int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
  int n = grid.size();
  if (grid[0][0] == 1) return -1;
  queue<tuple<int, int, int>> todo;
  todo.push({0, 0, 1});
  grid[0][0] = 1;
  while (!todo.empty()) {
    auto [r, c, length] = todo.front();
    todo.pop();
    if (r == n - 1 && c == n - 1) return length;
    for (int nr = max(r - 1, 0); nr < min(r + 2, n); nr++) {
      for (int nc = max(c - 1, 0); nc < min(c + 2, n); nc++) {
        if (grid[nr][nc] == 1) continue;
        grid[nr][nc] = 1;
        todo.push({nr, nc, length + 1});
      }
    }
  }
  return -1;
}`,
  },
} satisfies ProblemFile;
