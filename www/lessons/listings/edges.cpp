#include <vector>
using namespace std;
using Board = vector<vector<int>>;

int cell(const Board& board, int r, int c, bool wraps) {
  int rows = board.size(), cols = board[0].size();
  if (wraps)
    return board[(r + rows) % rows][(c + cols) % cols];
  bool inside = 0 <= r && r < rows && 0 <= c && c < cols;
  return inside ? board[r][c] : 0;
}

Board step(const Board& board, bool wraps) {
  int rows = board.size(), cols = board[0].size();
  Board next = board;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      int count = -board[r][c];
      for (int nr = r - 1; nr <= r + 1; nr++)
        for (int nc = c - 1; nc <= c + 1; nc++)
          count += cell(board, nr, nc, wraps);
      if (count != 2) next[r][c] = count == 3;
    }
  return next;
}

// Life spreads one cell a tick at most, so a new
// border each tick keeps the edge out of its reach.
Board grow(const Board& board) {
  int rows = board.size(), cols = board[0].size();
  Board larger(rows + 2, vector<int>(cols + 2));
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      larger[r + 1][c + 1] = board[r][c];
  return larger;
}

vector<Board> threeEdges(const Board& board, int ticks) {
  Board dead = board, wrap = board, plane = board; // @start
  for (int tick = 0; tick < ticks; tick++) {
    dead = step(dead, false); // @generation
    wrap = step(wrap, true); // @generation
    plane = step(grow(plane), false); // @generation
  }
  return {dead, wrap, plane}; // @done
}
