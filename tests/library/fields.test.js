import fc from "fast-check";
import init, { Board, Cell, INF, formatDistances, memoryUsed } from "lifegate";
import { describe, expect, test } from "vitest";
import { PlainField, asDistances, gatesOf, places } from "./plain-field.js";
import { build, fillOptions, fold, forBoards, pick, spots } from "./random-boards.js";

await init();

const goalLists = fc.array(
  fc.tuple(spots, pick(0, 0, -3, 0.3, -7.5, 12, -1000)).map(([at, value]) => [...at, value]),
  { maxLength: 5 },
);

const plainDistances = (board, options) =>
  asDistances(new PlainField(board, options).values(gatesOf(board), options));

describe("against a plain Dijkstra", () => {
  test("fill_gates, with every option", () => {
    forBoards(400, [fillOptions], (board, options) => {
      const want = plainDistances(board, options);
      const got = board.fill_gates(options);
      expect(got).toBeInstanceOf(options.moves === "octile" ? Float64Array : Int32Array);
      expect([...got]).toEqual(want);
      expect(asDistances([...board.field(options).values])).toEqual(want);
    });
  });

  // A large board is searched in bands of rows.
  test.each([
    [40, 300, "four", "wrap"],
    [40, 300, "eight", "dead"],
    [40, 300, "octile", "wrap"],
  ])("fill_gates on %i×%i, with %s moves and %s edges", (width, height, moves, edges) => {
    const gates = [
      [5, 5],
      [30, 200],
    ];
    const board = build({ width, height, edges, seed: 1, density: 0.1, heaviest: 9, gates });
    expect([...board.fill_gates({ moves })]).toEqual(plainDistances(board, { moves }));
  });

  test("distances, after any change to the board", () => {
    const changes = fc.oneof(
      { weight: 12, arbitrary: fc.tuple(pick("set"), spots, pick(...Object.values(Cell))) },
      { weight: 2, arbitrary: fc.tuple(pick("weigh"), spots, pick(1, 2, 255)) },
      { weight: 2, arbitrary: fc.tuple(pick("fill_gates"), spots, fillOptions) },
      { weight: 2, arbitrary: fc.tuple(pick("refill", "tick"), spots) },
      fc.tuple(pick("edges", "resize", "randomize", "liveToWalls"), spots),
      fc.tuple(pick("keepLargestRegion", "connectRegions"), spots),
    );
    const rounds = fc.array(fc.array(changes, { minLength: 1, maxLength: 3 }), { minLength: 4 });
    forBoards(150, [fillOptions, rounds], (board, options, turns) => {
      const actions = {
        set: (at, cell) => board.set(...at, cell),
        weigh: (at, cost) => board.weigh(...at, cost),
        fill_gates: (_, others) => board.fill_gates((options = others)),
        refill: () => board.fill_gates(options),
        edges: () => (board.edges = board.edges === "wrap" ? "dead" : "wrap"),
        resize: ([x, y]) => board.resize(x + 2, y + 2),
        randomize: ([seed]) => board.randomize({ seed, density: 0.2 }),
        keepLargestRegion: () => board.keepLargestRegion({ lossy: true }),
      };
      board.fill_gates(options);
      for (const turn of turns) {
        for (const [name, spot, value] of turn) {
          if (name in actions) actions[name](fold(board, spot), value);
          else board[name]();
        }
        expect([...board.distances()]).toEqual(plainDistances(board, options));
      }
    });
  });

  test("goals with their own values, and fleeing from them", () => {
    const others = [fillOptions, goalLists, pick(0, 0.5, 1.2, 3)];
    forBoards(150, others, (board, options, list, strength) => {
      const goals = list.map((goal) => fold(board, goal));
      const [field, plain] = [board.field({ ...options, goals }), new PlainField(board, options)];
      const chase = plain.values(goals, options);
      expect([...field.values]).toEqual(chase);

      const enters = (cell) => Number.isFinite(chase[cell]);
      const refuges = places(board).map((at, cell) => [...at, 0 - strength * chase[cell]]);
      expect([...field.flee(strength).values]).toEqual(plain.values(refuges, { enters }));
    });
  });

  test("next, flow, regions, path, nearest and farthest", () => {
    forBoards(80, [fillOptions, goalLists, spots], (board, options, list, spot) => {
      const goals = list.map((goal) => fold(board, goal));
      const [field, plain] = [board.field({ ...options, goals }), new PlainField(board, options)];
      const [values, flow, regions] = [plain.values(goals, options), field.flow(), field.regions()];
      const isRight = (at, cell) => {
        const [next, dx, dy] = [field.next(...at), flow[2 * cell], flow[2 * cell + 1]];
        if (next === null) {
          const isGoal = goals.some((goal) => String(goal) === String([...at, values[cell]]));
          const ends = isGoal || !Number.isFinite(values[cell]);
          return ends && dx === 0 && dy === 0 && regions[cell] === (isGoal ? cell : -1);
        }
        const to = plain.index(next);
        const isShortest = ([step, length]) =>
          step === to && Math.abs(values[to] + plain.weights[cell] * length - values[cell]) < 1e-6;
        const agree = plain.beside(cell, dx, dy) === to && regions[cell] === regions[to];
        return agree && plain.steps(cell).some(isShortest);
      };
      expect(places(board).filter((at, cell) => !isRight(at, cell))).toEqual([]);

      const start = fold(board, spot);
      const path = Number.isFinite(field.get(...start)) ? [start] : null;
      for (let at = path?.[0]; at && (at = field.next(...at));) path.push(at);
      expect(field.path(...start)).toEqual(path);
      expect(field.nearest(...start)).toEqual(path?.at(-1) ?? null);
      const most = Math.max(...values.filter(Number.isFinite));
      expect(field.farthest()).toEqual(places(board)[values.indexOf(most)] ?? null);
    });
  });

  test("a board's routes follow its edits, and are those of its field", () => {
    const others = [fillOptions, pick("next", "path", "nearest"), spots, spots];
    forBoards(150, others, (board, options, question, gate, spot) => {
      board.fill_gates(options);
      board.set(...fold(board, gate), Cell.Gate);
      const at = fold(board, spot);
      expect(board[question](...at)).toEqual(board.field(options)[question](...at));
    });
  });
});

test("on a large board, each room is one step beyond its nearest neighbour", () => {
  const [width, height] = [1027, 1026];
  const board = Board.cave(width, height, { seed: 1 });
  board.set(500, 500, Cell.Gate);
  board.connectRegions();
  const distances = board.fill_gates();
  const at = (cell) => distances[cell] >>> 0;
  const nearest = (cell) =>
    Math.min(at(cell - 1), at(cell + 1), at(cell - width), at(cell + width));
  const odd = distances.filter((value, cell) => value >= 0 && value !== nearest(cell) + 1);
  expect([...odd]).toEqual([0]);
  board.free();
});

describe("a field", () => {
  const corridor = () => Board.parse("G..#.");

  test("outlives its board, and holds no engine memory", () => {
    const before = memoryUsed();
    const board = corridor();
    const field = board.field({ goals: new Set([{ x: 2, y: 0, value: -1 }]) });
    board.weigh(1, 0, 9);
    board.free();
    expect([...field.values]).toEqual([1, 0, -1, NaN, Infinity]);
    expect(field.path(0, 0).join(" ")).toBe("0,0 1,0 2,0");
    expect(memoryUsed()).toBeLessThanOrEqual(before);
  });

  test.each([
    [0, 0],
    [0, 3],
    [3, 0],
  ])("is empty on a board of %i×%i", (width, height) => {
    const board = new Board(width, height);
    for (const moves of ["four", "eight", "octile"]) {
      expect(board.fill_gates({ moves, limit: 3 })).toHaveLength(0);
      const field = board.field({ moves }).flee();
      expect([...field.values, ...field.flow(), ...field.regions()]).toEqual([]);
      expect([field.farthest(), field.save("csv")]).toEqual([null, ""]);
    }
  });

  test("is written as CSV or as an array", () => {
    expect(corridor().field().save("csv")).toBe("0,1,2,NaN,Infinity\n");
    const distances = Board.parse("G#\n..").distances();
    expect(formatDistances(distances, 2, "matrix")).toBe("[\n  [0, -1],\n  [1, 2]\n]\n");
  });

  test.each([
    [(board) => board.fill_gates("octile"), /takes an object of options/],
    [(board) => board.fill_gates({ moves: 8 }), /moves must be one of/],
    [(board) => board.fill_gates({ limit: -1 }), /limit must be/],
    [(board) => board.fill_gates({ limit: NaN }), /limit must be/],
    [(board) => board.field({ goals: [1, 0] }), /goals must be a list/],
    [(board) => board.field({ goals: [[0.5, 0]] }), /goal's x must be a whole number/],
    [(board) => board.field({ goals: [[5, 0]] }), /off this 5×1 board/],
    [(board) => board.field({ goals: [[0, 0, Infinity]] }), /goal's value/],
    [(board) => board.field({ goals: [[0, 0, INF - 2]] }), /2147483646 for a distance/],
    [(board) => board.field().next(0, 1), /y must be/],
    [(board) => board.field().flee(-1), /strength must be/],
    [(board) => board.field().flee(INF), /2147483646 for a distance/],
    [() => formatDistances(new Int32Array(5), 2, "csv"), /whole rows/],
    [() => new Board(8192, 8193).fill_gates(), /2\^26/],
    [() => new Board(8192, 8193).field(), /2\^26/],
    [() => Board.unbounded().field(), /bounded/],
  ])("refuses %s", (call, message) => {
    expect(() => call(corridor())).toThrow(message);
  });
});

describe("under a hexagonal rule", () => {
  const ROOMS = "G#.\n#..\n...";

  test("all that moves takes six moves, unless others are asked for", () => {
    const board = Board.parse(ROOMS);
    expect(board.fill_gates()[4]).toBe(INF);
    board.rule = "B2/S34H";
    expect([...board.distances()]).toEqual([0, -1, 3, -1, 1, 2, 3, 2, 2]);
    expect(board.path(2, 2).join(" ")).toBe("2,2 1,1 0,0");
    expect([board.route([2, 2], [0, 0]).cost, board.countRegions()]).toEqual([2, 1]);
    const field = board.field();
    expect([field.next(1, 1), [...field.flow().subarray(8, 10)]].join(" ")).toBe("0,0 -1,-1");
    expect(field.regions()[8]).toBe(0);
    expect(board.route([2, 2], [0, 0], { costs: board.costs() }).cost).toBe(2);

    const four = { moves: "four" };
    expect([board.route([2, 2], [0, 0], four), board.countRegions(four)]).toEqual([null, 2]);
    expect(board.fill_gates(four)[4]).toBe(INF);
    expect(Board.parse(board.save("json")).distances()[4]).toBe(INF);
  });
});

test("regions are those of the chosen moves", () => {
  const map = () => Board.parse("..#\n..#\n##.");
  const squeezing = { moves: "eight", cutCorners: true };
  const counts = [{}, { moves: "eight" }, squeezing].map((moves) => map().countRegions(moves));
  expect(counts).toEqual([2, 2, 1]);
  const [kept, walled] = [map(), map()];
  kept.keepLargestRegion(squeezing);
  walled.keepLargestRegion();
  expect([kept.get(2, 2), walled.get(2, 2)]).toEqual([Cell.Empty, Cell.Wall]);
});
