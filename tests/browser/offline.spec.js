// The site without its host, and across releases.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { documentOf } from "./host.js";
import { GLIDER, Playground, expect } from "./page.js";
import { copySite, keptOffline, rebuild, test } from "./site-server.js";

const PANELS = ["Library", "Study", "Setup", "Field", "Files", "Share", "Help"];

function publish(site, release) {
  rmSync(site.folder, { recursive: true, force: true });
  copySite(site.folder);
  rebuild(site.folder, release);
}

const expectRelease = (page, name) =>
  expect(page.locator("meta[name=release]")).toHaveAttribute("content", name);

const keptReleases = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split("-")[1]));

/** What a browser tells a tab that the visitor has come back to. */
const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("a visited site works offline and when its host fails, though files are missing", async ({
  lifegate,
  page,
  site,
}) => {
  copySite(site.folder);
  for (const file of ["licences.txt", "tutorial.html", "checker.js"])
    rmSync(join(site.folder, file));
  await page.goto(site.address);
  await keptOffline(page);
  expect(site.asked.filter((url) => url.includes("runtimes"))).toEqual([]);

  for (const trouble of ["offline", 503]) {
    site.trouble = trouble;
    await lifegate.visit(`${site.address}?from=${trouble}#pattern=3o!`);
    await lifegate.press("Step", "Library");
    await lifegate.expectCount("Generation", 1);
    await expect(lifegate.button("Open Glider")).toBeVisible();
  }
});

test("a tab outlives its release, and then reloads with its work", async ({
  lifegate,
  page,
  context,
  site,
}) => {
  publish(site, "one");
  await lifegate.visit(`${site.address}#pattern=${encodeURIComponent(GLIDER)}`);
  await keptOffline(page);
  await lifegate.press("Step");

  publish(site, "two");
  await comeBack(page);
  await expect(lifegate.button("Reload")).toBeVisible();
  await lifegate.press("Dismiss");
  for (const panel of PANELS) {
    await lifegate.press(panel);
    await expect(
      page.locator("aside > [tabindex], aside > :not(div, .unloaded)").first(),
    ).toBeVisible();
  }
  await page.evaluate(() => (location.hash = "learn=check"));
  await expect(lifegate.button("Check")).toBeEnabled();
  // The rest of the lazy parts, whichever way leads to them.
  const failed = await page.evaluate(async () => {
    const name = (await caches.keys()).find((name) => name.includes("-one-"));
    const files = (await (await caches.open(name)).keys()).map(({ url }) => url);
    const scripts = files.filter((url) => /assets\/.*\.js$/.test(url));
    const loads = await Promise.allSettled(scripts.map((url) => import(url)));
    return { isAll: scripts.length > 10, scripts: scripts.filter((_, at) => loads[at].reason) };
  });
  expect(failed).toEqual({ isAll: true, scripts: [] });

  await page.locator("dialog[open]").evaluate((sheet) => sheet.close());
  await comeBack(page);
  await Promise.all([page.waitForEvent("load"), lifegate.press("Reload")]);
  await expectRelease(page, "two");
  await lifegate.expectCount("Generation", 1);
  await lifegate.expectCount("Population", 5);
  expect(await keptReleases(page)).toEqual(["one", "two"]);

  // Once no tab can be running the old release, its copy goes.
  await page.close();
  site.trouble = "offline";
  const next = new Playground(await context.newPage());
  await next.visit(site.address);
  await expectRelease(next.page, "two");
  await expect.poll(() => keptReleases(next.page)).toEqual(["two"]);
});

test("a cached embed.js never runs a newer release's scripts, and a reload mends it", async ({
  page,
  site,
}) => {
  publish(site, "one");
  const add = (html) =>
    page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), html);
  const LAZY =
    '<lifegate-lesson name="bits"></lifegate-lesson><lifegate-checker></lifegate-checker>';
  writeFileSync(
    join(site.root, "post.html"),
    documentOf('<script src="lifegate/embed.js"></script>'),
  );
  site.headers = { "cache-control": "max-age=600" };
  await page.goto(`${site.origin}/post.html`);

  publish(site, "two");
  await page.reload();
  await add(LAZY);
  await expect(page.getByRole("alert")).toHaveText([/new release. Reload/, /new release. Reload/]);
  const views = ["lifegate-lesson-view", "lifegate-checker-view"];
  expect(
    await page.evaluate((names) => names.filter((name) => customElements.get(name)), views),
  ).toEqual([]);

  await page.reload();
  await add(LAZY);
  for (const view of views) await expect(page.locator(view)).toBeVisible();
});
