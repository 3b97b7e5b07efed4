// Grids, legends and levels through the library's own arguments.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync, inflateSync } from "node:zlib";
import init, { Board, Cell, decodeLink, encodeLink, tilesetPicture } from "lifegate";
import { expect, test } from "vitest";
import { testWith } from "./support/needs.js";

await init();

const SAMPLES = "/usr/share/doc/tiled/examples";
const hasRasterizer = !spawnSync("tmxrasterizer", ["--help"]).error;

test("Board.from takes a flat array, rows or a function", () => {
  const rows = [
    [1, 0, 1],
    [1, 5, Infinity],
  ];
  const as = "costs";
  for (const board of [
    Board.from(rows.flat(), 3, 2, { as }),
    Board.from(rows, { as }),
    Board.from(rows, 3, 2, { as }),
    Board.from([Float32Array.from(rows[0]), Float32Array.from(rows[1])], { as }),
    Board.from((x, y) => rows[y][x], 3, 2, { as }),
    Board.from(rows, { legend: { 0: "wall", Infinity: "wall", 5: 5, "*": "floor" } }),
    Board.from([".#.", ".🌊#"], { legend: { "#": "wall", "🌊": 5, "*": "floor" } }),
    Board.from((x, y) => ["grass", "rock", "grass", "grass", "mud", "rock"][3 * y + x], 3, 2, {
      legend: { rock: "wall", mud: 5, grass: "floor" },
    }),
  ]) {
    expect(JSON.parse(board.save("json"))).toMatchObject({ walls: "bo$2bo", weights: "4*1 5" });
    expect(board.warnings).toEqual([]);
  }
  expect(() => Board.from(rows)).toThrow('"costs"');
  expect(() => Board.from([1, 0, 1, 1, 0, 1, 1, 5, 1], 3, 3)).toThrow('"costs"');
});

test.each([
  [() => Board.from([[0, 1], [0]]), "Row 2 must have 2 values"],
  [() => Board.from([[0]], 1, 2), "needs 2 rows"],
  [() => Board.from(() => undefined, 1, 1), "Row 1, column 1 must be a number"],
  [() => Board.from(["ab"], { legend: { a: "wall" } }), 'key of the legend, not "b"'],
  [() => Board.from([[3]], { legend: { 1: "wall" } }), "holds 3, which the legend leaves out"],
  [() => Board.parse("0", { legend: { 0: "lava" } }), 'legend["0"] must be one of'],
  [() => Board.parse("0", { legend: { 0: 256 } }), "from 1 to 255"],
  [() => Board.parse("0", { legend: new Map() }), "legend must be an object"],
  [() => Board.parse("0", { files: new Map() }), "files must be an object"],
  [() => Board.parse("0", { files: { "a.tsx": 1 } }), 'files["a.tsx"] must be a string'],
  [() => Board.parse("0", { pattern: 0 }), "pattern must be"],
  [() => Board.parse("0").save("rle", { losy: true }), "lossy"],
  [() => Board.parse("0", { walls: [1] }), "walls must be a string"],
])("a wrong argument is named: %#", (call, words) => {
  expect(call).toThrow(words);
});

test("a gzipped map opens with several layers, and takes the name that it is given", async () => {
  const layer = (name, tiles) =>
    `<layer name="${name}"><data encoding="csv">${tiles}</data></layer>`;
  const map = `<map width="3" height="1">${layer("a", "1,0,0")}${layer("b", "0,0,1")}</map>`;
  await expect(Board.open(gzipSync(map))).rejects.toMatchObject({ layers: ["a", "b"] });
  const board = await Board.open(gzipSync(map), { walls: ["a", "b"], name: "Yard" });
  expect([board.save("maze"), board.name]).toEqual(["#.#\n", "Yard"]);
  await expect(Board.open(tilesetPicture())).rejects.toThrow("PNG picture");
});

test("a link opens from its whole address", async () => {
  const fragment = await encodeLink(Board.parse("3o!").save("json"));
  for (const address of [
    `https://example.org/life/?a=b#${fragment}`,
    ` <https://example.org/#${fragment}>\n`,
    "example.org/#pattern=%23N%20a%0A3o!",
    "pattern=#N a\n3o!",
  ]) {
    expect(Board.parse((await decodeLink(address)).text).population).toBe(3);
  }
  expect(await decodeLink("https://example.org/#top")).toBeNull();
});

testWith("tiled", existsSync(SAMPLES)).each([
  ["desert.tmx", { legend: { 30: "floor", "*": "wall" } }, 40],
  ["sewers.tmx", { walls: "Top" }, 50],
  ["perspective_walls.tmx", { walls: "Walls" }, 32],
  ["orthogonal-outside.tmx.gz", { walls: "Objects", lossy: true }, 45],
  ["rpg/island.tmx", { walls: ["Fringe", "Over"] }, 58],
])("Tiled's sample %s has both walls and floor", async (file, options, width) => {
  const board = await Board.open(readFileSync(join(SAMPLES, file)), options);
  expect(board.width).toBe(width);
  expect(new Set(board.save("maze"))).toEqual(new Set("#.\n"));
});

/** The colour of the top-left pixel of a PNG of 8-bit RGBA, which no row filter changes. */
function firstPixel(png) {
  const start = png.indexOf("IDAT");
  const packed = png.subarray(start + 4, start + 4 + png.readUInt32BE(start - 4));
  return inflateSync(packed).toString("hex", 1, 4);
}

testWith("tmxrasterizer", hasRasterizer)("Tiled draws a saved map's cells in their colours", () => {
  const folder = mkdtempSync(join(tmpdir(), "lifegate-"));
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
  const drawn = (change) => {
    const board = new Board(1, 1);
    change(board);
    writeFileSync(join(folder, "map.tmj"), board.save("tiled"));
    execFileSync("tmxrasterizer", ["map.tmj", "map.png"], { cwd: folder, env, stdio: "ignore" });
    return firstPixel(readFileSync(join(folder, "map.png")));
  };
  try {
    writeFileSync(join(folder, "lifegate-tiles.png"), tilesetPicture());
    expect(drawn((board) => board.set(0, 0, Cell.Wall))).toBe("48505e");
    expect(drawn((board) => board.weigh(0, 0, 255))).toBe("6e421e");
  } finally {
    rmSync(folder, { recursive: true });
  }
});
