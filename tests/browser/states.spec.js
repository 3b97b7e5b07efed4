// Rules of many states, rule files and grids, through the page.
import { board as boardTag, clickCell, test as hosted } from "./host.js";
import { EMPTY, GLIDER, expect, ruleFile, test } from "./page.js";

const FADE = `${ruleFile("Fade", 2)}
@NAMES
2 ash`;
const IN_FADE = "x = 2, y = 1, rule = Fade\nAB!";

const statesOf = async (lifegate) => [...(await lifegate.board()).states()];
const choose = (page, name, label) => page.getByRole("combobox", { name }).selectOption({ label });

test("the Cell tool has states only under a rule that has them", async ({ lifegate, page }) => {
  await lifegate.open(EMPTY);
  await expect(page.getByRole("radiogroup", { name: "State to draw" })).toHaveCount(0);
  await lifegate.press("Setup");
  await choose(page, "Preset", "WireWorld");
  await page.getByRole("radio", { name: "state 3 (wire)" }).check();
  await lifegate.click(2, 4);
  await expect.poll(() => statesOf(lifegate)).toEqual([2, 4, 3]);
  await expect(page.getByText("row 5, column 3, state 3 (wire)")).toBeVisible();

  await choose(page, "Preset", "Life");
  await lifegate.press("Change the rule anyway");
  await lifegate.click(5, 5);
  await expect.poll(() => statesOf(lifegate)).toEqual([2, 4, 1, 5, 5, 1]);
  await lifegate.press("Undo", "Undo");
  await lifegate.saved();
  await lifegate.reload();
  expect(await statesOf(lifegate)).toEqual([2, 4, 3]);
});

test("a missing rule is asked for by name, and then remembered", async ({ lifegate, page }) => {
  await lifegate.open(GLIDER);
  await lifegate.openFile("fade.rle", IN_FADE);
  await expect(lifegate.notice).toContainText("needs the rule Fade");
  await lifegate.expectCount("Population", 5);
  await lifegate.openFile("Fade.rule", FADE);
  await lifegate.expectCount("Population", 2);
  await lifegate.press("Step");
  await expect.poll(() => statesOf(lifegate)).toEqual([0, 0, 2, 1, 0, 2]);

  await lifegate.open(IN_FADE);
  await expect(page.getByRole("radio", { name: "state 2 (ash)" })).toBeVisible();
  await lifegate.press("Setup", "Forget this file");
  await expect(page.getByText("Fade is forgotten")).toBeVisible();
  await lifegate.open(IN_FADE);
  await expect(lifegate.notice).toContainText("needs the rule Fade");
});

test("a rule file alone changes the rule, and keeps the drawing", async ({ lifegate }) => {
  await lifegate.open(GLIDER);
  await lifegate.paste(FADE);
  await expect(lifegate.notice).toContainText("The board now runs Fade");
  expect((await lifegate.board()).population).toBe(5);
  await lifegate.openFile("bad.rule", FADE.replace("1,a,b,c,d,2", "1,a,b,c,2"));
  await expect(lifegate.notice).toContainText("Line 10");
});

test("Setup joins the edges in each way, and asks before a tube drops cells", async ({
  lifegate,
  page,
}) => {
  const shape = () =>
    lifegate.board().then(({ edges, tube, width, height }) => tube ?? [edges, width, height]);
  await lifegate.open(EMPTY);
  await lifegate.click(15, 3);
  await lifegate.press("Setup");
  await page.getByRole("radio", { name: "Wrapping" }).check();
  await choose(page, "Grid", "Klein bottle, sides twisted");
  await expect.poll(shape).toEqual(["klein y", 16, 12]);
  await choose(page, "Grid", "Torus, top and bottom shifted");
  await lifegate.type("Shift", -3);
  await lifegate.keys("Enter");
  await expect.poll(shape).toEqual(["wrap x-3", 16, 12]);
  await choose(page, "Grid", "Sphere");
  await expect.poll(shape).toEqual(["sphere", 16, 16]);

  await page.getByRole("radio", { name: "Infinite" }).check();
  await choose(page, "Grid", "Tube, endless up and down");
  await expect.poll(shape).toMatchObject({ axis: "x", edges: "wrap" });
  await lifegate.type("Width", 2);
  await lifegate.press("Resize");
  await expect(page.getByRole("alert")).toContainText("A tube 2 cells across drops live cells");
  await lifegate.press("Drop them");
  await expect.poll(shape).toEqual({ axis: "x", size: 2, edges: "wrap" });
  await lifegate.press("Undo");
  await lifegate.expectCount("Population", 1);
});

hosted("an embedded board draws in any state", async ({ show }) => {
  const element = await show(boardTag('controls="edit"', "x = 1, y = 1, rule = WireWorld:P8,6\n!"));
  await element.getByRole("radio", { name: "state 2 (electron tail)" }).check();
  await clickCell(element, 1, 1);
  await expect.poll(() => element.evaluate((one) => one.save("rle"))).toMatch(/^\$\.B!/m);
});
