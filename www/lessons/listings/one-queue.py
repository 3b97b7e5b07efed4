from collections import deque

def walls_and_gates(rooms):
    rows, cols = len(rooms), len(rooms[0])
    queue = deque()  # @start
    for r in range(rows):
        for c in range(cols):
            if rooms[r][c] == 0: queue.append((r, c))  # @seed

    while queue:  # @done
        r, c = queue.popleft()  # @pop
        distance = rooms[r][c] + 1
        for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < rows and 0 <= nc < cols):
                continue
            if rooms[nr][nc] == -1: continue  # @wall
            if rooms[nr][nc] <= distance: continue  # @skip
            rooms[nr][nc] = distance  # @write
            queue.append((nr, nc))  # @write
