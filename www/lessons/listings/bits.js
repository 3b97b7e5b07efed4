// Adds three bits in every column at once.
function add(a, b, c) {
  return [a ^ b ^ c, (a & b) | ((a ^ b) & c)];
}

export function nextGeneration(rows, cols) {
  const result = []; // @start
  for (const [r, row] of rows.entries()) {
    const up = rows[r - 1] ?? 0; // @rows
    const down = rows[r + 1] ?? 0; // @rows
    const [u1, u2] = add(up << 1, up, up >> 1); // @up
    const [s1, s2] = add(row << 1, 0, row >> 1); // @sides
    const [d1, d2] = add(down << 1, down, down >> 1); // @down
    const [odd, carry] = add(u1, s1, d1); // @ones
    // Is exactly one of the four twos set?
    const oneTwo = // @twos
      (u2 ^ s2 ^ d2 ^ carry) & // @twos
      ((u2 | s2) ^ (d2 | carry)); // @twos
    const next = oneTwo & (odd | row); // @decide
    result.push(next & ((1 << cols) - 1));
  }
  return result; // @done
}
