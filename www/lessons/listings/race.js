const DR = [-1, 0, 1, 0];
const DC = [0, 1, 0, -1];

// The slow way: a whole search for every gate.
export function wallsAndGates(rooms) {
  for (let r = 0; r < rooms.length; r++)
    for (let c = 0; c < rooms[0].length; c++)
      if (rooms[r][c] === 0) searchFrom(rooms, r, c); // @start
} // @done

function searchFrom(rooms, gateR, gateC) {
  const [rows, cols] = [rooms.length, rooms[0].length];
  const seen = rooms.map((row) => row.map(() => false));
  seen[gateR][gateC] = true;
  const queue = [[gateR, gateC, 0]];
  for (const [r, c, steps] of queue)
    for (let move = 0; move < 4; move++) {
      const [nr, nc] = [r + DR[move], c + DC[move]];
      if (nr < 0 || nr >= rows) continue;
      if (nc < 0 || nc >= cols) continue;
      if (rooms[nr][nc] === -1 || seen[nr][nc]) continue;
      seen[nr][nc] = true;
      rooms[nr][nc] = Math.min(rooms[nr][nc], steps + 1); // @first @nearer @wasted
      queue.push([nr, nc, steps + 1]);
    }
}
