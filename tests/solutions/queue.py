class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        queue = deque()
        for r in range(rows):
            for c in range(cols):
                if rooms[r][c] == 0:  # @scan
                    queue.append((r, c))
        while queue:  # @loop
            r, c = queue.popleft()
            distance = rooms[r][c] + 1
            for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
                nr, nc = r + dr, c + dc
                if 0 <= nr and nr < rows and 0 <= nc and nc < cols:
                    if rooms[nr][nc] == 2147483647:  # @look
                        rooms[nr][nc] = distance  # @write
                        queue.append((nr, nc))
