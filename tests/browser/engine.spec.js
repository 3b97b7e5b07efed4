// How a page gets its engine: inside its script, and compiled once.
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

test("the playground asks nothing of another host, and shares its engine with its lessons", async ({
  page,
  baseURL,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await count(page);
  await page.goto("");
  await expect(page.getByText(/Population [1-9]/)).toBeVisible();
  expect(await page.evaluate("counts.compiled")).toBe(1);
  await page.getByRole("button", { name: "Check my code" }).click();
  await expect(page.getByRole("button", { name: "Check", exact: true })).toBeEnabled();
  expect(await page.evaluate("counts.compiled")).toBe(1);
  expect(asked.filter((url) => url.startsWith("http") && !url.startsWith(baseURL))).toEqual([]);
});

test("many boards share one engine and one worker, in a sandbox too", async ({
  page,
  host,
  script,
}) => {
  await count(page);
  const inner = documentOf(script + board().repeat(5)).replaceAll('"', "&quot;");
  await host.show(
    `<iframe sandbox="allow-scripts" width="600" height="600" srcdoc="${inner}"></iframe>`,
  );
  await expectWorking(page.frameLocator("iframe"));
  expect(await page.frames()[1].evaluate("counts")).toEqual({ compiled: 1, workers: 1 });
});

test("embed.js alone opens levels, scripts and many states, and a bad file leaves the board", async ({
  page,
  host,
}) => {
  host.files["/embed.js"] = readFileSync("dist/site/embed.js");
  await host.show(`<script src="embed.js"></script>${board("")}`);
  const load = (text, format) =>
    page.locator("lifegate-board").evaluate(
      (board, [text, format]) =>
        board.load(text).then(
          () => board.save(format),
          (error) => error.message,
        ),
      [text, format],
    );

  const scripted = '#C [[ LABEL 0 0 8 "here" ]]\nx = 4, y = 1, rule = LifeHistory\nACEB!';
  expect(await load(scripted, "rle")).toMatch(/"here"[^]*LifeHistory\nACEB!/);
  expect((await load(TMX, "maze")).trim()).toBe("###\n..#");
  expect(await load(TMX.replace("1,1,1,0,0,1", "1,1"))).toMatch(/has 2 tiles/);
  const kept = await page.locator("lifegate-board").evaluate((board) => board.save("maze"));
  expect(kept.trim()).toBe("###\n..#");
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
