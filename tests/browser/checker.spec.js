import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { RUNNABLE, changed, lineOf, solution, styles } from "../solutions/index.js";
import { slips } from "../solutions/slips.js";
import { test } from "./host.js";
import { button, cell, expectAccessible, learn, values } from "./lessons-sheet.js";
import { expectVerdicts } from "./verdicts.js";

const listing = (name) =>
  readFileSync(new URL(`../../www/lessons/listings/${name}.js`, import.meta.url), "utf8");
const RIGHT = "Right on all";
const INF = 2 ** 31 - 1;
const QUEUE = solution("queue", "javascript");
const position = (within) => within.getByRole("slider", { name: "Position" });

for (const language of RUNNABLE) {
  const tag = language === "javascript" ? "" : " @soak";
  test(`the element judges and traces ${language}${tag}`, async ({ page, show }) => {
    test.slow();
    await show("<lifegate-checker></lifegate-checker>");
    const checker = page.locator("lifegate-checker");
    await expectVerdicts(language, (call, given) => checker.evaluate(call, given));
    await expect(checker).toContainText("Right, but wasteful", { timeout: 120_000 });
  });
}

test("a page's script inspects and measures, and is told that a returned board is wrong", async ({
  page,
  show,
}) => {
  await show('<lifegate-checker problem="life"></lifegate-checker>');
  const checker = page.locator("lifegate-checker");
  const call = (name, code, input) =>
    checker.evaluate(
      (one, [name, code, input]) => Object.assign(one, { code })[name](input),
      [name, code, input],
    );
  for (const { code, memory } of styles("javascript").filter(({ problem }) => problem === "life")) {
    expect(await call("measure", code)).toMatchObject({ memory, wasteful: false });
  }
  await expect(checker).toContainText("Right, but not in place");

  const [, , returning] = slips("javascript").find(([title]) => title === "a returned board");
  const { lines } = await call("inspect", returning, [[1, 1, 1]]);
  expect(lines.at(-1)).toMatchObject({ calls: ["gameOfLife"], variables: { next: [[0, 1, 0]] } });
  expect((await call("check", returning)).verdict).toBe("wrong");
  await expect(checker).toContainText("The board that it returns is right");
  await expect(checker.locator(".cm-line.running")).toContainText("return next");
});

test("without the runtimes' folder it says so, and offers a program", async ({ page, show }) => {
  await show('<lifegate-checker problem="gates" runtimes="/none/"></lifegate-checker>');
  const checker = page.locator("lifegate-checker");
  await checker.evaluate((one, code) => (one.code = code), solution("queue", "python"));
  await button(checker, "Check").click();
  await button(checker, "Run it yourself, and paste its output").click();
  await expect(checker.getByRole("textbox", { name: "Program" })).toHaveValue(/Lifegate: copy/);
});

test("an author's problem is judged and replayed, and its words stay text", async ({
  page,
  show,
}) => {
  await show(`<lifegate-checker function="countRooms" language="javascript">
    <p slot="statement">How many cells are &lt;b>0?</p>
    <script type="text/plain" slot="reference">
      const countRooms = (grid) => grid.flat().filter((cell) => cell === 0).length;
    </script>
    <script type="text/plain" slot="example">[[0, 1], [1, 0]]</script>
  </lifegate-checker>`);
  const checker = page.locator("lifegate-checker");
  await expect(page.getByText("How many cells are <b>0?")).toBeVisible();
  await expect(checker.getByRole("textbox")).toBeVisible();
  await expect(checker.getByRole("heading").or(checker.getByLabel("Problem"))).toHaveCount(0);
  const code = "function countRooms(grid) {\n  return grid[0].filter((cell) => !cell).length;\n}";
  const { verdict, input } = await checker.evaluate(
    (one, code) => Object.assign(one, { code }).check(),
    code,
  );
  expect([verdict, input.length, input[1]]).toEqual(["wrong", 2, [0]]);
  await expect.poll(() => values(checker, "grid")).toEqual(input);
});

test.describe("in the playground", () => {
  let checker, editor;
  test.afterEach(async ({ page }) => expect(await page.pageErrors()).toEqual([]));
  test.beforeEach(async ({ page }) => {
    checker = await learn(page, "Check your solution");
    editor = checker.getByRole("textbox", { name: "Your solution" });
    await checker.getByRole("combobox", { name: "Language" }).selectOption("javascript");
  });

  async function submit(code) {
    await editor.fill(code);
    await expect(checker.locator(".headline")).toHaveCount(0);
    await button(checker, "Check").click();
    await expect(checker.locator(".headline")).toBeVisible({ timeout: 40_000 });
  }

  test("goes to the read of an overwritten cell, and forgets it at an edit", async ({ page }) => {
    const code = solution("overwrite", "javascript");
    await submit(code);
    await expect(checker).toContainText(`Line ${lineOf(code, "read")} reads`);
    await expect(checker.locator(".cm-line.running")).toContainText("@read");
    const [input, want] = [await values(checker, "Input"), await values(checker, "Expected")];
    expect(want.map((row) => row.length)).toEqual(input.map((row) => row.length));
    await editor.press("Space");
    await expect(checker).not.toContainText("Wrong answer");
    await page.keyboard.press("Control+Enter");
    await expect(checker).toContainText("Wrong answer");
  });

  test("stops an endless loop, and runs the next solution", async () => {
    for (const code of [
      "function gameOfLife(b) { for (;;); }",
      `while (true);\n${listing("two-bits")}`,
    ]) {
      await submit(code);
      await expect(checker).toContainText("Too slow");
    }
    await submit(listing("two-bits"));
    await expect(checker).toContainText(RIGHT);
  });

  test("gives the line of a syntax error or an exception, and keeps logs as text", async () => {
    for (const [code, ...texts] of [
      ["function gameOfLife(board) {\n  let x = ;\n}", "Line 2: SyntaxError"],
      [
        "function gameOfLife(board) {\n  console.log('<i>at</i>', board);\n  board[-1][0];\n}",
        "Line 3:",
        "<i>at</i> [[0]]",
      ],
      ["const gameOfLife = (board) => gameOfLife(board);", "Line 1: The recursion went too deep"],
      ["function gameOfLife() { throw null; }", "null"],
      ["const answer = 42;", "gameOfLife"],
    ]) {
      await submit(code);
      for (const text of texts) await expect(checker.locator(".side")).toContainText(text);
    }
  });

  test("keeps the code from the page, its storage and the network", async ({ page }) => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.writeHead(200, { "access-control-allow-origin": "*" }).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${server.address().port}`;
    try {
      await submit(`function gameOfLife(board) {
        const tries = {
          page: () => document.title,
          local: () => localStorage.length,
          database: () => indexedDB.open("lifegate"),
          script: () => importScripts("${url}/script"),
          request() { const r = new XMLHttpRequest(); r.open("GET", "${url}/request", false); r.send(); },
        };
        fetch("${url}/fetch", { mode: "no-cors" }).catch(() => {});
        import("${url}/import").catch(() => {});
        for (const [name, attempt] of Object.entries(tries)) {
          try { attempt(); console.log(name, "allowed"); } catch { console.log(name, "refused"); }
        }
      }`);
      await expect(checker.locator(".side")).toContainText(
        "page refused local refused database refused script refused request refused",
      );
      // The page itself does reach the server, so silence from the sandbox means something.
      await page.evaluate((address) => fetch(address), `${url}/page`);
      expect(requests).toEqual(["/page"]);
    } finally {
      server.closeAllConnections();
      server.close();
    }
  });

  test("keeps the code over a reload, and out of the address", async ({ page }) => {
    await submit("// my own words");
    expect(page.url()).not.toContain("words");
    await page.reload();
    await expect(editor).toHaveText("// my own words");
  });

  test("steps through a search, compares it, and marks it solved", async ({ page }) => {
    await submit(QUEUE);
    await expect(checker).toContainText(RIGHT);
    await expect(checker.getByRole("combobox", { name: "Problem" })).toHaveValue("gates");
    await cell(checker, "rooms", 0, 0).click();
    await button(checker, "Next change").click();
    expect((await values(checker, "rooms"))[0][0]).toBe(1);
    await button(checker, "Back").click();
    await expect(checker.locator(".cm-line.running")).toContainText("@write");
    await expect(checker).toContainText("nr, nc = (0, 0)");
    await expect(cell(checker, "rooms", 3, 0)).toContainText("1 in queue");
    await button(checker, "Variables").click();
    await expect(checker.getByRole("row", { name: /^distance/ })).toContainText("1");

    await button(checker, "Compare").click();
    await button(checker, "Last step").click();
    await expect(checker.getByText(/reads and writes, done/)).toHaveCount(2);
    await button(page, "Tracks").click();
    await expect(button(page, "Solve Walls and Gates")).toContainText("Solved");
  });

  test("a pasted test is the board, and a link carries it, the step and the code", async ({
    page,
    context,
  }) => {
    const rooms = [Array(14).fill(INF), [0, ...Array(13).fill(-1)]];
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await submit(QUEUE);
    await button(checker, "Draw your own").click();
    await checker
      .getByRole("textbox", { name: /paste a test/ })
      .fill(`Input\nrooms =\n${JSON.stringify(rooms)}`);
    await expect.poll(() => values(checker, "rooms")).toEqual(rooms);
    await position(checker).fill("9");
    await button(page, "Copy link").click();
    await expect(page.getByText("Copied a link")).toBeInViewport();
    const link = await page.evaluate(() => (localStorage.clear(), navigator.clipboard.readText()));
    await page.goto("about:blank");
    await page.goto(link);
    await expect(checker).toContainText("It runs only when you press Check");
    await expect(page.locator("iframe[sandbox]")).toHaveCount(0);
    await button(checker, "Check").click();
    await expect(position(checker)).toHaveValue("9");
    expect(await values(checker, "rooms")).toEqual(rooms);
  });

  test("an empty editor offers the problem's function", async () => {
    await editor.fill("");
    await checker.getByRole("combobox", { name: "Problem" }).selectOption("oranges");
    await button(checker, "Start from an empty function").click();
    await expect(editor).toContainText("function orangesRotting(grid)");
  });

  test("never calls the function of another problem wrong", async () => {
    await submit("function twoSum(numbers, target) { return [0, 1]; }");
    await expect(checker.locator(".headline")).toHaveText("Not checked.");
    await expect(checker).toContainText("twoSum is the function of no problem here");
  });

  test("on a phone, the line and the board are in view together", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await submit(changed(QUEUE, "] + 1", "] + 2"));
    await expect(checker.locator("lifegate-debugger .line")).toBeInViewport({ ratio: 1 });
    await expect(cell(checker, "rooms", 0, 0)).toBeInViewport({ ratio: 1 });
    expect(await checker.evaluate((view) => view.scrollWidth - view.clientWidth)).toBe(0);
  });

  test("judges output that is pasted from another language", async () => {
    await checker.getByRole("combobox", { name: "Problem" }).selectOption("gates");
    await checker.getByRole("combobox", { name: "Language" }).selectOption("other");
    await button(checker, "One board").click();
    await checker.getByRole("textbox", { name: "Input" }).fill("[[0,2147483647],[-1,2147483647]]");
    const output = checker.getByRole("textbox", { name: "Paste its output" });
    await output.fill("Output:\r\n0\t1\r\n-1\t2");
    await expect(checker).toContainText("Right on this board");
    await output.fill("[[0,1],[-1,77]]");
    await expect(checker).toContainText("ends as 77");
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`has no accessibility fault in the ${colorScheme} theme @soak`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await submit(listing("overwrite"));
      await expectAccessible(page);
      await checker.getByRole("combobox", { name: "Language" }).selectOption("other");
      await expectAccessible(page);
    });
  }
});
