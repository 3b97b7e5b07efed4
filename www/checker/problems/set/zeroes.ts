import { board, draw, pick, scatter, seeded } from "../boards.js";
import type { ProblemFile } from "../problem.js";

const [LEAST, GREATEST] = [-(2 ** 31), 2 ** 31 - 1];
const DIGITS = Object.fromEntries([..."0123456789"].map((digit) => [digit, Number(digit)]));

export default {
  title: "Set Matrix Zeroes",
  teaches: "Marks kept in place",
  lesson: "in-place",
  statement:
    "Wherever a matrix of integers holds a 0, set that whole row and that whole column to 0, in place. Only the zeroes that were there at the start count. Any 32-bit integer may appear, so none is free to use as a mark.",
  signature: { name: "setZeroes", parameter: "matrix", takes: "integers", gives: "in-place" },
  aliases: ["setZeros", "setMatrixZeroes", "zeroMatrix"],
  kinds: [
    { value: 1, name: "not zero", look: "empty" },
    { value: 0, name: "zero", look: "gate" },
  ],
  range: [LEAST, GREATEST],
  limits: { rows: 200, columns: 200 },
  memory: "constant",
  simultaneous: true,
  examples: [
    ...draw(DIGITS, [
      "52714 38062 94137 06258",
      "0",
      "7",
      "10",
      "1 0",
      "01 11",
      "10 11",
      "11 01",
      "11 10",
      "123 456",
    ]),
    // The values that solutions take for marks.
    [
      [0, 1, 1, 1, 1, 1],
      [1, -1, LEAST, GREATEST, LEAST + 1, GREATEST - 1],
    ],
  ],
  holding: (numbers) => [[1, ...numbers.filter((one) => one !== 0).slice(0, 199)]],
  generate(rows, columns, random) {
    const share = pick([1, 2, 3], random) / (rows * columns + 2);
    const values = [-2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    return board(rows, columns, () => (random() < share ? 0 : pick(values, random)));
  },
  large: () => [board(200, 200, (row, column) => (row === 199 - column && row % 33 === 0 ? 0 : 1))],
  costly: (side) => scatter(side, side, [1, 0], 0.25, seeded(side)),
  solve(input) {
    const columns = input[0].map((_, column) => input.some((cells) => cells[column] === 0));
    return input.map((cells) =>
      cells.includes(0) ? cells.fill(0) : cells.map((cell, column) => (columns[column] ? 0 : cell)),
    );
  },
  explain(input, { row, column }, answer) {
    if (answer !== 0) return `Its row and column start with no 0, so it should stay ${answer}.`;
    const line = input[row].includes(0) ? `Row ${row}` : `Column ${column}`;
    return `${line} starts with a 0 in it, so it should be 0.`;
  },
  usual: {
    name: "Marks in the first row and column",
    javascript: `function setZeroes(matrix) {
  const rows = matrix.length, cols = matrix[0].length;
  let firstColumn = false;
  for (let r = 0; r < rows; r++) {
    if (matrix[r][0] === 0) firstColumn = true;
    for (let c = 1; c < cols; c++)
      if (matrix[r][c] === 0) matrix[r][0] = matrix[0][c] = 0;
  }
  for (let r = rows - 1; r >= 0; r--) {
    for (let c = 1; c < cols; c++)
      if (matrix[r][0] === 0 || matrix[0][c] === 0) matrix[r][c] = 0;
    if (firstColumn) matrix[r][0] = 0;
  }
}`,
    python: `def setZeroes(matrix):
    rows, cols = len(matrix), len(matrix[0])
    first_column = False
    for r in range(rows):
        if matrix[r][0] == 0:
            first_column = True
        for c in range(1, cols):
            if matrix[r][c] == 0:
                matrix[r][0] = matrix[0][c] = 0
    for r in reversed(range(rows)):
        for c in range(1, cols):
            if matrix[r][0] == 0 or matrix[0][c] == 0:
                matrix[r][c] = 0
        if first_column:
            matrix[r][0] = 0`,
    cpp: `void setZeroes(vector<vector<int>>& matrix) {
  int rows = matrix.size(), cols = matrix[0].size();
  bool firstColumn = false;
  for (int r = 0; r < rows; r++) {
    if (matrix[r][0] == 0) firstColumn = true;
    for (int c = 1; c < cols; c++)
      if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
  }
  for (int r = rows - 1; r >= 0; r--) {
    for (int c = 1; c < cols; c++)
      if (matrix[r][0] == 0 || matrix[0][c] == 0) matrix[r][c] = 0;
    if (firstColumn) matrix[r][0] = 0;
  }
}`,
  },
} satisfies ProblemFile;
