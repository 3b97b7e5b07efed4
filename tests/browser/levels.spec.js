// Levels from Tiled and LDtk: saying what their tiles are, and working on them afterwards.
import { EMPTY, expect, test } from "./page.js";

const WIDTH = 20;
/** Ground alone, with a tile of its own in each of its 100 cells. */
const groundMap = (tileset) => `<map width="${WIDTH}" height="5" tilewidth="8" tileheight="8">
  ${tileset}
  <layer name="Ground"><data encoding="csv">${Array.from({ length: 100 }, (_, i) => i + 1)}</data></layer>
</map>`;
const SHEET = `<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="art/sheet.png"/></tileset>`;

const intGrid = (__identifier, intGridCsv) => ({
  ...{ __identifier, __type: "IntGrid", __cWid: 3, __cHei: 1 },
  intGridCsv,
});
const PROJECT = JSON.stringify({
  defs: { layers: [] },
  levels: [
    {
      identifier: "Yard",
      layerInstances: [intGrid("Solid", [1, 0, 2]), intGrid("Mud", [0, 1, 0])],
    },
    { identifier: "Cellar", layerInstances: [intGrid("Solid", [0, 2, 1])] },
  ],
});

const choose = (page, name, label) => page.getByRole("combobox", { name }).selectOption({ label });

test.beforeEach(({ lifegate }) => lifegate.open(EMPTY));

test("a ground layer's tiles are picked on the map, and edits outlive the legend", async ({
  lifegate,
  page,
}) => {
  const map = page.locator("canvas.tints");
  const clickTile = async (x, y) => {
    const side = (await map.boundingBox()).width / WIDTH;
    await map.click({ position: { x: (x + 0.5) * side, y: (y + 0.5) * side } });
  };
  const firstPixel = () =>
    page
      .locator("canvas.tiles")
      .evaluate((it) => [...it.getContext("2d").getImageData(1, 1, 1, 1).data]);

  await lifegate.drop({ "sheet.png": "rgb(10 200 30)", "yard.tmx": groundMap(SHEET) });
  await expect.poll(firstPixel).toEqual([10, 200, 30, 255]);
  await clickTile(1, 0);
  await clickTile(19, 4);
  await lifegate.press("Open it");
  await lifegate.expectCells([".#.."]);
  await lifegate.expectCells([".#"], 18, 4);

  await lifegate.press("Gate");
  await lifegate.click(0, 2);
  await expect(page.getByRole("img", { name: /Legend: distance/ })).toBeVisible();
  await lifegate.press("Weight");
  await lifegate.click(3, 3);
  await lifegate.press("3: Floor", "Open it again");
  await lifegate.expectCells([".##.", "....", "G..."]);
  expect((await lifegate.board()).weight(3, 3)).toBe(5);

  await lifegate.press("Undo");
  await expect(lifegate.button("3: Floor")).toBeVisible();
  await lifegate.press("Redo");
  await lifegate.saved();
  await lifegate.reload();
  await lifegate.press("Files");
  await expect(lifegate.button("3: Wall")).toBeVisible();
  await expect.poll(firstPixel).toEqual([10, 200, 30, 255]);
  await lifegate.press("Set all", "Open it again");
  await lifegate.expectCells(["####", "####", "G###"]);
});

test("another layer or level starts from its own meanings and field", async ({
  lifegate,
  page,
}) => {
  const moves = () => lifegate.app(({ fillOptions }) => fillOptions.moves ?? "four");
  await lifegate.openFile("world.ldtk", PROJECT);
  await lifegate.press("Yard", "Solid", "Say what each value is…");
  await choose(page, "Meaning of 1", "Gate");
  await lifegate.press("Open it again");
  await lifegate.expectCells(["G.#"]);

  await lifegate.app((app) => app.setFill({ moves: "eight" }));
  await page.getByRole("checkbox", { name: "Mud" }).check();
  await page.getByRole("checkbox", { name: "Solid" }).uncheck();
  await expect(lifegate.field("Meaning of 2")).toBeHidden();
  await lifegate.press("Open it again");
  await lifegate.expectCells([".#."]);
  expect(await moves()).toBe("four");

  await lifegate.app((app) => app.setFill({ moves: "eight" }));
  await choose(page, "Level", "Cellar");
  await lifegate.field("Meaning of 2").waitFor();
  await lifegate.press("Open it again");
  await lifegate.expectCells([".##"]);
  expect(await moves()).toBe("four");
});

test("every layer is listed, in whatever group", async ({ lifegate, page }) => {
  await lifegate.openFile(
    "town.tmx",
    `<map width="2" height="1" tilewidth="8" tileheight="8">
      <group name="Low"><layer name="Ground"><data encoding="csv">1,1</data></layer></group>
      <objectgroup name="Spawns"><object x="4" y="4"><point/></object></objectgroup>
      <group name="High"><layer name="Roofs"><data encoding="csv">2,0</data></layer>
        <objectgroup name="Rocks"><object x="8" width="8" height="8"/></objectgroup></group>
    </map>`,
  );
  await lifegate.press("Several…");
  await expect(page.getByRole("group", { name: "Layers" }).locator("label")).toHaveText([
    /Ground/,
    /Spawns/,
    /Roofs/,
    /Rocks/,
  ]);
});
