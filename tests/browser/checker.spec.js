import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { RUNNABLE, lineOf, solution } from "../solutions/index.js";
import { test } from "./host.js";
import { button, expectAccessible, learn } from "./lessons-sheet.js";
import { expectVerdicts } from "./verdicts.js";

const listing = (name) =>
  readFileSync(new URL(`../../www/lessons/listings/${name}.js`, import.meta.url), "utf8");
const RIGHT = "Right on all";
const NEXT = `b.map((row, y) => row.map((cell, x) => {
  const block = b.slice(Math.max(y - 1, 0), y + 2).flatMap((r) => r.slice(Math.max(x - 1, 0), x + 2));
  const sum = block.reduce((a, c) => a + c);
  return +(sum === 3 || sum - cell === 3);
}))`;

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

test("without the runtimes' folder it says so, and offers a program", async ({ page, show }) => {
  await show('<lifegate-checker problem="gates" runtimes="/none/"></lifegate-checker>');
  const checker = page.locator("lifegate-checker");
  await checker.evaluate((one, code) => (one.code = code), solution("queue", "python"));
  await button(checker, "Check").click();
  await button(checker, "Run it yourself, and paste its output").click();
  await expect(checker.getByRole("textbox", { name: "Program" })).toHaveValue(/Lifegate gates/);
});

test.describe("in the playground", () => {
  let checker, editor;
  test.beforeEach(async ({ page }) => {
    checker = await learn(page, "Check your solution");
    editor = checker.getByRole("textbox", { name: "Your solution" });
    await button(checker, "Game of Life").click();
    await checker.getByRole("combobox", { name: "Language" }).selectOption("javascript");
  });

  async function submit(code) {
    await editor.fill(code);
    await expect(checker.locator(".headline")).toHaveCount(0);
    await button(checker, "Check").click();
    await expect(checker.locator(".headline")).toBeVisible({ timeout: 40_000 });
  }

  test("accepts a solution however it is declared @soak", async () => {
    for (const code of [
      listing("two-bits"),
      `/** @param {number[][]} b */\nvar gameOfLife = function(b) { ${NEXT}.forEach((r, y) => b[y] = r); };`,
      `"use strict";\nconst gameOfLife = (b) => ${NEXT} // the end`,
      `const helper = (b) => ${NEXT};\nfunction mine(b) { return helper(Array.from(b)); }`,
      `class Solution { next(b) { return ${NEXT}; } gameOfLife(b) { return this.next(b); } }`,
      `// no name\nfunction (b) { return ${NEXT}; }`,
      `b => ${NEXT}.map((row) => Uint8Array.from(row))`,
      `export default function (b) { return ${NEXT}; }`,
      `module.exports = { gameOfLife: (b) => ${NEXT} };`,
    ]) {
      await submit(code);
      await expect(checker, code).toContainText(RIGHT);
    }
  });

  test("goes to the read of an overwritten cell, and forgets it at an edit", async ({ page }) => {
    const code = solution("overwrite", "javascript");
    await submit(code);
    await expect(checker).toContainText(`Line ${lineOf(code, "read")} reads`);
    await button(checker, "Go to the read").click();
    await expect(checker.locator(".cm-line.running")).toContainText("@read");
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

  test("a link brings code, which waits for the button", async ({ page }) => {
    await editor.fill(listing("two-bits"));
    const fragment = await page
      .locator("lifegate-checker-view")
      .evaluate((view) => view.fragment());
    await editor.fill("");
    await page.goto("about:blank");
    await page.goto(`./${fragment}`);
    await expect(checker).toContainText("It runs only when you press Check");
    await expect(page.locator("iframe[sandbox]")).toHaveCount(0);
    await button(checker, "Check").click();
    await expect(checker).toContainText(RIGHT);
  });

  test("judges output that is pasted from another language", async () => {
    await button(checker, "Walls and Gates").click();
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
