#include <vector>
using namespace std;
struct Sum { int ones, twos; };

// Adds three bits in every column at once.
Sum add(int a, int b, int c) {
  return {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
}

vector<int> nextGeneration(vector<int> rows, int cols) {
  int count = rows.size();
  vector<int> result(count); // @start
  for (int r = 0; r < count; r++) {
    int up = r > 0 ? rows[r - 1] : 0; // @rows
    int row = rows[r]; // @rows
    int down = r + 1 < count ? rows[r + 1] : 0; // @rows
    auto [u1, u2] = add(up << 1, up, up >> 1); // @up
    auto [s1, s2] = add(row << 1, 0, row >> 1); // @sides
    auto [d1, d2] = add(down << 1, down, down >> 1); // @down
    auto [odd, carry] = add(u1, s1, d1); // @ones
    // Is exactly one of the four twos set?
    int oneTwo = (u2 ^ s2 ^ d2 ^ carry) // @twos
               & ((u2 | s2) ^ (d2 | carry)); // @twos
    int next = oneTwo & (odd | row); // @decide
    result[r] = next & ((1 << cols) - 1);
  }
  return result; // @done
}
