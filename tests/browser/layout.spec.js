// Nothing covers the board, and nothing that is needed is out of reach.
import { EMPTY, GLIDER, LAPTOP, PHONE, PHONE_SIDEWAYS, expect, test } from "./page.js";

const SCREENS = {
  laptop: { use: LAPTOP, alone: 480, floating: 480, crowded: 430 },
  phone: { use: PHONE, alone: 400, floating: 360, crowded: 296 },
  "phone held sideways": { use: PHONE_SIDEWAYS, alone: 220, floating: 170, crowded: 160 },
};
const PANELS = ["Library", "Study", "Setup", "Field", "Files", "Share", "Help"];
const TARGETS = "button, select, textarea, input:not([type=checkbox]), label.check";

/** Those of the page's controls that lie over the board, past the edge, or are too small to tap. */
async function misplaced({ page, canvas }, least) {
  const board = await canvas.boundingBox();
  return page
    .locator(`${TARGETS}, .bar:not(.notice)`)
    .filter({ visible: true })
    .evaluateAll(
      (targets, [board, least]) =>
        targets
          .filter((target) => {
            const { left, top, right, bottom, width, height } = target.getBoundingClientRect();
            const scrolls =
              target.getRootNode().host.localName !== "lifegate-playground" ||
              target.closest(".notices");
            const across = Math.min(right, board.x + board.width) - Math.max(left, board.x);
            const down = Math.min(bottom, board.y + board.height) - Math.max(top, board.y);
            const astray = !scrolls && (Math.min(across, down) > 0.5 || bottom > innerHeight);
            return astray || right > innerWidth || Math.min(width, height) < least;
          })
          .map((target) => target.outerHTML.slice(0, 200)),
      [board, least],
    );
}

for (const [screen, { use, alone, floating, crowded }] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(use);

    test("each bar and panel leaves the board, Undo and the tools in view @soak", async ({
      lifegate,
      page,
    }) => {
      const check = async (state, height) => {
        expect(await misplaced(lifegate, use.hasTouch ? 43.5 : 24), state).toEqual([]);
        expect((await lifegate.canvas.boundingBox()).height, state).toBeGreaterThan(height);
        for (const name of ["Undo", "Cell", "More", "Play"])
          await expect(lifegate.button(name), state).toBeInViewport({ ratio: 1 });
      };
      await lifegate.openScene();
      await check("alone", alone);
      for (const name of [
        "Select",
        "Note",
        "Notes and tour",
        "Close panel",
        "Weight",
        "Brush",
        "Brush",
        "Cell",
        "Clear",
        "Undo",
        "Select",
      ]) {
        await lifegate.press(name);
        await lifegate.drawn();
        await check(name, crowded);
      }
      for (const name of PANELS) {
        await lifegate.press(name);
        await page
          .locator(`lifegate-${name.toLowerCase()}-panel`)
          .locator("button, kbd")
          .first()
          .waitFor();
        await check(name, crowded);
      }

      await lifegate.press("Help");
      await lifegate.paste(GLIDER);
      await lifegate.button("Place").waitFor();
      await check("a floating piece", floating);
      await lifegate.press("Cancel");

      await lifegate.press("Setup");
      await lifegate.type("Width", 5);
      await lifegate.keys("Enter");
      await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
      await expect(lifegate.button("Drop them")).toBeInViewport({ ratio: 1 });
    });
  });
}
test("no message moves the board", async ({ lifegate, page }) => {
  await lifegate.open(EMPTY);
  await lifegate.press("Weight");
  const before = await lifegate.pointOf(2, 2);
  await lifegate.type("Cost to cross", "2.5");
  await page.mouse.move(...before);
  await page.mouse.down();
  await expect(page.getByRole("alert")).toBeVisible();
  expect(await lifegate.pointOf(2, 2)).toEqual(before);
  await page.mouse.up();
  await lifegate.press("Clear");
  await expect(lifegate.notice).toBeVisible();
  expect(await lifegate.pointOf(2, 2)).toEqual(before);
});

/** The texts that are wider or taller than a box that hides the rest, or that pass the screen's side. */
const cutOff = (page) =>
  page
    .locator("lifegate-playground :is(p, span, button, b, small, h2, h3, code, label)")
    .evaluateAll((elements) =>
      elements
        .filter((element) => {
          const { clipPath, overflow } = getComputedStyle(element);
          const { left, right, width } = element.getBoundingClientRect();
          if (!element.textContent.trim() || clipPath !== "none" || width <= 1) return false;
          const hides = overflow === "hidden" || element.matches("button");
          return (
            left < 0 ||
            right > innerWidth ||
            (hides && element.scrollWidth > element.clientWidth + 1)
          );
        })
        .map((element) => element.textContent.trim()),
    );

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("the board keeps 40% beside any panel, a palette and a notice", async ({
    lifegate,
    page,
  }) => {
    await lifegate.open();
    expect(await cutOff(page)).toEqual([]);
    await lifegate.open(
      "#N A circuit with a long name\nx = 3, y = 1, rule = WireWorld:K160*,120\nABC!",
    );
    for (const name of [...PANELS, null]) {
      await lifegate.press(name ?? "Close panel");
      if (name)
        await page
          .locator(`lifegate-${name.toLowerCase()}-panel :is(button, kbd)`)
          .first()
          .waitFor();
      await lifegate.app((app) => app.toolbox.choose({ tool: "cell" }));
      expect(await cutOff(page), name).toEqual([]);
      await lifegate.paste("1, 0, 1");
      await expect(lifegate.button("Open it")).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("radiogroup", { name: "State to draw" })).toBeInViewport();
      const [board, notice] = [
        await lifegate.canvas.boundingBox(),
        await lifegate.notice.boundingBox(),
      ];
      const uncovered = Math.min(board.height, notice.y - board.y);
      expect(uncovered, name).toBeGreaterThan(0.4 * PHONE.viewport.height);
      expect(await cutOff(page), name).toEqual([]);
      await lifegate.press("Dismiss");
    }

    await lifegate.press("Setup");
    await lifegate.openFile("grid.txt", "[[1,1,inf],[1,5,1]]");
    for (const name of ["Say what each value is…", "Close panel", "Play"])
      await expect(lifegate.button(name)).toBeInViewport({ ratio: 1 });
  });
});
