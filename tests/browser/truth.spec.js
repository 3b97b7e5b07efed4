// A control shows what the next action will use, and a result goes when it no longer holds.
import { Board, EMPTY, GLIDER, PHONE, expect, test } from "./page.js";

const INF = 2147483647;
const PENTOMINO = "b2o$2o$bo!";
const CORRIDOR = "G....\n#####";

const radio = ({ page }, name) => page.getByRole("radio", { name });
const limit = (lifegate) => lifegate.app(({ board }) => board.status.fill.limit);

async function goTo(lifegate, generation) {
  await lifegate.type("Go to generation", generation);
  await lifegate.press("Go");
  await lifegate.expectCount("Generation", generation);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("what is typed in a box applies to the very next tap", async ({ lifegate, page }) => {
    const firstRow = async (press) => String(await lifegate.download(press)).split("\n")[0];
    await lifegate.open(CORRIDOR);
    await lifegate.press("Field");
    await lifegate.type("Limit", 2);
    expect(await firstRow(() => lifegate.button("Download CSV").tap())).toBe(`0,1,2,${INF},${INF}`);
    await lifegate.type("Limit", 3);
    expect(await firstRow(() => lifegate.tap("Download CSV"))).toBe(`0,1,2,3,${INF}`);

    await lifegate.type("Limit", 1);
    await radio(lifegate, "Eight").tap();
    await expect
      .poll(() => lifegate.app(({ board }) => board.status.fill))
      .toMatchObject({ moves: "eight", limit: 1 });
    await lifegate.press("Close panel");
    await expect(page.getByText("Limit 1", { exact: true })).toBeVisible();
  });

  test("the confirmation of Copy is in view", async ({ lifegate, page }) => {
    await lifegate.open(PENTOMINO);
    await lifegate.press("Share", "Copy");
    await expect(page.getByText("Copied.")).toBeInViewport({ ratio: 1 });
  });
});

test("a refused number is explained, and does not stay on show", async ({ lifegate, page }) => {
  await lifegate.open(CORRIDOR);
  await lifegate.press("Field");
  await lifegate.type("Limit", 2);
  await lifegate.keys("Enter");
  for (const typed of ["-1", "1e"]) {
    await lifegate.type("Limit", typed);
    await lifegate.press("Fit");
    await expect(page.getByRole("alert")).toHaveText(/number of 0 or more. It is still 2/);
    await expect(lifegate.field("Limit")).toHaveValue("2");
    expect(await limit(lifegate)).toBe(2);
  }
});

test("a cost that is too high becomes 255, in the box and on the board", async ({ lifegate }) => {
  await lifegate.open(EMPTY);
  await lifegate.press("Weight");
  await lifegate.type("Cost to cross", 300);
  await lifegate.click(2, 2);
  await expect(lifegate.field("Cost to cross")).toHaveValue("255");
  expect((await lifegate.board()).weight(2, 2)).toBe(255);
});

test("a GIF is finished after its panel closes", async ({ lifegate }) => {
  await lifegate.open(EMPTY);
  await lifegate.press("Files");
  await lifegate.type("GIF frames", 5);
  const file = await lifegate.download(async () => {
    await lifegate.button("GIF").dispatchEvent("click");
    await lifegate.tap("Help");
  });
  expect(String(file.subarray(0, 6))).toBe("GIF89a");
});

test("Escape takes back what is typed, and a key's action waits for it", async ({ lifegate }) => {
  await lifegate.open(GLIDER);
  await lifegate.press("Setup");
  await lifegate.type("Rule", "B3/S2");
  await lifegate.keys("Escape");
  await expect(lifegate.field("Rule")).toHaveValue("B3/S23");
  await lifegate.keys("Escape");
  await expect(lifegate.field("Rule")).toHaveCount(0);
  expect((await lifegate.board()).rule).toBe("B3/S23");

  await lifegate.press("Setup");
  await lifegate.type("Name", "Mine");
  const file = await lifegate.download(() => lifegate.keys("Control+s"));
  expect(Board.parse(String(file)).name).toBe("Mine");
});

test("a question about resizing follows the boxes", async ({ lifegate, page }) => {
  await lifegate.openScene();
  await lifegate.press("Setup");
  await lifegate.type("Width", 20);
  await lifegate.type("Height", 20);
  await lifegate.press("Resize");
  await expect(page.getByRole("alert")).toContainText("20×20 drops");
  await lifegate.field("Width").fill("40");
  await lifegate.field("Height").fill("25");
  await expect(page.getByRole("alert")).toContainText("40×25 drops");
  await lifegate.press("Drop them");
  await expect.poll(() => lifegate.board()).toMatchObject({ width: 40, height: 25 });

  await lifegate.type("Width", 55);
  await radio(lifegate, "Wrapping").click();
  await expect.poll(() => lifegate.board()).toMatchObject({ width: 55, edges: "wrap" });
});

test("a cave's recipe is on show after closing the panel, Undo and a reload", async ({
  lifegate,
}) => {
  const RECIPE = { Columns: "40", Rows: "30", Seed: "7", "Rock, %": "50" };
  const expectRecipe = async () => {
    for (const [name, value] of Object.entries(RECIPE))
      await expect(lifegate.field(name)).toHaveValue(value);
  };
  await lifegate.open(EMPTY);
  await lifegate.press("Field");
  for (const [name, value] of Object.entries(RECIPE)) await lifegate.type(name, value);
  await lifegate.press("New cave", "Close panel", "Field");
  await expectRecipe();
  await lifegate.type("Rows", 9);
  await lifegate.press("New maze");
  await expect.poll(async () => (await lifegate.board()).height).toBe(9);
  await lifegate.press("Undo");
  await expectRecipe();
  await lifegate.saved();
  await lifegate.reload();
  await lifegate.press("Field");
  await expectRecipe();
});

test("the copied link opens on the view that is on screen", async ({ lifegate, page }) => {
  const view = () => lifegate.app(({ view, player }) => [view.camera.pose, player.speed.rate]);
  const expectLinkShowsView = async () => {
    await lifegate.press("Copy");
    await expect(page.getByText("Copied.")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await expect(lifegate.field("Link")).toHaveValue(link);
    const sent = await view();
    await lifegate.visit(link);
    await lifegate.press("Share");
    await lifegate.drawn();
    expect(await view()).toEqual(sent);
  };
  await lifegate.open(PENTOMINO);
  await lifegate.press("Zoom in", "Share", "Fit");
  await expectLinkShowsView();
  await lifegate.field("Speed").selectOption("30/s");
  await expectLinkShowsView();

  await lifegate.press("Study");
  const { zoom } = (await view())[0];
  await goTo(lifegate, 2000);
  await lifegate.press("Share");
  await expectLinkShowsView();
  expect((await view())[0].zoom).toBe(zoom);
});

test("Identify's answer goes when the board runs or the selection changes", async ({
  lifegate,
  page,
}) => {
  const answer = page.getByText("period 4");
  await lifegate.open(GLIDER);
  await lifegate.press("Study", "Identify");
  await expect(answer).toBeVisible();
  await lifegate.press("Zoom in");
  await expect(answer).toBeVisible();
  await lifegate.press("Step");
  await expect(answer).toHaveCount(0);

  await lifegate.keys("Control+a");
  await lifegate.press("Identify the selection");
  await expect(answer).toBeVisible();
  await lifegate.drag([-3, -3], [0, 1]);
  await expect(answer).toHaveCount(0);
});

test("the timeline fills in a short jump, and claims nothing of a long one", async ({
  lifegate,
  page,
}) => {
  const plain = Board.parse(PENTOMINO);
  const populations = Array.from({ length: 300 }, () => (plain.tick(), plain.population));
  const timeline = page.locator("lifegate-timeline");
  await lifegate.open(PENTOMINO);
  await lifegate.press("Study");
  await goTo(lifegate, 300);
  await expect(timeline).toHaveText(`Peak ${Math.max(...populations)}`);
  await expect(timeline.locator("polyline")).toHaveCount(1);

  await goTo(lifegate, 9000);
  await expect(timeline).toContainText("Highest seen");
  const lines = await timeline
    .locator("polyline")
    .evaluateAll((lines) => lines.map(({ points }) => [...points].map(({ x }) => x)));
  const bridges = lines.filter((line) => line[0] <= 300 && line.at(-1) === 9000);
  expect([lines[0].length > 300, bridges]).toEqual([true, []]);
});

test("after Clear a cell is a dead cell, and a new board is one choice away", async ({
  lifegate,
  page,
}) => {
  const started = () =>
    lifegate.app(({ board: { status }, toolbox }) => [
      status.edges,
      status.fill !== null,
      toolbox.brush.tool,
    ]);
  await lifegate.openScene();
  await lifegate.press("Clear");
  await lifegate.expectCount("Population", 0);
  await page.mouse.move(...(await lifegate.pointOf(3, 2)));
  await expect(page.getByText("row 3, column 4, dead cell", { exact: true })).toBeVisible();
  await lifegate.press("Life");
  await expect.poll(started).toEqual([null, false, "cell"]);
  await lifegate.press("Setup", "New board: Rooms");
  await expect.poll(started).toEqual(["dead", true, "gate"]);
  await lifegate.press("New board: Both");
  await expect.poll(started).toEqual(["dead", true, "cell"]);
});
