class Solution {
  int[][][] threeEdges(int[][] board, int ticks) {
    int[][] dead = board, wrap = board, plane = board; // @start
    for (int tick = 0; tick < ticks; tick++) {
      dead = step(dead, false); // @generation
      wrap = step(wrap, true); // @generation
      plane = step(grow(plane), false); // @generation
    }
    return new int[][][] {dead, wrap, plane}; // @done
  }

  int cell(int[][] board, int r, int c, boolean wraps) {
    int rows = board.length, cols = board[0].length;
    if (wraps)
      return board[(r + rows) % rows][(c + cols) % cols];
    if (r < 0 || r >= rows || c < 0 || c >= cols) return 0;
    return board[r][c];
  }

  // Life spreads one cell a tick at most, so a new
  // border each tick keeps the edge out of its reach.
  int[][] grow(int[][] board) {
    int rows = board.length, cols = board[0].length;
    int[][] larger = new int[rows + 2][cols + 2];
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        larger[r + 1][c + 1] = board[r][c];
    return larger;
  }

  int[][] step(int[][] board, boolean wraps) {
    int rows = board.length, cols = board[0].length;
    int[][] next = new int[rows][cols];
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++) {
        int count = -board[r][c];
        for (int nr = r - 1; nr <= r + 1; nr++)
          for (int nc = c - 1; nc <= c + 1; nc++)
            count += cell(board, nr, nc, wraps);
        if (count == 2) next[r][c] = board[r][c];
        if (count == 3) next[r][c] = 1;
      }
    return next;
  }
}
