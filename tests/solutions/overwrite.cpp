class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int rows = board.size(), cols = board[0].size();
        auto& old = board;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                int live = 0;
                for (int nr = r - 1; nr <= r + 1; nr++)
                    for (int nc = c - 1; nc <= c + 1; nc++)
                        if (nr >= 0 && nr < rows && nc >= 0 && nc < cols)
                            live += old[nr][nc]; // @read
                int alive = old[r][c];
                board[r][c] = live == 3 || live - alive == 3; // @write
            }
    }
};
