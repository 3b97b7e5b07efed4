// Nothing covers the board, and nothing that is needed is out of reach.
import { GLIDER, LAPTOP, PHONE, PHONE_SIDEWAYS, expect, test } from "./page.js";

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
    .locator(`${TARGETS}, .bar`)
    .filter({ visible: true })
    .evaluateAll(
      (targets, [board, least]) =>
        targets
          .filter((target) => {
            const { left, top, right, bottom, width, height } = target.getBoundingClientRect();
            const scrolls = target.getRootNode().host.localName !== "lifegate-playground";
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
