const DR = [-1, 0, 1, 0];
const DC = [0, 1, 0, -1];

export function wallsAndGates(rooms) {
  const [rows, cols] = [rooms.length, rooms[0].length];
  const queue = []; // @start
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      if (rooms[r][c] === 0) queue.push([r, c]); // @seed

  for (let head = 0; head < queue.length; head++) {
    const [r, c] = queue[head]; // @pop
    const distance = rooms[r][c] + 1;
    for (let move = 0; move < 4; move++) {
      const [nr, nc] = [r + DR[move], c + DC[move]];
      if (nr < 0 || nr >= rows) continue;
      if (nc < 0 || nc >= cols) continue;
      if (rooms[nr][nc] === -1) continue; // @wall
      if (rooms[nr][nc] <= distance) continue; // @skip
      rooms[nr][nc] = distance; // @write
      queue.push([nr, nc]); // @write
    }
  }
} // @done
