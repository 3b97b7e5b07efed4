// The Field panel and the generators, as a game developer uses them.
import { PlainField, asDistances, gatesOf, places } from "../library/plain-field.js";
import { Board, COLOURS, Cell, PHONE, expect, test } from "./page.js";

const INF = 2147483647;

async function openPanel(lifegate, pattern) {
  await lifegate.open(pattern);
  await lifegate.press("Field");
}

const choose = ({ page }, name) => page.getByRole("radio", { name }).check();
const regionCount = ({ page }) => page.getByText(/\d+ open region/);

async function downloaded(lifegate, button) {
  return String(await lifegate.download(() => lifegate.press(button)));
}

async function exportedRows(lifegate) {
  const lines = (await downloaded(lifegate, "Download CSV")).trimEnd().split("\n");
  return lines.map((line) => line.split(",").map(Number));
}

const expectMap = (lifegate, board) =>
  expect(async () => expect((await lifegate.board()).save("maze")).toBe(board.save("maze"))).toPass(
    { timeout: 15_000 },
  );

async function wholeJob({ lifegate, page }) {
  await openPanel(lifegate);
  await lifegate.type("Seed", 12);
  await lifegate.press("New cave");
  const cave = Board.cave(63, 41, { seed: 12 });
  await expectMap(lifegate, cave);
  await expect(regionCount(lifegate)).toHaveText("2 open regions");

  await lifegate.press("Keep largest region");
  await expect(regionCount(lifegate)).toHaveText("1 open region");
  cave.keepLargestRegion();

  await lifegate.drawn();
  const rooms = places(cave).filter((at) => cave.get(...at) === Cell.Empty);
  for (const room of [rooms[100], rooms[700], rooms.at(-100)]) {
    await lifegate.click(...room);
    cave.set(...room, Cell.Gate);
  }
  await expectMap(lifegate, cave);

  const plain = (options) => asDistances(new PlainField(cave, options).values(gatesOf(cave)));
  const rows = await exportedRows(lifegate);
  expect(rows.map((row) => row.length)).toEqual(Array(41).fill(63));
  expect(rows.flat()).toEqual(plain({ moves: "four" }));
  expect(rows.flat()).not.toContain(INF);

  await choose(lifegate, "Octile");
  await lifegate.press("Copy as array");
  await expect(page.getByText("Copied.")).toBeVisible();
  const copied = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  expect(copied.flat()).toEqual(plain({ moves: "octile" }));
}

test("from a new cave to its exported distances", wholeJob);

test.describe("on a phone", () => {
  test.use(PHONE);
  test("from a new cave to its exported distances", wholeJob);
});

test("the seed on show is the seed of the map, and asking again rolls another", async ({
  lifegate,
}) => {
  const seed = async () => Number(await lifegate.field("Seed").inputValue());
  await openPanel(lifegate, "bo$2bo$3o!");
  await lifegate.type("Columns", 21);
  await lifegate.type("Rows", 11);
  await lifegate.type("Seed", 2 ** 32);
  await lifegate.press("New maze");
  await expectMap(lifegate, Board.maze(21, 11, { seed: 2 ** 32 }));

  await lifegate.press("New maze");
  await expect.poll(seed).not.toBe(2 ** 32);
  await expectMap(lifegate, Board.maze(21, 11, { seed: await seed() }));

  await lifegate.type("Rock, %", 40);
  await lifegate.page.getByRole("combobox", { name: "Cave rule" }).selectOption("B678/S345678");
  await lifegate.press("New cave");
  const cave = Board.cave(21, 11, { seed: await seed(), density: 0.4, rule: "B678/S345678" });
  await expectMap(lifegate, cave);

  await lifegate.type("Columns", 1e9);
  await lifegate.press("New cave");
  await expect(lifegate.page.locator("input:out-of-range")).toHaveAttribute("max", "8192");
  await expectMap(lifegate, cave);
});

test("regions are connected, live cells turn to walls, and both can be undone", async ({
  lifegate,
}) => {
  await openPanel(lifegate, "#####\n#.#.#\n#####");
  await expect(regionCount(lifegate)).toHaveText("2 open regions");
  await lifegate.press("Connect regions");
  await lifegate.expectCells(["#...#"], 0, 1);
  await lifegate.click(1, 1);
  await lifegate.press("Turn live cells to walls");
  await lifegate.expectCells(["##..#"], 0, 1);
  await lifegate.press("Undo", "Undo", "Undo");
  await expect(regionCount(lifegate)).toHaveText("2 open regions");
});

test("Keep largest region says which gates it walls in", async ({ lifegate }) => {
  await openPanel(lifegate, "#######\n#G#...#\n#######");
  await lifegate.press("Keep largest region");
  await expect(lifegate.notice).toContainText("walled in 1 gate");
  await lifegate.press("Bring back");
  await lifegate.expectCells(["#G#...#"], 0, 1);
});

test("regions go by the chosen moves, which follow a hexagonal rule", async ({
  lifegate,
  page,
}) => {
  await openPanel(lifegate, "..##\n##.#\n.###");
  await expect(regionCount(lifegate)).toHaveText("3 open regions");
  await page.getByRole("radio", { name: "Eight" }).check();
  await page.getByRole("checkbox", { name: "Cut corners" }).check();
  await expect(regionCount(lifegate)).toHaveText("2 open regions");
  await lifegate.press("Keep largest region");
  await lifegate.expectCells(["..##", "##.#", "####"]);

  await page.getByRole("radio", { name: "Four" }).check();
  await expect(regionCount(lifegate)).toHaveText("2 open regions");
  await lifegate.app((app) => app.apply({ type: "rule", rule: "B2/S34H" }));
  await expect(page.getByRole("radio", { name: "Six" })).toBeChecked();
  await expect(regionCount(lifegate)).toHaveText("1 open region");
});

test("moves, corners, the limit and the weight brush change the distances", async ({
  lifegate,
  page,
}) => {
  await openPanel(lifegate, "G#..\n....");
  const expectRows = async (...rows) => expect(await exportedRows(lifegate)).toEqual(rows);
  await expectRows([0, -1, 4, 5], [1, 2, 3, 4]);
  await choose(lifegate, "Eight");
  await expectRows([0, -1, 4, 4], [1, 2, 3, 4]);
  await lifegate.field("Cut corners").check();
  await expectRows([0, -1, 2, 3], [1, 1, 2, 3]);

  await lifegate.press("Weight");
  await lifegate.type("Cost to cross", 7);
  await lifegate.click(1, 1);
  await expectRows([0, -1, 8, 9], [1, 7, 8, 9]);
  await lifegate.type("Limit", 8);
  await expectRows([0, -1, 8, INF], [1, 7, 8, INF]);

  await lifegate.type("Limit", -1);
  await lifegate.keys("Enter");
  await expect(page.getByRole("alert")).toContainText("limit must be");
  await expectRows([0, -1, 8, INF], [1, 7, 8, INF]);
  await lifegate.type("Limit", "");
  await expectRows([0, -1, 8, 9], [1, 7, 8, 9]);
});

test("the route from the pointer is drawn, with its length", async ({ lifegate, page }) => {
  await openPanel(lifegate, "G#...\n.#...\n.....");
  await choose(lifegate, "None");
  const floor = await lifegate.colourAt(1, 2);
  await page.mouse.move(...(await lifegate.pointOf(2, 0)));
  await expect(page.getByText("distance 6 · route of 6 steps")).toBeVisible();
  expect(await lifegate.colourAt(1, 2)).not.toEqual(floor);

  await lifegate.field("Route from the pointer to its gate").uncheck();
  await page.mouse.move(...(await lifegate.pointOf(2, 0)));
  expect(await lifegate.colourAt(1, 2)).toEqual(floor);
});

test("each of seven gates has a region of its own colour", async ({ lifegate }) => {
  await openPanel(lifegate, `${"G.#".repeat(7)}\n${"#".repeat(21)}`);
  await choose(lifegate, "Regions");
  await choose(lifegate, "None");
  const colours = new Set();
  for (let x = 1; x < 21; x += 3) colours.add(String(await lifegate.colourAt(x, 0)));
  expect(colours.size).toBe(7);

  await choose(lifegate, "Plain");
  expect(await lifegate.colourAt(1, 0)).toEqual(COLOURS.board);
  await choose(lifegate, "Arrows");
  expect(await lifegate.colourAt(1, 0)).not.toEqual(COLOURS.board);
});

test("the wavefront is scrubbed and played", async ({ lifegate, page }) => {
  await openPanel(lifegate, "G........\n#########");
  await choose(lifegate, "None");
  const [wavefront, far] = [
    page.getByRole("slider", { name: "Wavefront" }),
    await lifegate.colourAt(8, 0),
  ];
  await wavefront.fill("3");
  expect(await lifegate.colourAt(3, 0)).not.toEqual(COLOURS.board);
  expect(await lifegate.colourAt(4, 0)).toEqual(COLOURS.board);

  await lifegate.press("Spread");
  await expect(wavefront).toHaveValue("8");
  await expect(lifegate.button("Spread")).toBeVisible();
  expect(await lifegate.colourAt(8, 0)).toEqual(far);

  await lifegate.press("New maze");
  await expect(lifegate.button("Spread")).toBeDisabled();
});

test("a Moving AI map goes in and out, and asks before it leaves out gates", async ({
  lifegate,
  page,
}) => {
  const map = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
  await openPanel(lifegate);
  await lifegate.openFile("arena.map", map.replace("@", "T").replaceAll("\n", "\r\n"));
  await lifegate.expectCells([".#.", "..."]);
  expect(await downloaded(lifegate, "Moving AI map")).toBe(map);

  await lifegate.press("Gate");
  await lifegate.drawn();
  await lifegate.click(0, 0);
  await lifegate.press("Moving AI map");
  await expect(page.getByRole("alert")).toContainText("gate");
  expect(await downloaded(lifegate, "Save anyway")).toBe(map);
});

test("a Tiled map asks for its walls layer, and comes back with gates", async ({ lifegate }) => {
  const layers = [
    { type: "tilelayer", name: "Ground", data: [1, 1, 1, 1, 1, 1] },
    { type: "tilelayer", name: "Rock & trees", data: [0, 9, 0, 0, 0, 0] },
  ];
  await openPanel(lifegate);
  await lifegate.openFile("level.tmj", JSON.stringify({ width: 3, height: 2, layers }));
  await lifegate.press("Rock & trees");
  await lifegate.expectCells([".#.", "..."]);
  await lifegate.press("Gate");
  await lifegate.drawn();
  await lifegate.click(2, 0);

  const saved = await downloaded(lifegate, "Tiled map");
  await lifegate.press("Clear");
  await lifegate.openFile("level.tmj", saved);
  await lifegate.expectCells([".#G", "..."]);
  expect((await exportedRows(lifegate)).flat()).toEqual([4, -1, 0, 3, 2, 1]);
});
