export function threeEdges(board, ticks) {
  let [dead, wrap, plane] = [board, board, board]; // @start
  for (let tick = 0; tick < ticks; tick++) {
    dead = step(dead, false); // @generation
    wrap = step(wrap, true); // @generation
    plane = step(grow(plane), false); // @generation
  }
  return [dead, wrap, plane]; // @done
}

function cell(board, r, c, wraps) {
  if (!wraps) return board[r]?.[c] ?? 0;
  const [rows, cols] = [board.length, board[0].length];
  return board[(r + rows) % rows][(c + cols) % cols];
}

// Life spreads one cell a tick at most, so a new
// border each tick keeps the edge out of its reach.
function grow(board) {
  const empty = board[0].map(() => 0);
  const taller = [empty, ...board, empty];
  return taller.map((row) => [0, ...row, 0]);
}

function step(board, wraps) {
  const next = board.map((row) => [...row]);
  for (let r = 0; r < board.length; r++)
    for (let c = 0; c < board[0].length; c++) {
      let count = -board[r][c];
      for (let nr = r - 1; nr <= r + 1; nr++)
        for (let nc = c - 1; nc <= c + 1; nc++)
          count += cell(board, nr, nc, wraps);
      if (count !== 2) next[r][c] = count === 3 ? 1 : 0;
    }
  return next;
}
