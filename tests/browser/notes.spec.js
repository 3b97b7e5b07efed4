import { readFileSync } from "node:fs";
import { decodeLink } from "../../dist/lifegate.js";
import { Board, EMPTY, GLIDER, PHONE, expect, test } from "./page.js";

const SCRIPTED = `#N Two gliders
#C They meet in the middle.
#C [[ ZOOM 16 X 1 GPS 60 STEP 2 STARS ANGLE 5 ]]
#C [[ LABEL 1 -3 16 "first" COLOR LABEL Gold LABELT 0 30 0 LABEL 17 6 16 "second\\nglider" ]]
#C [[ T 20 X -4 Y 6 ZOOM 8 "Closer" PAUSE 0.1 T 40 ZOOM 24 "<b>Done</b>" STOP 40 ]]
x = 20, y = 4
bo16bo$2bo14bo$3o14b3o!`;

/** The middle of each label on the canvas, in cells. */
async function labelPlaces(lifegate) {
  await lifegate.drawn();
  return lifegate.app(({ view }) => {
    const origin = view.camera.place(0, 0);
    const cell = (pixel, corner) => Math.round((pixel - corner) / origin.width - 0.5);
    const labels = view.placed.filter(({ note }) => note.kind === "label");
    return labels.map(({ note, textBox }) => [
      note.text,
      cell(textBox.x + textBox.width / 2, origin.x),
      cell(textBox.y + textBox.height / 2, origin.y),
    ]);
  });
}

/** The camera's centre, in cells, and its pixels a cell. */
const cameraOf = (lifegate) =>
  lifegate.app(({ view: { camera } }) => {
    const { x, y, width, height } = camera.visible;
    return [x + width / 2, y + height / 2, camera.cellSide].map((n) => Math.round(n * 100) / 100);
  });

const expectNotes = (lifegate, notes) =>
  expect.poll(async () => (await lifegate.board()).notes).toEqual(notes);

test("a scripted pattern's labels and waypoints fall where it says", async ({ lifegate, page }) => {
  await lifegate.open(SCRIPTED);
  await expect(lifegate.notice).toContainText("commands were ignored: STARS, ANGLE.");
  const title = page.getByRole("region", { name: "About this pattern" });
  await expect(title.locator("p")).toHaveText("Two gliders They meet in the middle.");
  expect(await cameraOf(lifegate)).toEqual([11, 2, 16]);
  expect(await labelPlaces(lifegate)).toEqual([
    ["first", 1, -3],
    ["second\nglider", 17, 6],
  ]);
  expect(await lifegate.colourAt(17, 6, -1.05)).toEqual([
    255,
    expect.closeTo(217, -1),
    expect.closeTo(15, -1),
  ]);
  await expect(page.getByRole("listitem").first()).toHaveText("Label at x 1, y -3: first");

  await lifegate.press("Next stop");
  await lifegate.expectCount("Generation", 20);
  await expect.poll(() => cameraOf(lifegate)).toEqual([6, 8, 8]);
  await expect(page.getByText("Closer", { exact: true })).toBeAttached();

  await lifegate.press("Play tour");
  await lifegate.expectCount("Generation", 40);
  await expect(lifegate.button("Play tour")).toBeVisible();
  expect(await cameraOf(lifegate)).toEqual([6, 8, 24]);
  await expect(page.getByText("<b>Done</b>", { exact: true })).toBeAttached();
  expect((await labelPlaces(lifegate)).map(([text]) => text)).toEqual(["first"]);
});

test("plain Play follows a script too, and the next board does not", async ({ lifegate }) => {
  await lifegate.open(SCRIPTED.replace("STARS", "THEME Fire"));
  await lifegate.press("Play");
  await lifegate.expectCount("Generation", 40);
  await expect(lifegate.button("Play")).toBeVisible();
  expect(await cameraOf(lifegate)).toEqual([6, 8, 24]);
  const settings = () =>
    lifegate.app(({ view, player }) => [view.look.palette, player.speed.rate, player.halt]);
  expect(await settings()).toEqual(["ember", 60, 40n]);
  await lifegate.openFile("glider.rle", GLIDER);
  await expect.poll(settings).toEqual(["default", 10, null]);
});

test("TRACKLOOP keeps a spaceship in the middle as it plays by itself", async ({ lifegate }) => {
  await lifegate.open(`#C [[ AUTOSTART GPS 20 ZOOM 20 TRACKLOOP 40 1/4 1/4 ]]\n${GLIDER}`);
  await expect.poll(() => lifegate.generation()).toBeGreaterThan(4);
  await lifegate.press("Pause");
  await lifegate.drawn();
  const middle = 1.5 + (await lifegate.generation()) / 4;
  expect(await cameraOf(lifegate)).toEqual([middle, middle, 20]);
});

test("the Note tool draws, moves, edits and deletes, each as one undo step", async ({
  lifegate,
  page,
}) => {
  await lifegate.open(EMPTY);
  await lifegate.press("Note");
  await lifegate.click(3, 2);
  await expect(lifegate.field("Text")).toBeFocused();
  await page.keyboard.type("a start");
  // Pressing elsewhere keeps the words, and a label that gets none is not kept.
  await lifegate.click(10, 10);
  await lifegate.keys("Escape");
  const label = { kind: "label", x: 3, y: 2, text: "a start" };
  await expectNotes(lifegate, [label]);

  await lifegate.press("Mark");
  await lifegate.drag([9, 6], [7, 4]);
  await lifegate.press("Arrow");
  await lifegate.drag([2, 9], [5, 7]);
  await lifegate.drag([5, 7], [6, 9]);
  await lifegate.drag([3, 2], [12, 1]);
  await lifegate.type("Text", "an end");
  await lifegate.keys("Enter");
  const mark = { kind: "mark", x: 7, y: 4, width: 3, height: 3 };
  const arrow = { kind: "arrow", x: 2, y: 9, toX: 6, toY: 9 };
  const edited = { ...label, x: 12, y: 1, text: "an end" };
  await expectNotes(lifegate, [edited, mark, arrow]);
  await lifegate.keys("Delete");
  await expectNotes(lifegate, [mark, arrow]);
  await lifegate.press("Undo", "Undo", "Undo");
  await expectNotes(lifegate, [label, mark, arrow]);
  await lifegate.expectCount("Population", 0);

  await lifegate.saved();
  await lifegate.reload();
  await expectNotes(lifegate, [label, mark, arrow]);
});

test("notes are made from the keyboard, and the cursor reads them", async ({ lifegate, page }) => {
  await lifegate.open(EMPTY);
  await lifegate.keys("9", "ArrowRight", "d");
  await expect(lifegate.field("Text")).toBeFocused();
  await page.keyboard.type("here");
  await lifegate.keys("Enter");
  await expectNotes(lifegate, [{ kind: "label", x: 8, y: 6, text: "here" }]);
  await lifegate.keys("ArrowRight", "ArrowLeft");
  await expect(page.getByText("row 7, column 9, dead cell. label: here")).toBeAttached();
});

test("a recorded tour plays from a link", async ({ lifegate, page }) => {
  await lifegate.open(GLIDER);
  await lifegate.press("Note", "Notes and tour", "Add stop", "Step", "Step", "Step", "Zoom in");
  await lifegate.expectCount("Generation", 3);
  await lifegate.button("Add stop").dblclick();
  const second = page.getByRole("group", { name: "Stop 2" });
  await second.getByLabel("Caption").fill("Nearly round");
  await page.getByRole("group", { name: "Stop 1" }).getByLabel("Seconds").fill("0.1");
  const [x, y] = await cameraOf(lifegate);
  await lifegate.press("Share");
  const linked = async () => (await decodeLink(await lifegate.field("Link").inputValue())).view;
  await expect.poll(linked).toHaveProperty("tourStart");

  await lifegate.visit(await lifegate.field("Link").inputValue());
  await lifegate.press("Next stop");
  await lifegate.expectCount("Generation", 0);
  await lifegate.press("Play tour");
  await lifegate.expectCount("Generation", 3);
  await expect(page.getByText("Nearly round")).toBeAttached();
  expect((await cameraOf(lifegate)).slice(0, 2)).toEqual([
    expect.closeTo(x, 1),
    expect.closeTo(y, 1),
  ]);
});

test("a tour keeps its first board and view, whatever is drawn or seen later", async ({
  lifegate,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lifegate.open(GLIDER);
  await lifegate.press("Note", "Notes and tour", "Add stop", "Step", "Step", "Zoom in", "Add stop");
  await expect(page.getByText("2 stops")).toBeVisible();
  await lifegate.press("Cell");
  await lifegate.click(5, 0);
  await lifegate.expectCount("Population", 6);
  await lifegate.press("Share");
  await page.getByRole("tab", { name: "Embed" }).click();
  const preview = page.locator("lifegate-board");
  const [json, view] = await preview.evaluate(async (one) => [await one.save("json"), one.view]);
  const embedded = Board.parse(json);
  expect(embedded).toMatchObject({ generation: 0, population: 5, tour: { length: 2 } });
  expect(Number(view.split(",")[2])).toBeCloseTo(embedded.tour[0].view.width, 0);

  await lifegate.press("Close panel");
  await lifegate.saved();
  await lifegate.reload();
  await lifegate.press("Next stop");
  await lifegate.expectCount("Generation", 0);
  await lifegate.expectCount("Population", 5);
  await lifegate.press("Undo");
  await lifegate.expectCount("Population", 6);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a flight eases or cuts, with motion set to ${reducedMotion}`, async ({
    lifegate,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await lifegate.open(GLIDER);
    const places = await lifegate.app(async ({ view }) => {
      const seen = [];
      view.on("frame", () => seen.push(view.camera.visible.x + view.camera.visible.width / 2));
      await view.framing.flyTo({ x: 100, y: 0, width: 20, height: 20 }, { ms: 600 });
      return seen.filter((x) => x > 2 && x < 109);
    });
    expect(places.length > 0).toBe(reducedMotion !== "reduce");
    expect((await cameraOf(lifegate)).slice(0, 2)).toEqual([110, 10]);
  });
}

test("crowded labels thin out, stay legible and never overlap", async ({ lifegate }) => {
  const board = Board.parse("x = 0, y = 0, rule = B3/S23:P400,200\n!");
  board.notes = Array.from({ length: 2000 }, (_, i) => ({
    kind: "label",
    x: (i % 50) * 8,
    y: Math.floor(i / 50) * 5,
    text: `label ${i}`,
    size: 4,
  }));
  await lifegate.openScene();
  await lifegate.openFile("labels.json", board.save("json"));
  const tags = () => lifegate.app(({ view }) => view.placed.map(({ textBox }) => textBox));
  await expect.poll(async () => (await tags()).length).toBeGreaterThan(50);
  const shown = await tags();
  expect(shown.length).toBeLessThan(1000);
  expect(Math.min(...shown.map(({ size }) => size))).toBe(11);
  const overlap = (a, b) =>
    a !== b &&
    a.x < b.x + b.width &&
    b.x < a.x + a.width &&
    a.y < b.y + b.height &&
    b.y < a.y + a.height;
  expect(shown.filter((a) => shown.some((b) => overlap(a, b)))).toEqual([]);
});

test("the frozen board with notes opens with its tour and staging", async ({ lifegate, page }) => {
  await lifegate.openScene();
  await lifegate.openFile("notes.json", readFileSync("tests/frozen/board-v1-notes.json"));
  await expect(page.getByText("2 stops")).toBeVisible();
  expect(await labelPlaces(lifegate)).toEqual([["A glider", 1, -2]]);
  expect(await lifegate.app(({ view }) => view.look.palette)).toBe("ocean");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap starts a label", async ({ lifegate, page }) => {
    await lifegate.open(EMPTY);
    await (await lifegate.reach("Note")).tap();
    await page.touchscreen.tap(...(await lifegate.pointOf(4, 4)));
    await expect(lifegate.field("Text")).toBeFocused();
    await page.keyboard.type("tapped");
    await lifegate.button("Cell").tap();
    await expectNotes(lifegate, [{ kind: "label", x: 4, y: 4, text: "tapped" }]);
  });
});

test("a script's rate and step multiply, and its camera holds on hexagons", async ({
  lifegate,
}) => {
  await lifegate.open("#C [[ ZOOM 10 Y 6 GPS 20 STEP 5 ]]\nx = 2, y = 2, rule = B2/S34H\n2o$bo!");
  await lifegate.page.setViewportSize({ width: 560, height: 740 });
  await lifegate.drawn();
  expect(await cameraOf(lifegate)).toEqual([4, 7, 10]);

  await lifegate.app(({ player, board }) => {
    window.steps = [];
    board.on(
      "change",
      () => window.steps.push(Number(board.status.generation)) > 2 && player.pause(),
    );
  });
  await lifegate.press("Play");
  await expect
    .poll(() => lifegate.page.evaluate(() => window.steps.slice(0, 3)))
    .toEqual([5, 10, 15]);
  expect(await lifegate.app(({ player }) => player.speed.rate)).toBe(20);
});

test("a script's triangle is drawn and can be moved, and its plain label is 18 px", async ({
  lifegate,
}) => {
  const script = 'ZOOM 16 COLOR POLY Blue POLYFILL 4 0 12 0 4 8 16 LABEL 0 -3 16 "L"';
  await lifegate.open(`#C [[ ${script} ]]\nx = 3, y = 3\n${GLIDER}`);
  expect(await lifegate.app(({ view }) => view.placed[1].textBox.size)).toBe(18);
  const blueness = async (x, y) => {
    const [red, , blue] = await lifegate.colourAt(x, y);
    return blue - red;
  };
  expect(await blueness(8, 4)).toBeGreaterThan(150);
  expect(await blueness(6, 2)).toBeGreaterThan(15);
  expect(await blueness(11, 6)).toBeLessThan(5);

  await lifegate.press("Note");
  await lifegate.drag([8, 4], [9, 6]);
  await expect.poll(async () => (await lifegate.board()).notes[0]).toMatchObject({ x: 5, y: 2 });
});

test("a pasted script's labels are placed with it, and its tour is offered", async ({
  lifegate,
}) => {
  await lifegate.open("2o$2o!");
  await lifegate.canvas.focus();
  await lifegate.paste(`#C [[ LABEL 1 0 16 "nose" T 8 "Later" ]]\nx = 3, y = 3\n${GLIDER}`);
  await lifegate.button("Place").waitFor();
  await lifegate.click(8, 4);
  await expectNotes(lifegate, [expect.objectContaining({ text: "nose", x: 8, y: 3 })]);
  await lifegate.expectCells([".o.", "..o", "ooo"], 7, 3);
  await lifegate.press("Open the tour", "Next stop");
  await lifegate.expectCount("Generation", 8);
  await lifegate.expectCount("Population", 5);
});
