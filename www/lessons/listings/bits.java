class Solution {
  // Together these add three bits in every column at once.
  int ones(int a, int b, int c) { return a ^ b ^ c; }
  int twos(int a, int b, int c) {
    return (a & b) | ((a ^ b) & c);
  }

  int[] nextGeneration(int[] rows, int cols) {
    int[] result = new int[rows.length]; // @start
    for (int r = 0; r < rows.length; r++) {
      int up = r > 0 ? rows[r - 1] : 0; // @rows
      int row = rows[r]; // @rows
      int down = r + 1 < rows.length ? rows[r + 1] : 0; // @rows
      int u1 = ones(up << 1, up, up >> 1); // @up
      int u2 = twos(up << 1, up, up >> 1); // @up
      int s1 = ones(row << 1, 0, row >> 1); // @sides
      int s2 = twos(row << 1, 0, row >> 1); // @sides
      int d1 = ones(down << 1, down, down >> 1); // @down
      int d2 = twos(down << 1, down, down >> 1); // @down
      int odd = ones(u1, s1, d1); // @ones
      int carry = twos(u1, s1, d1); // @ones
      // Is exactly one of the four twos set?
      int oneTwo = (u2 ^ s2 ^ d2 ^ carry) // @twos
                 & ((u2 | s2) ^ (d2 | carry)); // @twos
      int next = oneTwo & (odd | row); // @decide
      result[r] = next & ((1 << cols) - 1);
    }
    return result; // @done
  }
}
