// Every grid and B0, in wasm, beside Golly where it is installed.
import { readFileSync } from "node:fs";
import init, { Board } from "lifegate";
import { describe, expect, test } from "vitest";
import { hasGolly, runGolly, withFile } from "../../bench/golly.mjs";
import { testIf } from "./support/test-if.js";

await init();

const GRIDS = [
  ...[
    "T22+5,18",
    "T22-5,18",
    "T22,18+3",
    "T22,18-3",
    "K22*,18",
    "K22,18*",
    "K22*+1,18",
    "K22,18*+1",
  ],
  ...["C22,18", "S21", "T22,0", "T0,18", "P21,0", "P0,17"],
];

describe.each(["B3/S23", "B2-a/S12", "345/2/4"])("%s", (rule) => {
  testIf(hasGolly, "Golly is not installed.").each(GRIDS)(
    "runs on :%s as in Golly",
    async (grid) => {
      const board = Board.parse(`x = 0, y = 0, rule = ${rule}:${grid}\n!`);
      const [width, height] = [Math.min(board.width, 22), Math.min(board.height, 21)];
      board.randomize({ seed: 3, density: 0.35, area: { x: 0, y: 0, width, height } });
      const algorithm = board.stateCount > 2 ? "Generations" : "QuickLife";
      await withFile(board.save("rle"), (path) => {
        for (const generations of [7, 40]) {
          board.tick(generations - board.generation);
          expect(board.exact().population).toBe(
            runGolly(path, { algorithm, generations }).population,
          );
        }
      });
    },
  );
});

test("edges take each join by name, and refuse those that do not fit", () => {
  const board = new Board(6, 4, { edges: "klein x+1" });
  expect(board.save("rle")).toContain(":K6*+1,4");
  board.edges = "wrap y-1";
  expect(board.edges).toBe("wrap y-1");
  expect(() => (board.edges = "sphere")).toThrow("needs a square board");
  expect(() => (board.edges = "moebius")).toThrow(RangeError);
  expect(board.edges).toBe("wrap y-1");
});

test("a tube has one size, and no cells beyond it", () => {
  const tube = Board.unbounded({ tube: { axis: "y", size: 5 } });
  expect([tube.width, tube.height, tube.edges]).toEqual([Infinity, 5, null]);
  expect(tube.tube).toEqual({ axis: "y", size: 5, edges: "wrap" });
  expect(() => tube.get(0, 5)).toThrow("off the tube");
  expect(() => Board.unbounded({ tube: { axis: "z", size: 5 } })).toThrow(RangeError);
});

test.each([
  ["klein", { edges: "klein x", width: 6, height: 4, tube: null }],
  ["tube", { edges: null, tube: { axis: "x", size: 8, edges: "wrap" } }],
])("the frozen %s of json version 2 opens whole", (name, shape) => {
  const text = readFileSync(`tests/frozen/board-v2-${name}.json`, "utf8");
  const board = Board.parse(text);
  for (const [key, value] of Object.entries(shape)) expect(board[key]).toEqual(value);
  expect([...board.live()]).toEqual([1, 0, 2, 1, 0, 2, 1, 2, 2, 2]);
  expect(board.save("json").trim()).toBe(text.trim());
});
