#include <algorithm>
#include <queue>
#include <vector>
using namespace std;
using Rooms = vector<vector<int>>;
struct Visit { int r, c, steps; };
const int MOVES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

void searchFrom(Rooms& rooms, int gateR, int gateC) {
  int rows = rooms.size(), cols = rooms[0].size();
  vector<vector<bool>> seen(rows, vector<bool>(cols));
  seen[gateR][gateC] = true;
  queue<Visit> q;
  q.push({gateR, gateC, 0});
  while (!q.empty()) {
    auto [r, c, steps] = q.front();
    q.pop();
    for (auto [dr, dc] : MOVES) {
      int nr = r + dr, nc = c + dc;
      if (nr < 0 || nr >= rows) continue;
      if (nc < 0 || nc >= cols) continue;
      if (rooms[nr][nc] == -1 || seen[nr][nc]) continue;
      seen[nr][nc] = true;
      rooms[nr][nc] = min(rooms[nr][nc], steps + 1); // @first @nearer @wasted
      q.push({nr, nc, steps + 1});
    }
  }
}

// The slow way: a whole search for every gate.
void wallsAndGates(Rooms& rooms) {
  int rows = rooms.size(), cols = rooms[0].size();
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (rooms[r][c] == 0) searchFrom(rooms, r, c); // @start
} // @done
