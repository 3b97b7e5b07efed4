def next_generation(board):
    rows, cols = len(board), len(board[0])
    result = [[0] * cols for _ in range(rows)]  # @start
    for r in range(rows):
        for c in range(cols):
            count = live_neighbours(board, r, c)
            result[r][c] = fate(board[r][c], count)
    return result  # @done

def fate(alive, count):
    if alive and count < 2: return 0  # @lonely
    if alive and count <= 3: return 1  # @survives
    if alive: return 0  # @crowded
    if count == 3: return 1  # @born
    return 0  # @stays-dead

def live_neighbours(board, r, c):
    rows, cols = len(board), len(board[0])
    count = -board[r][c]
    for nr in range(r - 1, r + 2):
        for nc in range(c - 1, c + 2):
            if 0 <= nr < rows and 0 <= nc < cols:
                count += board[nr][nc]
    return count
