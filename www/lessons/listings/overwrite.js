// Wrong: later cells count the new states.
export function gameOfLife(board) {
  const [rows, cols] = [board.length, board[0].length]; // @start
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++) {
      const count = liveNeighbours(board, r, c);
      if (board[r][c] === 1) {
        if (count === 2 || count === 3) continue; // @survives
        board[r][c] = 0; // @lonely @crowded
      } else {
        if (count !== 3) continue; // @stays-dead
        board[r][c] = 1; // @born
      }
    }
} // @done

function liveNeighbours(board, r, c) {
  let count = -board[r][c];
  for (let nr = r - 1; nr <= r + 1; nr++)
    for (let nc = c - 1; nc <= c + 1; nc++)
      count += board[nr]?.[nc] ?? 0;
  return count;
}
