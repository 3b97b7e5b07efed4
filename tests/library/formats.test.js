import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import init, { Board, Cell, INF, memoryUsed } from "lifegate";
import { expect, test } from "vitest";

await init();

/** The live cells as sorted `"x,y"` strings. */
function cellsOf(board) {
  const flat = board.live();
  return Array.from(
    { length: flat.length / 2 },
    (_, i) => `${flat[2 * i]},${flat[2 * i + 1]}`,
  ).sort();
}

const frozen = (name) =>
  Board.open(readFileSync(new URL(`../frozen/board-v1-${name}.json`, import.meta.url)));

test("a version 1 bounded board opens whole", async () => {
  const board = await frozen("bounded");
  expect(board).toMatchObject({ width: 6, height: 5, edges: "wrap", rule: "B36/S23" });
  expect(board).toMatchObject({ name: 'Frozen "cellar" ∞', comments: ["One\nline more", ""] });
  expect(board).toMatchObject({ generation: 12, warnings: [] });
  expect(cellsOf(board)).toEqual(["1,3", "2,1", "2,3", "3,2", "3,3"]);
  expect([board.get(0, 0), board.get(4, 4), board.get(5, 4)]).toEqual([
    Cell.Gate,
    Cell.Wall,
    Cell.Wall,
  ]);
  expect([board.weight(1, 0), board.weight(1, 1), board.weight(2, 1)]).toEqual([7, 255, 1]);
  const distance = (x, y) => board.distances()[y * 6 + x];
  // Diagonally and around the edge; on a live cell; past the limit.
  expect([distance(1, 4), distance(1, 3), distance(1, 1)]).toEqual([
    Math.SQRT2,
    1 + Math.SQRT2,
    INF,
  ]);
  expect(JSON.parse(board.save("json")).field.cutCorners).toBe(true);
});

test("version 1 planes open from bits and from a tree", async () => {
  const bits = await frozen("bits");
  expect(cellsOf(bits)).toEqual([
    "-5,4000000001",
    "-6,4000000001",
    "-7,4000000000",
    "2,4000000000",
  ]);
  const tree = await frozen("tree");
  expect(cellsOf(tree)).toEqual(["-6,-6", "-6,-7", "-7,-6", "-7,-8", "-8,-6", "0,0"]);
  expect(tree.exact().generation).toBe(2n ** 100n + 1n);
});

test("RLE reads as a plain decoder reads it", () => {
  const count = fc.oneof(
    fc.constant(1),
    fc.integer({ min: 1, max: 12 }),
    fc.constantFrom(63, 64, 65, 200),
  );
  const symbol = fc.constantFrom(..."obobobobob$");
  const run = fc.tuple(count, symbol, fc.constantFrom("", "", "", "", "", "", "\r\n"));
  const place = fc.constantFrom(0, -33, 2 ** 32 - 5, -(2 ** 53));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 150, size: "max" }), place, place, (runs, left, top) => {
      const expected = [];
      let [x, y, text] = [left, top, `#CXRLE Pos=${left},${top}\nx = 0, y = 0\n`];
      for (const [length, symbol, gap] of runs) {
        text += `${length > 1 ? length : ""}${gap}${symbol}`;
        for (let i = 0; i < length && symbol === "o"; i++) expected.push(`${x + i},${y}`);
        [x, y] = symbol === "$" ? [left, y + length] : [x + length, y];
      }
      expect(cellsOf(Board.parse(`${text}!`))).toEqual(expected.sort());
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(["rle", "cells", "macrocell", "matrix", "csv", "tiled", "json"])(
  "soups survive %s, gzipped and with Windows line ends",
  async (format) => {
    for (const width of [1, 63, 64, 65, 129]) {
      const board = new Board(width, 9);
      board.randomize({ seed: width });
      const back = await Board.open(
        gzipSync(`\uFEFF${board.save(format).replaceAll("\n", "\r\n")}`),
      );
      expect([back.width, back.height, cellsOf(back)]).toEqual([width, 9, cellsOf(board)]);
    }
  },
);

test.each(["matrix", "csv", "maze", "movingai", "tiled", "json"])("caves survive %s", (format) => {
  const cave = Board.cave(65, 33, { seed: 1 });
  expect(Board.parse(cave.save(format)).save("json")).toBe(cave.save("json"));
});

test("a fault carries its line and column, and holds on to no memory", () => {
  const before = memoryUsed();
  expect(() => Board.parse("!é\r\n.O\r\n.O😀")).toThrow(
    expect.objectContaining({ line: 3, column: 3, message: expect.stringContaining('"😀"') }),
  );
  expect(memoryUsed()).toBeLessThanOrEqual(before);
});

const map = (inside) => `<map width="2" height="1" tilewidth="8" tileheight="8">${inside}</map>`;
const crate =
  '<tileset firstgid="1" source="a.tsx"/><objectgroup><object gid="1" y="8"/></objectgroup>';

test.each([
  ["[[1,5],[inf,1]]", "ambiguous", ["..\n..\n", "##\n##\n", "..\n#.\n"]],
  ["[[0,-1]]\n[[-1,0]]", "ambiguous", ["G#\n", "#G\n"]],
  ["0,1,2\n-1,INF,INF", "ambiguous", ["#..\n", "G..\n#..\n"]],
  ["[[0,-1],[0,", "cut-off", ["G#\n"]],
  [map('<layer><data encoding="csv">3,4</data></layer>'), "ambiguous", ["#.\n", ".#\n"]],
  [map(crate), "missing-file", ["#.\n"]],
])("each choice settles the question about %j", (text, code, mazes) => {
  const { choices, ...error } = thrownBy(() => Board.parse(text));
  expect(error).toMatchObject({ code, reason: expect.any(String) });
  const drawn = ({ options }) => Board.parse(text, options).save("maze", { lossy: true });
  expect(choices.map((choice) => drawn(choice).replace("S", "."))).toEqual(mazes);
});

test("a save that would change the future is refused, unless it may be lossy", () => {
  const board = new Board(3, 1, { rule: "HighLife", edges: "wrap" });
  board.set(1, 0, Cell.Live);
  const { code, reason, choices } = thrownBy(() => board.save("csv"));
  expect([code, reason]).toEqual([
    "lossy",
    'Saving as "csv" would lose this board\'s rule and edges. Save as "rle" or "json" instead.',
  ]);
  expect(board.save("csv", choices[0].options)).toBe("0,1,0\n");
});

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
