#include <map>
#include <set>
using namespace std;
using Cell = pair<int, int>;

set<Cell> nextGeneration(const set<Cell>& live) {
  map<Cell, int> counts; // @start
  for (auto [r, c] : live)
    for (int dr = -1; dr <= 1; dr++)
      for (int dc = -1; dc <= 1; dc++)
        if (dr || dc) counts[{r + dr, c + dc}]++; // @tally

  set<Cell> next;
  for (auto [cell, count] : counts) {
    bool stays = count == 2 && live.count(cell);
    if (count != 3 && !stays) continue; // @lonely @crowded @stays-dead
    next.insert(cell); // @born @survives
  }
  return next; // @done
}
