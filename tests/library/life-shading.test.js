// The plane zoomed out, as the page draws it. The library does not draw, so this uses the bindings.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RawBoard, RawEditor, RawPicture, initSync } from "../../crate/pkg/lifegate.js";

const { memory } = initSync({ module: readFileSync("crate/pkg/lifegate_bg.wasm") });
const [BLACK, WHITE, SIDE] = [0xff000000, 0xffffffff, 24];
const CENTRES = [0, -(2 ** 40)];

const PALETTE = {
  ...{ board: BLACK, live: WHITE, wall: 0, gate: 0, accent: 0, mud: 0 },
  ...{ young: 0, old: 0, trail: 0, envelope: 0, heat: Array(5).fill(0), regions: Array(7).fill(0) },
};

function brightnesses(board, first, cellLog2) {
  const [picture, corner] = [new RawPicture(), BigInt(first) << BigInt(cellLog2)];
  picture.draw(board, new RawEditor(), {
    viewport: { x: corner, y: corner, cellLog2, columns: SIDE, rows: SIDE },
    history: false,
    style: {
      ...{ palette: PALETTE, shading: "plain", wavefront: Infinity },
      detailed: false,
      fromAfar: false,
      gateRadius: 0,
      counts: false,
    },
  });
  const pixels = new Uint32Array(memory.buffer, picture.pixels_address(), SIDE * SIDE);
  return Array.from(pixels, (pixel) => pixel & 255);
}

function countsByTexel(cells, first, cellLog2) {
  const counts = Array(SIDE * SIDE).fill(0);
  for (let i = 0; i < cells.length; i += 2) {
    const [x, y] = [cells[i], cells[i + 1]].map((at) => Math.floor(at / 2 ** cellLog2) - first);
    if (Math.min(x, y) >= 0 && Math.max(x, y) < SIDE) counts[y * SIDE + x]++;
  }
  return counts;
}

test.each(["tiles", "hashlife"])("%s: a texel is lit if it has cells, more for more", (engine) => {
  for (const centre of CENTRES) {
    const board = RawBoard.unbounded("B3/S23");
    board.randomize({ x: centre - 70, y: centre - 50, width: 150, height: 110 }, 0.4, 1);
    board.force(["tiles", "hashlife"].indexOf(engine));
    board.tick(1);
    for (const cellLog2 of [0, 1, 2, 3, 4, 5, 6, 9, 33, 61, 100]) {
      const first = Math.floor(centre / 2 ** cellLog2) - 11;
      const counts = countsByTexel(board.live(), first, cellLog2);
      const shown = brightnesses(board, first, cellLog2);
      expect(shown.map(Boolean)).toEqual(counts.map(Boolean));
      if (cellLog2 > 5) continue;
      const byCount = [...shown.keys()].sort((a, b) => counts[a] - counts[b]).map((i) => shown[i]);
      expect(byCount).toEqual(shown.toSorted((a, b) => a - b));
      expect(new Set(shown).size).toBeGreaterThan(cellLog2 > 0 ? 2 : 1);
    }
    board.free();
  }
});
