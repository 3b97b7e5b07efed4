// How a page gets its engine: compiled once, and fetched in full only when a board needs that.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { board, documentOf, expectWorking, test } from "./host.js";

const TMX = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
  <layer id="1" name="Walls" width="3" height="2"><data encoding="csv">1,1,1,0,0,1</data></layer>
</map>`;

/** Counts the engines compiled, by the page or for it, and the workers that it has running. */
const count = (page) =>
  page.addInitScript(() => {
    const counts = (window.counts = { compiled: 0, workers: 0 });
    const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => (counts.compiled++, compile(bytes));
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        counts.workers++;
      }
      postMessage(message, transfer) {
        if (message.path?.[0] === "compile") counts.compiled++;
        super.postMessage(message, transfer);
      }
      terminate() {
        super.terminate();
        counts.workers--;
      }
    };
  });

function requestsFor(page, name) {
  const requests = [];
  page.on("request", (request) => request.url().endsWith(name) && requests.push(request));
  return requests;
}

test("the playground compiles its small engine, and shares a full one with its lessons", async ({
  page,
}) => {
  await count(page);
  await page.goto("");
  await expect(page.getByText(/Population [1-9]/)).toBeVisible();
  expect(await page.evaluate("counts.compiled")).toBe(1);
  await page.locator('[title^="Learn"]').click();
  await page.getByRole("button", { name: "Check your solution" }).click();
  await expect(page.getByRole("button", { name: "Check", exact: true })).toBeEnabled();
  expect(await page.evaluate("counts.compiled")).toBe(2);
});

/** Holds back the full engine's script, and returns the way to let it through. */
async function withholdFullEngine(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/full-build/, (route) => released.then(() => route.continue()));
  return release;
}

test("what is done before the full engine comes can be undone after", async ({ page }) => {
  const release = await withholdFullEngine(page);
  await page.goto("");
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const ask = (...call) =>
    page.locator("lifegate-playground").evaluate(({ app }, call) => app.board.ask(...call), call);
  await expect(page.getByText(/Population [1-9]/)).toBeVisible();
  const seen = [await ask("save", "json")];
  for (const button of ["Step", "Clear"]) {
    await press(button);
    await expect.poll(() => ask("save", "json")).not.toBe(seen.at(-1));
    seen.push(await ask("save", "json"));
  }

  release();
  // Only the full engine spells rules.
  expect(await ask("spell", "23/36")).toBe("B36/S23");
  while (seen.length > 1) {
    expect(await ask("save", "json")).toBe(seen.pop());
    await press("Undo");
    await expect.poll(() => ask("save", "json")).toBe(seen.at(-1));
  }
});

test("a playground that cannot fetch the full engine runs on, and says what it lacks", async ({
  page,
}) => {
  await page.route(/full-build/, (route) => route.abort());
  await page.goto("");
  await page.getByRole("button", { name: "Step", exact: true }).click();
  await expect(page.getByText("Generation 1")).toBeVisible();
  const failure = await page
    .locator("lifegate-playground")
    .evaluate(({ app }) => app.board.ask("spell", "23/3").catch((error) => error.message));
  expect(failure).toMatch(/Could not load the full engine/);
});

test("many boards share one engine and one worker, in a sandbox too", async ({
  page,
  host,
  script,
}) => {
  await count(page);
  const fetched = requestsFor(page, "/engine.js");
  const inner = documentOf(script + board().repeat(5)).replaceAll('"', "&quot;");
  await host.show(
    `<iframe sandbox="allow-scripts" width="600" height="600" srcdoc="${inner}"></iframe>`,
  );
  await expectWorking(page.frameLocator("iframe"));
  expect(await page.frames()[1].evaluate("counts")).toEqual({ compiled: 1, workers: 1 });
  expect(fetched).toEqual([]);
});

test("boards that need the full engine fetch it once, and keep their calls in order", async ({
  page,
  host,
  script,
}) => {
  const fetched = requestsFor(page, "/engine.js");
  host.files["/level.tmx"] = TMX;
  await host.show(script + board('pattern="3o!"') + board('src="level.tmx"'));
  const saved = await page.evaluate(async (tmx) => {
    const boards = [...document.querySelectorAll("lifegate-board")];
    await boards[0].ready;
    await Promise.all([boards[0].load(tmx), boards[1].ready]);
    return Promise.all(boards.map((board) => board.save("maze")));
  }, TMX);
  expect(saved.map((text) => text.trim())).toEqual(["###\n..#", "###\n..#"]);
  expect(fetched).toHaveLength(1);
});

test("a level that cannot be read, or no engine.js, leaves the board as it was", async ({
  page,
  host,
  script,
}) => {
  await host.show(script + board());
  const load = (text) =>
    page.locator("lifegate-board").evaluate(async (board, text) => {
      await board.ready;
      const message = await board.load(text).catch((error) => error.message);
      await board.tick(4);
      return { message, population: board.population, generation: board.generation };
    }, text);

  await page.route("**/engine.js", (route) => route.abort(), { times: 1 });
  const message = expect.stringMatching(/Could not load the full engine.*engine\.js/);
  expect(await load(TMX)).toEqual({ message, population: 5, generation: 4 });
  const broken = await load(TMX.replace("1,1,1,0,0,1", "1,1"));
  expect(broken).toEqual({
    message: expect.stringMatching(/has 2 tiles/),
    population: 5,
    generation: 8,
  });
});

test("embed.js needs no file beside it for a Tiled map in JSON", async ({ page, host }) => {
  host.files["/embed.js"] = readFileSync("dist/site/embed.js");
  const layers = [{ type: "tilelayer", name: "Walls", width: 2, height: 1, data: [1, 0] }];
  const map = JSON.stringify({
    type: "map",
    orientation: "orthogonal",
    width: 2,
    height: 1,
    layers,
  });
  await host.show(`<script src="embed.js"></script>${board("", map)}`);
  const saved = await page.locator("lifegate-board").evaluate(async (board) => {
    await board.ready;
    return board.save("maze");
  });
  expect(saved.trim()).toBe("#.");
});

test("embed.js alone shows the cells of a pattern with a script or marks, and warns", async ({
  page,
  host,
}) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  host.files["/embed.js"] = readFileSync("dist/site/embed.js");
  const pattern = "#C [[ ZOOM 8 ]]\n#C [[GRID]]\nx = 4, y = 1, rule = LifeHistory\nACEB!";
  await host.show(`<script src="embed.js"></script>${board("", pattern)}`);
  await expect(page.locator("lifegate-board")).toContainText("Population 3");
  expect(warnings).toContainEqual(
    expect.stringMatching(/engine\.js.*script and marks were left out/),
  );
});

test("a browser without light-dark() is told so, by the page and by each element", async ({
  page,
  host,
  script,
}) => {
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...query) => !query.join().includes("light-dark") && supports(...query);
  });
  const message = page
    .getByText("too old to show Lifegate: use Chrome 123")
    .filter({ visible: true });
  await host.show(`${script}${board()}<lifegate-lesson name="bits"></lifegate-lesson>`);
  await expect(message).toHaveCount(2);
  await page.goto("");
  await expect(message.first()).toBeVisible();
});
