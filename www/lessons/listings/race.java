import java.util.*;

class Solution {
  int[][] moves = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

  // The slow way: a whole search for every gate.
  void wallsAndGates(int[][] rooms) {
    for (int r = 0; r < rooms.length; r++)
      for (int c = 0; c < rooms[0].length; c++)
        if (rooms[r][c] == 0) searchFrom(rooms, r, c); // @start
  } // @done

  void searchFrom(int[][] rooms, int gateR, int gateC) {
    int rows = rooms.length, cols = rooms[0].length;
    boolean[][] seen = new boolean[rows][cols];
    seen[gateR][gateC] = true;
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {gateR, gateC, 0});
    while (!queue.isEmpty()) {
      int[] visit = queue.poll();
      int r = visit[0], c = visit[1], steps = visit[2] + 1;
      for (int[] move : moves) {
        int nr = r + move[0], nc = c + move[1];
        if (nr < 0 || nr >= rows) continue;
        if (nc < 0 || nc >= cols) continue;
        if (rooms[nr][nc] == -1 || seen[nr][nc]) continue;
        seen[nr][nc] = true;
        rooms[nr][nc] = Math.min(rooms[nr][nc], steps); // @first @nearer @wasted
        queue.add(new int[] {nr, nc, steps});
      }
    }
  }
}
