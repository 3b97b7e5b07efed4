from collections import deque

# The slow way: a whole search for every gate.
def walls_and_gates(rooms):
    for r in range(len(rooms)):  # @done
        for c in range(len(rooms[0])):
            if rooms[r][c] == 0: search_from(rooms, r, c)  # @start

def search_from(rooms, gate_r, gate_c):
    rows, cols = len(rooms), len(rooms[0])
    seen = {(gate_r, gate_c)}
    queue = deque([(gate_r, gate_c, 0)])
    while queue:
        r, c, steps = queue.popleft()
        for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < rows and 0 <= nc < cols):
                continue
            if rooms[nr][nc] == -1 or (nr, nc) in seen:
                continue
            seen.add((nr, nc))
            rooms[nr][nc] = min(rooms[nr][nc], steps + 1)  # @first @nearer @wasted
            queue.append((nr, nc, steps + 1))
