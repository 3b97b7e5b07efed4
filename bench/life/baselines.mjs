// Life as it is usually written, as contestants, and the processor's top speed in wasm.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { needRust, run } from "../../scripts/tools.mjs";
import { withFile } from "../golly.mjs";

needRust();
const wasm = await withFile("", async (path) => {
  const source = fileURLToPath(new URL("baselines.rs", import.meta.url));
  const options = "--edition 2024 -O --crate-type cdylib -Ctarget-feature=+simd128".split(" ");
  run("rustc", [...options, "--target", "wasm32-unknown-unknown", source, "-o", path]);
  return (await WebAssembly.instantiate(readFileSync(path))).instance.exports;
});

function bytesOf(board) {
  const [{ width, height, stride }, bits] = [board, board.cells()];
  const cell = (x, y) => (bits[y * stride + (x >> 3)] >> (x & 7)) & 1;
  return new Uint8Array(width * height).map((_, i) => cell(i % width, Math.floor(i / width)));
}

/** The in-place solution: bit 1 of a cell holds its next state until all are known. */
function textbookTick(rows) {
  const [height, width] = [rows.length, rows[0].length];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let neighbours = -(rows[y][x] & 1);
      for (let v = Math.max(0, y - 1); v < Math.min(height, y + 2); v++) {
        for (let u = Math.max(0, x - 1); u < Math.min(width, x + 2); u++) {
          neighbours += rows[v][u] & 1;
        }
      }
      if (neighbours === 3 || (neighbours === 2 && rows[y][x] & 1)) rows[y][x] |= 2;
    }
  }
  for (const row of rows) for (let x = 0; x < width; x++) row[x] >>= 1;
}

/** For a square board with dead edges. They do two generations, and are scaled up to all. */
export function slowContestants(board, generations) {
  const [side, start, later, scale] = [board.width, bytesOf(board), board.clone(), generations / 2];
  later.tick(2);
  const expected = bytesOf(later);
  later.free();
  const view = (cells) => new Uint8Array(wasm.memory.buffer, wasm.address(cells), side * side);
  return {
    "byte-per-cell wasm": {
      rival: true,
      scale,
      prepare() {
        const cells = wasm.blank(side);
        view(cells).set(start);
        return cells;
      },
      run: (cells) => [wasm.tick(cells, side), wasm.tick(cells, side)],
      check: (_, cells) => assert.deepEqual(view(cells), expected),
    },
    "textbook JavaScript": {
      rival: true,
      scale,
      prepare: () =>
        Array.from({ length: side }, (_, y) => [...start.subarray(y * side, (y + 1) * side)]),
      run: (rows) => [textbookTick(rows), textbookTick(rows)],
      check: (_, rows) => assert.deepEqual(Uint8Array.from(rows.flat()), expected),
    },
  };
}

/** A contestant that does this many vector operations and nothing else. */
export const bareOperations = (count) => ({
  rival: true,
  run: () => wasm.bare_operations(count / 24, 12345),
});
