// A floating piece lands where it is shown, and is never thrown away unasked.
import { EMPTY, GLIDER, PHONE, expect, fingersOn, test } from "./page.js";

const EATER = "#CXRLE Pos=10,10\nx = 4, y = 4\n2o$obo$2bo$2b2o!";
const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const GLIDER_CELLS = [".o.", "..o", "ooo"];

const pieceAt = (lifegate) => lifegate.app(({ selection }) => selection.floating?.area ?? null);

async function float(lifegate, text = GLIDER) {
  await lifegate.paste(text);
  await lifegate.button("Place").waitFor();
}

/** Moves the floating piece's corner to a cell. */
async function aim(lifegate, x, y) {
  const area = await pieceAt(lifegate);
  await lifegate.app(({ selection }, by) => selection.nudge(by), { x: x - area.x, y: y - area.y });
  await expect.poll(() => pieceAt(lifegate)).toMatchObject({ x, y });
}

test("a piece that was aimed by keys or a drag lands there, wherever the click is", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(EMPTY);
  await float(lifegate);
  await lifegate.keys("ArrowLeft", "ArrowUp");
  await lifegate.click(14, 10);
  await lifegate.expectCells(GLIDER_CELLS, 6, 4);

  await float(lifegate);
  await lifegate.drag([12, 9], [2, 2]);
  await expect.poll(() => pieceAt(lifegate)).toMatchObject({ x: 1, y: 1 });
  await page.mouse.move(...(await lifegate.pointOf(13, 3)));
  const preview = await lifegate.colourAt(2, 1);
  expect(preview).not.toEqual(await lifegate.colourAt(1, 1));
  await lifegate.click(13, 3);
  await lifegate.expectCells(GLIDER_CELLS, 1, 1);
  await lifegate.expectCount("Population", 10);
});

test("Undo, N and closing Study deal with the piece, and with nothing else", async ({
  lifegate,
}) => {
  await lifegate.open(EMPTY);
  await lifegate.click(0, 0);
  await float(lifegate);
  await lifegate.press("Undo");
  await expect(lifegate.button("Place")).toBeHidden();
  await lifegate.expectCount("Population", 1);

  await lifegate.press("Study");
  await lifegate.button("Identify").waitFor();
  await float(lifegate);
  await lifegate.press("Close panel");
  await lifegate.keys("n");
  await expect(lifegate.notice).toContainText("piece first");
  await expect(lifegate.button("Place")).toBeVisible();
  await lifegate.expectCount("Population", 1);
  await lifegate.press("Place it");
  await expect.poll(async () => (await lifegate.board()).population).toBeGreaterThan(20);
  await lifegate.press("Undo");
  await lifegate.expectCount("Population", 6);
});

test("what a moved selection covers comes back on Delete and Cut", async ({ lifegate, page }) => {
  for (const action of ["Clear inside", "Cut"]) {
    await lifegate.open("x = 8, y = 2, rule = B3/S23\n2o3b3o$2o3b3o!");
    await lifegate.press("Select");
    await lifegate.drag([0, 0], [2, 1]);
    await lifegate.drag([0, 0], [5, 0]);
    await lifegate.press(action);
    await lifegate.expectCells([".....ooo", ".....ooo"]);
  }
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("2o$2o!");
});

test("hexagons turn by sixths, and soups and lines keep to their grid", async ({
  lifegate,
  page,
}) => {
  await lifegate.open("x = 3, y = 3, rule = B2/S34H\n2o$obo$b2o!");
  await lifegate.keys("Control+a");
  for (const name of ["Rotate right", "Flip left to right", "Flip top to bottom"]) {
    await lifegate.press(name);
    await lifegate.expectCells(["oo.", "o.o", ".oo"]);
  }
  await lifegate.press("Brush", "Line");
  await lifegate.drag([4, 2], [6, 0]);
  await lifegate.expectCount("Population", 11);

  await lifegate.press("Study");
  await page.getByRole("combobox", { name: "Symmetry" }).selectOption("Mirror");
  await lifegate.press("Make this soup");
  await expect(page).toHaveTitle(/Soup/);
  const soup = await lifegate.board();
  for (let y = -8; y <= 8; y++) expect(soup.get(3, y)).toBe(soup.get(y - 3, y));
});

test("Clear from far out leaves a board to draw on, and a double click is one step", async ({
  lifegate,
  page,
}) => {
  await lifegate.open("o100000bo!");
  await lifegate.canvas.hover();
  await expect(page.getByText("Zoom in to draw.")).toBeVisible();
  await lifegate.button("Clear").dblclick();
  await lifegate.expectCount("Population", 0);
  await lifegate.drawn();
  await lifegate.canvas.click();
  await lifegate.expectCount("Population", 1);
  await lifegate.press("Undo", "Undo");
  await lifegate.expectCount("Population", 2);
});

test("the preview says what really changes, even beside a gun", async ({ lifegate, page }) => {
  const outcome = page.locator(".whereabouts b");
  await lifegate.open("#CXRLE Pos=10,10\nx = 2, y = 2\n2o$2o!");
  await float(lifegate);
  const said = [];
  for (const x of [-2, -1, 2, 8, 9]) {
    await aim(lifegate, x, 3);
    await expect(outcome).toHaveText(/./);
    said.push(await outcome.textContent());
  }
  expect(said.join("\n")).toMatch(
    /^glider \+ block → block, moved \d (left|right), \d (up|down)$/m,
  );
  expect(said).not.toContain("glider → nothing");

  await lifegate.open(GUN);
  await float(lifegate, "2o$2o!");
  await aim(lifegate, -20, 20);
  await expect(outcome).toHaveText("Within 400 generations: nothing is used up or made");
  await float(lifegate, EATER);
  await aim(lifegate, 42, 30);
  await expect(outcome).toHaveText("Within 400 generations: eater 1 + glider → nothing");
  await aim(lifegate, 44, 30);
  await expect(outcome).toHaveText("The board then settles, and leaves p30 oscillator");
});

test.describe("with fingers", () => {
  test.use(PHONE);

  test("a late pinch leaves the piece, and a tap places it as aimed", async ({
    lifegate,
    page,
  }) => {
    await lifegate.open(EMPTY);
    await float(lifegate);
    const touch = await fingersOn(page);
    await touch("touchStart", await lifegate.pointOf(8, 6));
    await touch("touchMove", await lifegate.pointOf(4, 8));
    await touch("touchEnd");
    await expect.poll(() => pieceAt(lifegate)).toMatchObject({ x: 3, y: 7 });

    const zoom = () => lifegate.app(({ view }) => view.camera.zoom);
    const [before, [x, y]] = [await zoom(), await lifegate.pointOf(8, 3)];
    await touch("touchStart", [x, y]);
    await touch("touchMove", [x + 45, y]);
    await touch("touchStart", [x + 45, y], [x + 90, y]);
    await touch("touchMove", [x + 35, y], [x + 100, y]);
    await touch("touchEnd");
    await expect.poll(zoom).toBeGreaterThan(before);
    await page.touchscreen.tap(x, y);
    await lifegate.expectCells(GLIDER_CELLS, 3, 7);
  });
});
