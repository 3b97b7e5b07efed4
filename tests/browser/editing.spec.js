// Brushes, the selection, the clipboard, the library and time.
import { Board, COLOURS, EMPTY, GLIDER, expect, test } from "./page.js";

const ROOM = "#####\n#G..#\n#...#\n#####";
const BOUNDED_GLIDER = `#CXRLE Pos=-8,-6\nx = 3, y = 3, rule = B3/S23:P16,12\n${GLIDER}`;

test("lines, rectangles, flood fill and wide brushes paint any ink", async ({ lifegate, page }) => {
  await lifegate.open(EMPTY);
  await lifegate.press("Wall", "Brush", "Rectangle");
  await lifegate.drag([0, 5], [9, 9], [4, 8]);
  await lifegate.press("Cell", "Flood fill");
  await lifegate.click(2, 6);
  await lifegate.press("Gate", "Line");
  await lifegate.drag([5, 5], [8, 8]);
  await lifegate.expectCells(["#####G...", "#ooo#.G..", "#ooo#..G.", "#####...G"], 0, 5);

  await lifegate.press("Weight", "Freehand");
  await page.getByRole("slider", { name: "Size" }).fill("3");
  await page.getByLabel("Cost to cross").fill("9");
  await lifegate.click(12, 8);
  const board = await lifegate.board();
  expect([10, 11, 12, 13, 14].map((x) => board.weight(x, 8))).toEqual([1, 9, 9, 9, 1]);
});

test("a selection moves, turns, flips and clears", async ({ lifegate }) => {
  await lifegate.open(EMPTY);
  await lifegate.drag([1, 5], [3, 5]);
  await lifegate.click(15, 11);
  await lifegate.press("Wall");
  await lifegate.click(1, 6);
  await lifegate.press("Select");
  await lifegate.drag([1, 5], [3, 7]);
  await lifegate.drag([2, 6], [3, 6]);
  await lifegate.expectCells([".ooo", ".#..", "...."], 1, 5);
  await lifegate.keys(">");
  await lifegate.expectCells([".#o", "..o", "..o"], 2, 5);
  await lifegate.keys("x", "y");
  await lifegate.expectCells(["o..", "o..", "o#."], 2, 5);
  await lifegate.keys("<");
  await lifegate.expectCells(["...", "..#", "ooo"], 2, 5);
  await lifegate.press("Clear outside");
  await lifegate.expectCount("Population", 3);
  await lifegate.keys("Delete");
  await lifegate.expectCells(["...", "...", "..."], 2, 5);
  await lifegate.drag([0, 4], [9, 11]);
  await lifegate.press("Randomise selection");
  await expect.poll(async () => (await lifegate.board()).bounds()?.y).toBeGreaterThanOrEqual(4);
});

test("the clipboard carries RLE out, and a pasted pattern floats until placed", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(BOUNDED_GLIDER);
  await lifegate.press("Select");
  await lifegate.drag([2, 2], [0, 0]);
  await lifegate.keys("Control+x");
  await lifegate.expectCount("Population", 0);
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/x = 3, y = 3, rule = B3\/S23\s+bo\$2bo\$3o!/);

  await lifegate.keys("Control+v");
  await lifegate.button("Place").waitFor();
  await page.mouse.move(...(await lifegate.pointOf(9, 7)));
  expect(await lifegate.colourAt(9, 6)).not.toEqual(COLOURS.board);
  await lifegate.expectCount("Population", 0);
  await lifegate.click(9, 7);
  await lifegate.expectCells([".o.", "..o", "ooo"], 8, 6);
});

test("walls, gates and weights survive copy and paste", async ({ lifegate }) => {
  const room = Board.parse(ROOM);
  room.resize(16, 12);
  room.weigh(2, 1, 4);
  await lifegate.open(room.save("json"));
  await lifegate.press("Select");
  await lifegate.drag([4, 3], [0, 0]);
  await lifegate.press("Copy", "Paste");
  await lifegate.button("Place").waitFor();
  await lifegate.click(10, 8);
  await lifegate.expectCells(ROOM.split("\n"), 8, 6);
  expect((await lifegate.board()).weight(10, 7)).toBe(4);
});

test("a pasted 0/1 matrix opens as Life, and can be read as rooms", async ({ lifegate }) => {
  await lifegate.open(EMPTY);
  await lifegate.paste("[[0,1,1],[1,1,0]]");
  await lifegate.expectCells([".oo", "oo."]);
  await lifegate.press("Read as rooms");
  await lifegate.expectCells(["G..", "..G"]);
});

test("drawing works while Life runs", async ({ lifegate }) => {
  await lifegate.open(EMPTY);
  await lifegate.press("Play", "Wall");
  await lifegate.drag([0, 0], [3, 0]);
  await lifegate.expectCells(["####."]);
  const then = await lifegate.generation();
  await expect.poll(() => lifegate.generation()).toBeGreaterThan(then);
});

test("everything undoes to the start and redoes to the end", async ({ lifegate, page }) => {
  await lifegate.open(BOUNDED_GLIDER);
  const states = [await lifegate.json()];
  for (const change of [
    () => lifegate.drag([5, 5], [9, 5], [9, 9]),
    () => lifegate.press("Step"),
    () => lifegate.press("Fill gates"),
    () => lifegate.press("Random fill"),
    () => lifegate.openFile("room.txt", ROOM),
    () => lifegate.press("Clear"),
  ]) {
    await change();
    await expect.poll(() => lifegate.json()).not.toBe(states.at(-1));
    states.push(await lifegate.json());
  }
  for (const [key, expected] of [
    ["Control+z", states.toReversed()],
    ["Control+Shift+Z", states],
  ]) {
    for (const state of expected.slice(1)) {
      await page.keyboard.press(key);
      await expect.poll(() => lifegate.json()).toBe(state);
    }
  }
});

test("Back, the timeline and Reset move through the run", async ({ lifegate, page }) => {
  const PENTOMINO = "b2o$2o$bo!";
  const expectGeneration = async (generation) => {
    const plain = Board.parse(PENTOMINO);
    plain.tick(generation);
    await lifegate.expectCount("Generation", generation);
    expect((await lifegate.board()).save("rle")).toBe(plain.save("rle"));
  };
  await lifegate.open(PENTOMINO);
  await lifegate.press("Study");
  await lifegate.field("Go to generation").fill("500");
  await lifegate.press("Go");
  await expectGeneration(500);
  await lifegate.press("Back");
  await expectGeneration(499);
  await page.getByRole("slider", { name: "Timeline" }).fill("123");
  await expectGeneration(123);
  await expect(page.getByRole("img", { name: "Population plot" })).toBeVisible();

  await lifegate.press("Cell");
  await lifegate.click(9, 9);
  const edited = await lifegate.json();
  await lifegate.press("Step", "Step", "Reset");
  await expect.poll(() => lifegate.json()).toBe(edited);
});

test("the library is searched, opened and stamped", async ({ lifegate, page }) => {
  await lifegate.open(EMPTY);
  await lifegate.press("Library");
  await page.getByRole("searchbox").fill("blinker");
  await expect(page.getByRole("listitem").first().locator("img")).toBeVisible();
  await expect(lifegate.button("Open Glider")).toHaveCount(0);
  await lifegate.press("Stamp Blinker");
  await lifegate.click(5, 8);
  await lifegate.expectCells([".ooo."], 3, 8);
  await page.getByRole("searchbox").fill("gosper");
  await lifegate.press("Open Gosper glider gun");
  await lifegate.expectCount("Population", 36);
});
