// What the tests of the lessons and of the checker both need.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Opens the playground's Learn sheet at the entry with this title, and returns its element. */
export async function learn(page, title) {
  await page.goto("./#learn=tracks");
  await button(page.getByRole("dialog", { name: "Learn" }), title).click();
  const element = page
    .locator("lifegate-lesson-view, lifegate-checker-view")
    .filter({ visible: true });
  await expect(element.getByRole("heading", { name: title })).toBeVisible();
  return element;
}

export const grid = (within, caption) => within.locator(`lifegate-grid[caption="${caption}"]`);

/** The numbers in a grid; null for a cell that has none yet. */
export const values = (within, caption) =>
  grid(within, caption)
    .locator("tr:has(td)")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("td")].map(({ dataset }) =>
          dataset.value ? +dataset.value : null,
        ),
      ),
    );

export const cell = (within, caption, x, y) =>
  grid(within, caption).locator("tr:has(td)").nth(y).locator("td").nth(x);

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => [id, nodes.map((node) => node.target.flat().join(" "))]),
  ).toEqual([]);
}
