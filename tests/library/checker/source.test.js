// What is told from code before it runs.
import { expect, test } from "vitest";
import { LANGUAGES, languageOf } from "../../../www/checker/languages.js";
import { namesOf, PROBLEMS } from "../../../www/checker/problems/index.js";
import { functionsIn } from "../../../www/checker/source/functions.js";
import { recognise, solutionsIn } from "../../../www/checker/source/recognise.js";
import { isolate } from "../../../www/checker/source/isolate.js";
import { starter } from "../../../www/checker/source/starters.js";
import { gates, life, runnerOf } from "./runners.js";

test("each starter is one empty function of one argument, which tells its problem", () => {
  for (const problem of PROBLEMS) {
    for (const language of Object.keys(LANGUAGES).filter((one) => one !== "other")) {
      const code = starter(language, problem.signature);
      expect(functionsIn(code, language), code).toMatchObject([{ arity: 1, empty: true }]);
      expect([languageOf(code), recognise(code, language, life).problem?.id], code).toEqual([
        language,
        problem.id,
      ]);
    }
  }
});

test.each([
  ["def orangesRotting(self, grid): return 1", "oranges"],
  ["def walls_and_gates_bfs(rooms): return 1", "gates"],
  ["def gameOfLifeInfinite(live): return live", "life-infinite"],
  ["def gameOfLifeInfinite(live): return live\ndef gameOfLife(b): gameOfLifeInfinite(b)", "life"],
  ["def solve(g, i, j): g[i][j] = 'X'\ndef numIslands(g): solve(g, 0, 0)", "islands"],
  ["def solve(board): board[0][0] = 'X'", "surrounded"],
  ["class Solution { int MaxDistance(int[][] g) { return g.Length; } }", "farthest-water"],
  ["func updateMatrix(m [][]int) [][]int { return m }", "nearest-zero"],
  ["impl Solution { pub fn set_zeroes(m: &mut Vec<Vec<i32>>) { m.pop(); } }", "zeroes"],
  ["Solution.prototype.numIslands = function (grid, seen = []) { return 1; };", "islands"],
  ["def solve(g): return 1\ndef maxAreaOfIsland(g): return solve(g)", "maxAreaOfIsland"],
  ["def solveSudoku(board): board[0][0] = '.'", "solveSudoku"],
  ["int islandPerimeter(vector<vector<int>>& g) { return 4; }", "islandPerimeter"],
  ["function twoSum(numbers, target) { return [0, 1]; }", "twoSum"],
  ["module.exports = (rooms) => { rooms.pop(); };", undefined],
])("%j is for %s", (code, name) => {
  const { problem, foreign } = recognise(code, languageOf(code), gates);
  expect(problem?.id ?? foreign).toBe(name);
});

test("each solution in a text can be run by its line", async () => {
  const code =
    "var gameOfLife = (b) => 1;\nconst helper = () => 0;\nfunction gameOfLife2(b) { return 2; }\nvar gameOfLife = (b) => 3;";
  const runner = runnerOf(life, code);
  const runs = solutionsIn(code, "javascript", life).map(({ line }) =>
    runner.variant({ names: { ...runner.source.names, line } }).run([[0]], { limit: 99 }),
  );
  expect((await Promise.all(runs)).map(({ returned }) => returned)).toEqual([1, 2, 3]);
});

test.each([
  [
    "cpp",
    `static const auto fast = [] { return 0; }();
template <class T> struct Box { T x; bool operator<(const Box& o) const { return x < o.x; } };
class Solution { public: void gameOfLife(vector<vector<int>>& b) { old(); } };
namespace two {
class Solution {
  int d[2][2] = {{0, 1}, {1, 0}};
  vector<pair<int, int>> moves{{0, 1}};
  Solution() : d{}, moves() {}
public:
  [[nodiscard]] inline auto gameOfLife(vector<vector<int>> &b, int n = 0) noexcept -> void {
    auto f = [&](this auto&& f, int i) -> void { for (auto&& [a, c] : moves) f(a); };
  }
};
}
int main() { old(); }`,
    { line: 10, owners: ["two", "Solution"], gone: "int main" },
  ],
  [
    "java",
    `package a.b;
import java.util.*;
class Solution { void gameOfLife(int[][] b) { old(); } }
public final class Solution<T> extends Base implements Game {
  record Cell(int r, int c) {}
  private static final int[][] D = new int[][] {{0, 1}};
  @Override @SuppressWarnings("all")
  public void gameOfLife(final int b[][]) throws Exception { var x = switch (1) { default -> 1; }; }
}`,
    { line: 8, owners: ["Solution"], gone: "old()" },
  ],
  [
    "csharp",
    `using System;
namespace Practice.Grids {
  internal sealed class Solution : IGame {
    private static readonly (int, int)[] Moves = { (0, 1) };
    private readonly List<(int r, int c)> todo = new();
    public int Size { get; set; }
    private static bool Inside(int r) => r >= 0;
    public static void Main(string[] args) { old(); }
    [Fact]
    public void GameOfLife(int[,] b) { foreach (var (r, c) in Moves) b[r, c] = 0; }
  }
}`,
    { line: 10, owners: ["Practice.Grids", "Solution"], gone: "static void" },
  ],
])(
  "the solution is found among the declarations of %s",
  (language, text, { line, owners, gone }) => {
    const { code, entry } = isolate(text, namesOf(life), language);
    expect([entry.line, entry.arity, entry.owners.map(({ name }) => name)]).toEqual([
      line,
      1,
      owners,
    ]);
    expect(code).toHaveLength(text.length);
    expect(code).not.toContain(gone);
    expect(code.split("\n")[line - 1]).toBe(text.split("\n")[line - 1]);
  },
);

const DECLARATIONS = {
  cpp: `int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int m = 0, n = 0, *p = nullptr;
vector<int> dx{0, 1}, dy{1, 0};
vector<int> dirs = vector<int>(4, 0), more = {1};
static constexpr array<pair<int, int>, 2> moves{{{0, 1}, {1, 0}}};
inline static const int INF{1'000'000}, N = 1e5 + 10;
bool seen[300][300]{}, done = false;
int m, n, q[1 << 8][2];
unsigned long long a : 4, b;
using P = pair<int, int>;
typedef vector<vector<int>> Grid;
typedef struct { int x, y; } Point;
enum State { DEAD = 0, LIVE = 1 };
enum class Mark : char { A, B };
struct Node { int x, y; Node(int x, int y = 0) : x(x), y{y} {} } nodes[100];
struct Node { int x = 0, y = 0; auto operator<=>(const Node&) const = default; };
struct Hash { size_t operator()(const pair<int, int>& p) const noexcept { return p.first; } };
struct Less { friend bool operator<(Less a, Less b) { return true; } Less& operator=(int) { return *this; } };
class Sets { vector<int> id; public: explicit Sets(int n) : id(n) { } ~Sets() { } };
template <typename T = int, int N = 2> T twice(T x) { return N * x; }
template <class T> using Heap = priority_queue<T, vector<T>, greater<T>>;
template <class F> requires invocable<F> void run(F&& f) { f(); }
function<bool(int, int)> inside = [&](int r, int c) -> bool { return r < c; };
static inline auto fast = []() { cin.tie(0); return 'c'; }();
static inline __attribute__((always_inline)) bool odd(int x) { return x & 1; }
auto at(int (&g)[3][3], pair<int, int> p = {0, 0}) -> pair<int, int> { return p; }
int search(V& b, vector<vector<int>> dirs = {{0, 1}, {1, 0}}, int n = 0) { return n; }
void walk(int r, int c, function<void(int)> f);
vector<vector<int>>* grid; int (*visit)(int);
priority_queue<int, vector<int>, decltype(&less)> heap;
static_assert(sizeof(int) == 4);
EACH_MOVE(dx, dy);`,
  java: `int[] dx = {0, 1}, dy = {1, 0};
static { Arrays.fill(seen, 0); }
enum State { DEAD, LIVE; int bit() { return 1; } }
record Cell(int r, int c) implements Comparable<Cell> { public int compareTo(Cell o) { return 0; } }
Comparator<int[]> order = (a, b) -> { return a[0] - b[0]; };
interface Visit { void at(int r, int c); }
static <T extends Comparable<T>> T most(T... all) { return all[0]; }`,
  csharp: `int[] dx = {0, 1}, dy = [1, 0];
static readonly int[][] Moves = [[0, 1], [1, 0]];
private (int, int)[] moves = new[] { (0, 1), (1, 0) };
Queue<(int r, int c)> todo = new();
List<int[]> moves = new List<int[]> { new int[] { 0, 1 } };
public record struct Cell(int R, int C);
int Rows { get; set; } = 0;
bool Inside(int r, int c) => r >= 0 && c is > 0 and < 9;
IEnumerable<(int, int)> Around(int r, int c) { yield return (r, c); }
enum State : byte { Dead, Live }`,
};

test.each(Object.entries(DECLARATIONS))(
  "no declaration hides a solution in %s",
  (language, all) => {
    const isCpp = language === "cpp";
    const method = `void gameOfLife(${isCpp ? "vector<vector<int>>&" : "int[][]"} b) { next(b); }`;
    const texts = all
      .split("\n")
      .flatMap((one) => [
        `class Solution {\n${one}\n${isCpp ? "public:" : "public"} ${method}\n${one}\n};`,
        ...(isCpp ? [`\n${one}\nstruct Solution { ${method} };\nint main() { old(); }`] : []),
      ]);
    const isMissed = (text) => {
      const found = functionsIn(text, language).find(({ name }) => name === "gameOfLife");
      const owners = found?.owners.map(({ name }) => name).join();
      const isKept = found && !isolate(text, namesOf(life), language).code.includes("old()");
      return !(isKept && found.line === 3 && found.arity === 1 && owners === "Solution");
    };
    expect(texts.filter(isMissed)).toEqual([]);
  },
);

test.each([
  ["class Solution { void DFS(char[][] grid, int i) { i = grid[0].length; } }", "java"],
  ["class Solution { void Dfs(char[][] grid, int i) { i = grid[0].Length; } }", "csharp"],
  ["class Solution {\n  func numIslands(_ grid: [[Character]]) -> Int { 0 }\n}", "other"],
  ["func numIslands(_ [][]byte) int { return 0 }", "go"],
])("%j is in %s", (code, language) => {
  expect(languageOf(code)).toBe(language);
});
