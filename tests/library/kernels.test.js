// The wasm that is generated for a rule, against the interpreter that runs where it is forbidden.
import init, { Board } from "lifegate";
import { afterEach, beforeAll, expect, test, vi } from "vitest";

const PLACES = ["dead", "wrap", "tiles", "hashlife"];

beforeAll(() => init());
afterEach(() => vi.restoreAllMocks());

/** Numbers from 0 to 1. */
const randomFrom = (seed) => () => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return (Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
};

const some = (random, parts) => [...parts].filter(() => random() < 0.5).join("");
const hensel = (random) =>
  ["2", "3", "4", "5"].map((count) => `${count}k${some(random, "ceain")}`).join("");

/** Each gives a rule that no other seed does, and about half of them have B0. */
const FAMILIES = [
  (random) => `B${some(random, "012345678")}/S${some(random, "012345678")}`,
  (random) => `B${some(random, "0123456")}/S${some(random, "0123456")}H`,
  (random) => `B${some(random, "0")}${hensel(random)}/S${hensel(random)}${some(random, "8")}`,
  function map(random) {
    const bytes = Buffer.from(Array.from({ length: 64 }, () => 256 * random()));
    return `MAP${bytes.toString("base64")}`;
  },
];

function soup(rule, place, seed) {
  const isBounded = place === "dead" || place === "wrap";
  const size = { width: 100 + 7 * seed, height: 1 + ((5 * seed) % 70) };
  const board = isBounded
    ? new Board(size.width, size.height, { rule, edges: place })
    : Board.unbounded({ rule });
  board.randomize({ seed, area: { x: 0, y: 0, ...size } });
  if (!isBounded) board.force(place);
  return board;
}

function ending(board) {
  board.tick(19);
  const text = board.save("rle");
  board.free();
  return text;
}

/** Soups whose rule is set while the page forbids compiling. */
function interpreted(rule, seed) {
  const compile = vi.spyOn(WebAssembly, "Module").mockImplementation(function () {
    throw new WebAssembly.CompileError("Refused");
  });
  const boards = PLACES.map((place) => soup(rule, place, seed));
  expect(compile).toHaveBeenCalled();
  compile.mockRestore();
  return boards;
}

test("a page that forbids compiling is told once, and still runs the rule", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const endings = interpreted("B36/S23", 1).map(ending);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("slower"), expect.any(Error)]]);
  expect(PLACES.map((place) => ending(soup("B36/S23", place, 1)))).toEqual(endings);
});

test.each(Array.from({ length: 48 }, (_, seed) => seed + 1))(
  "a generated kernel agrees with the interpreter, seed %i",
  (seed) => {
    const rule = FAMILIES[seed % FAMILIES.length](randomFrom(7919 * seed));
    const expected = interpreted(rule, seed).map(ending);
    const link = vi.spyOn(WebAssembly.Table.prototype, "set");
    const boards = PLACES.map((place) => soup(rule, place, seed));
    expect(link).toHaveBeenCalled();
    expect(boards.map(ending)).toEqual(expected);
  },
);

test("a rule is compiled once, and its board keeps its kernel however many others follow", () => {
  const expected = ending(soup("B37/S238", "wrap", 3));
  const compile = vi.spyOn(WebAssembly, "Module");
  const board = soup("B37/S238", "wrap", 3);
  expect(compile).not.toHaveBeenCalled();
  compile.mockRestore();

  const grow = vi.spyOn(WebAssembly.Table.prototype, "grow");
  for (let number = 2; number < 256; number += 2) new Board(8, 8, { rule: `W${number}` }).free();
  expect(grow.mock.calls.length).toBeLessThan(40);
  expect(ending(board)).toBe(expected);
});

test("Life on a wide board, which is generated, agrees with the plane", () => {
  const area = { x: 30, y: 30, width: 540, height: 20 };
  const [wide, plane] = [new Board(600, 80), Board.unbounded()];
  for (const board of [wide, plane]) {
    board.randomize({ seed: 1, area });
    board.tick(25);
  }
  plane.resize(600, 80);
  expect(wide.population).toBeGreaterThan(1000);
  expect(wide.cells()).toEqual(plane.cells());
});
