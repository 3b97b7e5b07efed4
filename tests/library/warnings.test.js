import init, { Board, Cell } from "lifegate";
import { beforeEach, expect, test, vi } from "vitest";

await init();

const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
beforeEach(() => void warn.mockClear());

const board = new Board(4, 4);

test.each([
  [() => new Board(4, 4, { wrap: true }), /new Board ignores the option "wrap".* "edges"/],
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
])("%s runs, and warns once", async (mistake, message) => {
  await mistake();
  await mistake();
  expect(warn.mock.calls).toEqual([[expect.stringMatching(message)]]);
});

test("right calls say nothing", async () => {
  const cave = Board.cave(20, 20, { seed: 1, density: 0.4, rule: undefined, generations: 2 });
  cave.field({ goals: [[1, 1]], size: 2, closest: true, costs: cave.costs(), other: undefined });
  cave.resize(5, 6, { x: 1, y: 1, width: 5, height: 6 });
  cave.keepLargestRegion();
  await cave.run(2, { onProgress() {} });
  expect(warn).not.toHaveBeenCalled();
});

test("what keeping the largest region walls in can be counted first, and is said after", () => {
  const map = Board.parse("G.#.....#G");
  map.set(1, 0, Cell.Live);
  expect(map.outsideLargestRegion()).toEqual({ gates: 2, live: 1 });
  map.keepLargestRegion();
  expect(map.save("maze").trim()).toBe("###.....##");
  expect(warn.mock.calls).toEqual([[expect.stringContaining("walled in 2 gates")]]);
});
