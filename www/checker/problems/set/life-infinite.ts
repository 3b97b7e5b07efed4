import { many } from "../../../lessons/words.js";
import type { Input } from "../../run.js";
import { draw, pick, placesOf, scatter, SIDES_AND_CORNERS } from "../boards.js";
import type { ProblemFile } from "../problem.js";

const FAR = 1_000_000_000;

const liveCells = (board: Input, top = 0, left = 0) =>
  placesOf(board, Boolean).map(({ row, column }) => [top + row, left + column]);

const [glider, blinker, block, pair] = draw({ ".": 0, O: 1 }, [
  ".O. ..O OOO",
  "OOO",
  "OO OO",
  "OO",
]);

const around = (row: number, column: number) =>
  SIDES_AND_CORNERS.map(([down, right]) => [row + down, column + right]);

export default {
  title: "Life without edges",
  teaches: "Live cells as a set",
  lesson: "infinite",
  statement:
    "The board has no edges, so you are given only its live cells, each as (row, column). Either number may be negative, and as large as a billion. Return the live cells of the next generation, in any order. A live cell stays alive with two or three live neighbours out of eight, and a dead cell comes alive with exactly three.",
  signature: { name: "gameOfLifeInfinite", parameter: "live", takes: "cells", gives: "cells" },
  rareNames: ["nextGeneration", "tick", "step"],
  kinds: [
    { value: 0, name: "dead", look: "empty" },
    { value: 1, name: "alive", look: "alive" },
  ],
  range: [-FAR, FAR],
  limits: { rows: 40, columns: 40 },
  examples: [
    liveCells(glider, -2, -1),
    [],
    liveCells(pair),
    liveCells(blinker),
    liveCells(block, -1, -1),
    liveCells(blinker, -5, -7),
    liveCells(glider, FAR - 3, -FAR),
    [...liveCells(blinker, -FAR, -FAR), ...liveCells(glider, FAR - 3, FAR - 3)],
    // These meet if a cell is packed into one number with too little room for its column.
    ...[1000, 65_536, 100_000, 1_000_000].map((far) => [
      ...liveCells(blinker, 1, 0),
      ...liveCells(blinker, 0, far),
    ]),
  ],
  generate(rows, columns, random) {
    const soup = scatter(rows, columns, [0, 1], pick([0.3, 0.45], random), random);
    return liveCells(soup, pick([0, -2, -rows], random), pick([0, -2, -columns], random));
  },
  solve(input) {
    const live = new Set(input.map(String));
    const near = (input as number[][]).flatMap(([row, column]) => around(row, column));
    return [...new Map(near.map((cell) => [`${cell}`, cell])).values()].filter(([row, column]) => {
      const neighbours = around(row, column).filter((cell) => live.has(`${cell}`)).length;
      return neighbours === 3 || (neighbours === 2 && live.has(`${[row, column]}`));
    });
  },
  explain(input, { row, column }, answer) {
    const live = new Set(input.map(String));
    const neighbours = around(row, column).filter((cell) => live.has(`${cell}`)).length;
    const state = live.has(`${[row, column]}`) ? "alive" : "dead";
    return `It starts ${state} with ${many(neighbours, "live neighbour")}, so it should be ${answer ? "alive" : "dead"}.`;
  },
  usual: {
    name: "Counting around live cells",
    javascript: `function gameOfLifeInfinite(live) {
  const alive = new Set(live.map(String));
  const counts = new Map();
  for (const [r, c] of live)
    for (let nr = r - 1; nr <= r + 1; nr++)
      for (let nc = c - 1; nc <= c + 1; nc++)
        if (nr !== r || nc !== c)
          counts.set(nr + "," + nc, (counts.get(nr + "," + nc) ?? 0) + 1);
  const next = [];
  for (const [cell, count] of counts)
    if (count === 3 || (count === 2 && alive.has(cell)))
      next.push(cell.split(",").map(Number));
  return next;
}`,
    python: `def gameOfLifeInfinite(live):
    counts = Counter()
    for r, c in live:
        for nr in range(r - 1, r + 2):
            for nc in range(c - 1, c + 2):
                if (nr, nc) != (r, c):
                    counts[nr, nc] += 1
    born = set()
    for cell, count in counts.items():
        if count == 3 or (count == 2 and cell in live):
            born.add(cell)
    return born`,
    cpp: `set<pair<int, int>> gameOfLifeInfinite(set<pair<int, int>>& live) {
  map<pair<int, int>, int> counts;
  for (auto [r, c] : live)
    for (int nr = r - 1; nr <= r + 1; nr++)
      for (int nc = c - 1; nc <= c + 1; nc++)
        if (nr != r || nc != c)
          counts[{nr, nc}]++;
  set<pair<int, int>> next;
  for (auto [cell, count] : counts)
    if (count == 3 || (count == 2 && live.count(cell)))
      next.insert(cell);
  return next;
}`,
  },
} satisfies ProblemFile;
