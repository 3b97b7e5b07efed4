class Solution:
    def wallsAndGates(self, rooms):
        def visit(r, c, distance):
            if r < 0 or c < 0 or r >= len(rooms) or c >= len(rooms[0]) or rooms[r][c] < distance:
                return
            rooms[r][c] = distance
            for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
                visit(r + dr, c + dc, distance + 1)

        for r in range(len(rooms)):
            for c in range(len(rooms[0])):
                if rooms[r][c] == 0:
                    visit(r, c, 0)
