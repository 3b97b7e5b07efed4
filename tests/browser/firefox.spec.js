// The main journeys in the system's Firefox, which Playwright cannot drive and Puppeteer can.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/tools.mjs";
import { RUNNABLE } from "../solutions/index.js";
import { expectVerdicts } from "./verdicts.js";

const executablePath = findFirefox();
test.skip(!executablePath, "Firefox is not installed.");

/**
 * Firefox reports these as errors, though nothing throws: a download that leaving the page cut off,
 * and the sandbox's refusal of Pyodide's probe for `data:` modules.
 */
const NOTICES =
  /A ServiceWorker intercepted the request|blocked a script .* at data:text\/javascript, /;

let firefox, tab;
const thrown = [];
test.beforeAll(async () => {
  firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  tab = await firefox.newPage();
  await tab.setViewport({ width: 1280, height: 720 });
  tab.on("pageerror", ({ message }) => NOTICES.test(message) || thrown.push(message));
});
test.afterEach(() => expect(thrown).toEqual([]));
test.afterAll(() => firefox.close());

const find = (selector) => tab.waitForSelector(`body >>> ${selector}`, { visible: true });
const press = async (title) => (await find(`button[title^="${title}"]`)).click();
const read = async (selector, key) => (await find(selector)).evaluate((at, key) => at[key], key);
const counts = () => expect.poll(() => read(".counts", "textContent"));

async function visit(url) {
  await tab.goto("about:blank");
  await tab.goto(url);
}

/** The red of the pixel just off the middle of the canvas. */
const redAtMiddle = async () =>
  (await find("canvas")).evaluate(
    (canvas) =>
      canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2 - 20, 1, 1).data[0],
  );

test("draw, step, undo, reload and share @soak", async ({ baseURL }) => {
  await visit(`${baseURL}#pattern=${encodeURIComponent("x = 0, y = 0, rule = B3/S23:P5,5\n!")}`);
  await expect.poll(redAtMiddle).toBe(0xfb);
  const { x, y, width, height } = await (await find("canvas")).boundingBox();
  for (const dx of [-64, 0, 64]) await tab.mouse.click(x + width / 2 + dx, y + height / 2);
  await counts().toContain("Population 3");
  await expect.poll(redAtMiddle).toBe(0x16);
  for (const title of ["Step", "Step", "Undo"]) await press(title);
  await counts().toContain("Generation 1");
  await press("Share");
  const link = await read("input[readonly]", "value");
  await tab.reload();
  await counts().toMatch(/Generation 1\s+Population 3/);
  await press("Clear");
  await visit(link);
  await counts().toMatch(/Generation 1\s+Population 3/);
});

test("play a scene with its field, then jump far on the plane @soak", async ({ baseURL }) => {
  await visit(baseURL);
  await press("Library");
  await (await find('button[aria-label^="Open "]')).click();
  await find('[aria-label^="Legend"]');
  await press("Play");
  await counts().toMatch(/Generation \d\d/);
  await (await find('button[aria-label="Open R-pentomino"]')).click();
  await press("Study");
  await (await find('input[name="target"]')).type("2^30\n");
  await counts().toMatch(/Generation 1,073,741,824\s+Population 116/);
});

test("embedded boards and lessons run @soak", async ({ baseURL }) => {
  await visit(`${baseURL}tutorial.html`);
  const stepped = await tab.$eval("lifegate-board", async (board) => {
    await board.ready;
    board.pause();
    board.removeAttribute("generation");
    await board.load("b2o$2o$bo!");
    await board.tick(3);
    return [board.generation, board.population];
  });
  expect(stepped).toEqual([3, 9]);
  await tab.$eval("lifegate-lesson", (lesson) => lesson.scrollIntoView());
  await find("lifegate-lesson >>> input[type=range]");
});

for (const language of RUNNABLE) {
  test(`the checker judges and traces ${language} @soak`, async ({ baseURL }) => {
    test.setTimeout(300_000);
    await visit(`${baseURL}tutorial.html`);
    await expectVerdicts(language, (call, given) => tab.$eval("lifegate-checker", call, given));
  });
}
