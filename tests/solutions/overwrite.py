class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        rows, cols = len(board), len(board[0])
        old = board
        for r in range(rows):
            for c in range(cols):
                live = 0
                for nr in range(r - 1, r + 2):
                    for nc in range(c - 1, c + 2):
                        if nr >= 0 and nr < rows and nc >= 0 and nc < cols:
                            live += old[nr][nc]  # @read
                alive = old[r][c]
                board[r][c] = int(live == 3 or live - alive == 3)  # @write
