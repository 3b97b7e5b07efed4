import { board, distances, draw, pick, placesOf, scatter, withCell } from "../boards.js";
import type { ProblemFile } from "../problem.js";

export default {
  title: "Surrounded Regions",
  teaches: "Flooding from the edge",
  lesson: "race",
  statement:
    'A board holds the characters "X" and "O". The Os that touch above, below or at a side form a region. Turn every region that has no cell on the edge of the board into Xs, in place.',
  signature: { name: "solve", parameter: "board", takes: "characters", gives: "in-place" },
  aliases: ["surroundedRegions"],
  sign: /["'`][OX]["'`]/,
  kinds: [
    { value: "X", name: "X", look: "wall" },
    { value: "O", name: "O", look: "empty" },
  ],
  limits: { rows: 200, columns: 200 },
  examples: [
    ...draw({ X: "X", O: "O" }, [
      "XXXXXX XOOXOX XXOXOO XOXXXX XOXXXX",
      "O",
      "X",
      "OO OO",
      "XXX XOX XXX",
      "OXO XOX OXO",
      "XOX XOX XXX",
      "XXX XOO XXX",
      "XXX XOX XOX",
      "XXX OOX XXX",
      "XXXXX XOOOX XOXOX XXXOX",
    ]),
    // Open ground, where a search that queues a cell more than once takes exponential time.
    withCell(
      board(18, 18, (row, column) => (row % 17 && column % 17 ? "O" : "X")),
      0,
      1,
      "O",
    ),
  ],
  generate: (rows, columns, random) =>
    scatter(rows, columns, ["X", "O"], pick([0.35, 0.5, 0.6], random), random),
  large: () => [board(200, 200, (row, column) => (row % 5 === 3 && column % 50 ? "O" : "X"))],
  // One region, so that a recursion goes as deep as it can.
  costly: (side) => board(side, side, (row, column) => (row && column ? "O" : "X")),
  solve(input) {
    const [bottom, right] = [input.length - 1, input[0].length - 1];
    const edge = placesOf(
      input,
      (cell, { row, column }) =>
        cell === "O" && (row === 0 || row === bottom || column === 0 || column === right),
    );
    return distances(input, edge, "O").map((row) => row.map((d) => (d < Infinity ? "O" : "X")));
  },
  explain(input, { row, column }, answer) {
    if (input[row][column] === "X") return "It starts as X, and should stay so.";
    if (answer === "O") return "Its region reaches the edge, so it should stay O.";
    return "Its region does not reach the edge, so it should be X.";
  },
  usual: {
    name: "A flood from the edge",
    javascript: `function solve(board) {
  const rows = board.length, cols = board[0].length;
  const stack = [];
  for (let r = 0; r < rows; r++) stack.push([r, 0], [r, cols - 1]);
  for (let c = 0; c < cols; c++) stack.push([0, c], [rows - 1, c]);
  while (stack.length > 0) {
    const [r, c] = stack.pop();
    if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] !== "O") continue;
    board[r][c] = "S";
    stack.push([r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]);
  }
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      board[r][c] = board[r][c] === "S" ? "O" : "X";
}`,
    python: `def solve(board):
    rows, cols = len(board), len(board[0])
    stack = [(r, c) for r in range(rows) for c in (0, cols - 1)]
    stack += [(r, c) for c in range(cols) for r in (0, rows - 1)]
    while stack:
        r, c = stack.pop()
        if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O":
            board[r][c] = "S"
            stack += (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
    for r in range(rows):
        for c in range(cols):
            board[r][c] = "O" if board[r][c] == "S" else "X"`,
    cpp: `void solve(vector<vector<char>>& board) {
  int rows = board.size(), cols = board[0].size();
  stack<pair<int, int>> todo;
  for (int r = 0; r < rows; r++) todo.push({r, 0}), todo.push({r, cols - 1});
  for (int c = 0; c < cols; c++) todo.push({0, c}), todo.push({rows - 1, c});
  while (!todo.empty()) {
    auto [r, c] = todo.top();
    todo.pop();
    if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] != 'O') continue;
    board[r][c] = 'S';
    for (auto next : {pair{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}}) todo.push(next);
  }
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      board[r][c] = board[r][c] == 'S' ? 'O' : 'X';
}`,
  },
} satisfies ProblemFile;
