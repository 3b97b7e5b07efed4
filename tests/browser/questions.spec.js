// An error that an option would settle is a question with buttons, and the board waits for it.
import { Board, EMPTY, GLIDER, expect, ruleFile, test } from "./page.js";

const TILESET = `<tileset name="props" tilewidth="16" tileheight="16" objectalignment="topleft"/>`;
const MAP = `<map width="3" height="3" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="art/props.tsx"/>
  <objectgroup name="Walls"><object gid="1" x="16" y="16" width="16" height="16"/></objectgroup>
</map>`;

const fenced = (...patterns) => patterns.map((text) => `\`\`\`\n${text}\n\`\`\``).join("\nor\n");

test.beforeEach(({ lifegate }) => lifegate.open(EMPTY));

test("a doubtful or cut-off file asks, in words without options", async ({ lifegate }) => {
  for (const [text, answer, rows] of [
    ["[[1,1,inf],[1,5,1]]", "Read as costs", ["..#", "..."]],
    ["0,0,0,0\n7,-1,-1,7", "Read as tiles", ["####", "#..#"]],
    ["x = 3, y = 3\nbo$2bo", "Open what there is", [".o.", "..o"]],
    [fenced(`x = 3, y = 3\n${GLIDER}`, "x = 3, y = 1\n3o!"), "Pattern 2", ["ooo"]],
  ]) {
    const before = await lifegate.json();
    await lifegate.openFile("theirs.txt", text);
    await expect(lifegate.button(answer)).toBeVisible();
    await expect(lifegate.notice).not.toContainText(/pass |: true/i);
    expect(await lifegate.json()).toBe(before);
    await lifegate.press(answer);
    await lifegate.expectCells(rows);
  }
});

test("of two pasted patterns, the chosen one floats", async ({ lifegate }) => {
  await lifegate.paste(fenced(`x = 3, y = 3\n${GLIDER}`, "x = 3, y = 1\n3o!"));
  await lifegate.press("Pattern 2", "Place");
  await lifegate.expectCount("Population", 3);
  expect((await lifegate.board()).width).toBe(16);
});

test("a map takes its tileset from the same drop, or asks for it", async ({ lifegate }) => {
  await lifegate.drop({ "yard.tmx": MAP });
  await expect(lifegate.notice).toContainText("needs art/props.tsx");
  await lifegate.drop({ "props.tsx": TILESET });
  await lifegate.expectCells(["...", ".#.", "..."]);

  await lifegate.open(EMPTY);
  await lifegate.drop({ "props.png": "red", "props.tsx": TILESET, "yard.tmx": MAP });
  await lifegate.expectCells(["...", ".#.", "..."]);
});

test("a save reopens with its rule, or asks first", async ({ lifegate, page }) => {
  const menu = page.getByRole("combobox", { name: "Format" });
  await lifegate.open(`x = 2, y = 1, rule = Fade\n2A!\n${ruleFile("Fade", 2)}`);
  await lifegate.press("Files");
  await menu.selectOption("macrocell");
  const reopened = Board.parse(String(await lifegate.download(() => lifegate.press("Download"))));
  reopened.tick();
  expect([...reopened.states()]).toEqual([0, 0, 2, 1, 0, 2]);
  await menu.selectOption("life106");
  await lifegate.press("Download");
  await expect(lifegate.button("Save anyway")).toBeVisible();

  await lifegate.open(`x = 3, y = 3, rule = B36/S23\n${GLIDER}`);
  await lifegate.press("Files");
  await menu.selectOption("cells");
  await lifegate.press("Copy text");
  await expect(page.getByRole("alert")).toContainText("rule");
  await lifegate.press("Save anyway");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("OOO");
});
