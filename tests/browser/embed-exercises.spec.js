// The exercises.
import { expect } from "@playwright/test";
import MarkdownIt from "markdown-it";
import init, { Board } from "../../dist/lifegate.js";
import { board, clickCell, pixelsOf, test } from "./host.js";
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

test("next speaks of states under a rule that has many, and fits hexagons", async ({
  page,
  show,
}) => {
  const element = await show(
    board('exercise="next"', "x = 3, y = 1, rule = /2/3\n2AB!") +
      board('exercise="next" rule="B2/S34H" pattern="2o!"'),
  );
  await expect(element).toContainText("alive (state 1), and not dying");
  await button(element, "Check").waitFor();
  await clickCell(element, 0, 0);
  await clickCell(element, 2, 0);
  expect(await check(element)).toBe(false);
  await expect(reasons(element)).toHaveCount(6);
  await expect(reasons(element).nth(2)).toContainText(/In state 1.* goes to state 2/);
  await expect(reasons(element).nth(3)).toContainText(/In state 2.* goes to state 0/);
  await expect(element).not.toContainText("lives on");

  const hexagons = page.locator("lifegate-board").last();
  await hexagons.scrollIntoViewIfNeeded();
  await clickCell(hexagons, 0, -1);
  await clickCell(hexagons, 1, 1);
  expect(await check(hexagons)).toBe(true);
});

test("the question follows a link to another generation", async ({ page, show }) => {
  const element = await show(
    board('id="b" exercise="next" pattern="[[0,0,0],[1,1,1],[0,0,0]]"') +
      '<lifegate-link for="b" generation="1">on</lifegate-link>',
  );
  await button(page, "on").click();
  await expect(button(element, "row 1, column 2, alive now")).toBeVisible();
  for (const x of [0, 1, 2]) await clickCell(element, x, 1);
  expect(await check(element)).toBe(true);
});

test("counts and labels keep their ink, and numbers their room, on a phone", async ({
  page,
  show,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const label = '<lifegate-note x="0" y="0" colour="#f0f">here</lifegate-note>';
  const element = await show(
    board('exercise="next" show="counts" pattern="[[0,0,0],[1,1,1],[0,0,0]]"', label) +
      board('exercise="distances"', `G${".".repeat(19)}\n${`${".".repeat(20)}\n`.repeat(19)}`),
  );
  await expect(element.locator(".cells")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expect.poll(() => pixelsOf(element, [0xb6, 0xb9, 0xbb], 3)).toBeGreaterThan(1000);

  const large = page.locator("lifegate-board").last();
  await button(large, "Show answer").click();
  await expect(room(large, 19, 19)).toHaveValue("38");
  const fit = await room(large, 19, 19).evaluate((box) => ({
    letters: parseFloat(getComputedStyle(box).fontSize),
    cell: box.clientWidth,
    spills: box.scrollWidth > box.clientWidth,
  }));
  expect([fit.letters >= 14, fit.cell > 1.6 * fit.letters, fit.spills]).toEqual([
    true,
    true,
    false,
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("marks: the author's grid of marks or numbers is the answer", async ({ page, show }) => {
  const own = (answer, pattern = "[[0,1,0],[0,1,1]]") =>
    board(
      'exercise="marks"',
      `<script type="text/plain" slot="answer">${answer}</script>${pattern}`,
    );
  const spellings = [
    "[[0,1,0],[1,0,0]]",
    "\n  .x.\r\n\r\n  X..\n",
    "0,1,0; 1,0,0",
    "0\t1\t0\n1\t0\t0",
  ];
  const wrong = ["", "010", "01\n10", "0 1 0\n1 two 0"];
  await show(
    [...spellings, ...wrong].map((answer) => own(answer)).join("") +
      own("0 -1 INF\n1 . -3", "G#.\n..."),
  );
  const elements = await page.locator("lifegate-board").all();
  await expect(page.getByRole("alert")).toHaveText([
    /needs its answer/,
    /has 1 row, but the exercise is 3 wide and 2 high/,
    /Row 1 of the answer has 2 cells/,
    /Row 2 of the answer has "two"/,
  ]);
  for (const element of elements.slice(0, spellings.length)) {
    await button(element, "row 1, column 2, live cell").click();
    expect(await check(element)).toBe(false);
    await expect(reasons(element)).toHaveText([/row 2, column 1:\s+This cell needs a mark/]);
    await button(element, "row 2, column 1, dead cell").click();
    expect(await check(element)).toBe(true);
  }

  const numbers = elements.at(-1);
  await expect(numbers.getByRole("textbox")).toHaveCount(3);
  await room(numbers, 0, 1).fill("2");
  expect(await check(numbers)).toBe(false);
  await expect(reasons(numbers)).toHaveText([/Not 2/, /needs a number/]);
  await room(numbers, 0, 1).fill("1");
  await room(numbers, 2, 1).fill("-3");
  expect(await check(numbers)).toBe(true);
});

test("Share writes an author's exercise as an element and as an iframe", async ({ page, host }) => {
  const prompt = "Which *two* <b>die</b>? {{ x }}";
  await page.goto(`./#pattern=${encodeURIComponent("[[0,0,0],[1,1,1]]")}`);
  await button(page, "Share").click();
  await page.getByRole("tab", { name: "Embed" }).click();
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("marks");
  await page.getByRole("textbox", { name: "Question" }).fill(prompt);
  await page.getByRole("textbox", { name: "Answer" }).fill("...\n*.*");
  await expect(button(page, "Check")).toBeVisible();
  const lines = await Promise.all(
    ["Script tag", "Iframe"].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );
  expect(lines.join("")).not.toContain("{{");
  await host.show(new MarkdownIt({ html: true }).render(lines.join("\n\n")));
  for (const within of [page, page.frameLocator("iframe")]) {
    const element = within.locator("lifegate-board");
    await expect(element.getByText(prompt)).toBeVisible();
    for (const column of [1, 3])
      await button(element, `row 2, column ${column}, live cell`).click();
    expect(await check(element)).toBe(true);
  }
});
