import { expect } from "@playwright/test";
import init, { Board, fill_gates, INF, tick } from "../../dist/lifegate.js";
import { test } from "./host.js";
import { button, cell, expectAccessible, grid, learn, values } from "./lessons-sheet.js";

await init();

const solved = (solve, board) => {
  const copy = structuredClone(board);
  solve(copy);
  return copy;
};
const position = (lesson) => lesson.getByRole("slider", { name: "Position" });
const toEnd = (lesson) => button(lesson, "Last step").click();
const liveIn = (board) => board.flatMap((row, y) => row.flatMap((c, x) => (c ? [[x, y]] : [])));

for (const [title, part, input, outputs, solve] of [
  ["The four rules", null, "Now", ["Next"], tick],
  ["Life in place", "2. Two bits", "Before", ["The array"], tick],
  ["Walls and Gates", null, "Rooms", ["Rooms"], fill_gates],
  ["One search or many", null, "One queue", ["One queue", "A search per gate"], fill_gates],
  ["A row at a time", null, "Now", ["Next"], tick],
]) {
  test(`${title} goes from its board to the engine's answer, and back`, async ({ page }) => {
    const lesson = await learn(page, title);
    if (part) await button(lesson, part).click();
    const read = () => Promise.all(outputs.map((caption) => values(lesson, caption)));
    const [board, first] = [await values(lesson, input), await read()];
    const untouched = outputs[0] === "Next" ? board.map((row) => row.map(() => null)) : board;
    expect(first).toEqual(outputs.map(() => untouched));
    expect(solved(solve, board)).not.toEqual(board);

    await toEnd(lesson);
    await expect.poll(read).toEqual(outputs.map(() => solved(solve, board)));
    await button(lesson, "First step").click();
    await expect.poll(read).toEqual(first);
  });
}

test("overwriting goes wrong, and exactly the wrong cells are marked", async ({ page }) => {
  const lesson = await learn(page, "Life in place");
  const board = await values(lesson, "Before");
  expect(await values(lesson, "The array")).toEqual(board);
  await toEnd(lesson);
  await expect(lesson).toContainText("came out wrong");
  const [got, right] = [(await values(lesson, "The array")).flat(), solved(tick, board).flat()];
  const said = await grid(lesson, "The array").locator("td").allTextContents();
  expect(said.map((text) => text.includes("wrong"))).toEqual(got.map((c, i) => c !== right[i]));
});

test("three edges and the live set end as the engine does", async ({ page }) => {
  const lesson = await learn(page, "Life without edges");
  const start = await values(lesson, "Start");
  const after = (board, generations) => {
    for (const [x, y] of liveIn(start)) board.set(x, y, 1);
    board.tick(generations);
    const live = board.live();
    return Array.from({ length: live.length / 2 }, (_, i) => [live[2 * i], live[2 * i + 1]]).sort();
  };
  const worlds = () => ({
    "Dead edge": new Board(6, 6),
    Wrapping: new Board(6, 6, { edges: "wrap" }),
    "No edge": Board.unbounded(),
  });
  for (const generations of [0, 24]) {
    if (generations > 0) await toEnd(lesson);
    for (const [caption, board] of Object.entries(worlds())) {
      const shown = async () => liveIn(await values(lesson, caption)).sort();
      await expect.poll(shown).toEqual(after(board, generations));
    }
  }

  await button(lesson, "2. A set of cells").click();
  const listed = async (name) =>
    (await lesson.getByRole("list", { name }).getByRole("listitem").allTextContents()).sort();
  const spelled = (generations) =>
    after(Board.unbounded(), generations)
      .map(([x, y]) => `(${y},\u00a0${x})`)
      .sort();
  await expect.poll(() => listed("Live")).toEqual(spelled(0));
  expect(await listed("Next")).toEqual([]);
  await toEnd(lesson);
  await expect.poll(() => listed("Next")).toEqual(spelled(1));
});

test("a click on a cell shows its count and its rule, and moving the mouse does not", async ({
  page,
}) => {
  const lesson = await learn(page, "The four rules");
  await cell(lesson, "Now", 2, 2).hover();
  await expect(lesson).toContainText("Press any cell");
  await cell(lesson, "Now", 2, 2).click();
  await cell(lesson, "Now", 4, 4).hover();
  await expect(lesson).toContainText("(2, 2) is alive, with 4 live neighbours");
  await expect(grid(lesson, "Now").locator("td", { hasText: "neighbour" })).toHaveCount(8);
  await expect(lesson.locator("li[aria-current]")).toContainText("Crowding");
  await expect(position(lesson)).toHaveValue("15");
});

test("the current line follows the steps in each language, as does the queue", async ({ page }) => {
  const lesson = await learn(page, "Walls and Gates");
  const line = lesson.locator('[aria-current="step"]').first();
  const queue = lesson.getByRole("list", { name: "Queue" }).getByRole("listitem");
  await position(lesson).fill("2");
  await expect(queue).toHaveText(["(0, 5) 0", "(1, 0) 0"]);
  await button(lesson, "Step").click();
  await expect(queue).toHaveText(["(1, 0) 0"]);
  for (const [language, code] of [
    ["Python", "popleft()"],
    ["C++", "front()"],
    ["Java", "poll()"],
    ["JavaScript", "queue[head]"],
  ]) {
    await button(lesson, language).click();
    await expect(line).toContainText(code);
  }
  await button(lesson, "Back").click();
  await expect(line).toContainText("=== 0");
});

test("it plays only when asked, and stops at the end", async ({ page }) => {
  await page.clock.install();
  const lesson = await learn(page, "Life without edges");
  await page.clock.runFor(3000);
  await expect(position(lesson)).toHaveValue("0");
  await button(lesson, "Play").click();
  await page.clock.runFor(20_000);
  await expect(position(lesson)).toHaveValue("25");
  await expect(button(lesson, "Play")).toBeVisible();
});

test("mouse and keyboard edit the board, and the answer follows", async ({ page }) => {
  const lesson = await learn(page, "Walls and Gates");
  await toEnd(lesson);
  await button(lesson, "Clear board").click();
  await cell(lesson, "Rooms", 2, 0).hover();
  await page.mouse.down();
  for (const y of [1, 2]) await cell(lesson, "Rooms", 2, y).hover();
  await page.mouse.up();
  await button(lesson, "Gate").click();
  await cell(lesson, "Rooms", 2, 2).focus();
  for (const key of ["ArrowLeft", "ArrowUp", "Space"]) await page.keyboard.press(key);

  const board = Array.from({ length: 5 }, (_, y) => [
    INF,
    y === 1 ? 0 : INF,
    y < 3 ? -1 : INF,
    INF,
    INF,
    INF,
  ]);
  await expect.poll(() => values(lesson, "Rooms")).toEqual(solved(fill_gates, board));
  await page.keyboard.press("Tab");
  await expect(grid(lesson, "Rooms").locator("td:focus")).toHaveCount(0);
});

test("takes a board as its text, and shows what is wrong with a bad one", async ({
  page,
  host,
  script,
}) => {
  await host.show(
    `${script}<lifegate-lesson name="gates">\n    G.#\n    ...\n  </lifegate-lesson>`,
  );
  const lesson = page.locator("lifegate-lesson");
  const change = (name, textContent) =>
    lesson.evaluate((one, changes) => void Object.assign(one, changes), { name, textContent });
  await expect
    .poll(() => values(lesson, "Rooms"))
    .toEqual([
      [0, INF, -1],
      [INF, INF, INF],
    ]);
  await change("rules", "40o!");
  await expect(lesson.getByRole("alert")).toContainText("16×16");
  await change("rules", "[[1,1,1]]");
  await expect.poll(() => values(lesson, "Now")).toEqual([[1, 1, 1]]);
  await change("<b>sorting</b>", "");
  await expect(lesson.getByRole("alert")).toContainText('no lesson named "<b>sorting</b>"');
});

const TITLES = [
  "The four rules",
  "Life in place",
  "Life without edges",
  "Walls and Gates",
  "One search or many",
  "A row at a time",
];

/** Visits every part of every lesson, a few steps in. */
async function tour(page, visit) {
  for (const title of TITLES) {
    const lesson = await learn(page, title);
    const second = lesson.getByRole("button", { name: /^2\. / });
    for (let parts = 1 + (await second.count()); parts > 0; parts--) {
      await position(lesson).fill("12");
      await visit(lesson);
      if (parts > 1) await second.click();
    }
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`no lesson has an accessibility fault in the ${colorScheme} theme @soak`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await tour(page, () => expectAccessible(page));
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("every lesson fits, with targets of 44 px @soak", async ({ page }) => {
    await tour(page, async (lesson) => {
      const targets = lesson.locator("button:visible, input, [editable] td");
      const boxes = await targets.evaluateAll((all) =>
        all.map((one) => one.getBoundingClientRect().toJSON()),
      );
      expect(Math.min(...boxes.flatMap((box) => [box.width, box.height]))).toBeGreaterThan(43.5);
      expect(Math.max(...boxes.map((box) => box.right))).toBeLessThanOrEqual(360);
      expect(await lesson.evaluate((host) => host.scrollWidth - host.clientWidth)).toBe(0);
    });
  });

  test("a tap points, or draws once Draw is chosen", async ({ page }) => {
    const lesson = await learn(page, "The four rules");
    await cell(lesson, "Now", 1, 1).tap();
    await expect(lesson).toContainText("(1, 1) is dead, with 3 live neighbours");
    await button(lesson, "Draw").tap();
    await cell(lesson, "Now", 1, 1).tap();
    await expect(lesson).toContainText("(1, 1) is alive, with 3 live neighbours");
  });
});
