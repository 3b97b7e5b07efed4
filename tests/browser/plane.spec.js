// The infinite board, rules and far jumps.
import { Board, COLOURS, EMPTY, GLIDER, expect, test } from "./page.js";

async function goTo(lifegate, generation) {
  await lifegate.field("Go to generation").fill(generation);
  await lifegate.press("Go");
}

test("changing edges or size asks before it drops anything", async ({ lifegate, page }) => {
  await lifegate.open(EMPTY);
  await lifegate.click(15, 11);
  await lifegate.press("Wall");
  await lifegate.click(0, 0);
  await lifegate.press("Setup");
  await page.getByRole("radio", { name: "Wrapping" }).click();
  await expect.poll(async () => (await lifegate.board()).edges).toBe("wrap");

  await lifegate.field("Width").fill("8");
  await lifegate.press("Resize");
  await expect(page.getByRole("alert")).toContainText("drops live cells");
  await lifegate.press("Cancel");
  expect((await lifegate.board()).width).toBe(16);

  await page.getByRole("radio", { name: "Infinite" }).click();
  await expect(page.getByRole("alert")).toContainText("drops walls");
  await lifegate.press("Drop them");
  await expect.poll(async () => (await lifegate.board()).width).toBe(Infinity);
  await lifegate.expectCount("Population", 1);
});

test("Wall on the plane offers to bound the board", async ({ lifegate }) => {
  await lifegate.open(GLIDER);
  await lifegate.press("Wall", "Bound it around the pattern");
  await expect(lifegate.button("Wall")).toHaveAttribute("aria-pressed", "true");
  expect(await lifegate.board()).toMatchObject({ edges: "dead", population: 5 });
});

test("the rule box has presets, and objects as you type", async ({ lifegate, page }) => {
  await lifegate.open(GLIDER);
  await lifegate.press("Setup");
  await lifegate.field("Rule").fill("345/2/400");
  await expect(page.getByRole("alert")).toContainText("Generations");
  await lifegate.field("Rule").fill("23/36");
  await lifegate.keys("Enter");
  await expect(lifegate.field("Rule")).toHaveValue("B36/S23");
  await page.getByRole("combobox", { name: "Preset" }).selectOption("Seeds");
  await expect(lifegate.field("Rule")).toHaveValue("B2/S");
});

test("Identify names a spaceship's speed", async ({ lifegate, page }) => {
  await lifegate.open(GLIDER);
  await lifegate.press("Study", "Identify");
  await expect(page.getByText("period 4, moving south-east at c/4 diagonal")).toBeVisible();
});

test("Follow keeps a glider in view, 2¹⁰⁰ generations on", async ({ lifegate }) => {
  await lifegate.open(GLIDER);
  await lifegate.press("Follow", "Study");
  await goTo(lifegate, "2^100");
  await lifegate.expectCount("Generation", "1.267×10³⁰");
  await lifegate.drawn();
  const { viewport, marks } = await lifegate.app(({ view }) => ({
    viewport: view.camera.layout().viewport,
    marks: [...view.frame.details.marks],
  }));
  expect(viewport.x >> 20n).toBe(2n ** 78n - 1n);
  expect(marks.filter((mark) => mark === 1)).toHaveLength(5);
});

test("Fit shows the whole of a pattern 2¹⁰⁰ cells wide", async ({ lifegate, page }) => {
  await lifegate.open("3o$o$bo4$7bo$8bo$6b3o!");
  await lifegate.press("Study");
  await goTo(lifegate, "2^101");
  await lifegate.expectCount("Generation", "2.535×10³⁰");
  await lifegate.press("Fit");
  await expect(page.getByText(/1 dot is 2⁹. cells wide/)).toBeVisible();
  await lifegate.drawn();
  const marked = await lifegate.app(({ view }, [red]) => {
    const { pixels } = view.frame;
    return pixels.filter((value, index) => index % 4 === 0 && value < red - 40).length;
  }, COLOURS.board);
  expect(marked).toBeGreaterThanOrEqual(2);
  // From afar, a lone dot is widened to five texels.
  expect(marked).toBeLessThanOrEqual(10);
});

test("a soup on its way to generation 2³⁰ can be panned and stopped", async ({
  lifegate,
  page,
}) => {
  const soup = Board.unbounded();
  soup.randomize({ area: { x: 0, y: 0, width: 2048, height: 2048 }, seed: 1 });
  await lifegate.open(EMPTY);
  await lifegate.openFile("soup.rle", soup.save("rle"));
  await lifegate.press("Pan", "Study");
  await goTo(lifegate, "2^30");
  await expect(page.getByRole("progressbar", { name: "Progress of the jump" })).toBeVisible();
  const corner = () => lifegate.app(({ view }) => view.camera.pose.x);
  const before = await corner();
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(500, 300);
  await page.mouse.up();
  await lifegate.drawn();
  expect(await corner()).not.toBe(before);

  await lifegate.press("Pause");
  await lifegate.drawn();
  const stopped = await lifegate.generation();
  await lifegate.drawn();
  expect(await lifegate.generation()).toBe(stopped);
  expect(stopped).toBeLessThan(2 ** 30);
});
