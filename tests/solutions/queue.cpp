class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int rows = rooms.size(), cols = rooms[0].size();
        int moves[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
        queue<pair<int, int>> todo;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (rooms[r][c] == 0) todo.push({r, c}); // @scan
        while (!todo.empty()) { // @loop
            auto [r, c] = todo.front(); todo.pop();
            int distance = rooms[r][c] + 1;
            for (auto [dr, dc] : moves) {
                int nr = r + dr, nc = c + dc;
                if (0 <= nr && nr < rows && 0 <= nc && nc < cols) {
                    if (rooms[nr][nc] == INT_MAX) { // @look
                        rooms[nr][nc] = distance; // @write
                        todo.push({nr, nc});
                    }
                }
            }
        }
    }
};
