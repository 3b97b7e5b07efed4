import java.util.ArrayDeque;

public class Solution {
    public void wallsAndGates(int[][] rooms) {
        int rows = rooms.length, cols = rooms[0].length;
        Queue<Pair<Integer, Integer>> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (rooms[r][c] == 0) queue.add(new Pair<>(r, c));
        while (!queue.isEmpty()) {
            Pair<Integer, Integer> cell = queue.poll();
            int r = cell.getKey(), c = cell.getValue();
            for (int[] move : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                int nr = r + move[0], nc = c + move[1];
                if (0 <= nr && nr < rows && 0 <= nc && nc < cols && rooms[nr][nc] == Integer.MAX_VALUE) { // @look
                    rooms[nr][nc] = rooms[r][c] + 1;
                    queue.add(new Pair<>(nr, nc));
                }
            }
        }
    }

    public static void main(String[] args) {
        new Solution().wallsAndGates(new int[][] {{0}});
    }
}
