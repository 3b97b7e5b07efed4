// The two exercises, and the tutorial that uses them.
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

test.describe("the tutorial", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  for (const colorScheme of ["light", "dark"]) {
    test(`is live, fits a phone and passes axe: ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.goto("tutorial.html");
      await expect(page.locator("script:not([type='text/plain'], [src])")).toHaveCount(0);
      await expect(page.locator("lifegate-exercise")).toHaveCount(2);
      await expect(page.locator("lifegate-stepper")).toHaveCount(2);
      await expect(page.locator("lifegate-tour")).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await expectAccessible(page);
    });
  }

  test("is reached from Learn, and its links and figures say what its words do", async ({
    page,
  }) => {
    await page.goto("./#learn=rules");
    await page.getByRole("link", { name: "Read the tutorial" }).click();
    await expect(page.locator("lifegate-stepper")).toHaveCount(2);
    for (const link of await page.locator("lifegate-link").all()) {
      await link.evaluate((one) => one.click());
      await expect(link.getByRole("button")).toHaveAttribute("aria-current", "true");
    }
    await expect(page.getByRole("alert")).toHaveCount(0);

    const facts = await page.evaluate(async () => {
      const [six, floor, door] = ["six", "floor", "door"].map((id) => document.getElementById(id));
      const rows = async (generation) => {
        await six.seek(generation);
        return JSON.parse(await six.save("matrix"));
      };
      const [before, after] = [await rows(0), await rows(1)];
      const flipped = before.flatMap((row, y) =>
        row.flatMap((cell, x) => (cell === after[y][x] ? [] : `${x},${y}`)),
      );
      const rooms = await floor.fill_gates();
      const behindDoor = async (generation) => {
        await door.seek(generation);
        return (await door.fill_gates())[3 * 11 + 8];
      };
      return {
        flipped,
        rooms: [rooms[2 * 9 + 6], rooms[3 * 9 + 4], rooms[5 * 9 + 4]],
        door: [await behindDoor(0), await behindDoor(1)],
      };
    });
    const marked = await page.locator("lifegate-link", { hasText: "after" }).getAttribute("mark");
    expect(facts.flipped.sort()).toEqual(marked.split(" ").sort());
    expect(facts.rooms).toEqual([6, 7, 2 ** 31 - 1]);
    expect(facts.door).toEqual([2 ** 31 - 1, 9]);
  });
});
