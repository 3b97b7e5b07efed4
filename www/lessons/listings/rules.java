class Solution {
  int[][] nextGeneration(int[][] board) {
    int rows = board.length, cols = board[0].length;
    int[][] next = new int[rows][cols]; // @start
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++) {
        int count = liveNeighbours(board, r, c);
        next[r][c] = fate(board[r][c] == 1, count);
      }
    return next; // @done
  }

  int fate(boolean alive, int count) {
    if (alive && count < 2) return 0; // @lonely
    if (alive && count <= 3) return 1; // @survives
    if (alive) return 0; // @crowded
    if (count == 3) return 1; // @born
    return 0; // @stays-dead
  }

  int liveNeighbours(int[][] board, int r, int c) {
    int rows = board.length, cols = board[0].length;
    int count = -board[r][c];
    for (int nr = r - 1; nr <= r + 1; nr++)
      for (int nc = c - 1; nc <= c + 1; nc++)
        if (0 <= nr && nr < rows && 0 <= nc && nc < cols)
          count += board[nr][nc];
    return count;
  }
}
