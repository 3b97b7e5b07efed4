// The usual slips, in each language. Marks such as `@take` name their lines.
import { changed, solution } from "./index.js";

/** A solution with these pieces changed, in turn. Each `[from, to]` that is given must apply. */
const edit = (code, ...changes) =>
  changes.reduce((text, [from, to]) => changed(text, from, to), code);

const LEVELS = {
  javascript: `function orangesRotting(grid) {
  const queue = [];
  let fresh = 0, minutes = 0;
  for (let r = 0; r < grid.length; r++)
    for (let c = 0; c < grid[0].length; c++) {
      if (grid[r][c] === 1) fresh++;
      if (grid[r][c] === 2) queue.push([r, c]); // @seed
    }
  for (; fresh > 0 && queue.length; minutes++) {
    const size = queue.length;
    for (let i = 0; i < size; i++) { // @level
      const [r, c] = queue.shift(); // @take
      for (const [nr, nc] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
        if (grid[nr]?.[nc] !== 1) continue;
        grid[nr][nc] = 2; // @mark
        fresh--;
        queue.push([nr, nc]); // @add
      }
    }
  }
  return fresh ? -1 : minutes;
}`,
  python: `def orangesRotting(grid):
    rows, cols = len(grid), len(grid[0])
    queue = deque()
    fresh = minutes = 0
    for r in range(rows):
        for c in range(cols):
            fresh += grid[r][c] == 1
            if grid[r][c] == 2: queue.append((r, c))  # @seed
    while fresh > 0 and queue:
        i, size = 0, len(queue)
        while i < size:  # @level
            r, c = queue.popleft()  # @take
            i += 1
            for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1:
                    grid[nr][nc] = 2;  # @mark
                    fresh -= 1
                    queue.append((nr, nc))  # @add
        minutes += 1
    return -1 if fresh else minutes`,
  cpp: `int orangesRotting(vector<vector<int>>& grid) {
  int rows = grid.size(), cols = grid[0].size(), fresh = 0, minutes = 0;
  deque<pair<int, int>> queue;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      if (grid[r][c] == 1) fresh++;
      if (grid[r][c] == 2) queue.push_back({r, c}); // @seed
    }
  for (; fresh > 0 && !queue.empty(); minutes++) {
    int size = queue.size();
    for (int i = 0; i < size; i++) { // @level
      auto [r, c] = queue.front(); queue.pop_front(); // @take
      for (auto [nr, nc] : {pair{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}}) {
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] != 1) continue;
        grid[nr][nc] = 2; // @mark
        fresh--;
        queue.push_back({nr, nc}); // @add
      }
    }
  }
  return fresh ? -1 : minutes;
}`,
};

const NEW_BOARD = {
  javascript: `function gameOfLife(board) {
  const rows = board.length, cols = board[0].length;
  let next = board.map((row) => row.map(() => 0)); // @make
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++) {
      let live = 0;
      for (let nr = Math.max(r - 1, 0); nr < Math.min(r + 2, rows); nr++)
        for (let nc = Math.max(c - 1, 0); nc < Math.min(c + 2, cols); nc++)
          live += board[nr][nc] & 1;
      if (live == 3 || live - board[r][c] == 3) // @decide
        next[r][c] = 1; // @write
    }
  END // @end
}`,
  python: `def gameOfLife(board):
    rows, cols = len(board), len(board[0])
    next = [[0] * cols for _ in board]  # @make
    for r in range(rows):
        for c in range(cols):
            live = 0
            for nr in range(max(r - 1, 0), min(r + 2, rows)):
                for nc in range(max(c - 1, 0), min(c + 2, cols)):
                    live += board[nr][nc] & 1
            if live == 3 or live - board[r][c] == 3:  # @decide
                next[r][c] = 1  # @write
    END  # @end`,
  cpp: `auto gameOfLife(vector<vector<int>>& board) {
  int rows = board.size(), cols = board[0].size();
  vector<vector<int>> next(rows, vector<int>(cols)); // @make
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      int live = 0;
      for (int nr = max(r - 1, 0); nr < min(r + 2, rows); nr++)
        for (int nc = max(c - 1, 0); nc < min(c + 2, cols); nc++)
          live += board[nr][nc] & 1;
      if (live == 3 || live - board[r][c] == 3) // @decide
        next[r][c] = 1; // @write
    }
  END // @end
}`,
};

/** Each is `[title, problem, code, the mark of the line at fault, the cause]`. */
export function slips(language) {
  const by = (javascript, python, cpp) => ({ javascript, python, cpp })[language];
  const life = (end, ...changes) => edit(NEW_BOARD[language], ["END", end], ...changes);
  const levels = (...changes) => edit(LEVELS[language], ...changes);
  const eachCell = (action) =>
    language === "python"
      ? `for r, c in product(range(rows), range(cols)): ${action}`
      : `for (${by("let", "", "int")} k = 0; k < rows * cols; k++) { ${by("const", "", "int")} c = k % cols, r = (k - c) / cols; ${action}; }`;
  const whole = by("board.splice(0, rows, ...next);", "board[:] = next", "board = next;");
  const copying = eachCell("board[r][c] = next[r][c]");
  const twoBits = ["next[r][c] = 1", "board[r][c] |= 2"];
  const tooMany = ["live == 3", "live >= 3"];
  const tooFew = ["live == 3", "live == 30"];
  const queue = solution("queue", language);
  const stack = by(
    [
      ["queue.dequeue()", "queue.pop()"],
      ["new Queue", "new Stack"],
      [/enqueue/g, "push"],
    ],
    [["popleft", "pop"]],
    [
      ["queue<", "stack<"],
      ["front()", "top()"],
    ],
  );
  const takes = by("= queue.pop()", "= queue.pop()", "todo.pop();");

  const all = [
    [
      "a stack",
      "gates",
      edit(queue, ...stack, [takes, `${takes} ${by("/* @take */", "# @take", "/* @take */")}`]),
      "take",
      "stack",
    ],
    [
      "the wrong end of a list",
      "oranges",
      levels(
        by(
          ["shift", "pop"],
          ["popleft", "pop"],
          ["front(); queue.pop_front", "back(); queue.pop_back"],
        ),
      ),
      "take",
      "stack",
    ],
    [
      "a size that grows",
      "oranges",
      levels(["i < size", by("i < queue.length", "i < len(queue)", "i < queue.size()")]),
      "level",
      "level-size",
    ],
    [
      "one source",
      "oranges",
      levels(["= 2", by("= 2 && !queue.length", "= 2 and not queue", "= 2 && queue.empty()")]),
      "seed",
      "one-source",
    ],
    [
      "marked when taken",
      "oranges",
      levels([/grid\[nr\]\[nc\] = 2;/, ""], [/;? +(\/\/|#) @take/, "; grid[r][c] = 2; $1"]),
      "add",
      "queued-twice",
    ],
    ["a returned board", "life", life("return next;"), "end", "returned"],
    [
      "a board that is never written back",
      "life",
      life(by("", "pass", "")),
      "end",
      "not-written-back",
    ],
    ["a slip before the whole board is put back", "life", life(whole, tooMany), "write"],
    ["a slip before a pass that copies", "life", life(copying, tooMany), "write"],
    [
      "a slip before a pass that shifts",
      "life",
      life(eachCell("board[r][c] >>= 1"), twoBits, tooMany),
      "write",
    ],
    [
      "a cell left out before a pass that shifts",
      "life",
      life(eachCell("board[r][c] >>= 1"), twoBits, tooFew),
      "decide",
    ],
    ["a cell left out before the board is put back", "life", life(whole, tooFew), "decide"],
    ["a slip in the last pass itself", "life", life(eachCell("board[r][c] &= 1"), twoBits), "end"],
  ];
  if (language === "cpp") {
    return [
      ...all,
      [
        "a board taken by value",
        "life",
        life(whole, [">& board", "> board"]),
        "end",
        "not-written-back",
      ],
    ];
  }
  const shallow = ["old = board", by("old = [...board]", "old = board[:]")];
  const oneRow = by(
    [/board\.map.*;/, "Array(rows).fill(Array(cols).fill(0));"],
    ["cols for _ in board]", "cols] * rows"],
  );
  return [
    ...all,
    ["a name that is bound anew", "life", life("board = next"), "end", "rebound"],
    [
      "booleans",
      "life",
      life(copying, ["[c] = 1", by("[c] = true", "[c] = True")]),
      "end",
      "wrong-type",
    ],
    ["one row many times", "life", life(copying, oneRow), "make", "shared-rows"],
    [
      "a shallow copy",
      "life",
      edit(solution("overwrite", language), shallow, [
        shallow[1],
        `${shallow[1]} ${by("/* @make */", "# @make")}`,
      ]),
      "make",
      "shared-rows",
    ],
  ];
}
