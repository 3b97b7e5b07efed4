// The main journeys, in Firefox and in WebKitGTK. That is Safari's engine, but it is not Safari.
import { expect, test } from "@playwright/test";
import { RUNNABLE } from "../solutions/index.js";
import { BROWSERS, Tab } from "./other-browsers.js";
import { expectVerdicts } from "./verdicts.js";

/** Runs in the page: the red of the pixel just off the middle of the canvas. */
const redAtMiddle = (canvas) =>
  canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2 - 20, 1, 1).data[0];

for (const [name, { isInstalled, launch }] of Object.entries(BROWSERS)) {
  test.describe(`in ${name} @soak`, () => {
    test.skip(!isInstalled, `${name} is not installed.`);

    let browser, tab;
    test.beforeAll(async () => (tab = new Tab((browser = await launch()))));
    test.afterEach(async () => expect(await browser.thrown()).toEqual([]));
    test.afterAll(() => browser?.close());
    const counts = () => expect.poll(() => tab.read(".counts", "textContent"));

    test("a first visit plays; draw, step, undo, reload and share", async ({ baseURL }) => {
      await tab.visit(baseURL);
      await counts().toMatch(/Generation [1-9]/);
      await tab.visit(
        `${baseURL}#pattern=${encodeURIComponent("x = 0, y = 0, rule = B3/S23:P5,5\n!")}`,
      );
      await expect.poll(() => tab.with("canvas", redAtMiddle)).toBe(0xfb);
      for (const dx of [-64, 0, 64]) await tab.click("canvas", dx);
      await counts().toContain("Population 3");
      await expect.poll(() => tab.with("canvas", redAtMiddle)).toBe(0x16);
      for (const title of ["Step", "Step"]) await tab.press(title);
      await counts().toContain("Generation 2");
      await tab.press("Undo");
      await counts().toContain("Generation 1");
      await tab.press("Share");
      await expect.poll(() => tab.read("input[readonly]", "value")).toContain("#v");
      const link = await tab.read("input[readonly]", "value");
      await browser.reload();
      await counts().toMatch(/Generation 1\s+Population 3/);
      await tab.press("Clear");
      await counts().toContain("Population 0");
      await tab.visit(link);
      await counts().toMatch(/Generation 1\s+Population 3/);
    });

    test("play a scene with its field, then jump far on the plane", async ({ baseURL }) => {
      await tab.visit(`${baseURL}#pattern=3o!`);
      await counts().toContain("Population 3");
      await tab.choose("Library");
      await tab.click('button[aria-label^="Open "]');
      await tab.read('[aria-label^="Legend"]', "localName");
      await tab.press("Play");
      await counts().toMatch(/Generation \d\d/);
      await tab.click('button[aria-label="Open R-pentomino"]');
      await counts().toContain("Population 5");
      await tab.choose("Study");
      await tab.click('input[name="target"]');
      await browser.type("2^30\n");
      await counts().toMatch(/Generation 1,073,741,824\s+Population 116/);
    });

    test("embedded boards and lessons run", async ({ baseURL }) => {
      await tab.visit(`${baseURL}tutorial.html`);
      const stepped = await tab.with("lifegate-board", async (board) => {
        await board.ready;
        board.pause();
        board.removeAttribute("generation");
        await board.load("b2o$2o$bo!");
        await board.tick(3);
        return [board.generation, board.population];
      });
      expect(stepped).toEqual([3, 9]);
      await tab.with("lifegate-lesson", (lesson) => lesson.seek(2));
      const step = () => expect.poll(() => tab.read('input[aria-label="Position"]', "value"));
      await step().toBe("2");
      await tab.click('button[aria-label="Back"][aria-disabled="false"]');
      await step().toBe("1");
    });

    for (const language of RUNNABLE) {
      test(`the checker judges and traces ${language}`, async ({ baseURL }) => {
        test.setTimeout(300_000);
        await tab.visit(`${baseURL}tutorial.html`);
        await expectVerdicts(language, (call, given) => tab.with("lifegate-checker", call, given));
      });
    }
  });
}
