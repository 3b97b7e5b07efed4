// Opening levels, grids, pictures and links, and what a save says it leaves out.
import { readFile } from "node:fs/promises";
import { encodeLink } from "lifegate";
import { Board, EMPTY, expect, test } from "./page.js";

const level = (identifier, values) => ({
  identifier,
  layerInstances: [
    { __identifier: "Solid", __type: "IntGrid", __cWid: 3, __cHei: 1, intGridCsv: values },
  ],
});
const PROJECT = JSON.stringify({
  defs: { layers: [{ identifier: "Solid", intGridValues: [{ value: 2, identifier: "mud" }] }] },
  levels: [level("Yard", [1, 0, 0]), level("Cellar", [0, 2, 1])],
});
const MAP = `<map width="3" height="1" tilewidth="8" tileheight="8">
  <layer name="Ground"><data encoding="csv">1,1,1</data></layer>
  <layer name="Trees"><data encoding="csv">4,0,0</data></layer>
  <objectgroup name="Rocks"><object x="16" width="8" height="8"/></objectgroup>
</map>`;

const choose = ({ page }, name, option) =>
  page.getByRole("combobox", { name }).selectOption({ label: option });

test.beforeEach(({ lifegate }) => lifegate.open(EMPTY));

test("a project asks for its level, and each value can be given a meaning", async ({
  lifegate,
}) => {
  await lifegate.openFile("world.ldtk", PROJECT);
  await lifegate.press("Cellar");
  await lifegate.expectCells([".##"]);
  await lifegate.press("Say what each value is…");
  await choose(lifegate, "Meaning of 1", "Gate");
  await choose(lifegate, "Meaning of 2 mud", "Weight");
  await lifegate.type("Weight of 2 mud", 12);
  await lifegate.press("Open it again");
  await lifegate.expectCells(["..G"]);
  expect((await lifegate.board()).weight(1, 0)).toBe(12);

  await choose(lifegate, "Level", "Yard");
  await expect(lifegate.field("Meaning of 2 mud")).toBeHidden();
  await lifegate.press("Open it again");
  await lifegate.expectCells(["#.."]);
});

test("several layers can hold the walls, and the board takes its file's name", async ({
  lifegate,
  page,
}) => {
  await lifegate.openFile("old yard.tmx", MAP);
  await lifegate.press("Several…");
  await expect(lifegate.button("Open it")).toBeDisabled();
  await page.getByRole("checkbox", { name: "Trees" }).check();
  await page.getByRole("checkbox", { name: "Rocks" }).check();
  await lifegate.press("Open it");
  await lifegate.expectCells(["#.#"]);
  await expect(page).toHaveTitle("old yard · Lifegate");
});

test("a matrix offers its other readings, even one that cannot open as it is", async ({
  lifegate,
  page,
}) => {
  await lifegate.paste("[[1,0,1],[1,5,1]]");
  await lifegate.press("Read as costs");
  await lifegate.expectCells([".#.", "..."]);
  await lifegate.press("Read as walls");
  await lifegate.expectCells(["#.#", "###"]);

  await lifegate.openFile("grid.csv", "0,-2\n-1,1");
  await expect(page.getByRole("alert")).toContainText('"-2"');
  await lifegate.press("Read as cells");
  await lifegate.expectCells([".G", "#o"]);
});

test("a map in characters of its own opens once they are explained", async ({ lifegate }) => {
  await lifegate.openFile("wood.txt", "T~,\n,,T\nT,,");
  await lifegate.press("Say what each value is…");
  await choose(lifegate, "Meaning of T", "Wall");
  await lifegate.press("Open it");
  await lifegate.expectCells(["#..", "..#", "#.."]);
});

test("a picture opens as walls or live cells", async ({ lifegate, page }) => {
  const bytes = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(12, 8);
    canvas.getContext("2d").fillRect(4, 0, 8, 4);
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  });
  const chooser = page.waitForEvent("filechooser");
  await lifegate.keys("Control+o");
  await (
    await chooser
  ).setFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from(bytes) });
  await expect(page.getByText("at 4×4 pixels to a cell")).toBeVisible();
  await lifegate.expectCells([".##", "..."]);
  await lifegate.press("Read as live cells");
  await lifegate.expectCells([".oo", "..."]);
  await lifegate.press("Swap dark and light");
  await lifegate.expectCells(["o..", "ooo"]);
});

test("a pasted link opens its board", async ({ lifegate, page }) => {
  const fragment = await encodeLink(Board.parse("#G#\n...").save("json"));
  await lifegate.paste(`https://example.org/lifegate/#${fragment}\n`);
  await lifegate.expectCells(["#G#", "..."]);
  await lifegate.paste("https://example.org/glider.rle");
  await expect(page.getByRole("alert")).toContainText("holds no board");
});

test("each format says what it leaves out, and asks before it does", async ({ lifegate, page }) => {
  await lifegate.open("x = 3, y = 1, rule = B36/S23:T8,6\n3o!");
  await lifegate.press("Files");
  await choose(lifegate, "Format", "CSV");
  await expect(page.getByText("Leaves out the rule B36/S23 and the wrapping edges.")).toBeVisible();
  await choose(lifegate, "Format", "RLE");
  await expect(page.getByText("Leaves out")).toBeHidden();
  await choose(lifegate, "Format", "ASCII maze");
  await lifegate.press("Download");
  await expect(page.getByRole("alert")).toContainText(
    /as "maze" would lose .*live cells.* as "rle" or "json" instead/,
  );
});

test("a map is saved with its tileset, or as its walls alone", async ({ lifegate, page }) => {
  await lifegate.open("#G.\n..#");
  await lifegate.press("Files");
  await choose(lifegate, "Format", "Moving AI map");
  const walls = await lifegate.download(() => lifegate.press("Download", "Save anyway"));
  expect(String(walls)).toContain("@..\n..@");

  const files = [];
  page.on("download", (file) => files.push(file));
  await choose(lifegate, "Format", "Tiled map");
  await lifegate.press("Download");
  await expect
    .poll(() => files.map((file) => file.suggestedFilename()))
    .toEqual(["lifegate.tmj", "lifegate-tiles.png"]);
  expect(String(await readFile(await files[1].path())).slice(1, 4)).toBe("PNG");
});
