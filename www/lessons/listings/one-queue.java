import java.util.*;

class Solution {
  int[][] moves = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

  void wallsAndGates(int[][] rooms) {
    int rows = rooms.length, cols = rooms[0].length;
    Queue<int[]> queue = new ArrayDeque<>(); // @start
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (rooms[r][c] == 0) queue.add(new int[] {r, c}); // @seed

    while (!queue.isEmpty()) {
      int[] cell = queue.poll(); // @pop
      int r = cell[0], c = cell[1];
      int distance = rooms[r][c] + 1;
      for (int[] move : moves) {
        int nr = r + move[0], nc = c + move[1];
        if (nr < 0 || nr >= rows) continue;
        if (nc < 0 || nc >= cols) continue;
        if (rooms[nr][nc] == -1) continue; // @wall
        if (rooms[nr][nc] <= distance) continue; // @skip
        rooms[nr][nc] = distance; // @write
        queue.add(new int[] {nr, nc}); // @write
      }
    }
  } // @done
}
