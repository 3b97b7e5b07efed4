// The places where the elements must work, and the snippets of docs/embedding.md.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import MarkdownIt from "markdown-it";
import { ROOT } from "../../scripts/tools.mjs";
import { snippets } from "./docs.js";
import { board, documentOf, expectWorking, pixelsOf, test } from "./host.js";
import { button, expectAccessible, values } from "./lessons-sheet.js";

const SITE = join(ROOT, "dist/site");
const LESSON = '<lifegate-lesson name="gates"></lifegate-lesson>';

async function expectLesson(within) {
  const lesson = within.locator("lifegate-lesson").first();
  await button(lesson, "Step").click();
  await expect(lesson.getByRole("slider")).toHaveValue("1");
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

test("from another origin, boards share one worker and one request", async ({
  page,
  host,
  script,
  baseURL,
}) => {
  const requests = [];
  page.on(
    "request",
    (request) => request.url().startsWith(baseURL) && requests.push(request.url()),
  );
  await host.show(script + board().repeat(5));
  await expectWorking(page);
  expect(page.workers()).toHaveLength(1);
  expect(requests).toEqual([`${baseURL}embed.js`]);

  await page.evaluate(
    (html) => document.body.insertAdjacentHTML("beforeend", html),
    LESSON + LESSON,
  );
  await expectLesson(page);
  expect(requests.slice(1).map((url) => new URL(url).pathname)).toEqual(["/lessons.js"]);
});

test("the script may come first, or twice", async ({ page, host, script }) => {
  await host.show(script.replace(" defer", "") + board("", "3o!") + script + LESSON);
  await expectWorking(page);
  await expectLesson(page);
});

test("under the documented policy, nothing is refused", async ({ page, host, baseURL }) => {
  const policy = snippets("http", baseURL)[0].trim().replace("Content-Security-Policy: ", "");
  const refusals = [];
  page.on(
    "console",
    (message) => /Security Policy/.test(message.text()) && refusals.push(message.text()),
  );
  await host.show(snippets("html", baseURL)[0], policy);
  await expectWorking(page);
  await expectLesson(page);
  expect([refusals, page.workers().length]).toEqual([[], 1]);
});

test("with a nonce, Trusted Types and no workers, they run on the page's thread", async ({
  page,
  host,
  script,
}) => {
  const policy = `default-src 'none'; script-src 'nonce-abc' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types lit-html lifegate 'allow-duplicates'`;
  await host.show(script.replace("defer", 'defer nonce="abc"') + board() + LESSON, policy);
  await expectWorking(page);
  await expectLesson(page);
  expect(page.workers()).toEqual([]);
});

test("a policy that forbids wasm gets a message", async ({ page, host, script, baseURL }) => {
  await host.show(script + board() + LESSON, `script-src ${baseURL}; worker-src blob:`);
  await expect(page.getByRole("alert")).toHaveText([/'wasm-unsafe-eval'/, /'wasm-unsafe-eval'/]);
});

test("a browser without wasm SIMD gets a sentence", async ({ page, host, script }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await host.show(script + board() + LESSON);
  await expect(page.getByRole("alert")).toHaveText([/needs WebAssembly SIMD/, /WebAssembly SIMD/]);
});

test("in a sandboxed frame", async ({ page, host, script }) => {
  const inner = (script + board() + LESSON).replaceAll('"', "&quot;");
  await host.show(
    `<iframe sandbox="allow-scripts" width="900" height="600" srcdoc="${inner}"></iframe>`,
  );
  await expectWorking(page.frameLocator("iframe"));
  await expectLesson(page.frameLocator("iframe"));
});

test("from file://", async ({ page }, info) => {
  write(info.outputPath("page.html"), documentOf(snippets("html", `${pathToFileURL(SITE)}/`)[0]));
  await page.goto(pathToFileURL(info.outputPath("page.html")).href);
  await expectWorking(page);
  await expectLesson(page);
  expect(page.workers()).toHaveLength(1);
});

test.describe("embed.html", () => {
  test("works in a sandboxed frame, and fills it", async ({ page, host, baseURL }) => {
    const snippet = snippets("html", baseURL).find((html) => html.startsWith("<iframe"));
    await host.show(snippet.replace("title=", 'sandbox="allow-scripts" title='));
    const frame = page.frameLocator("iframe");
    await expectWorking(frame);
    await expect(frame.locator("lifegate-board")).toHaveJSProperty("readonly", true);
    expect(await frame.locator("html").evaluate((root) => root.scrollHeight)).toBe(440);
  });

  test("takes the element's attributes, and no others", async ({ page }) => {
    const extra = "onclick=alert(1)&playground=javascript:alert(1)&style=color:red";
    await page.goto(`embed.html#pattern=G..%0A...&fill&autoplay=false&moves=octile&${extra}`);
    const element = page.locator("lifegate-board");
    const names = await element.evaluate((one) => one.getAttributeNames().sort());
    expect(names).toEqual(["fill", "moves", "pattern"]);
    expect(await element.evaluate(async (one) => (await one.fill_gates())[4])).toBe(Math.SQRT2);
    await expectAccessible(page);
  });

  test("says that a link is cut off", async ({ page }) => {
    await page.goto("embed.html#v1=q1bKyUxLTU8");
    await expect(page.getByRole("alert")).toContainText("cut off");
  });
});

test.describe("the documented snippet for", () => {
  test("plain HTML, with its style", async ({ page, host, baseURL }) => {
    await host.show(snippets("html", baseURL)[0]);
    await expectWorking(page);
    await expectLesson(page);
    const [first, second] = await page.locator("lifegate-board").all();
    expect(await second.evaluate((one) => one.save("maze"))).toBe("G..#....\n...#.##.\n.....#..\n");

    await page.addStyleTag({ content: snippets("css", baseURL)[0] });
    await first.scrollIntoViewIfNeeded();
    await expect.poll(() => pixelsOf(first, [102, 51, 153])).toBeGreaterThan(100);
    await expect(first.locator('[part="frame"]')).toHaveCSS("border-style", "dashed");
    await expect(first.locator('[part="frame"]')).toHaveCSS("height", "300px");
  });

  test("a lesson's own board", async ({ page, host, baseURL }) => {
    await host.show(snippets("html", baseURL).at(-1));
    await button(page, "Last step").click();
    await expect.poll(async () => `${await values(page, "Rooms")}`).toBe("0,1,-1,1,2,3");
  });

  test("notes, exercises and links", async ({ page, host, baseURL, script }) => {
    const figures = snippets("html", baseURL).filter((html) => html.startsWith("<lifegate-board"));
    await host.show(script + figures.join(""));
    await button(page, "two more").click();
    await expect(page.locator("#blinker")).toContainText("Generation 1");
    await expect(page.locator("lifegate-tour")).toBeVisible();
    await expect(button(page, "Check")).toHaveCount(3);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("Markdown", async ({ page, host, baseURL }) => {
    await host.show(new MarkdownIt({ html: true }).render(snippets("markdown", baseURL)[0]));
    await expectWorking(page);
    await expect(page.locator("lifegate-board").last()).toContainText("Population 3");
  });

  test("mdBook", async ({ page, host, baseURL }, info) => {
    const book = info.outputPath("book");
    const offline = snippets("handlebars", "{{ path_to_root }}lifegate/")[0];
    const chapter = snippets("markdown", baseURL)[0].replace(/<script.*/, "# Life");
    write(join(book, "book.toml"), '[book]\ntitle = "Life"\n');
    write(join(book, "theme/head.hbs"), offline);
    write(join(book, "src/SUMMARY.md"), "- [Life](part/life.md)\n- [More](more.md)\n");
    write(join(book, "src/part/life.md"), `${chapter}\n${LESSON}\n`);
    cpSync(SITE, join(book, "src/lifegate"), { recursive: true });
    execFileSync("mdbook", ["build", book], { stdio: "pipe" });

    await host.serve(join(book, "book"), "part/life.html");
    await expectWorking(page);
    await expectLesson(page);
    // The arrow moves the board's cursor, and does not turn the page.
    const element = page.locator("lifegate-board").first();
    await element.getByRole("application").press("ArrowRight");
    await expect(element.getByRole("status")).toContainText("row 7, column 11");
    await page.getByRole("button", { name: "Change theme" }).click();
    await page.getByRole("menuitem", { name: "Navy" }).click();
    await expect.poll(() => pixelsOf(element, [0xf4, 0xf7, 0xfb])).toBeGreaterThan(100);
  });
});

test("Share's snippets show the same board in a Markdown page", async ({ page, host }) => {
  const name = `<b>"it's" {{ & }}`;
  await page.goto(`./#pattern=${encodeURIComponent(`#N ${name}\nx = 3, y = 3\nbo$2bo$3o!`)}`);
  await button(page, "Share").click();
  await page.getByRole("tab", { name: "Embed" }).click();
  await expectWorking(page);
  await page.getByRole("checkbox", { name: "Read-only" }).check();
  await expectAccessible(page);
  const lines = await Promise.all(
    ["Script tag", "Iframe"].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );
  expect(lines.join("")).not.toContain("{{");

  await host.show(new MarkdownIt({ html: true, typographer: true }).render(lines.join("\n\n")));
  for (const within of [page, page.frameLocator("iframe")]) {
    await expectWorking(within);
    await expect(within.getByRole("application")).toHaveAccessibleName(name);
    await expect(within.locator("lifegate-board")).toHaveJSProperty("readonly", true);
  }
});
