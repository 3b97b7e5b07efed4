import { expect, test } from "./page.js";

const picture = (lifegate) => lifegate.canvas.evaluate((canvas) => canvas.toDataURL());

test("the crowd walks through edits, halts, and stays with its board", async ({
  lifegate,
  page,
}) => {
  const bar = page.getByRole("group", { name: "Crowd" });
  await page.clock.install();
  await lifegate.openScene();
  await lifegate.press("Library", "Open Crowd");
  await expect(bar).toContainText("1,000 units head for the nearest gate.");
  await lifegate.press("Wall");
  await lifegate.drag([28, 20], [28, 36]);
  await lifegate.press("Gate");
  await lifegate.click(84, 28);
  await expect(bar).toContainText("wait for a gate");
  await lifegate.click(10, 28);
  await expect(bar).toContainText("head for the nearest gate");
  await lifegate.drawn();
  const walking = await picture(lifegate);
  await expect.poll(() => picture(lifegate)).not.toBe(walking);

  await lifegate.press("Halt the crowd");
  await lifegate.drawn();
  const halted = await picture(lifegate);
  await page.clock.runFor(300);
  await lifegate.drawn();
  expect(await picture(lifegate)).toBe(halted);

  await lifegate.press("Open The gatehouse");
  await expect(bar).toBeHidden();
  await lifegate.press("Undo");
  await expect(bar).toBeVisible();
  await lifegate.saved();
  await lifegate.reload();
  await expect(bar).toBeVisible();
  await lifegate.press("Remove the crowd");
  await expect(bar).toBeHidden();
});

test("units with no route are counted", async ({ lifegate, page }) => {
  await lifegate.openScene();
  await lifegate.press("Library", "Open Crowd", "Wall");
  const bar = page.getByRole("group", { name: "Crowd" });
  await expect(bar).toContainText("head for");
  await lifegate.drag([82, 26], [86, 26], [86, 30], [82, 30], [82, 26]);
  await expect(bar).toContainText(/(9\d\d|1,000) of 1,000 units have no route: open a way/);
});
