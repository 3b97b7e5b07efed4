import { COLOURS, GLIDER, expect, test } from "./page.js";

const ENVELOPE = [0xe4, 0xeb, 0xf5];
const TRAIL = [0xff, 0xb8, 0x66];
const YOUNG = [0x12, 0x73, 0xde];

async function openWithHistory(lifegate, page, pattern) {
  await lifegate.open(pattern);
  await lifegate.press("Setup");
  await page.getByLabel("History: ages").check();
  await lifegate.press("Close panel");
}

const goTo = (lifegate, generation) =>
  lifegate.app(({ player }, to) => player.goTo(to), generation);

test("history belongs to the board, through zooms, pans, steps back and undo", async ({
  lifegate,
  page,
}) => {
  await openWithHistory(lifegate, page, `x = 30, y = 30, rule = B3/S23:P30,30\n${GLIDER}`);
  await goTo(lifegate, 80n);
  await lifegate.press("Zoom in", "Zoom out", "Fit");
  expect(await lifegate.colourAt(1, 0)).toEqual(ENVELOPE);
  expect(await lifegate.colourAt(5, 20)).toEqual(COLOURS.board);

  await lifegate.press("Step");
  expect([await lifegate.colourAt(21, 20), await lifegate.colourAt(21, 23)]).toEqual([
    TRAIL,
    YOUNG,
  ]);
  for (const back of ["Undo", "Back"]) {
    await lifegate.press(back);
    await lifegate.expectCount("Generation", 80);
    expect([await lifegate.colourAt(1, 0), await lifegate.colourAt(21, 23)]).toEqual([
      ENVELOPE,
      COLOURS.board,
    ]);
    await lifegate.press("Step");
  }
  await lifegate.press("Reset");
  expect(await lifegate.colourAt(10, 10)).toEqual(COLOURS.board);
  await expect(page.locator(".coverage")).toHaveCount(0);
});

test("the screen says what history lacks", async ({ lifegate, page }) => {
  await openWithHistory(lifegate, page, GLIDER);
  await goTo(lifegate, 1n << 40n);
  await expect(page.getByText("History has a gap")).toBeVisible();
  await lifegate.press("Reset");
  await expect(page.locator(".coverage")).toHaveCount(0);
  await lifegate.press("Setup");
  await page.getByLabel("History: ages").uncheck();
  await goTo(lifegate, 7n);
  await page.getByLabel("History: ages").check();
  await expect(page.getByText("History since generation 7")).toBeVisible();
});

for (const colorScheme of ["light", "dark"]) {
  test(`every ${colorScheme} palette keeps cells, numbers and gates distinct`, async ({
    lifegate,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await lifegate.open(GLIDER);
    await lifegate.press("Setup");
    const luminance = (pixel) => {
      const linear = (shift) => (((pixel >> shift) & 255) / 255) ** 2.2;
      return 0.2126 * linear(0) + 0.7152 * linear(8) + 0.0722 * linear(16) + 0.05;
    };
    const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    const boards = new Set();
    for (const label of await page.getByLabel("Palette").locator("option").allTextContents()) {
      await page.getByLabel("Palette").selectOption({ label: label.trim() });
      const { board, live, young, gate, wall, envelope, heat, regions } = await lifegate.app(
        ({ view }) => view.colours.palette,
      );
      for (const ground of [board, envelope, ...heat, ...regions])
        expect(contrast(live, ground), label).toBeGreaterThan(4);
      for (const ink of [young, gate, wall]) expect(contrast(ink, board), label).toBeGreaterThan(3);
      expect(contrast(envelope, board), label).toBeGreaterThan(1.1);
      boards.add(`${board} ${young}`);
    }
    expect(boards.size).toBe(6);
  });
}
