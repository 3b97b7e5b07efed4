// How a page points at things on a board: attributes, children, links, methods and events.
import { expect } from "@playwright/test";
import init, { Board } from "../../dist/lifegate.js";
import { board, clickCell, pixelsOf, placeOf, pointAt, test } from "./host.js";
import { button, expectAccessible } from "./lessons-sheet.js";

await init();

const BLINKER = 'id="b" pattern="[[0,0,0,0],[1,1,1,0],[0,0,0,0]]"';
const ROOMS = 'id="b" pattern="G...&#10;.##.&#10;...."';
const TALL = '<div style="height: 3000px"></div>';
const MAGENTA = [255, 0, 255];

const link = (attributes, words) => `<lifegate-link for="b" ${attributes}>${words}</lifegate-link>`;
const picture = (element) => element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
const wavefront = (element) => element.getByRole("slider", { name: "Wavefront" });

/** The picture, once it has stopped changing. */
async function settled(element) {
  let last;
  await expect.poll(async () => last === (last = await picture(element))).toBe(true);
  return last;
}

/** Checks that the camera is centred on these cells, and shows them as large as they fit. */
async function expectView(element, x, y, width, height) {
  const misses = async () => {
    const box = await element.locator("canvas").boundingBox();
    const cell = await placeOf(element, x, y);
    const fitting = Math.min(box.width / width, box.height / height);
    return [
      Math.abs(cell.x + (cell.width * width) / 2 - box.x - box.width / 2) > 2,
      Math.abs(cell.y + (cell.height * height) / 2 - box.y - box.height / 2) > 2,
      Math.abs(cell.width - fitting) > 1.5,
    ];
  };
  await expect.poll(misses).toEqual([false, false, false]);
}

test("seek, get and set agree with the library, and refuse what cannot be", async ({ show }) => {
  const element = await show(board('pattern="b2o$2o$bo!" generation="30"'));
  const expected = Board.parse("b2o$2o$bo!");
  expected.tick(30);
  const opened = await element.evaluate(async (one) => (await one.ready, one.population));
  expect(opened).toBe(expected.population);

  const cells = await element.evaluate(async (one) => {
    one.seek(0);
    return [await one.get(0, 0), await one.get(1, 0), one.generation];
  });
  expect(cells).toEqual([0, 1, 0]);
  await element.evaluate((one) => Object.assign(one, { generation: 30 }).ready);
  await expect(element).toHaveJSProperty("generation", 30);

  const stored = await element.evaluate(async (one) => {
    await one.load("G..\n...");
    const seen = [];
    for (const cell of [1, -1, -2, 1, 1, 0]) {
      one.set(2, 1, cell);
      seen.push(await one.get(2, 1));
    }
    return seen;
  });
  expect(stored).toEqual([1, -1, -2, 1, 1, 0]);
  await expect(element.evaluate((one) => one.get(3, 0))).rejects.toThrow("x must be");
  await expect(element.evaluate((one) => one.set(0, 0, 7))).rejects.toThrow("cell must be");
  await expect(element.evaluate((one) => one.seek(2))).rejects.toThrow("cannot go back to 2");
});

test("view and flyTo aim the camera, and place follows it even off screen", async ({
  page,
  show,
}) => {
  const element = await show(TALL + board('pattern="bo$2bo$3o!" view="-5,-4,30,10"'));
  const early = await element.evaluate(async (one) => (await one.ready, one.place(0, 0).toJSON()));
  await element.scrollIntoViewIfNeeded();
  await expectView(element, -5, -4, 30, 10);
  const late = await placeOf(element, 0, 0);
  expect([early.x, early.width]).toEqual([late.x, late.width]);
  expect(early.y).toBeCloseTo(late.y + (await page.evaluate(() => scrollY)), 0);

  await element.evaluate((one) => one.tick(40));
  await expectView(element, -5, -4, 30, 10);
  await element.evaluate((one) => one.flyTo({ x: 100, y: 50, width: 20, height: 20 }));
  await expectView(element, 100, 50, 20, 20);
  await element.evaluate((one) => one.setAttribute("view", "0 0 80 40"));
  await expectView(element, 0, 0, 80, 40);
});

test("cells report the pointer and the keyboard, but a drag is no click", async ({
  page,
  show,
}) => {
  const element = await show(board(`${ROOMS} readonly`));
  await element.evaluate((one) => {
    window.heard = [];
    for (const type of ["cellhover", "cellclick", "cellleave"])
      one.addEventListener(type, ({ detail }) => window.heard.push([type, detail]));
  });
  await clickCell(element, 1, 1);
  await page.mouse.down();
  const gate = await placeOf(element, 0, 0);
  await page.mouse.move(gate.x + 9, gate.y + 9);
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await page.keyboard.press("d");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("d");
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([
      ["cellhover", { x: 1, y: 1, cell: -1 }],
      ["cellclick", { x: 1, y: 1, cell: -1 }],
      ["cellhover", { x: 0, y: 0, cell: -2 }],
      ["cellleave", { x: 0, y: 0, cell: -2 }],
      ["cellhover", { x: 2, y: 1, cell: -1 }],
      ["cellclick", { x: 2, y: 1, cell: -1 }],
    ]);
});

test("children are notes: drawn, read aloud, saved, live, and not the pattern", async ({
  show,
}) => {
  const children = `[[0,1,0],[0,1,0],[0,1,0]]
    <lifegate-note x="1" y="0">an &lt;b&gt; end</lifegate-note>
    <lifegate-note kind="arrow" x="0" y="0" to-x="2" toY="2" colour="#f0f" until="0"></lifegate-note>`;
  const element = await show(board('controls="edit"', children));
  const saved = await element.evaluate((one) => one.save("json"));
  expect(Board.parse(saved).notes).toEqual([
    { kind: "label", x: 1, y: 0, text: "an <b> end" },
    { kind: "arrow", x: 0, y: 0, toX: 2, toY: 2, colour: "#f0f", until: 0 },
  ]);
  await expect(element.locator("lifegate-canvas")).toContainText("an <b> end");
  await expect(button(element, "Undo")).toHaveAttribute("aria-disabled", "true");
  await expect.poll(() => pixelsOf(element, MAGENTA)).toBeGreaterThan(50);
  await element.evaluate((one) => one.tick());
  await expect.poll(() => pixelsOf(element, MAGENTA)).toBe(0);

  await element.evaluate((one) => one.lastElementChild.removeAttribute("until"));
  await expect.poll(() => pixelsOf(element, MAGENTA)).toBeGreaterThan(50);
  await expect(element).toHaveJSProperty("generation", 1);
});

test("each display attribute changes the picture, and taking it off changes it back", async ({
  show,
}) => {
  const mixed = '{"lifegate":1,"width":8,"height":5,"live":"2$2b3o!","gates":"o6bo!"}';
  const element = await show(board("fill", mixed));
  await expect.poll(() => pixelsOf(element, [0, 0, 0])).toBe(0);
  const plain = await settled(element);
  for (const [name, value] of [
    ["show", "counts"],
    ["show", "arrows"],
    ["show", "regions"],
    ["palette", "print"],
    ["grid", "off"],
    ["wavefront", "1"],
  ]) {
    await element.evaluate((one, pair) => one.setAttribute(...pair), [name, value]);
    await expect.poll(async () => (await picture(element)) === plain, name).toBe(false);
    await element.evaluate((one, name) => one.removeAttribute(name), name);
    await expect.poll(async () => (await picture(element)) === plain, name).toBe(true);
  }
});

test("history covers the way to the generation that a board opens at", async ({ page, show }) => {
  const glider = 'pattern="bo$2bo$3o!" generation="40" view="0,0,14,14"';
  await show(
    board(`${glider} history style="height: 250px"`) + board(`${glider} style="height: 250px"`),
  );
  const atStart = (element) =>
    element.evaluate(async (one) => {
      await one.ready;
      const canvas = one.shadowRoot
        .querySelector("lifegate-canvas")
        .shadowRoot.querySelector("canvas");
      const box = canvas.getBoundingClientRect();
      const [past, empty] = [one.place(1, 2), one.place(10, 1)].map(({ x, y }) =>
        String(canvas.getContext("2d").getImageData(x - box.x + 5, y - box.y + 5, 1, 1).data),
      );
      return past !== empty;
    });
  const [withHistory, without] = await page.locator("lifegate-board").all();
  await expect.poll(() => atStart(withHistory)).toBe(true);
  expect(await atStart(without)).toBe(false);
});

test("a wrong attribute or child is named, and the board goes on", async ({ page, show }) => {
  const wrong = ['view="1,2,3"', 'show="sums"', 'palette="mud"', 'grid="?"', 'generation="-1"'];
  const element = await show(
    wrong.map((attribute) => board(`${BLINKER} ${attribute}`)).join("") +
      board(BLINKER, '<lifegate-note x="left" y="0">a</lifegate-note>') +
      board(BLINKER, '<lifegate-note kind="arrow" x="0" y="0"></lifegate-note>') +
      board(BLINKER, '<lifegate-note x="0" y="0" colour="rde">a</lifegate-note>'),
  );
  const names = ["view", "show", "palette", "grid", "generation", "<lifegate-note> 1: x"];
  await expect(page.getByRole("alert")).toHaveText([
    ...names.map((name) => RegExp(`^${name} must`)),
    /needs toX and toY/,
    /colour must be/,
  ]);
  await button(element, "Step").click();
  await expect(element).toContainText("Generation 1");
  await element.evaluate((one) => one.removeAttribute("view"));
  await expect(element.getByRole("alert")).toHaveCount(0);
});

test("links drive a board, by pointer or key, whatever the reader has drawn", async ({
  page,
  show,
}) => {
  const element = await show(
    `<p>${link('generation="3" mark="1, 0 1,2"', "upright")} ${link('mark="0,1,3,1"', "row")}
    ${link('view="0,0,8,6"', "further")} ${link('mark="1"', "broken")}
    <lifegate-link for="nothing">lost</lifegate-link></p>${board(BLINKER)}`,
  );
  await expect.poll(() => pixelsOf(element, [0, 0, 0])).toBe(0);
  const plain = await settled(element);
  await button(page, "row").hover();
  await expect.poll(async () => (await picture(element)) === plain).toBe(false);
  await page.mouse.move(0, 0);
  await expect.poll(async () => (await picture(element)) === plain).toBe(true);

  await clickCell(element, 3, 1);
  await expect(element).toContainText("Population 4");
  await button(page, "upright").dblclick();
  await expect(element).toContainText(/Generation 3\s+Population 3/);
  await expect(button(page, "upright")).toHaveAttribute("aria-current", "true");
  await expectAccessible(page);
  await button(element, "Step").click();
  await expect(button(page, "upright")).not.toHaveAttribute("aria-current");
  await expect.poll(async () => (await picture(element)) === plain).toBe(true);

  await button(page, "further").press("Enter");
  await expectView(element, 0, 0, 8, 6);
  for (const words of ["broken", "lost"]) await button(page, words).click();
  await expect(page.getByRole("alert")).toHaveText([/mark must be/, /not "nothing"/]);
});

test("a link's cells last until the next link, and its notes and route until the board changes", async ({
  page,
  show,
}) => {
  const note = '<lifegate-note kind="mark" x="3" y="1" colour="#f0f">shut</lifegate-note>';
  const element = await show(
    `<p>${link('wall="1,0,2,1" gate="3,2" empty="1,1"', `build${note}`)} ${link("", "nothing")}
    ${link('route="3,2"', "route")} ${link('live="0,2 9,9"', "outside")}</p>${board(`${ROOMS} fill`)}`,
  );
  const maze = () => element.evaluate(async (one) => (await one.save("maze")).trim().split("\n"));
  await expect(wavefront(element)).toHaveValue("5");
  const plain = await settled(element);
  await button(page, "build").hover();
  expect(await settled(element)).toBe(plain);
  await button(page, "build").dblclick();
  await expect.poll(maze).toEqual(["G##.", "..#.", "...G"]);
  await expect.poll(() => pixelsOf(element, MAGENTA)).toBeGreaterThan(50);

  await button(page, "route").click();
  await expect.poll(maze).toEqual(["G...", ".##.", "...."]);
  const routed = await settled(element);
  await button(page, "nothing").click();
  await expect.poll(async () => (await picture(element)) === plain).toBe(true);
  await pointAt(element, 3, 2);
  await expect.poll(async () => (await picture(element)) === routed).toBe(true);
  expect(routed).not.toBe(plain);

  await button(page, "outside").click();
  await expect(page.getByRole("alert")).toContainText("x must be");
  expect(await maze()).toEqual(["G...", ".##.", "...."]);
});

test("a link starts a board playing, a bare one stops it, and Reset finds the view", async ({
  page,
  show,
}) => {
  const element = await show(
    link('generation="500" view="120,120,20,20" play', "go") +
      link("", "stop") +
      board('id="b" pattern="bo$2bo$3o!" view="-5,-4,30,10"'),
  );
  await button(page, "go").click();
  await expect.poll(() => element.evaluate((one) => one.generation)).toBeGreaterThan(502);
  await button(page, "stop").click();
  await expect(button(element, "Play")).toBeVisible();
  await button(element, "Reset").click();
  await expectView(element, -5, -4, 30, 10);
});

test("an inline board is a picture that stays in its line", async ({ page, show }) => {
  const inline = board('inline label="a blinker" pattern="3o!" size="6x3"');
  const element = await show(`<p style="font: 20px/40px serif">See ${inline} here.</p>`);
  await expect(page.getByRole("img", { name: "a blinker" })).toBeVisible();
  await expect.poll(() => pixelsOf(element, [0x16, 0x20, 0x2e])).toBeGreaterThan(50);
  expect(await element.boundingBox()).toMatchObject({ width: 60, height: 30 });
  expect((await page.locator("p").boundingBox()).height).toBe(40);
  await clickCell(element, 0, 0);
  expect(await element.evaluate((one) => one.get(0, 0))).toBe(0);
  await expectAccessible(page);
});

test("a script's commands that are ignored are named in the element", async ({ show }) => {
  const element = await show(board("", "#C [[ STARS ZOOM 8 ]]\nx = 3, y = 1\n3o!"));
  await element.getByText("1 warning about this pattern").click();
  await expect(element.getByText(/STARS/).filter({ visible: true })).toBeVisible();
  expect(await element.evaluate((one) => one.warnings)).toEqual([expect.stringContaining("STARS")]);
});

test("a link brings its board into view, and can step a lesson", async ({ page, show }) => {
  const lesson = '<lifegate-lesson id="l" name="gates"></lifegate-lesson>';
  const links = `${link('generation="1"', "far")}<lifegate-link for="l" step="7">seventh</lifegate-link>`;
  const element = await show(links + lesson + TALL + board(BLINKER));
  await expect(page.getByRole("slider")).toHaveValue("0");
  await button(page, "seventh").click();
  await expect(page.getByRole("slider")).toHaveValue("7");
  await button(page, "far").click();
  await expect(element).toBeInViewport({ ratio: 0.9 });
});

test("rooms have a wavefront, and no Life controls until there is life", async ({ page, show }) => {
  const element = await show(board(`${ROOMS} wavefront="2"`) + link('wavefront="4"', "on"));
  await expect(wavefront(element)).toHaveAttribute("aria-valuetext", "distance 2 of 5");
  await expect(button(element, "Step")).toHaveCount(0);
  await expect(element).not.toContainText("Generation");
  await expectAccessible(page);
  await button(page, "on").click();
  await expect(wavefront(element)).toHaveValue("4");
  await wavefront(element).fill("0");
  await button(element, "Spread").click();
  await expect(wavefront(element)).toHaveValue("5");
  await expect(button(element, "Spread")).toBeVisible();
  await expect(element).toHaveJSProperty("generation", 0);
  await element.evaluate((one) => one.set(3, 0, 1));
  await expect(button(element, "Step")).toBeVisible();
});

test("stops make a tour", async ({ page, show }) => {
  const stops = `<lifegate-stop generation="0" view="-4,-4,24,12">It sets off.</lifegate-stop>
    <lifegate-stop generation="40" view="0,5,24,12" rate="60">Ten cells on.</lifegate-stop>`;
  const element = await show(board('id="b" pattern="bo$2bo$3o!"', stops) + link('stop="2"', "end"));
  await expect(element.locator("lifegate-tour")).toBeVisible();
  await button(page, "end").click();
  await expect(element).toHaveJSProperty("generation", 40);
  await expect(element.getByText("Ten cells on.").filter({ visible: true })).toBeVisible();
  await expectView(element, 0, 5, 24, 12);
  await expectAccessible(page);
});

test("with no view the camera travels with a spaceship; a script may start and halt", async ({
  show,
}) => {
  const element = await show(board('pattern="bo$2bo$3o!"'));
  await expect.poll(() => pixelsOf(element, [0x16, 0x20, 0x2e])).toBeGreaterThan(100);
  await element.evaluate((one) => one.tick(4000));
  const box = await element.boundingBox();
  const offCentre = async () => (await placeOf(element, 1001, 1001)).x - box.x - box.width / 2;
  await expect.poll(async () => Math.abs(await offCentre())).toBeLessThan(30);

  await element.evaluate((one) => one.load("#C [[ AUTOSTART STOP 7 ]]\nx = 3, y = 1\n3o!"));
  await expect(element).toHaveJSProperty("generation", 7);
  await expect(button(element, "Play")).toBeVisible();
});

test("Share's snippets keep the notes, the view and the display", async ({ page, host }) => {
  const source = Board.parse("bo$2bo$3o!");
  source.notes = [{ kind: "label", x: 1, y: 4, text: "a glider" }];
  await page.goto(`./#pattern=${encodeURIComponent(source.save("json"))}`);
  await expect(page.getByText("Population 5")).toBeVisible();
  const view = await page.locator("lifegate-playground").evaluate(async ({ app: { view } }) => {
    view.restyle({ palette: "print", grid: false, history: true, counts: true });
    await view.framing.flyTo({ x: 10, y: -20, width: 60, height: 30 }, { ms: 0 });
    return view.camera.visible;
  });
  await button(page, "Share").click();
  await page.getByRole("tab", { name: "Embed" }).click();
  const lines = await Promise.all(
    ["Script tag", "Iframe"].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );
  await host.show(lines.join(""));
  for (const within of [page, page.frameLocator("iframe")]) {
    const got = await within.locator("lifegate-board").evaluate(async (one) => {
      await one.ready;
      return [one.palette, one.grid, one.history, one.show, one.notes, one.view];
    });
    expect(got.slice(0, 5)).toEqual(["print", "off", "on", "counts", source.notes]);
    const [x, y, width, height] = got[5].split(",").map(Number);
    expect(x + width / 2).toBeCloseTo(view.x + view.width / 2, 0);
    expect(y + height / 2).toBeCloseTo(view.y + view.height / 2, 0);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  for (const controls of ["play", "edit"]) {
    test(`with controls=${controls}, a tap points at a room until Wall is chosen`, async ({
      page,
      show,
    }) => {
      const element = await show(board(`${ROOMS} fill controls="${controls}"`));
      const tap = async () => {
        const { x, y, width } = await placeOf(element, 3, 1);
        await page.touchscreen.tap(x + width / 2, y + width / 2);
      };
      await expect(wavefront(element)).toHaveValue("5");
      const plain = await settled(element);
      await tap();
      await expect.poll(async () => (await picture(element)) === plain).toBe(false);
      expect(await element.evaluate((one) => one.get(3, 1))).toBe(0);
      await button(element, "Wall").tap();
      await tap();
      await expect.poll(() => element.evaluate((one) => one.get(3, 1))).toBe(-1);
    });
  }
});
