// `<lifegate-replay>`, the iframe forms, and the articles that are made of them.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { solution } from "../solutions/index.js";
import { documentOf, test } from "./host.js";
import { button, expectAccessible, grid, learn, values } from "./lessons-sheet.js";

const INF = 2 ** 31 - 1;
const FROZEN = readFileSync(new URL("../frozen/replay-v1.txt", import.meta.url), "utf8");
const QUEUE = solution("queue", "javascript");
const ARTICLES = ["life-in-place.html", "one-queue.html"];

const replayOf = (text, attributes = "") =>
  `<lifegate-replay ${attributes}><script type="text/plain">${text}</script></lifegate-replay>`;
const position = (within) => within.getByRole("slider", { name: "Position" });

/** The HTML of a run of this code on this board. */
async function embedded(page, show, code, input) {
  await show('<lifegate-checker problem="gates"></lifegate-checker>');
  const embed = (one, [code, input]) => Object.assign(one, { code }).embed(input);
  return page.locator("lifegate-checker").evaluate(embed, [code, input]);
}

test("a run opens from a file, follows a link's words, and saves as a GIF", async ({
  page,
  show,
}, info) => {
  const comment = "// </script><img src=x onerror=alert(1)>";
  const html = await embedded(page, show, `${comment}\n${QUEUE}`, [[0, INF, INF]]);
  const script = `<script src="${pathToFileURL(resolve("dist/site/embed.js"))}"></script>`;
  const words = '<lifegate-link for="run" step="last">the end</lifegate-link>';
  const file = info.outputPath("post.html");
  writeFileSync(
    file,
    documentOf(script + html.replace("<lifegate-replay", '$& id="run" step="3"') + words),
  );
  const fetched = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname.split("/").at(-1)));
  await page.goto(pathToFileURL(file).href);

  const replay = page.locator("lifegate-replay");
  await expect(position(replay)).toHaveValue("3");
  await expect(replay.getByRole("group", { name: "Code" })).toContainText(comment);
  await button(page, "the end").click();
  await expect.poll(() => values(replay, "rooms")).toEqual([[0, 1, 2]]);
  expect(await replay.evaluate((one) => one.length - one.step)).toBe(1);
  expect(fetched).toEqual(["post.html", "embed.js", "replay.js"]);

  const [gif] = await Promise.all([
    page.waitForEvent("download"),
    button(replay, "Save as GIF").click(),
  ]);
  expect(readFileSync(await gif.path(), "latin1")).toMatch(/^GIF89a/);
});

test("it says what is wrong, opens a src, and survives a swap of the body", async ({
  page,
  host,
  show,
}) => {
  host.files["/run.txt"] = FROZEN;
  await show(
    replayOf(FROZEN.slice(0, 900)) +
      replayOf(FROZEN.replace("v1", "v9")) +
      replayOf("", 'src="none.txt"') +
      replayOf("", 'src="run.txt" step="last"') +
      '<lifegate-lesson name="gates" step="4"></lifegate-lesson>',
  );
  async function expectShown() {
    await expect(page.getByRole("alert")).toHaveText([/cut off/, /later version/, /none.txt: 404/]);
    await expect(page.getByText(/reads and writes, done/)).toHaveCount(2);
    await expect(position(page.locator("lifegate-lesson"))).toHaveValue("4");
  }
  await expectShown();
  const ready = page
    .locator("lifegate-replay")
    .first()
    .evaluate((one) => one.ready);
  await expect(ready).rejects.toThrow("cut off");

  const body = await page.evaluateHandle(() => document.body);
  await body.evaluate((old) => old.replaceWith(old.cloneNode(true)));
  await expectShown();
  await body.evaluate((old) => document.body.replaceWith(old));
  await expectShown();
});

test("Share writes iframes of a lesson, the checker and its run", async ({ page, host }) => {
  const checker = await learn(page, "Check your solution");
  await checker.getByRole("textbox", { name: "Your solution" }).fill(QUEUE);
  await button(checker, "Check").click();
  await position(checker).fill("12");
  await button(page, "Close lessons").click();
  await button(page, "Share").click();
  await page.getByText("Embed", { exact: true }).click();
  const frames = [];
  for (const what of ["lesson", "checker", "replay"]) {
    await page.getByRole("combobox", { name: "What to embed" }).selectOption(what);
    const box = page.getByRole("textbox", { name: "Iframe" });
    await expect(box).toHaveValue(new RegExp(`#${what}=`));
    frames.push((await box.inputValue()).replace('loading="lazy"', ""));
  }
  await host.show(frames.join(""));
  const frame = (index) => page.frameLocator("iframe").nth(index);
  await expect(frame(0).getByRole("heading", { name: "The four rules" })).toBeVisible();
  await expect(button(frame(1), "Check")).toBeVisible();
  await expect(position(frame(2))).toHaveValue("12");
});

test("an iframe holds an author's problem, which with only examples is not measured", async ({
  page,
}) => {
  const reference = "const height = (grid) => grid.length;";
  const keys = `function=height&example=[[0],[1]]&reference=${encodeURIComponent(reference)}`;
  await page.goto(`embed.html#checker&examples-only&language=javascript&${keys}`);
  await page.getByRole("textbox", { name: "Your solution" }).fill(reference);
  await button(page, "Check").click();
  await expect(page.locator(".headline")).toHaveText("Right on this board.");
  await expect(position(page)).toBeVisible();
  await expect(button(page, "Work")).toHaveCount(0);
});

test("a jump to any of 200,000 steps shows the state there @soak", async ({ page, show }) => {
  const rooms = Array.from({ length: 110 }, (_, y) =>
    Array.from({ length: 110 }, (_, x) => (x || y ? INF : 0)),
  );
  await show(await embedded(page, show, QUEUE, rooms));
  const replay = page.locator("lifegate-replay");
  expect(await replay.evaluate(async (one) => (await one.ready, one.length))).toBeGreaterThan(2e5);

  // On an open floor, a room's distance is its row plus its column, and the queue is the frontier.
  const frontiers = {};
  for (const step of [200_000, 1000, 100_000]) {
    await replay.evaluate((one, step) => one.seek(step), step);
    const front = await replay.locator(".group li").first().textContent();
    const [row, column] = front.match(/\d+/g).map(Number);
    const frontier = (frontiers[step] = row + column);
    const corner = await grid(replay, "rooms").evaluate((one) => one.corner);
    const shown = (await values(replay, "rooms")).flatMap((cells, y) =>
      cells.map((value, x) => ({ value, distance: corner.y + y + corner.x + x })),
    );
    const isWrong = ({ value, distance }) =>
      value === INF ? distance < frontier : value !== distance || distance > frontier + 1;
    expect([shown.length, shown.filter(isWrong)]).toEqual([81, []]);
  }
  expect(frontiers[1000]).toBeLessThan(frontiers[100_000]);
  expect(frontiers[100_000]).toBeLessThan(frontiers[200_000]);
});

test("the articles' words are true of their replays", async ({ page }) => {
  const follow = async (words) => {
    const link = page.locator("lifegate-link").filter({ has: button(page, words) });
    const replay = page.locator(`#${await link.getAttribute("for")}`);
    await link.evaluate((one) => document.getElementById(one.for).seek(one.step));
    return replay;
  };
  const topRow = async (words) => (await values(await follow(words), "board"))[0];
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));

  await page.goto(ARTICLES[0]);
  expect(await topRow("the top middle cell is born")).toEqual([0, 1, 0]);
  expect(await topRow("is born as well")).toEqual([0, 1, 1]);
  expect(await topRow("becomes a 2")).toEqual([0, 2, 0]);
  expect(await topRow("a shift")).toEqual([0, 1, 0]);
  await expect(await follow("picks the next set")).toContainText("its answer is right");

  await page.goto(ARTICLES[1]);
  for (const [words, distance] of [
    ["the queue holds just the 1s", "1"],
    ["just the 2s", "2"],
  ]) {
    const replay = await follow(words);
    const holding = replay.locator(`td[data-value="${distance}"]`);
    await expect(replay.locator("td:has(.badge)")).toHaveText(await holding.allTextContents());
  }
  await expect((await follow("the one queue has finished")).getByText(", done")).toHaveCount(1);
  expect(fetched.filter((url) => url.includes("runtimes/"))).toEqual([]);
});

for (const article of ARTICLES) {
  test(`${article} has no script, fits a phone and passes axe @soak`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(article);
    await expect(page.locator("script:not([type='text/plain'], [src])")).toHaveCount(0);
    await expect(position(page)).toHaveCount(await page.locator("lifegate-replay").count());
    await expect(page.locator("lifegate-checker").getByRole("textbox")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
}
