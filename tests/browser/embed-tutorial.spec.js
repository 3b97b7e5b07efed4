// tutorial.html works, and its figures show what its words say.
import { expect, test } from "@playwright/test";
import { button, expectAccessible } from "./lessons-sheet.js";

const INF = 2 ** 31 - 1;

test.use({ viewport: { width: 360, height: 740 }, contextOptions: { reducedMotion: "reduce" } });

const linkOf = (page, words) => page.locator("lifegate-link").filter({ has: button(page, words) });

/** Presses these words, and gives the board that they drive as rows: its cells, or its distances. */
function press(page, words, what = "cells") {
  return linkOf(page, words).evaluate(async (link, what) => {
    const board = document.getElementById(link.for);
    link.click();
    const json = await board.save("json");
    if (what === "cells") return JSON.parse(await board.save("matrix"));
    const { width, height } = JSON.parse(json);
    const distances = [...(await board.fill_gates())];
    return Array.from({ length: height }, (_, y) => distances.slice(y * width, (y + 1) * width));
  }, what);
}

const differences = (one, other) =>
  one.flatMap((row, y) => row.flatMap((cell, x) => (cell === other[y][x] ? [] : `${x},${y}`)));

for (const colorScheme of ["light", "dark"]) {
  test(`it is live, fits a phone and passes axe: ${colorScheme} @soak`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("tutorial.html");
    await expect(page.locator("script:not([type='text/plain'], [src])")).toHaveCount(0);
    await expect(page.locator("lifegate-exercise")).toHaveCount(2);
    await expect(page.locator("lifegate-lesson lifegate-stepper")).toHaveCount(1);
    await expect(page.locator("lifegate-tour")).toBeVisible();
    await expect(page.locator("lifegate-checker").getByRole("textbox")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
}

test("Learn leads to it, and every link can be followed @soak", async ({ page }) => {
  await page.goto("./#learn=tracks");
  await page.getByRole("link", { name: /tutorial/i }).click();
  await expect(page.locator("lifegate-lesson lifegate-stepper")).toHaveCount(1);
  await page.evaluate(async () => {
    for (const link of document.querySelectorAll("lifegate-link")) {
      link.click();
      await document.getElementById(link.for).save?.("json");
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(page.locator("#search").getByRole("slider")).toHaveValue("2");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("its figures of Life are true", async ({ page }) => {
  await page.goto("tutorial.html");
  const flipped = differences(await press(page, "before"), await press(page, "after"));
  const marked = await linkOf(page, "after").getAttribute("mark");
  expect(flipped.sort()).toEqual(marked.split(" ").sort());

  const exercise = page.locator("[exercise=next]");
  await button(exercise, "Show answer").click();
  await expect(exercise.getByRole("button", { pressed: true })).toHaveCount(7);

  // The block, the blinker, the glider and the gun, which has made five more, have not met.
  const zoo = page.locator("#zoo-board");
  const population = await zoo.evaluate(async (one) => (await one.seek(150), one.population));
  expect(population).toBe(4 + 3 + 5 + 36 + 5 * 5);
});

test("its figures of rooms are true", async ({ page }) => {
  await page.goto("tutorial.html");
  const floor = await press(page, "this room", "distances");
  expect([floor[2][6], floor[3].slice(3, 6), floor[5][4]]).toEqual([6, [6, 7, 6], INF]);

  expect((await press(page, "This room", "distances"))[2][4]).toBe(6);
  expect((await press(page, "shut the door", "distances"))[2][4]).toBe(9);
  expect((await press(page, "Upright", "distances"))[3][8]).toBe(INF);
  expect((await press(page, "Flat", "distances"))[3][8]).toBe(9);
});
