// The engine inside embed.js is compiled for size, and must give the library's results all the same.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import init, { Board, Cell } from "lifegate";
import { expect, test } from "vitest";
import { initSync, open_text } from "../../crate/pkg-embed/lifegate.js";
import { openOptions } from "../../www/lib/reading.ts";

await init();
const { memory } = initSync({ module: readFileSync("crate/pkg-embed/lifegate_bg.wasm") });

const seeded = { seed: 1, numRuns: 100 };
const side = fc.constantFrom(1, 7, 63, 64, 65, 129);
const rule = fc.constantFrom("B3/S23", "B36/S23", "B2/S", "B3/S2-i34q", "B2/S34H", "B2/S013V");
const edges = fc.constantFrom("dead", "wrap");

const smallCopy = (board) =>
  open_text(new TextEncoder().encode(board.save("json")), openOptions({}));
const fromSmall = (raw) => Board.parse(raw.save("json"));

test("it steps as the library does", () => {
  const shape = fc.option(edges, { freq: 2 });
  const property = (width, height, edges, rule, seed, generations) => {
    const board = edges ? new Board(width, height, { edges, rule }) : Board.unbounded({ rule });
    board.randomize({ area: { x: 0, y: 0, width, height }, seed });
    const small = smallCopy(board);
    board.tick(generations);
    small.advance(BigInt(generations), Infinity);
    expect(fromSmall(small).save("rle")).toBe(board.save("rle"));
  };
  fc.assert(fc.property(side, side, shape, rule, fc.nat(), fc.nat(100), property), seeded);
});

test("it fills as the library does", () => {
  const places = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1 });
  const property = (width, height, edges, moves, density, gates, mud) => {
    const board = new Board(width, height, { edges });
    board.randomize({ density, seed: 1 });
    for (const [x, y] of gates) board.set(x % width, y % height, Cell.Gate);
    for (const [x, y] of mud ?? []) board.weigh(x % width, y % height, 9);
    const expected = board.fill_gates({ moves }).slice();
    const { address } = smallCopy(board).distances();
    expect(new expected.constructor(memory.buffer, address, width * height)).toEqual(expected);
  };
  const moves = fc.constantFrom("four", "eight", "octile");
  const density = fc.constantFrom(0, 0.01, 0.3);
  const mud = fc.option(places, { freq: 2 });
  fc.assert(fc.property(side, side, edges, moves, density, places, mud, property), seeded);
});
