// A text that could be read in several ways is a question, unless an attribute settles it.
import { expect } from "@playwright/test";
import { board, test } from "./host.js";
import { expectAccessible } from "./lessons-sheet.js";

const TWO = "```\nx = 3, y = 1\n3o!\n```\nand then\n```\nx = 2, y = 2\n2o$2o!\n```";
const CUT_OFF = "x = 3, y = 3\nbo$2bo";
const POINTS = "live = [(0, -1), (0, 0), (0, 1)]";

const choices = (element) =>
  element.getByRole("group", { name: "How to open this pattern" }).getByRole("button");

test("each way to read a text is a button", async ({ page, show }) => {
  await show(board("", TWO) + board("", CUT_OFF));
  const [two, cut] = await page.locator("lifegate-board").all();
  await expect(choices(two)).toHaveCount(2);
  await expectAccessible(page);
  expect(await two.evaluate((one) => one.ready.catch(({ code }) => code))).toBe("ambiguous");
  await choices(two).last().click();
  await expect(two).toContainText("Population 4");
  await expect(two.getByRole("application")).toBeFocused();
  await choices(cut).first().click();
  await expect(cut).toContainText("Population 2");
  await expect(page.getByRole("alert")).toHaveCount(0);

  // The answer lasts through other attributes.
  await two.evaluate((one) => one.setAttribute("size", "6x6"));
  expect(await two.evaluate(async (one) => (await one.ready, one.population))).toBe(4);
});

test("attributes settle the questions", async ({ page, show }) => {
  await show(
    board('pattern="2"', TWO) +
      board(`options='{"pattern": 1}'`, TWO) +
      board("partial", CUT_OFF) +
      board('as="points"', POINTS) +
      board('moves="six" fill', "G.\n.."),
  );
  const elements = page.locator("lifegate-board");
  const populations = await elements.evaluateAll((all) =>
    Promise.all(all.map(async (one) => (await one.ready, one.population))),
  );
  expect(populations).toEqual([4, 3, 2, 3, 0]);
  expect(await elements.last().evaluate(async (one) => [...(await one.fill_gates())])).toEqual([
    0, 1, 1, 1,
  ]);
});

test("a rule that would lose states asks first", async ({ show }) => {
  const element = await show(board('rule="HighLife"', "x = 3, y = 1, rule = WireWorld\nABC!"));
  await expect(element.locator("canvas")).toHaveCount(0);
  await choices(element).click();
  await expect(element).toContainText("Population");
  expect(await element.evaluate((one) => one.save("rle"))).toContain("B36/S23");
});

test("calls refuse unknown options, and saves that would lose the rule", async ({ page, show }) => {
  const element = await show(
    board('rule="HighLife" pattern="3o!"') + board(`options='{"patern": 1}'`, TWO),
  );
  await expect(page.getByRole("alert")).toHaveText(/Did you mean "pattern"/);
  const outcomes = await element.evaluate((one) =>
    Promise.all([
      one.fill_gates({ diagonal: true }).catch(({ message }) => message),
      one.load("o!", { partail: true }).catch(({ message }) => message),
      one.save("cells").catch(({ code }) => code),
      one.save("cells", { lossy: true }),
    ]),
  );
  expect(outcomes).toEqual(
    [/"moves"/, /"partial"/, /^lossy$/, /OOO/].map((words) => expect.stringMatching(words)),
  );
});

test("a script that is not deferred shows a question without an empty board", async ({
  page,
  host,
  script,
}) => {
  await host.show(script.replace(" defer", "") + board("", CUT_OFF) + board('size="4x4"'));
  const [asking, empty] = await page.locator("lifegate-board").all();
  await expect(choices(asking)).toHaveCount(1);
  await expect(empty).toContainText("Population 0");
  await expect(asking).not.toContainText("Population");
});
