import { many } from "../../../lessons/words.js";
import { init, tick } from "../../../lib/index.js";
import { draw, pick, scatter, SIDES_AND_CORNERS } from "../boards.js";
import type { ProblemFile } from "../problem.js";

export default {
  title: "Game of Life",
  teaches: "Two generations in one board",
  lesson: "in-place",
  statement:
    "Advance a board of 0s (dead) and 1s (alive) by one generation, in place. A live cell stays alive with two or three live neighbours out of eight, and a dead cell comes alive with exactly three. Everything beyond the edges is dead.",
  signature: { name: "gameOfLife", parameter: "board", takes: "integers", gives: "in-place" },
  rareNames: ["nextGeneration", "tick"],
  kinds: [
    { value: 0, name: "dead", look: "empty" },
    { value: 1, name: "alive", look: "alive" },
  ],
  limits: { rows: 25, columns: 25 },
  memory: "constant",
  simultaneous: true,
  examples: draw({ ".": 0, O: 1 }, [
    ".O... ..O.. OOO.. .....",
    ".",
    "O",
    "OOO",
    "O O O",
    "OO O.",
    "OO OO",
    "... OOO ...",
    "OOO OOO OOO",
    "OOO O.O OOO",
    "O..O .... O..O",
    "O.... O.... O....",
    "OOO ... ... ...",
  ]),
  generate: (rows, columns, random) =>
    scatter(rows, columns, [0, 1], pick([0.25, 0.35, 0.45, 0.55], random), random),
  async solve(input) {
    await init();
    tick(input as number[][]);
    return input;
  },
  explain(input, { row, column }, answer) {
    const live = SIDES_AND_CORNERS.filter(([down, right]) => input[row + down]?.[column + right]);
    const state = input[row][column] ? "alive" : "dead";
    return `It starts ${state} with ${many(live.length, "live neighbour")}, so it should be ${answer}.`;
  },
  usual: {
    name: "Two bits in a cell",
    javascript: `function gameOfLife(board) {
  const rows = board.length, cols = board[0].length;
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      let block = 0;
      for (let nr = Math.max(r - 1, 0); nr < Math.min(r + 2, rows); nr++)
        for (let nc = Math.max(c - 1, 0); nc < Math.min(c + 2, cols); nc++)
          block += board[nr][nc] & 1;
      if (block === 3 || block - board[r][c] === 3) board[r][c] |= 2;
    }
  }
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      board[r][c] >>= 1;
}`,
    python: `def gameOfLife(board):
    rows, cols = len(board), len(board[0])
    for r in range(rows):
        for c in range(cols):
            block = 0
            for nr in range(max(r - 1, 0), min(r + 2, rows)):
                for nc in range(max(c - 1, 0), min(c + 2, cols)):
                    block += board[nr][nc] & 1
            if block == 3 or block - board[r][c] == 3:
                board[r][c] |= 2
    for r in range(rows):
        for c in range(cols):
            board[r][c] >>= 1`,
    cpp: `void gameOfLife(vector<vector<int>>& board) {
  int rows = board.size(), cols = board[0].size();
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      int block = 0;
      for (int nr = max(r - 1, 0); nr < min(r + 2, rows); nr++)
        for (int nc = max(c - 1, 0); nc < min(c + 2, cols); nc++)
          block += board[nr][nc] & 1;
      if (block == 3 || block - board[r][c] == 3) board[r][c] |= 2;
    }
  }
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      board[r][c] >>= 1;
}`,
  },
} satisfies ProblemFile;
