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

// Wrong: later cells count the new states.
void gameOfLife(Board& board) {
  int rows = board.size(), cols = board[0].size();
  for (int r = 0; r < rows; r++) // @start
    for (int c = 0; c < cols; c++) {
      int count = liveNeighbours(board, r, c);
      if (board[r][c] == 1) {
        if (count == 2 || count == 3) continue; // @survives
        board[r][c] = 0; // @lonely @crowded
      } else {
        if (count != 3) continue; // @stays-dead
        board[r][c] = 1; // @born
      }
    }
} // @done
