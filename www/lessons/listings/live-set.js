// A cell is a string "r,c", since a Set cannot
// tell that two arrays are equal.
export function nextGeneration(live) {
  const counts = new Map(); // @start
  for (const cell of live)
    for (const near of neighbours(cell))
      counts.set(near, (counts.get(near) ?? 0) + 1); // @tally

  const next = new Set();
  for (const [cell, count] of counts) {
    const stays = count === 2 && live.has(cell);
    if (count !== 3 && !stays) continue; // @lonely @crowded @stays-dead
    next.add(cell); // @born @survives
  }
  return next; // @done
}

function* neighbours(cell) {
  const [r, c] = cell.split(",").map(Number);
  for (const dr of [-1, 0, 1])
    for (const dc of [-1, 0, 1])
      if (dr || dc) yield `${r + dr},${c + dc}`;
}
