#include <vector>
using namespace std;
using Board = vector<vector<int>>;

int liveNeighbours(const Board& board, int r, int c) {
  int rows = board.size(), cols = board[0].size();
  int count = -board[r][c];
  for (int nr = r - 1; nr <= r + 1; nr++)
    for (int nc = c - 1; nc <= c + 1; nc++)
      if (0 <= nr && nr < rows && 0 <= nc && nc < cols)
        count += board[nr][nc];
  return count;
}

int fate(bool alive, int count) {
  if (alive && count < 2) return 0; // @lonely
  if (alive && count <= 3) return 1; // @survives
  if (alive) return 0; // @crowded
  if (count == 3) return 1; // @born
  return 0; // @stays-dead
}

Board nextGeneration(const Board& board) {
  int rows = board.size(), cols = board[0].size();
  Board next(rows, vector<int>(cols)); // @start
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      int count = liveNeighbours(board, r, c);
      next[r][c] = fate(board[r][c] == 1, count);
    }
  return next; // @done
}
