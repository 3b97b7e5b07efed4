// Links and autosaves: nothing is ever lost.
import { readFileSync } from "node:fs";
import { Board, EMPTY, GLIDER, Playground, expect, test } from "./page.js";

const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8");

async function shareLink(lifegate) {
  await lifegate.press("Share");
  return lifegate.page.getByRole("textbox", { name: "Link" }).inputValue();
}

async function drawOwn(lifegate) {
  await lifegate.open(EMPTY);
  await lifegate.drag([0, 0], [6, 0]);
  await lifegate.saved();
}

test("a short link carries the board, its field and the view", async ({ lifegate }) => {
  await lifegate.openScene();
  await lifegate.press("Step", "Zoom in");
  await lifegate.field("Speed").selectOption("30/s");
  const state = async () => [await lifegate.json(), await lifegate.app(({ linkView }) => linkView)];
  const link = await shareLink(lifegate);
  const sent = await state();
  expect(link.length).toBeLessThan(800);
  await lifegate.press("Clear");
  await lifegate.visit(link);
  expect(await state()).toEqual(sent);
});

test("a board too large for a link is offered as a file", async ({ lifegate, page }) => {
  await lifegate.open("x = 0, y = 0, rule = B3/S23:P400,400\n!");
  await lifegate.press("Random fill", "Share");
  await expect(page.getByText("too large for a link")).toBeVisible();
  const file = await lifegate.download(() => lifegate.press("Download the file"));
  expect(String(file)).toBe(await lifegate.json());
});

test("a cut-off link says so, and shows the visitor's own board", async ({ lifegate, page }) => {
  await drawOwn(lifegate);
  await lifegate.visit(`./${frozen("link-v1.txt").slice(0, 60)}`);
  await expect(page.getByRole("alert")).toContainText("cut off");
  await lifegate.expectCount("Population", 7);
});

test("changing a linked board drops the fragment and keeps both boards", async ({
  lifegate,
  page,
}) => {
  await drawOwn(lifegate);
  await lifegate.open(GLIDER);
  expect(page.url()).toContain("#pattern=");
  await lifegate.click(5, 5);
  await lifegate.saved();
  expect(page.url()).not.toContain("#");
  await lifegate.reload();
  await lifegate.expectCount("Population", 6);
  await lifegate.press("Files");
  await page.getByRole("button", { name: /7 cells/ }).click();
  await lifegate.expectCells(["ooooooo."]);
});

test("undoing the opening of a saved board leaves that board's record alone", async ({
  lifegate,
  page,
}) => {
  await drawOwn(lifegate);
  await lifegate.openFile("glider.rle", GLIDER);
  await lifegate.press("Files");
  await page.getByRole("button", { name: /7 cells/ }).click();
  await lifegate.expectCount("Population", 7);
  await lifegate.press("Undo");
  await lifegate.expectCount("Population", 5);
  await lifegate.click(8, 8);
  await lifegate.saved();
  await expect(page.locator("lifegate-recent li")).toHaveText([/6 cells/, /7 cells/]);
});

test("the browser's Back button leads from a link to the visitor's board", async ({
  lifegate,
  page,
}) => {
  await drawOwn(lifegate);
  await page.goto(`./#pattern=${GLIDER}`);
  await lifegate.expectCount("Population", 5);
  await page.goBack();
  await lifegate.expectCount("Population", 7);
});

test("a reload keeps a change that IndexedDB has not finished writing", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(EMPTY);
  await page.evaluate(() => (IDBObjectStore.prototype.get = () => ({})));
  await lifegate.click(3, 3);
  await lifegate.expectCount("Population", 1);
  await lifegate.drawn();
  await lifegate.reload();
  await lifegate.expectCount("Population", 1);
});

test("a closed tab's board comes back, and Reset still works", async ({ lifegate, context }) => {
  await drawOwn(lifegate);
  await lifegate.press("Step", "Step");
  await lifegate.saved();
  await lifegate.page.close();
  const later = new Playground(await context.newPage());
  await later.open();
  await later.expectCount("Generation", 2);
  await later.press("Reset");
  await later.expectCells(["ooooooo."]);
});

test("two tabs on one board each keep their own changes", async ({ lifegate, context }) => {
  await drawOwn(lifegate);
  const other = new Playground(await context.newPage());
  await other.open();
  await other.drag([0, 5], [1, 5]);
  await other.saved();
  await lifegate.click(9, 9);
  await lifegate.saved();
  for (const tab of [lifegate, other]) await tab.reload();
  await lifegate.expectCount("Population", 8);
  await other.expectCount("Population", 9);
});

test("a second tab's changes leave the first tab's board alone", async ({ lifegate, context }) => {
  await drawOwn(lifegate);
  const other = new Playground(await context.newPage());
  await other.open();
  await other.drag([0, 5], [1, 5]);
  await other.saved();
  await lifegate.reload();
  await lifegate.expectCount("Population", 7);
});

test("a board that one tab alone has open keeps one record", async ({ lifegate, page }) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await drawOwn(lifegate);
  await lifegate.reload();
  await lifegate.click(9, 9);
  await lifegate.press("Files");
  await expect(page.locator("lifegate-recent li")).toHaveText([/8 cells/]);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});

test("a double click on the bin can be undone, at once or on a later visit", async ({
  lifegate,
  page,
}) => {
  const rows = page.locator("lifegate-recent li").filter({ visible: true });
  await drawOwn(lifegate);
  await lifegate.openFile("glider.rle", GLIDER);
  await lifegate.press("Files");
  await expect(rows).toHaveCount(2);
  const bin = page.getByRole("button", { name: /^Delete / });
  await bin.first().dblclick({ delay: 80 });
  await expect(rows).toHaveText([/Deleted.*5 cells/s, /^\s*Untitled.*7 cells/s]);
  await page.getByRole("button", { name: /^Undo deleting/ }).click();
  await expect(bin).toHaveCount(2);

  await bin.last().click();
  await expect(bin).toHaveCount(1);
  await lifegate.reload();
  await lifegate.press("Files");
  await expect(rows).toHaveText([/5 cells/]);
  await page.getByText("Bin (1)").click();
  await lifegate.press("Restore Untitled");
  await page.getByRole("button", { name: /7 cells/ }).click();
  await lifegate.expectCells(["ooooooo."]);
});

test("a deleted board returns only if it is changed", async ({ lifegate, page }) => {
  const bin = lifegate.button("Delete Untitled");
  await page.clock.install();
  await drawOwn(lifegate);
  await lifegate.press("Files", "Delete Untitled", "Zoom in");
  await page.clock.runFor(2000);
  await lifegate.drawn();
  await lifegate.press("Close panel", "Files");
  await page.getByText("Bin (1)").click();
  await lifegate.press("Empty the bin", "Delete for good");
  await expect(page.locator("lifegate-recent li")).toHaveCount(0);
  await lifegate.click(8, 6);
  await expect(bin).toHaveCount(1);
});

test("a reload keeps strokes that a slow snapshot does not hold yet", async ({
  lifegate,
  page,
}) => {
  const dialogs = [];
  page.on("dialog", (dialog) => (dialogs.push(dialog.type()), dialog.accept()));
  const holdSnapshots = () => lifegate.app(({ board }) => void (board.snapshotSoon = () => {}));
  await drawOwn(lifegate);
  await holdSnapshots();
  await lifegate.click(0, 0);
  await lifegate.press("Wall");
  await lifegate.drag([0, 1], [2, 1], [3, 1]);
  await lifegate.press("Brush", "Line");
  await lifegate.drag([0, 2], [2, 2]);
  await lifegate.expectCells([".oooooo", "####...", "###...."]);
  // The engine is busy, and never answers this one.
  await lifegate.app(({ board }) => void (board.ask = () => new Promise(() => {})));
  await lifegate.drag([0, 3], [1, 3]);
  await lifegate.reload();
  await lifegate.expectCells([".oooooo", "####...", "###....", "##....."]);
  expect(dialogs).toEqual([]);

  // What cannot be made again is asked about.
  await lifegate.saved();
  await holdSnapshots();
  await lifegate.press("Undo");
  await lifegate.drawn();
  await lifegate.reload();
  expect(dialogs).toEqual(["beforeunload"]);
});

test("a 5000² soup keeps its last stroke through a quick reload @soak", async ({ lifegate }) => {
  const population = () =>
    lifegate.app(async ({ board }) => (await board.ask("status")).population);
  await lifegate.open("x = 0, y = 0, rule = B3/S23:T5000,5000\n!");
  await lifegate.press("Random fill", "Erase");
  await lifegate.saved();
  const before = await population();
  const { x, y, width, height } = await lifegate.canvas.boundingBox();
  const { mouse } = lifegate.page;
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  await mouse.move(x + width / 2 + 50, y + height / 2);
  await mouse.up();
  const after = await population();
  expect(after).toBeLessThan(before);
  await lifegate.reload();
  expect(await population()).toBe(after);
});

test("a crashed engine restarts with the board", async ({ lifegate, page }) => {
  await drawOwn(lifegate);
  await expect.poll(() => page.workers()).toHaveLength(1);
  await lifegate.drawn();
  const sabotage = () => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  };
  await Promise.all(page.workers().map((worker) => worker.evaluate(sabotage)));
  await lifegate.press("Step");
  await expect(page.getByRole("alert")).toContainText("restarted");
  await lifegate.expectCells(["ooooooo."]);
  await lifegate.press("Step");
  await lifegate.expectCount("Generation", 1);
});

const STORAGE_FAULTS = {
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  forbidden: () => {
    const get = () => {
      throw new DOMException("Forbidden", "SecurityError");
    };
    for (const name of ["indexedDB", "sessionStorage", "localStorage"])
      Object.defineProperty(window, name, { get });
  },
};

for (const [state, fault] of Object.entries(STORAGE_FAULTS)) {
  test(`storage that is ${state} stays on show`, async ({ lifegate, page }) => {
    await page.addInitScript(fault);
    await lifegate.open(EMPTY);
    await lifegate.click(3, 8);
    await expect(page.getByRole("alert")).toContainText("Autosave is off");
    await lifegate.press("Clear");
    await expect(lifegate.notice).toHaveText([/Autosave is off/, /Cleared/]);
    await lifegate.click(3, 8);
    await expect(lifegate.notice).toHaveCount(1);
    await lifegate.press("Dismiss");
    await lifegate.click(5, 8);
    await lifegate.expectCount("Population", 2);
    await lifegate.press("Files");
    await expect(page.getByText("Recent boards")).toBeVisible();
    await expect(lifegate.notice).toHaveCount(0);
    await lifegate.press("Autosave is off");
    await expect(lifegate.button("Save a file")).toBeVisible();
  });
}

/** Leaves records in the browser as an earlier release did. */
async function store(page, records, left = {}) {
  await page.goto("./icon.svg");
  await page.evaluate(
    async ([records, left]) => {
      Object.assign(localStorage, left);
      const opening = indexedDB.open("lifegate", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("boards");
        for (const [key, record] of Object.entries(records)) store.put(record, key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
    },
    [records, left],
  );
}

test("a version 1 autosave opens whole", async ({ lifegate, page }) => {
  const records = JSON.parse(frozen("autosave-v1.json"));
  await store(page, records);
  await lifegate.open();
  await lifegate.expectCells(["G.....", "...o..", "...o..", "...o..", ".....#"]);
  const board = await lifegate.board();
  expect(board).toMatchObject({ name: "Frozen", rule: "B36/S23", edges: "wrap", generation: 1 });
  expect([board.weight(1, 0), board.distances()[7]]).toEqual([7, Math.SQRT2]);
  expect(await lifegate.app(({ linkView }) => linkView)).toEqual(records["about:1-2-3"].view);
  await lifegate.press("Reset");
  await lifegate.expectCells(["..ooo."], 0, 2);
});

// The sample has every command that is stored, in each of the three places that hold them. `opened`
// is the board that the release made of each.
test("version 1's last edits are all made again", async ({ lifegate, page }) => {
  const { indexedDB, localStorage, opened } = JSON.parse(frozen("last-edits-v1.json"));
  await store(page, indexedDB, localStorage);
  for (const [id, json] of Object.entries(opened)) {
    await page.goto("./icon.svg");
    await page.evaluate((id) => sessionStorage.setItem("lifegate-board", id), id);
    await page.goto("./");
    await lifegate.drawn();
    await expect.poll(() => lifegate.json(), id).toBe(Board.parse(json).save("json"));
  }
});

test("a rule file stored by version 1 runs a pattern that names it", async ({ lifegate, page }) => {
  await store(page, JSON.parse(frozen("stored-rule-v1.json")));
  await lifegate.open("x = 2, y = 1, rule = Ember\nAB!");
  await lifegate.press("Step");
  await expect.poll(async () => [...(await lifegate.board()).states()]).toEqual([0, 0, 2, 1, 0, 2]);
});
