// Routes, costs, large units, blocked goals, mixes and detours, in the wasm build.
import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import init, { Board, Cell, Field, memoryUsed } from "lifegate";
import { describe, expect, test } from "vitest";
import { PlainField, places } from "./plain-field.js";
import { fillOptions, fold, forBoards, pick, spots } from "./random-boards.js";
import { testIf } from "./support/test-if.js";

await init();

const units = fc.record({ size: pick(1, 1, 2, 3), costs: pick("none", "array", "function") });

/** The options for a kind of unit, with costs that have nothing to do with the board's. */
function optionsFor(board, fill, { size, costs }) {
  const cost = (x, y) => [1, 1, 2, 0, 1, 9, 1, 1, 255, 1, 3][(x * x + 7 * y + x * y) % 11];
  const forms = { function: cost, array: Uint8Array.from(places(board), (at) => cost(...at)) };
  return { ...fill, size, costs: forms[costs] };
}

describe("against a plain Dijkstra", () => {
  test("a route is legal, cheapest, and as near as can be", () => {
    const others = [fillOptions, units, spots, spots, fc.boolean()];
    forBoards(300, others, (board, fill, unit, start, goal, closest) => {
      const options = optionsFor(board, fill, unit);
      const [from, to] = [fold(board, start), fold(board, goal)];
      const plain = new PlainField(board, options);
      const costs = plain.costsFrom(from, fill.limit);
      const ends = (closest ? places(board) : [to])
        .map((end) => ({ gap: plain.gap(end, to), cost: costs[plain.index(end)] }))
        .filter(({ cost }) => cost < Infinity)
        .sort((one, other) => one.gap - other.gap || one.cost - other.cost);

      const route = board.route(from, to, { ...options, closest });
      if (ends.length === 0) return expect(route).toBeNull();
      expect([route.cells[0], plain.gap(route.cells.at(-1), to)]).toEqual([from, ends[0].gap]);
      expect(route.cost).toBeCloseTo(ends[0].cost, 6);
      expect(plain.priceOf(route.cells)).toBeCloseTo(route.cost, 6);
    });
  });

  test("a field takes a size and costs, and a blocked goal attracts to the floor beside it", () => {
    forBoards(200, [fillOptions, units, spots, fc.boolean()], (board, fill, unit, spot, wanted) => {
      const options = optionsFor(board, fill, unit);
      const plain = new PlainField(board, options);
      const goal = fold(board, spot);
      const beside = plain.steps(plain.index(goal)).map(([cell, length]) => {
        return [...places(board)[cell], plain.weights[cell] * length];
      });
      const closest = wanted && beside.length > 0;
      const field = board.field({ ...options, closest, goals: [goal] });
      expect([...field.values]).toEqual(plain.values(closest ? [goal, ...beside] : [goal], fill));
    });
  });

  test("a mix is the weighted sum, and leads to the lowest neighbour", () => {
    forBoards(60, [fillOptions, spots, spots], (board, fill, food, foe) => {
      const [near, far] = [food, foe].map((at) =>
        board.field({ ...fill, goals: [fold(board, at)] }),
      );
      const mix = Field.mix([
        [near, 1],
        [far, -0.4],
      ]);
      const [plain, flow] = [new PlainField(board, fill), mix.flow()];
      const got = places(board).map((at, cell) => {
        const next = mix.next(...at);
        const flows = plain.beside(cell, flow[2 * cell], flow[2 * cell + 1]);
        return [mix.get(...at), next && mix.get(...next), !next || flows === plain.index(next)];
      });
      const want = places(board).map((_, cell) => {
        const sum = near.values[cell] - 0.4 * far.values[cell];
        const value = far.values[cell] === Infinity ? Infinity : sum;
        const lowest = Math.min(...plain.steps(cell).map(([next]) => mix.values[next]));
        return [value + 0, value < Infinity && lowest < value ? lowest : null, true];
      });
      expect(got).toEqual(want);
    });
  });

  test("with avoid, the step is the best of those downhill that are left", () => {
    forBoards(60, [fillOptions], (board, fill) => {
      const [field, plain] = [board.field(fill), new PlainField(board, fill)];
      const avoid = (x, y) => (x + 2 * y) % 3 === 0;
      const all = places(board);
      const wrong = all.filter((at, cell) => {
        const offers = plain
          .steps(cell)
          .filter(([next]) => field.values[next] < field.values[cell] && !avoid(...all[next]))
          .map(([next, length]) => [next, field.values[next] + plain.weights[cell] * length]);
        const step = field.next(...at, { avoid });
        if (!step) return offers.length > 0 && field.values[cell] < Infinity;
        const least = Math.min(...offers.map(([, offer]) => offer));
        return !offers.some(([next, offer]) => next === plain.index(step) && offer < least + 1e-6);
      });
      expect(wrong).toEqual([]);
    });
  });
});

const SUITE = new URL("../../../shared/conformance/fields.json", import.meta.url);

testIf(existsSync(SUITE), "Moving AI's maps are not in ../shared.")(
  "routes have the lengths that Moving AI publishes",
  () => {
    const suite = JSON.parse(readFileSync(SUITE, "utf8"));
    const maps = (suite.cases ?? suite).filter(({ routes }) => routes);
    expect(maps.length).toBeGreaterThan(0);
    for (const { file, routes, moves } of maps) {
      const board = Board.parse(readFileSync(new URL(file, SUITE), "utf8"));
      routes.forEach(([x, y, goalX, goalY, length], index) => {
        // Costs of the caller's take the search that goes a step at a time.
        const costs = index % 8 === 1 ? board.costs() : undefined;
        const { cost } = board.route([x, y], [goalX, goalY], { moves, costs });
        expect(Math.abs(cost - length)).toBeLessThan(0.006);
      });
      board.free();
    }
  },
);

describe("route", () => {
  const yard = () => Board.parse("......\n..#...\n......");

  test("stops beside a tree, leaves a blocked start, and keeps the board's field", () => {
    const board = yard();
    board.set(5, 2, Cell.Gate);
    const before = board.fill_gates({ moves: "octile", copy: true });
    expect(board.route([0, 1], [2, 1])).toBeNull();
    expect(board.route([0, 1], { x: 2, y: 1 }, { closest: true }).cells.at(-1)).toEqual([1, 1]);
    expect(board.route([2, 1], [4, 1]).cost).toBe(2);
    expect(board.route([2, 1], [2, 1])).toEqual({ cells: [[2, 1]], cost: 0 });
    expect(board.distances()).toEqual(before);
  });

  test("smoothed, lists only corners, which on a torus are the shorter way round apart", () => {
    const { cells, cost } = new Board(30, 20).route([1, 1], [25, 9], { smooth: true });
    expect([cells.join(" "), cost]).toEqual(["1,1 25,9", 32]);
    const torus = new Board(10, 1, { edges: "wrap" });
    torus.set(9, 0, Cell.Wall);
    expect(torus.route([0, 0], [8, 0], { smooth: true }).cells.join(" ")).toBe("0,0 4,0 8,0");
  });

  test("asks for few costs, lets them use the board, and passes on what they throw", () => {
    const board = new Board(2000, 2000);
    let asked = 0;
    expect(board.route([900, 900], [907, 903], { costs: () => (asked++, 1) }).cost).toBe(10);
    expect(asked).toBeLessThan(100);

    const small = yard();
    const costs = (x, y) => (small.distances()[y * 6 + x] < 0 ? 0 : 1);
    expect(small.route([0, 1], [4, 1], { costs }).cost).toBe(6);
    const held = memoryUsed();
    const fail = () => {
      throw new Error("No such tile.");
    };
    expect(() => small.route([0, 1], [4, 1], { costs: fail })).toThrow("No such tile.");
    expect(memoryUsed()).toBe(held);
  });

  test.each([
    [
      [
        [6, 0],
        [0, 0],
      ],
      "The start's x must be a whole number from 0 to 5, not 6.",
    ],
    [[0, 0, 3, 2], "The start must be [x, y] or { x, y }."],
    [[[0, 0], [1, 0], { size: 0 }], "size must be a whole number from 1 to 255"],
    [[[0, 0], [1, 0], { costs: [1, 1] }], "needs 18 costs in row order, not 2."],
    [[[0, 0], [1, 0], { costs: () => 1.5 }], "The cost of (1, 0) must be a whole number"],
    [[[0, 0], [1, 0], { costs: () => true }], "or 0 to block, not true."],
  ])("refuses %j", (args, message) => {
    expect(() => yard().route(...args)).toThrow(message);
  });
});

test("costs go in and out in bulk, and the board's field follows", () => {
  const board = Board.parse("G.#\n..G");
  board.fill_gates();
  expect([...board.costs()]).toEqual([1, 1, 0, 1, 1, 1]);
  board.setCosts([1, 7, 2, -1, Infinity, 0]);
  expect([...board.costs()]).toEqual([1, 7, 2, 0, 0, 0]);
  expect([...board.distances()]).toEqual([0, 7, 9, -1, -1, -1]);
  expect(() => board.setCosts(Int32Array.of(1, 1, 1, 1, 300, 1))).toThrow("The cost of (1, 1)");
  expect(board.weight(1, 0)).toBe(7);
  expect(() => Board.unbounded().setCosts([])).toThrow("bounded board");
});

test("only fields of one shape mix", () => {
  const board = new Board(3, 3);
  const parts = [board.field(), board.field({ moves: "eight" })].map((field) => [field, 1]);
  expect(() => Field.mix(parts)).toThrow(/four moves and one of .* eight moves/);
  expect(() => Field.mix([])).toThrow("[field, share]");
  expect(() => Field.mix([[board.field(), NaN]])).toThrow("share must be a number");
});

test("a copy of the distances outlives the growth of memory", () => {
  const board = new Board(64, 64);
  board.set(0, 0, Cell.Gate);
  const [copy, view] = [board.fill_gates(), board.distances({ copy: false })];
  const large = new Board(4096, 4096);
  large.fill_gates();
  large[Symbol.dispose]();
  expect([view.length, copy.length, copy.at(-1)]).toEqual([0, 4096, 126]);
  expect(() => large.width).toThrow("freed");
});

test("a room past the limit is told from one that no gate reaches", () => {
  const board = Board.parse("G...#.");
  const past = () => places(board).map((at) => Number(board.pastLimit(...at)));
  board.fill_gates({ limit: 2 });
  expect(past()).toEqual([0, 0, 0, 1, 0, 0]);
  board.set(4, 0, Cell.Empty);
  expect(past()).toEqual([0, 0, 0, 1, 1, 1]);
  board.fill_gates();
  expect(past()).toEqual([0, 0, 0, 0, 0, 0]);
});
