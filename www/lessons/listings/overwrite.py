# Wrong: later cells count the new states.
def game_of_life(board):
    for r in range(len(board)):  # @start @done
        for c in range(len(board[0])):
            count = live_neighbours(board, r, c)
            if board[r][c] == 1:
                if count in (2, 3): continue  # @survives
                board[r][c] = 0  # @lonely @crowded
            else:
                if count != 3: continue  # @stays-dead
                board[r][c] = 1  # @born

def live_neighbours(board, r, c):
    rows, cols = len(board), len(board[0])
    count = -board[r][c]
    for nr in range(r - 1, r + 2):
        for nc in range(c - 1, c + 2):
            if 0 <= nr < rows and 0 <= nc < cols:
                count += board[nr][nc]
    return count
