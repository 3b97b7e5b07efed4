export function nextGeneration(board) {
  const next = board.map(() => []); // @start
  for (let r = 0; r < board.length; r++)
    for (let c = 0; c < board[0].length; c++) {
      const count = liveNeighbours(board, r, c);
      next[r][c] = fate(board[r][c], count);
    }
  return next; // @done
}

function fate(alive, count) {
  if (alive && count < 2) return 0; // @lonely
  if (alive && count <= 3) return 1; // @survives
  if (alive) return 0; // @crowded
  if (count === 3) return 1; // @born
  return 0; // @stays-dead
}

function liveNeighbours(board, r, c) {
  let count = -board[r][c];
  for (let nr = r - 1; nr <= r + 1; nr++)
    for (let nc = c - 1; nc <= c + 1; nc++)
      count += board[nr]?.[nc] ?? 0;
  return count;
}
