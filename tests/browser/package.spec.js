// The packed package, installed in an empty folder outside the checkout.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { build } from "vite";
import { ROOT } from "../../scripts/tools.mjs";
import { snippets } from "./docs.js";
import { documentOf, expectWorking, test } from "./host.js";
import { button } from "./lessons-sheet.js";

const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

let folder;

function run(command, args, cwd = folder) {
  const shell = process.platform === "win32";
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, shell, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

const write = (name, text) => writeFileSync(join(folder, name), text);

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "lifegate-package-"));
  // npm would run `prepare` even with --ignore-scripts, and so build under the other tests' feet.
  const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  // The runtimes take long to copy. Their manifest shows whether their folder is left out.
  const filter = (path) => !/runtimes[\\/].*\.bin$/.test(path);
  const copy = join(folder, "source");
  const listed = manifest.files.filter((name) => !name.startsWith("!"));
  const whole = (name) => (name.includes("*") ? dirname(name) : name);
  for (const name of [...listed.map(whole), "README.md", "LICENSE"]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter });
  }
  write("source/package.json", JSON.stringify({ ...manifest, scripts: {} }));
  const [{ filename }] = JSON.parse(run("npm", ["pack", "--json", "./source"]));
  rmSync(copy, { recursive: true });
  write("package.json", '{ "type": "module" }');
  run("npm", [...INSTALL, `./${filename}`]);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

function expectExampleRuns(project) {
  const [, example] = /^```js\n([^]*?)^```/m.exec(readFileSync(join(ROOT, "README.md"), "utf8"));
  const asserting = example.replace(/^(.+); \/\/ => (.+)$/gm, "assert.deepEqual($1, $2);");
  expect(asserting).not.toBe(example);
  const imports = 'import assert from "node:assert";\nimport "lifegate/embed";';
  writeFileSync(join(project, "example.js"), `${imports}\n${asserting}`);
  run("node", ["example.js"], project);
}

test("runs the README's example in Node", () => expectExampleRuns(folder));

test("has its notices, and neither holds nor installs the checker's runtimes", () => {
  const isThere = (path) => existsSync(join(folder, "node_modules", path));
  const paths = ["lifegate/dist/licences.txt", "lifegate/dist/site/runtimes", "pyodide", "@yowasp"];
  expect(paths.filter(isThere)).toEqual(["lifegate/dist/licences.txt"]);
});

test("installs from a git URL @soak", () => {
  test.setTimeout(300_000);
  const [repository, project] = ["repository", "project"].map((name) => join(folder, name));
  const files = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT);
  // With the built engine, which saves the minutes of compiling the same sources again.
  for (const name of [...files.split("\0").filter(Boolean), "crate/pkg"]) {
    const isSource = existsSync(join(ROOT, name));
    if (isSource) cpSync(join(ROOT, name), join(repository, name), { recursive: true });
  }
  const git = (...args) =>
    run("git", ["-c", "user.name=Test", "-c", "user.email=", ...args], repository);
  git("init");
  git("add", "--force", ".");
  git("commit", "--message", "All");

  mkdirSync(project);
  write("project/package.json", '{ "type": "module" }');
  run("npm", [...INSTALL, `git+${pathToFileURL(repository)}`], project);
  expectExampleRuns(project);
  expect(run("npx", ["--no", "--", "lifegate", "--help"], project)).toContain("Usage");
});

test("has types that stand alone, and refuse a mistake", () => {
  write(
    "typed.ts",
    `import init, { Board } from "lifegate";
    import "lifegate/embed";
    await init();
    const text: string = new Board(3, 3).save("rle");
    const element = document.createElement("lifegate-board");
    await element.load(text);
    // @ts-expect-error
    await element.save("png");
    // @ts-expect-error
    new Board(3, 3, { edges: "round" });`,
  );
  for (const [module, resolution] of [
    ["nodenext", "nodenext"],
    ["esnext", "bundler"],
  ]) {
    const modules = ["--module", module, "--moduleResolution", resolution];
    run("tsc", ["--noEmit", "--strict", "--target", "es2022", ...modules, "typed.ts"]);
  }
});

test("works under Vite: the library, the React snippet and a lesson @soak", async ({
  page,
  host,
}) => {
  write("Glider.jsx", snippets("jsx")[0]);
  write(
    "main.jsx",
    `import init, { tick } from "lifegate";
    import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import Glider from "./Glider.jsx";
    const row = [[1, 1, 1]];
    init().then(() => (tick(row), (document.title = row.join())));
    createRoot(document.querySelector("div")).render(
      <StrictMode><Glider /><lifegate-lesson name="bits" /></StrictMode>,
    );`,
  );
  write("index.html", documentOf('<div></div><script type="module" src="main.jsx"></script>'));
  const alias = ["react", "react-dom"].map((name) => [name, join(ROOT, "node_modules", name)]);
  await build({
    ...{ root: folder, configFile: false, logLevel: "error" },
    resolve: { alias: Object.fromEntries(alias) },
  });
  await host.serve(join(folder, "dist"));
  await expectWorking(page);
  await button(page, "Move on from 1").click();
  await expect(button(page, "Move on from 5")).toBeVisible();
  await expect(page.getByRole("heading", { name: "A row at a time" })).toBeVisible();
  await expect(page).toHaveTitle("0,1,0");
});

test("its command serves the playground, with its icon and preview", async ({ page }) => {
  const command = join(folder, "node_modules/.bin/lifegate");
  const server = spawn(command, ["--port", "0"], { shell: process.platform === "win32" });
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
    await page.goto(address);
    await expect(page.getByRole("application", { name: "Board" })).toBeVisible();
    const icon = await page.locator('link[rel="icon"]').getAttribute("href");
    const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
    for (const file of [icon, preview]) {
      const response = await page.request.get(new URL(file, address).href);
      expect(response.headers()["content-type"]).toMatch(/^image\//);
    }
  } finally {
    server.kill();
  }
});
