import { board, draw, pick, placesOf, scatter, SIDES } from "../boards.js";
import type { ProblemFile } from "../problem.js";

const [WATER, LAND] = ["0", "1"];

export default {
  title: "Number of Islands",
  teaches: "Flooding a region",
  lesson: "race",
  statement:
    'A map holds the characters "1" for land and "0" for water, and has water all around it. Land that touches above, below or at a side is one island, but land that touches only at a corner is not. Return the number of islands.',
  signature: { name: "numIslands", parameter: "grid", takes: "characters", gives: "number" },
  aliases: ["numberOfIslands", "countIslands"],
  kinds: [
    { value: WATER, name: "water", look: "water" },
    { value: LAND, name: "land", look: "land" },
  ],
  limits: { rows: 300, columns: 300 },
  examples: [
    ...draw({ "~": WATER, "#": LAND }, [
      "##~~# #~~## ~~#~~ #~##~",
      "~",
      "#",
      "#~#",
      "# ~ #",
      "#~ ~#",
      "~# ##",
      "#~# ###",
      "### #~# ###",
      "### ~#~ ###",
    ]),
    // Open ground, where a search that queues a cell more than once takes exponential time.
    board(16, 16, () => LAND),
  ],
  generate: (rows, columns, random) =>
    scatter(rows, columns, [WATER, LAND], pick([0.3, 0.5, 0.7], random), random),
  large: () => [board(300, 300, (row, column) => (row % 7 === 5 && column % 3 ? LAND : WATER))],
  // One island, so that a recursion goes as deep as it can.
  costly: (side) => board(side, side, () => LAND),
  solve(input) {
    let islands = 0;
    for (const start of placesOf(input, (cell) => cell === LAND)) {
      if (input[start.row][start.column] === LAND) islands++;
      const flooded = [start];
      for (const { row, column } of flooded) {
        if (input[row]?.[column] !== LAND) continue;
        input[row][column] = WATER;
        for (const [down, right] of SIDES)
          flooded.push({ row: row + down, column: column + right });
      }
    }
    return islands;
  },
  usual: {
    name: "Sinking each island",
    javascript: `function numIslands(grid) {
  const rows = grid.length, cols = grid[0].length;
  function sink(r, c) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] !== "1") return;
    grid[r][c] = "0";
    sink(r - 1, c);
    sink(r, c + 1);
    sink(r + 1, c);
    sink(r, c - 1);
  }
  let islands = 0;
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (grid[r][c] !== "1") continue;
      islands++;
      sink(r, c);
    }
  }
  return islands;
}`,
    python: `def numIslands(grid):
    rows, cols = len(grid), len(grid[0])

    def sink(r, c):
        if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1":
            grid[r][c] = "0"
            sink(r - 1, c)
            sink(r, c + 1)
            sink(r + 1, c)
            sink(r, c - 1)

    islands = 0
    for r in range(rows):
        for c in range(cols):
            if grid[r][c] == "1":
                islands += 1
                sink(r, c)
    return islands`,
    cpp: `void sink(vector<vector<char>>& grid, int r, int c) {
  if (r < 0 || r >= ssize(grid) || c < 0 || c >= ssize(grid[0]) || grid[r][c] != '1') return;
  grid[r][c] = '0';
  sink(grid, r - 1, c);
  sink(grid, r, c + 1);
  sink(grid, r + 1, c);
  sink(grid, r, c - 1);
}

int numIslands(vector<vector<char>>& grid) {
  int islands = 0;
  for (int r = 0; r < ssize(grid); r++) {
    for (int c = 0; c < ssize(grid[0]); c++) {
      if (grid[r][c] != '1') continue;
      islands++;
      sink(grid, r, c);
    }
  }
  return islands;
}`,
  },
} satisfies ProblemFile;
