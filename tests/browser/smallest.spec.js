import { INF } from "../../dist/lifegate.js";
import { Board, Cell, expect, test } from "./page.js";

test("the smallest page draws each generation and its distances, with no worker", async ({
  page,
}) => {
  await page.addInitScript(() => (window.setInterval = (step) => (window.step = step)));
  await page.goto("smallest.html");
  await page.waitForFunction("window.step !== undefined");
  const board = new Board(64, 40, { edges: "wrap" });
  board.randomize({ density: 0.3, seed: 1 });
  board.set(32, 20, Cell.Gate);

  for (let generation = 1; generation <= 3; generation++) {
    const colours = await page.locator("canvas").evaluate((canvas) => {
      window.step();
      return [...new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 64, 40).data.buffer)];
    });
    board.tick();
    // Live cells block, and are the only cells that do. Rooms of one distance share a colour.
    const colourOf = new Map([
      [-1, 0xff000000],
      [INF, 0xffffffff],
    ]);
    const expected = [...board.fill_gates()].map((distance, at) => {
      if (!colourOf.has(distance)) colourOf.set(distance, colours[at]);
      return colourOf.get(distance);
    });
    expect(colours).toEqual(expected);
    expect(new Set(colours).size).toBeGreaterThan(2);
  }
  expect(page.workers()).toEqual([]);
});
