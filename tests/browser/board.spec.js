// Drawing, running and filling, as the canvas shows them.
import { gzipSync } from "node:zlib";
import { COLOURS, EMPTY, GLIDER, expect, test } from "./page.js";

for (const deviceScaleFactor of [1, 2]) {
  test.describe(`at ${deviceScaleFactor} device pixels to one`, () => {
    test.use({ deviceScaleFactor });

    test("drawn cells appear, and Step turns a blinker", async ({ lifegate }) => {
      await lifegate.open(EMPTY);
      for (const x of [4, 5, 6]) await lifegate.click(x, 5);
      await lifegate.expectCount("Population", 3);
      expect(await lifegate.colourAt(4, 5)).toEqual(COLOURS.live);
      expect(await lifegate.colourAt(5, 4)).toEqual(COLOURS.board);
      await lifegate.press("Step");
      await lifegate.expectCount("Generation", 1);
      expect(await lifegate.colourAt(4, 5)).toEqual(COLOURS.board);
      expect(await lifegate.colourAt(5, 4)).toEqual(COLOURS.live);
      const density = await lifegate.canvas.evaluate(
        ({ width, clientWidth }) => width / clientWidth,
      );
      expect(density).toBe(deviceScaleFactor);
    });
  });
}

test("the heat map follows the drawing, and marks what is walled off", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(EMPTY);
  await lifegate.press("Gate");
  await lifegate.click(1, 1);
  await lifegate.press("Fill gates");
  const [near, far] = [await lifegate.colourAt(2, 1, 0.4), await lifegate.colourAt(14, 10, 0.4)];
  expect(near[0]).toBeGreaterThan(far[0] + 50);
  expect(await lifegate.colourAt(1, 1, 0.3)).toEqual(COLOURS.gate);
  await page.mouse.move(...(await lifegate.pointOf(14, 10)));
  await expect(page.getByText("row 11, column 15, room, distance 22")).toBeVisible();

  await lifegate.press("Wall");
  await lifegate.drag([8, 0], [8, 11]);
  expect(await lifegate.colourAt(14, 10, 0.4)).toEqual(COLOURS.board);
  expect(await lifegate.colourAt(14, 10)).not.toEqual(COLOURS.board);
  await page.mouse.move(...(await lifegate.pointOf(14, 10)));
  await expect(page.getByText("room, unreachable")).toBeVisible();
});

test("a fast stroke has no gaps, and Erase and the right button take it away", async ({
  lifegate,
}) => {
  await lifegate.open(EMPTY);
  await lifegate.drag([0, 0], [5, 0], [3, 2]);
  await lifegate.expectCells(["oooooo", "....o.", "...o.."]);
  await lifegate.click(0, 0, { button: "right" });
  await lifegate.press("Erase");
  await lifegate.drag([2, 0], [5, 0]);
  await lifegate.expectCells([".o....", "....o.", "...o.."]);
});

test("the wheel zooms about the pointer, and Pan drags the board", async ({ lifegate, page }) => {
  await lifegate.open(GLIDER);
  const [x, y] = await lifegate.pointOf(0.5, 0.5);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -240);
  await expect.poll(async () => (await lifegate.pointOf(1.5, 0.5))[0] - x).toBeCloseTo(40, -0.5);
  await lifegate.press("Pan");
  await lifegate.drag([0, 0], [3, 0]);
  expect((await lifegate.pointOf(0.5, 0.5))[0] - x).toBeCloseTo(120, -0.5);
  await lifegate.expectCount("Population", 5);
});

test("files open by choosing and by dropping", async ({ lifegate, page }) => {
  await lifegate.open(EMPTY);
  await lifegate.openFile("glider.rle.gz", gzipSync(GLIDER));
  await lifegate.expectCount("Population", 5);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["INF,-1,0\r\nINF,INF,INF\r\n"], "rooms.csv"));
    return data;
  });
  await lifegate.canvas.dispatchEvent("drop", { dataTransfer });
  await lifegate.expectCells([".#G", "..."]);
  await expect(lifegate.button("Fill gates")).toHaveAttribute("aria-pressed", "true");
});

test("a bad file gets a message, and leaves the board as it was", async ({ lifegate, page }) => {
  await lifegate.open(GLIDER);
  const before = await lifegate.json();
  await lifegate.openFile("ragged.txt", "[[0,1,0],\n[0,1]]");
  await expect(page.getByRole("alert")).toContainText(/ragged\.txt.*row 2/is);
  expect(await lifegate.json()).toBe(before);
  await expect(lifegate.button("Undo")).toBeDisabled();
});

test("a 4096² soup plays while the page answers", async ({ lifegate }) => {
  await lifegate.open("x = 0, y = 0, rule = B3/S23:T4096,4096\n!");
  await lifegate.press("Random fill");
  await lifegate.field("Speed").selectOption("2⁶⁴/frame");
  await lifegate.press("Play");
  await expect.poll(() => lifegate.generation()).toBeGreaterThan(50);
  await lifegate.press("Zoom in", "Setup");
  await expect(lifegate.field("Width")).toHaveValue("4096");
  await lifegate.press("Pause");
  await expect(lifegate.button("Play")).toBeVisible();
});

test("without workers the same engine runs on the page's thread", async ({ lifegate, page }) => {
  await page.addInitScript(() => delete window.Worker);
  await lifegate.open(GLIDER);
  await lifegate.press("Step");
  await lifegate.expectCells(["...", "o.o", ".oo", ".o."]);
});

test("a browser without wasm SIMD is told so", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly SIMD");
});
