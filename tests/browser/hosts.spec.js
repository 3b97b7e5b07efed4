// The site inside real site generators, on sites that swap their pages' bodies, and in older Chrome.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { mergeTests } from "@playwright/test";
import { filesIn } from "../../scripts/hashes.mjs";
import { which } from "../../scripts/tools.mjs";
import { solution } from "../solutions/index.js";
import { snippets } from "./docs.js";
import { board, expectWorking, test as withHost } from "./host.js";
import { button } from "./lessons-sheet.js";
import { GLIDER, expect } from "./page.js";
import { SITE, keptOffline, test as withSite } from "./site-server.js";

const test = mergeTests(withHost, withSite);
const LESSON = '<lifegate-lesson name="gates"></lifegate-lesson>';

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

async function expectLesson(page) {
  const lesson = page.locator("lifegate-lesson");
  await button(lesson, "Step").click();
  await expect(lesson.getByRole("slider")).toHaveValue("1");
}

/** Each builds a site with Lifegate's in its folder `lifegate`, and a post in Markdown. */
const GENERATORS = {
  jekyll(source, output, post) {
    write(source, {
      "_config.yml": "permalink: /:title.html\n",
      "_posts/2020-01-01-post.md": `---\n---\n${post}`,
    });
    cpSync(SITE, join(source, "lifegate"), { recursive: true });
    execFileSync("jekyll", ["build", "--source", source, "--destination", output], {
      stdio: "pipe",
    });
  },
  mdbook(source, output, post) {
    write(source, {
      "book.toml": "[book]\n",
      "src/SUMMARY.md": "- [Post](post.md)\n",
      "src/post.md": post,
    });
    cpSync(SITE, join(source, "src/lifegate"), { recursive: true });
    execFileSync("mdbook", ["build", source, "--dest-dir", output], { stdio: "pipe" });
  },
};

for (const [generator, build] of Object.entries(GENERATORS)) {
  test(`${generator} keeps the whole site, which then works offline too @soak`, async ({
    lifegate,
    page,
    site,
  }, info) => {
    test.skip(!which(generator), `${generator} is not installed.`);
    build(
      info.outputPath("source"),
      site.root,
      `${snippets("markdown", site.address)[0]}\n${LESSON}\n`,
    );
    const kept = filesIn(site.folder);
    expect(filesIn(SITE).filter((file) => !kept.includes(file))).toEqual([]);

    await page.goto(`${site.origin}/post.html`);
    await expectWorking(page);
    await expect(page.locator("lifegate-board").last()).toContainText("Population 3");
    await expectLesson(page);

    await page.goto(site.address);
    await keptOffline(page);
    site.trouble = "offline";
    await lifegate.visit(site.address);
    await lifegate.press("Check my code");
    await expect(lifegate.button("Check")).toBeEnabled();
  });
}

/** Run in the page. Turbo puts in another body, perhaps a copy of an earlier one; htmx refills it. */
const SWAPS = [
  () => document.body.replaceWith(document.body.cloneNode(true)),
  () => void (document.body.innerHTML += ""),
  () =>
    document.documentElement.replaceChildren(
      document.head.cloneNode(),
      document.body.cloneNode(true),
    ),
];

test("boards, notes, links and lessons survive a swap of the body", async ({ page, show }) => {
  await show(`${board('id="glider" pattern="bo$2bo$3o!" size="20x12"', '<lifegate-note x="1" y="1">Here</lifegate-note>')}
    <lifegate-link for="glider" generation="4">later</lifegate-link>${LESSON}`);
  for (const swap of SWAPS) {
    await page.evaluate(swap);
    await expectWorking(page);
    await button(page, "later").click();
    await expect(page.locator("lifegate-board")).toContainText("Generation 4 ");
    expect(
      await page.locator("lifegate-board").evaluate(({ notes }) => notes.map(({ text }) => text)),
    ).toEqual(["Here"]);
    await expectLesson(page);
  }
});

for (const language of ["python", "cpp"]) {
  test(`a check in ${language} answers after a swap of the body @soak`, async ({ page, show }) => {
    await show(`<lifegate-checker problem="gates" language="${language}"></lifegate-checker>`);
    const verdict = () =>
      page
        .locator("lifegate-checker")
        .evaluate(
          async (checker, code) => (await Object.assign(checker, { code }).check()).verdict,
          solution("queue", language),
        );
    expect(await verdict()).toBe("right");
    // The last swap takes the sandbox with it wherever it is, and one language shows that enough.
    for (const swap of language === "python" ? SWAPS : SWAPS.slice(0, 1)) {
      await page.evaluate(swap);
      expect(await verdict()).toBe("right");
    }
  });
}

test("the checker never compiles with another release's C++", async ({ page, show, baseURL }) => {
  const fetched = new Set();
  const manifest = JSON.parse(readFileSync(join(SITE, "runtimes/manifest.json")));
  await page.route("**/runtimes/*", (route) => {
    fetched.add(route.request().url());
    return route.fulfill({ json: { ...manifest, cppEdition: "another" } });
  });
  await show('<lifegate-checker problem="gates" language="cpp"></lifegate-checker>');
  const checker = page.locator("lifegate-checker");
  await checker.evaluate((one, code) => (one.code = code), solution("queue", "cpp"));
  await button(checker, "Check").click();
  await expect(checker).toContainText("another release than this page. Reload");
  expect([...fetched]).toEqual([`${baseURL}runtimes/manifest.json`]);
});

/** Run in the page. Before Chrome 133, a clipboard item takes only blobs. */
function refuseStrings() {
  if (!isSecureContext) return;
  const blobOnly = async (value) => {
    if ((await value) instanceof Blob) return value;
    throw new TypeError("The value is not of type 'Blob'.");
  };
  window.ClipboardItem = class extends ClipboardItem {
    constructor(items) {
      super({ "text/plain": blobOnly(items["text/plain"]) });
    }
  };
}

test("copying works in a Chrome whose clipboard refuses strings", async ({ lifegate, page }) => {
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.addInitScript(refuseStrings);
  await lifegate.open(GLIDER);
  await lifegate.canvas.focus();
  await lifegate.keys("Control+a", "Control+c");
  await expect.poll(copied).toContain(GLIDER);
  await lifegate.keys("Escape");
  await lifegate.press("Share");
  await expect(lifegate.field("Link")).toHaveValue(/#v/);
  await page.getByRole("tabpanel").getByRole("button", { name: "Copy" }).click();
  await expect.poll(copied).toMatch(/^http.*#v/);
});
