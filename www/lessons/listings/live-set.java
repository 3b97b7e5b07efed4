import java.util.*;

record Cell(int r, int c) {}

class Solution {
  Set<Cell> nextGeneration(Set<Cell> live) {
    Map<Cell, Integer> counts = new HashMap<>(); // @start
    for (Cell cell : live)
      for (int dr = -1; dr <= 1; dr++)
        for (int dc = -1; dc <= 1; dc++) {
          if (dr == 0 && dc == 0) continue;
          Cell near = new Cell(cell.r() + dr, cell.c() + dc);
          counts.merge(near, 1, Integer::sum); // @tally
        }

    Set<Cell> next = new HashSet<>();
    for (Cell cell : counts.keySet()) {
      int count = counts.get(cell);
      boolean stays = count == 2 && live.contains(cell);
      if (count != 3 && !stays) continue; // @lonely @crowded @stays-dead
      next.add(cell); // @born @survives
    }
    return next; // @done
  }
}
