#include <queue>
#include <vector>
using namespace std;
const int MOVES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

void wallsAndGates(vector<vector<int>>& rooms) {
  int rows = rooms.size(), cols = rooms[0].size();
  queue<pair<int, int>> q; // @start
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (rooms[r][c] == 0) q.push({r, c}); // @seed

  while (!q.empty()) {
    auto [r, c] = q.front(); // @pop
    q.pop(); // @pop
    int distance = rooms[r][c] + 1;
    for (auto [dr, dc] : MOVES) {
      int nr = r + dr, nc = c + dc;
      if (nr < 0 || nr >= rows) continue;
      if (nc < 0 || nc >= cols) continue;
      if (rooms[nr][nc] == -1) continue; // @wall
      if (rooms[nr][nc] <= distance) continue; // @skip
      rooms[nr][nc] = distance; // @write
      q.push({nr, nc}); // @write
    }
  }
} // @done
