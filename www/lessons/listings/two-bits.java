class Solution {
  void gameOfLife(int[][] board) {
    int rows = board.length, cols = board[0].length;
    for (int r = 0; r < rows; r++) // @start
      for (int c = 0; c < cols; c++) {
        int count = oldNeighbours(board, r, c);
        if (board[r][c] == 1) {
          if (count == 2 || count == 3) continue; // @survives
          board[r][c] = 3; // dying: binary 11 @lonely @crowded
        } else {
          if (count != 3) continue; // @stays-dead
          board[r][c] = 2; // newborn: binary 10 @born
        }
      }
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++) {
        if (board[r][c] == 3) board[r][c] = 0; // @bury
        if (board[r][c] == 2) board[r][c] = 1; // @wake
      }
  } // @done

  // "& 1" keeps the low bit: the old state.
  int oldNeighbours(int[][] board, int r, int c) {
    int rows = board.length, cols = board[0].length;
    int count = -board[r][c];
    for (int nr = r - 1; nr <= r + 1; nr++)
      for (int nc = c - 1; nc <= c + 1; nc++)
        if (0 <= nr && nr < rows && 0 <= nc && nc < cols)
          count += board[nr][nc] & 1;
    return count;
  }
}
