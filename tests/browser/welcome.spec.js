// The first screen, and the way to all that is folded away from it.
import AxeBuilder from "@axe-core/playwright";
import { GLIDER, LAPTOP, PHONE, expect, test } from "./page.js";

const NAMED = ["Pause", "Step", "Back", "Reset", "Fill gates", "Clear", "Undo", "Share"];
const TOOLS = ["Cell", "Wall", "Gate", "Erase"];
const STARTS = ["Learn the problems", "Check my code", "Draw"];

const controls = (page) =>
  page.locator("button, a, select, input, textarea, summary").filter({ visible: true });

for (const [screen, use] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(use);

    test("a first visit says what this is, beside a live board and 16 controls", async ({
      lifegate,
      page,
    }) => {
      await lifegate.open();
      await expect(
        page.getByRole("heading", { name: /Game of Life.*Walls and Gates/ }),
      ).toBeVisible();
      await expect.poll(() => lifegate.generation()).toBeGreaterThan(1);
      for (const name of [...NAMED, ...TOOLS, ...STARTS, "More"])
        await expect(lifegate.button(name)).toBeInViewport({ ratio: 1 });
      await expect(controls(page)).toHaveCount(16);
      const box = await lifegate.canvas.boundingBox();
      expect(box.width * box.height).toBeGreaterThan(
        (use.viewport.width * use.viewport.height) / 2,
      );

      // The page's own run is nobody's work, and a hand that draws stops it and moves nothing.
      await lifegate.press("Pause");
      await lifegate.reload();
      await lifegate.button("Pause").waitFor();
      await lifegate.click(1, 1);
      await expect(lifegate.button("Play")).toBeVisible();
      await lifegate.expectCells(["o"], 1, 1);
      expect(await lifegate.canvas.boundingBox()).toEqual(box);

      await lifegate.press("Draw");
      await lifegate.expectCount("Population", 0);
      await expect(lifegate.button("Learn")).toBeVisible();
      await expect(lifegate.button("Draw")).toBeHidden();
      expect(await lifegate.app(({ view }) => view.look.labels)).toBe("numbers");
    });
  });
}

test("the other two starts open Learn and the checker, and lead back", async ({
  lifegate,
  page,
}) => {
  await lifegate.open();
  await lifegate.press("More");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await lifegate.keys("Escape");
  await lifegate.press("Learn the problems");
  await expect(page.getByRole("dialog", { name: "Learn" })).toBeVisible();
  await lifegate.keys("Escape");
  await expect(page).not.toHaveURL(/learn/);
  await lifegate.press("Check my code");
  await expect(page.locator("lifegate-checker-view")).toBeVisible();
});

test("a link opens on its board, and what is folded stays out once used", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(GLIDER);
  await lifegate.expectCount("Population", 5);
  await expect(lifegate.button("Play")).toBeVisible();
  expect(await controls(page).count()).toBeLessThanOrEqual(16);

  await lifegate.press("More");
  await lifegate.click(-3, 0);
  await expect(lifegate.button("Library")).toBeHidden();
  await lifegate.expectCount("Population", 5);
  await lifegate.press("More", "Library", "Close panel", "More", "Select", "Cell");
  for (const name of ["Library", "Select"]) await expect(lifegate.button(name)).toBeVisible();

  await expect(lifegate.field("Speed").locator("option")).toHaveCount(9);
  for (const [typed, label] of [
    ["25", "25/s"],
    ["600", "10/frame"],
    ["2^30/frame", "2³⁰/frame"],
  ]) {
    await lifegate.setSpeed(typed);
    await expect(lifegate.field("Generations a second")).toHaveValue(label);
  }
  await lifegate.press("Share");
  await lifegate.visit(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(lifegate.field("Speed")).toHaveValue("2³⁰/frame");
});
