import init, { Board, Cell, INF, fill_gates } from "lifegate";
import { expect, test } from "vitest";

await init();

const board = new Board(4, 4);

test.each([
  [() => new Board(4, 4, { wrap: true }), /new Board has no option "wrap".* "edges"/],
  [() => new Board(4, 4, "B36/S23"), /new Board .*\{ rule: /],
  [() => Board.cave(20, 20, 7), /Board.cave .*\{ seed: /],
  [() => Board.maze(9, 9, { sead: 1 }), /"sead". Did you mean "seed"/],
  [() => Board.parse("bo!", { layer: "Walls" }), /Did you mean "walls"/],
  [() => board.run(1, new AbortController().signal), /run .*\{ signal: /],
  [() => board.fill_gates({ cut_corners: true }), /Did you mean "cutCorners"/],
  [() => board.fill_gates({ size: 2 }), /Its options are moves, live, limit, cutCorners, copy/],
  [() => board.field({ allowDiagonal: true }), /Did you mean "moves"/],
  [() => board.field([[1, 1]]), /field .*\{ goals: /],
  [() => board.field().next(0, 0, () => true), /next .*\{ avoid: /],
  [() => board.route([0, 0], [1, 1], { smoothed: true }), /Did you mean "smooth"/],
  [() => board.randomize(0.3), /\{ density: /],
  [() => board.identify({ maxGenerations: 5 }), /Did you mean "limit"/],
  [() => board.fill_gates({ diagonal: true }), /Did you mean "moves"/],
  [() => board.setRule("Life", true), /\{ lossy: /],
  [() => board.cells(false), /\{ copy: /],
  [() => board.distances(null), /takes an object/],
])("%s is an error that names the likely option", async (mistake, message) => {
  await expect(async () => mistake()).rejects.toMatchObject({
    code: "invalid",
    message: expect.stringMatching(message),
  });
});

test("an option that is undefined is no mistake", async () => {
  const cave = Board.cave(20, 20, { seed: 1, density: 0.4, rule: undefined, generations: 2 });
  cave.field({ goals: [[1, 1]], size: 2, closest: true, costs: cave.costs(), other: undefined });
  cave.resize(5, 6, { x: 1, y: 1, width: 5, height: 6 });
  cave.keepLargestRegion();
  await cave.run(2, { onProgress() {} });
  expect([cave.width, cave.height, cave.generation]).toEqual([5, 6, 2]);
});

test("what keeping the largest region walls in can be counted first", () => {
  const map = Board.parse("G.#.....#G");
  map.set(1, 0, Cell.Live);
  expect(map.outsideLargestRegion()).toEqual({ gates: 2, live: 1 });
  expect(() => map.keepLargestRegion()).toThrow(
    expect.objectContaining({
      code: "lossy",
      message: expect.stringContaining("2 gates and 1 live cell"),
      choices: [{ label: "Keep it anyway", options: { lossy: true } }],
    }),
  );
  expect(map.countRegions()).toBe(3);
  map.keepLargestRegion({ lossy: true });
  expect(map.save("maze").trim()).toBe("###.....##");
});

test("arrays are the caller's own, and outlive edits and growing memory", () => {
  const map = Board.parse("G..#");
  map.set(2, 0, Cell.Live);
  const held = [map.fill_gates(), map.distances(), map.cells()];
  const before = held.map((array) => [...array]);
  expect(before[0]).toEqual([0, 1, -1, -1]);
  map.set(2, 0, Cell.Gate);
  map.fill_gates();
  new Board(12000, 12000).free();
  expect(held.map((array) => [...array])).toEqual(before);
});

test("copy: false gives the view over linear memory", () => {
  const map = Board.parse("G...");
  const [distances, cells] = [map.fill_gates({ copy: false }), map.cells({ copy: false })];
  expect(distances.buffer).toBe(cells.buffer);
  map.set(1, 0, Cell.Live);
  expect(cells[0]).toBe(2);
});

test("a rule that would take states from cells needs lossy", () => {
  const wires = new Board(3, 1, { rule: "WireWorld" });
  wires.setState(0, 0, 3);
  const choices = [{ label: expect.any(String), options: { lossy: true } }];
  expect(() => (wires.rule = "HighLife")).toThrow(
    expect.objectContaining({ code: "lossy", choices }),
  );
  expect([wires.rule, wires.state(0, 0)]).toEqual(["WireWorld", 3]);
  wires.setRule("HighLife", { lossy: true });
  expect([wires.rule, wires.state(0, 0), wires.warnings]).toEqual(["B36/S23", 1, []]);
  wires.rule = "WireWorld";
  wires.rule = "Life";
  expect(wires.population).toBe(1);
});

test("rows that cannot hold the answer are refused, and left as they were", () => {
  const corridor = (Row, room) => [Row.from({ length: 200 }, (_, x) => (x ? room : 0))];
  const narrow = corridor(Int8Array, 127);
  expect(() => fill_gates(narrow)).toThrow(/column 129 is 128, which its Int8Array cannot hold/);
  expect(narrow).toEqual(corridor(Int8Array, 127));
  const wide = corridor(Int32Array, INF);
  fill_gates(wide);
  expect(wide[0][199]).toBe(199);
});
