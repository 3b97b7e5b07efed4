def game_of_life(board):
    rows, cols = len(board), len(board[0])
    for r in range(rows):  # @start
        for c in range(cols):
            count = old_neighbours(board, r, c)
            if board[r][c] == 1:
                if count in (2, 3): continue  # @survives
                board[r][c] = 3  # dying: binary 11 @lonely @crowded
            else:
                if count != 3: continue  # @stays-dead
                board[r][c] = 2  # newborn: binary 10 @born
    for r in range(rows):  # @done
        for c in range(cols):
            if board[r][c] == 3: board[r][c] = 0  # @bury
            if board[r][c] == 2: board[r][c] = 1  # @wake

# "& 1" keeps the low bit: the old state.
def old_neighbours(board, r, c):
    rows, cols = len(board), len(board[0])
    count = -board[r][c]
    for nr in range(r - 1, r + 2):
        for nc in range(c - 1, c + 2):
            if 0 <= nr < rows and 0 <= nc < cols:
                count += board[nr][nc] & 1
    return count
