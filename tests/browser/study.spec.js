// The Study panel, and lining up a floating piece.
import { GLIDER, expect, test } from "./page.js";

const R_PENTOMINO = "b2o$2o$bo!";
const PULSAR = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
const GATE_COLOUR = ({ view }) => view.colours.gate.match(/\d+/g).map(Number);

test("a census lists what is left, and a row leads to its objects", async ({ lifegate, page }) => {
  await lifegate.open(R_PENTOMINO);
  await lifegate.keys("i");
  await lifegate.press("Census");
  await expect(page.getByText("By generation 1103 it leaves 25 objects.")).toBeVisible();
  const rows = page.getByRole("list", { name: "Objects" }).getByRole("button");
  await expect(rows.first()).toHaveText(/block\s+xs4_33\s+8/);
  await expect(rows.first().locator("img")).toBeVisible();
  await rows.first().click();
  await lifegate.expectCount("Generation", 1103);
  await expect(rows).toHaveCount(7);

  const { x, y } = await lifegate.board().then(async (it) => (await it.census()).sightings[0][0]);
  await lifegate.app(
    ({ view }, { x, y }) => {
      const area = { x: BigInt(x - 5), y: BigInt(y - 5), width: 12n, height: 12n };
      view.framing.move((camera) => camera.fit(area, { x: 0, y: 0 }, 30));
    },
    { x, y },
  );
  const lit = await lifegate.colourAt(x, y);
  await rows.first().click();
  expect(await lifegate.colourAt(x, y)).not.toEqual(lit);

  await lifegate.press("Random fill");
  await expect(rows).toHaveCount(0);
});

test("Identify gives an oscillator's figures and colours its rotor, until it runs", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(PULSAR);
  await lifegate.press("Study", "Identify");
  const card = page.locator(".card");
  await expect(card).toContainText(/pulsar[^]*Heat\s*42\.67\s*Volatility\s*0\.73/);
  await expect(card).toContainText("64 cells change");
  const { x, y } = (await lifegate.board()).bounds();
  const [gate, corner] = [await lifegate.app(GATE_COLOUR), [x + 2, y]];
  expect(await lifegate.colourAt(...corner)).toEqual(gate);
  await lifegate.press("Step");
  await expect(card).toHaveCount(0);
});

test("a glider on a torus is a glider, which comes round", async ({ lifegate, page }) => {
  await lifegate.open("x = 3, y = 3, rule = B3/S23:T20,12\nbo$2bo$3o!");
  await lifegate.press("Study", "Identify");
  await expect(page.locator(".card strong")).toHaveText("glider");
  await expect(page.locator(".card p")).toContainText(/spaceship of period 4.*240 generations/);
});

test("a click names one object and draws nothing, and the tool comes back", async ({
  lifegate,
  page,
}) => {
  await lifegate.open("2ob2o4bo$2ob2o5bo$8b3o!");
  await lifegate.press("Study");
  await page.getByText("Or click one object").waitFor();
  await lifegate.click(9, 2);
  await expect(page.locator(".card")).toContainText("glider");
  await lifegate.click(0, 0);
  await expect(page.locator(".card")).toContainText("block");
  await lifegate.expectCount("Population", 13);
  await lifegate.press("Close panel");
  await expect(lifegate.button("Cell")).toHaveAttribute("aria-pressed", "true");
});

test("a soup is its recipe's, and one key makes the next", async ({ lifegate, page }) => {
  await lifegate.open(GLIDER);
  await lifegate.press("Study");
  await page.getByRole("combobox", { name: "Symmetry" }).selectOption("Mirror");
  await lifegate.field("Seed").fill("41");
  await lifegate.press("Next soup");
  await expect(page).toHaveTitle(/Soup 42 \(16×16, 50%, mirror\)/);
  const soup = await lifegate.board();
  for (let y = -8; y < 8; y++) expect(soup.get(-3, y)).toBe(soup.get(2, y));
  await lifegate.keys("Shift+N");
  await expect(page).toHaveTitle(/Soup 43/);
  await lifegate.field("Seed").fill("42");
  await lifegate.press("Make this soup");
  await expect.poll(() => lifegate.json()).toBe(soup.save("json"));
});

test("a floating glider shows its way and its outcome as it is nudged", async ({
  lifegate,
  page,
}) => {
  await lifegate.open("#CXRLE Pos=10,10\nx = 4, y = 4\n2o$obo$2bo$2b2o!");
  const aside = await lifegate.colourAt(7, 6);
  await lifegate.paste(GLIDER);
  await lifegate.button("Place").waitFor();
  await page.mouse.move(...(await lifegate.pointOf(4, 4)));
  const outcomes = new Set();
  const outcome = page.locator(".whereabouts b");
  await expect(outcome).toHaveText(/./);
  expect(await lifegate.colourAt(7, 6)).not.toEqual(aside);

  await lifegate.keys("ArrowUp", "ArrowUp");
  for (const offset of ["2 up", "1 up", "", "1 down", "2 down"]) {
    await expect(page.locator(".whereabouts .muted")).toHaveText(offset);
    await expect(outcome).toHaveText(/./);
    outcomes.add(await outcome.textContent());
    await lifegate.keys("ArrowDown");
  }
  expect(outcomes).toContain("glider → nothing");
  expect(outcomes.size).toBeGreaterThan(1);

  await lifegate.keys("a", "a", "a", "a");
  await expect(page.getByText("3 down, 4 generations on")).toBeVisible();
  await page.mouse.move(...(await lifegate.pointOf(18, 4)));
  await lifegate.keys("Enter");
  await lifegate.expectCells([".o.", "..o", "ooo"], 4, 7);
});
