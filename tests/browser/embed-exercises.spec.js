// The two exercises.
import { expect } from "@playwright/test";
import init, { Board } from "../../dist/lifegate.js";
import { board, clickCell, test } from "./host.js";
import { button, expectAccessible } from "./lessons-sheet.js";

await init();

const reasons = (element) => element.getByRole("list", { name: "Wrong cells" }).locator("li");
const room = (element, x, y) =>
  element.getByRole("textbox", { name: `row ${y + 1}, column ${x + 1},` });
const check = (element) => element.evaluate((one) => one.check());

test("next: each wrong cell is marked with its reason, until it is changed", async ({
  page,
  show,
}) => {
  const element = await show(board('exercise="next" pattern="[[0,0,0],[1,1,1],[0,0,0]]"'));
  await page.evaluate(() => {
    window.answers = [];
    addEventListener("answer", ({ detail }) => window.answers.push(detail));
  });
  await expect(button(element, "Check")).toBeVisible();
  await clickCell(element, 0, 1);
  await clickCell(element, 1, 1);
  await clickCell(element, 1, 0);
  await button(element, "Check").click();
  await expect(reasons(element)).toHaveText([
    /row 2, column 1:\s+Alive now, with 1 live neighbour: fewer than two, so it dies/,
    /row 3, column 2:\s+Dead now, with 3 live neighbours: exactly three, so it is born/,
  ]);
  await expect(element.locator(".wrong")).toHaveCount(2);
  await expectAccessible(page);

  await clickCell(element, 0, 1);
  await expect(reasons(element)).toHaveCount(1);
  await expect(element).not.toContainText("to look at again");
  for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await button(element, "Check").click();
  await expect(element).toContainText("Right, every cell.");
  expect(await page.evaluate(() => window.answers)).toEqual([{ right: false }, { right: true }]);
});

for (const [name, text] of [
  ["the plane", "x = 3, y = 3\nbo$2bo$3o!"],
  ["a wrapping board", '{"lifegate":1,"width":5,"height":4,"edges":"wrap","live":"2o2bo$o!"}'],
  ["another rule", "x = 3, y = 3, rule = B36/S23\n3o2$3o!"],
]) {
  test(`next takes the engine's answer on ${name}`, async ({ show }) => {
    const element = await show(board('exercise="next"', text));
    const next = Board.parse(text);
    next.tick();
    expect(await check(element)).toBe(false);
    await expect(reasons(element)).toHaveCount(next.population);
    const live = next.live();
    for (let i = 0; i < live.length; i += 2) await clickCell(element, live[i], live[i + 1]);
    expect(await check(element)).toBe(true);
  });
}

test("distances: given rooms, sealed rooms, and a reason for each kind of slip", async ({
  page,
  show,
}) => {
  const element = await show(board('exercise="distances" wavefront="1" fill', "G...#.\n.#..##"));
  await expect(room(element, 1, 0)).toHaveValue("1");
  await expect(room(element, 1, 0)).not.toBeEditable();
  expect(await element.evaluate((one) => one.save("json"))).not.toContain("moves");
  await clickCell(element, 2, 0);
  for (const key of ["2", "ArrowRight", "5", "ArrowRight", "9"]) await page.keyboard.press(key);
  await room(element, 2, 1).fill("far");
  await page.keyboard.press("Enter");
  await expect(reasons(element)).toHaveText([
    /Not 5\. Its best neighbour is the room to the left, so it is 2 \+ 1 = 3/,
    /Not 9\. No gate can be reached/,
    /"far" is not a number/,
    /needs a number/,
  ]);
  await expect(room(element, 3, 0)).toHaveAccessibleDescription(/Not 5/);
  await expectAccessible(page);
  await button(element, "Show answer").click();
  await expect(room(element, 3, 1)).toHaveValue("4");
  await room(element, 5, 0).fill("");
  expect(await check(element)).toBe(true);
  await button(element, "Start again").click();
  await expect(room(element, 3, 1)).toHaveValue("");
});

test("octile distances are right to one decimal place", async ({ show }) => {
  const element = await show(board('exercise="distances" moves="octile" wavefront="1"', "G.\n.."));
  for (const [typed, right] of [
    ["1.4", true],
    [" 1,41", true],
    ["1.5", false],
    ["2", false],
  ]) {
    await room(element, 1, 1).fill(typed);
    expect(await check(element), typed).toBe(right);
  }
});

test("an exercise that cannot be set says why, and an author can reword one", async ({
  page,
  show,
}) => {
  await show(
    board('exercise="next" size="40x40"') +
      board('exercise="distances" pattern="3o!"') +
      board('exercise="sums"') +
      board('exercise="next" size="40x40" view="2,2,3,2"', '<b slot="prompt">Los!</b>'),
  );
  await expect(page.getByRole("alert")).toHaveText([/20×20/, /with a gate/, /exercise must be/]);
  await expect(page.getByText("Los!")).toBeVisible();
  await expect(page.getByRole("button", { name: "dead now" })).toHaveCount(6);
});
