// What a link or a tour shows does not depend on what the reader did before.
import { readFileSync, readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import init, { Board, decodeLink } from "../../dist/lifegate.js";
import { board, clickCell, pixelsOf, placeOf, test } from "./host.js";
import { button } from "./lessons-sheet.js";

await init();

test.use({ contextOptions: { reducedMotion: "reduce" } });

const GLIDER = "bo$2bo$3o!";
const STOPS = `<lifegate-stop generation="0" view="-4,-4,24,12" pause="0">Off.</lifegate-stop>
  <lifegate-stop generation="8" view="0,0,24,12" pause="0" rate="60">On.</lifegate-stop>`;

const link = (attributes, words) => `<lifegate-link for="b" ${attributes}>${words}</lifegate-link>`;
const cellsOf = async (element) => [
  ...Board.parse(await element.evaluate((one) => one.save("json"))).live(),
];

/** Runs in the page: the pairs of links on one board whose second shows another figure than alone. */
async function orderMatters() {
  const found = { pairs: 0, faults: [] };
  for (const element of document.querySelectorAll("lifegate-board[id]")) {
    await element.ready;
    const links = [...document.querySelectorAll(`lifegate-link[for="${element.id}"]`)];
    const figureOf = async (link) => {
      link.click();
      const cells = await element.save("json");
      const { view } = element.shadowRoot.querySelector("lifegate-canvas");
      await view.framing.update();
      const { look, camera, wavefront, notes, hovered } = view;
      return JSON.stringify([cells, look, camera.pose, wavefront.distance, notes, hovered]);
    };
    // A link that plays has no one figure, and one that says nothing shows what was there.
    for (const second of links.filter((one) => !one.play && one.attributes.length > 1)) {
      const alone = await figureOf(second);
      for (const first of links) {
        await figureOf(first);
        found.pairs++;
        if ((await figureOf(second)) !== alone)
          found.faults.push(`${first.textContent}, then ${second.textContent}`);
      }
    }
  }
  return found;
}

const samples = readdirSync("www/public").filter(
  (name) =>
    name.endsWith(".html") &&
    /<lifegate-board[^>]*\sid=/.test(readFileSync(`www/public/${name}`, "utf8")),
);
for (const name of samples) {
  test(`each link in ${name} shows one figure, whichever came before`, async ({ page }) => {
    await page.goto(name);
    const { pairs, faults } = await page.evaluate(orderMatters);
    expect(faults).toEqual([]);
    expect(pairs).toBeGreaterThan(0);
  });
}

test("a link's cells go on the page's pattern, which then runs", async ({ page, show }) => {
  const element = await show(
    link('live="6,6,2,2" generation="30"', "crash") +
      link('generation="1"', "one") +
      link('live="9,0,3,1"', "drawn") +
      board(`id="b" pattern="${GLIDER}"`),
  );
  const crashed = Board.parse("bo$2bo$3o4$6b2o$6b2o!");
  crashed.tick(30);
  await button(page, "crash").click();
  expect(await cellsOf(element)).toEqual([...crashed.live()]);
  await expect(element).toHaveJSProperty("generation", 30);

  // With no generation, live cells are a figure as they stand.
  await button(page, "one").click();
  await button(page, "drawn").click();
  expect(await cellsOf(element)).toEqual([...Board.parse("bo7b3o$2bo$3o!").live()]);
});

test("what a link leaves unsaid stays, as the last one's cells are taken off", async ({
  page,
  show,
}) => {
  const level = '{"lifegate":1,"width":12,"height":8,"live":"2$2b3o!","gates":"o!"}';
  const element = await show(
    link('wall="8,0" generation="3" view="1,1,6,4" wavefront="2" show="arrows"', "all") +
      link("", "bare") +
      link('wall="9,0"', "other") +
      board('id="b"', level),
  );
  const shown = async () => [
    await element.evaluate(async (one) => [await one.get(8, 0), await one.get(9, 0)]),
    await element.evaluate((one) => {
      const { look, wavefront, board } = one.shadowRoot.querySelector("lifegate-canvas").view;
      return [one.generation, look.labels, wavefront.distance, board.status.fill !== null];
    }),
    await placeOf(element, 1, 1),
  ];
  await button(page, "all").click();
  const [walls, ...rest] = await shown();
  expect([walls, rest[0]]).toEqual([
    [-1, 0],
    [3, "arrows", 2, true],
  ]);
  await button(page, "other").click();
  expect(await shown()).toEqual([[0, -1], ...rest]);
  await button(page, "bare").click();
  expect(await shown()).toEqual([[0, 0], ...rest]);

  // Presses that come faster than the board can follow add up in the same way.
  await element.evaluate((one) => {
    one.cue({ generation: 1, wavefront: 4 });
    return one.cue({ show: "numbers" });
  });
  expect((await shown())[1]).toEqual([1, "numbers", 4, true]);
});

test("a tour replays from the author's pattern, here and in the playground", async ({
  page,
  show,
}) => {
  const element = await show(board(`pattern="${GLIDER}"`, STOPS));
  const toured = Board.parse(GLIDER);
  toured.tick(8);
  const address = () =>
    element.getByRole("link", { name: "Open in playground" }).getAttribute("href");
  const linked = async () => Board.parse((await decodeLink(await address())).text);
  await button(element, "Play tour").click();
  await expect(element).toContainText("Stop 2 of 2");
  await expect(element).toHaveJSProperty("generation", 8);
  await element.evaluate((one) =>
    one.shadowRoot.querySelector("lifegate-canvas").view.board.ask("snapshot"),
  );
  expect(await linked()).toMatchObject({ generation: 0, population: 5 });

  await clickCell(element, 12, 6);
  await expect.poll(async () => (await linked()).population).toBe(6);
  const drawnOn = await address();
  await button(element, "Play tour").click();
  await expect.poll(() => cellsOf(element)).toEqual([...toured.live()]);
  await expect(element.getByRole("alert")).toHaveCount(0);

  await page.goto(drawnOn);
  await expect(page.getByText("Population 6")).toBeVisible();
  await button(page, "Next stop").click();
  await expect(page.getByText("Generation 0")).toBeVisible();
  await expect(page.getByText("Population 5")).toBeVisible();
});

test("a board that leaves the page comes back with its camera, look and answers", async ({
  page,
  show,
}) => {
  const element = await show(
    board(`pattern="${GLIDER}" view="-5,-4,30,10" palette="ember"`) +
      board('exercise="next" pattern="3o!"'),
  );
  const exercise = page.locator("[exercise]");
  await element.evaluate((one) =>
    one.cue({ generation: 4, view: { x: 0, y: 0, width: 8, height: 8 } }),
  );
  await exercise.getByRole("button", { name: "row 1, column 3" }).click();
  const before = await placeOf(element, 0, 0);
  await page.evaluate(async () => {
    const { body } = document;
    const boards = [...body.querySelectorAll("lifegate-board")];
    document.body = document.createElement("body");
    await Promise.all(boards.map((one) => one.save("json")));
    await new Promise(requestAnimationFrame);
    document.body = body;
  });
  await button(element, "Step").click();
  await expect(element).toContainText("Generation 5");
  await expect.poll(() => placeOf(element, 0, 0)).toEqual(before);
  expect(await element.locator("lifegate-canvas").evaluate(({ view }) => view.look.palette)).toBe(
    "ember",
  );
  await expect(exercise.getByRole("button", { pressed: true })).toHaveCount(1);
});

test("boards and links work after the body is swapped for a copy that loads the script again", async ({
  page,
  show,
  script,
}) => {
  const element = await show(link('generation="4"', "four") + board(`id="b" pattern="${GLIDER}"`));
  await button(element, "Play").click();
  await page.evaluate((tag) => {
    document.body = document.body.cloneNode(true);
    const scripts = document.createRange().createContextualFragment(tag);
    const [loading] = scripts.children;
    document.body.append(scripts);
    return new Promise((resolve) => (loading.onload = resolve));
  }, script);
  await button(page, "four").click();
  await expect(element).toContainText("Generation 4");
  await expect.poll(() => pixelsOf(element, [0x16, 0x20, 0x2e])).toBeGreaterThan(100);
});

test("an embedded tour turns the field on, and the playground opens at its wavefront", async ({
  show,
}) => {
  const stops = [1, 3].map(
    (at) => `<lifegate-stop generation="0" wavefront="${at}"></lifegate-stop>`,
  );
  const element = await show(board('pattern="G......"', stops.join("")));
  for (const distance of [1, 3]) {
    await button(element, "Next stop").click();
    await expect(element).toContainText(`Wavefront ${distance}`);
  }
  const address = () =>
    element.getByRole("link", { name: "Open in playground" }).getAttribute("href");
  await expect.poll(async () => (await decodeLink(await address())).view.wavefront).toBe(3);
});
