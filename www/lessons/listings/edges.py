def three_edges(board, ticks):
    dead = wrap = plane = board  # @start
    for _ in range(ticks):
        dead = step(dead, wraps=False)  # @generation
        wrap = step(wrap, wraps=True)  # @generation
        plane = step(grow(plane), wraps=False)  # @generation
    return dead, wrap, plane  # @done

def cell(board, r, c, wraps):
    rows, cols = len(board), len(board[0])
    if wraps: return board[r % rows][c % cols]
    inside = 0 <= r < rows and 0 <= c < cols
    return board[r][c] if inside else 0

# Life spreads one cell a tick at most, so a new
# border each tick keeps the edge out of its reach.
def grow(board):
    return [[cell(board, r, c, False)
             for c in range(-1, len(board[0]) + 1)]
            for r in range(-1, len(board) + 1)]

def step(board, wraps):
    result = [row[:] for row in board]
    for r in range(len(board)):
        for c in range(len(board[0])):
            count = -board[r][c]
            for nr in range(r - 1, r + 2):
                for nc in range(c - 1, c + 2):
                    count += cell(board, nr, nc, wraps)
            if count != 2: result[r][c] = int(count == 3)
    return result
