// Moving, turning and pasting never lose a cell without a word.
import { EMPTY, GLIDER, PHONE, expect, fingersOn, test } from "./page.js";

const board = (grid) => `x = 0, y = 0, rule = B3/S23:${grid}\n!`;
const overhang = (page) => page.getByText("Cells past the edge will be lost.");

test("a row turned over the edge and back is whole, and what it covered is still there", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(EMPTY);
  await lifegate.drag([3, 1], [12, 1]);
  await lifegate.click(7, 4);
  const before = await lifegate.json();
  await lifegate.press("Select");
  await lifegate.drag([3, 1], [12, 1]);
  await lifegate.press("Rotate right");
  await expect(overhang(page)).toBeVisible();
  await lifegate.press("Rotate left");
  await expect(overhang(page)).toBeHidden();
  expect(await lifegate.json()).toBe(before);
});

test("a selection dragged over a dead edge says what it loses", async ({ lifegate, page }) => {
  await lifegate.open(EMPTY);
  await lifegate.drag([10, 5], [14, 5]);
  await lifegate.press("Select");
  await lifegate.drag([10, 5], [14, 6]);
  await lifegate.drag([10, 5], [14, 5]);
  await expect(overhang(page)).toBeVisible();
  await lifegate.keys("Escape");
  await expect(lifegate.notice).toContainText("3 cells were lost over the board's edge");
  await lifegate.press("Undo");
  await lifegate.expectCells([".ooooo."], 9, 5);
});

test("a pasted glider wraps round an edge", async ({ lifegate }) => {
  await lifegate.open(board("T16,12"));
  await lifegate.paste(GLIDER);
  await lifegate.button("Place").waitFor();
  await lifegate.click(15, 5);
  await lifegate.expectCells(["...............o", "o...............", "o.............oo"], 0, 4);
});

test("Place puts a piece where it was aimed, not where the pointer left", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(EMPTY);
  await lifegate.paste(GLIDER);
  const place = await lifegate.button("Place").boundingBox();
  await page.clock.install();
  await page.mouse.move(...(await lifegate.pointOf(4, 8)));
  await lifegate.drawn();
  await page.clock.runFor(400);
  // One after another with no wait, so that a busy machine does not make a rest of any.
  const [from, to] = [await lifegate.pointOf(4, 8), [place.x + 9, place.y + 9]];
  const between = (share) => from.map((start, axis) => start + share * (to[axis] - start));
  await Promise.all([0.2, 0.4, 0.6, 0.8, 1].map((share) => page.mouse.move(...between(share))));
  await lifegate.press("Place");
  await lifegate.expectCells([".o.", "..o", "ooo"], 3, 7);
});

test("a pattern wider than the board floats, and the board can grow for it", async ({
  lifegate,
}) => {
  await lifegate.open(board("P48,30"));
  await lifegate.click(0, 29);
  await lifegate.button("Erase").hover();
  await lifegate.paste("x = 60, y = 1, rule = B3/S23\n60o!");
  await lifegate.press("Grow the board", "Place");
  await lifegate.expectCount("Population", 61);
  expect(await lifegate.board()).toMatchObject({ width: 60, height: 30 });
});

test("a stray paste leaves the board alone", async ({ lifegate }) => {
  await lifegate.open(GLIDER);
  const before = await lifegate.json();
  for (const text of ["42", "1, 0, 1"]) {
    await lifegate.paste(text);
    await expect(lifegate.notice).toContainText(`“${text}”`);
    expect(await lifegate.json()).toBe(before);
  }
  await lifegate.paste("3 4\n5 6");
  await expect(lifegate.button("Read as costs")).toBeVisible();
  expect(await lifegate.json()).toBe(before);
  await lifegate.paste("7, 0, 7");
  await lifegate.press("Open it", "Read as walls");
  await lifegate.expectCells(["#.#"]);
});

test("Cut removes nothing that the clipboard has refused, until told to", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(GLIDER);
  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await lifegate.keys("Control+a");
  await lifegate.press("Cut");
  await expect(lifegate.notice).toContainText("Nothing was cut");
  await lifegate.expectCount("Population", 5);
  await lifegate.press("Cut anyway");
  await lifegate.expectCount("Population", 0);
  await lifegate.press("Paste", "Place");
  await lifegate.expectCount("Population", 5);
});

test("erasing an empty cell keeps the way back to the drawing", async ({ lifegate }) => {
  await lifegate.open(EMPTY);
  await lifegate.drag([5, 5], [9, 5]);
  const drawing = await lifegate.json();
  await lifegate.press("Step", "Step", "Erase");
  await lifegate.click(0, 0);
  await lifegate.press("Reset");
  await expect.poll(() => lifegate.json()).toBe(drawing);
});

test("closing Brush ends its flood, and a cost past 255 is 255 in box and room", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(EMPTY);
  await lifegate.press("Brush", "Flood fill", "Brush");
  await lifegate.click(3, 3);
  await lifegate.expectCount("Population", 1);

  await lifegate.press("Weight");
  await page.getByLabel("Cost to cross").clear();
  await page.keyboard.type("300");
  await lifegate.click(5, 5);
  await expect(page.getByLabel("Cost to cross")).toHaveValue("255");
  await expect.poll(async () => (await lifegate.board()).weight(5, 5)).toBe(255);
});

test.describe("with fingers", () => {
  test.use(PHONE);

  test("a pinch whose first finger slips only zooms", async ({ lifegate, page }) => {
    await lifegate.open(board("P48,60"));
    await lifegate.press("Play");
    await expect.poll(() => lifegate.generation()).toBeGreaterThan(0);
    const zoom = () => lifegate.app(({ view }) => view.camera.zoom);
    const [before, [x, y]] = [await zoom(), await lifegate.pointOf(15, 30)];
    const touch = await fingersOn(page);
    await touch("touchStart", [x, y]);
    await touch("touchMove", [x + 18, y]);
    await expect.poll(() => lifegate.app(({ board }) => board.status.pressed)).toBe(true);
    await touch("touchStart", [x + 18, y], [x + 80, y]);
    await touch("touchMove", [x - 30, y], [x + 150, y]);
    await touch("touchEnd");
    await expect.poll(zoom).toBeGreaterThan(before);
    await lifegate.press("Pause");
    await expect(lifegate.button("Redo").and(lifegate.page.locator(":enabled"))).toHaveCount(0);
    await lifegate.press("Reset");
    await lifegate.expectCount("Generation", 0);
    await lifegate.expectCount("Population", 0);
  });

  test("a drag aims a piece, and Place lays it there", async ({ lifegate, page }) => {
    await lifegate.open(EMPTY);
    await lifegate.paste(GLIDER);
    await lifegate.button("Place").waitFor();
    const touch = await fingersOn(page);
    await touch("touchStart", await lifegate.pointOf(8, 6));
    await touch("touchMove", await lifegate.pointOf(4, 8));
    await touch("touchEnd");
    await lifegate.button("Place").tap();
    await lifegate.expectCells([".o.", "..o", "ooo"], 3, 7);
  });
});
