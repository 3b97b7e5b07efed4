// The site without a network, and across releases.
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { siteFiles } from "../../scripts/site-files.mjs";
import { expect, test } from "./page.js";

const SITE = fileURLToPath(new URL("../../dist/site", import.meta.url));

test.use({ serviceWorkers: "allow" });

test("a visited site works offline, and a new release shows on the next visit", async ({
  lifegate,
  page,
}, info) => {
  // In a folder, as a project's pages are often hosted.
  const site = info.outputPath("host/lifegate");
  cpSync(SITE, site, { recursive: true, filter: (path) => !path.endsWith("runtimes") });
  const serve = sirv(info.outputPath("host"), { dev: true });
  const asked = [];
  let online = true;
  const server = createServer((request, response) => {
    asked.push(request.url);
    if (online) serve(request, response);
    else request.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}/lifegate/`;
  const nextWorker = () =>
    page.evaluate(
      () =>
        new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve())),
    );
  const release = page.locator("meta[name=release]");

  try {
    await page.goto(address);
    await nextWorker();
    expect(asked.filter((url) => url.includes("runtimes"))).toEqual([]);
    online = false;
    await lifegate.visit(`${address}?from=home#pattern=3o!`);
    await lifegate.press("Step", "Library");
    await lifegate.expectCount("Generation", 1);
    await expect(lifegate.button("Open Glider")).toBeVisible();

    const rewrite = (file, from, to) =>
      writeFileSync(join(site, file), readFileSync(join(site, file), "utf8").replace(from, to));
    const revision = () => siteFiles(site).find(({ url }) => url === "index.html").revision;
    const old = revision();
    rewrite("index.html", "<head>", '<head><meta name="release" content="next">');
    rewrite("service-worker.js", old, revision());
    online = true;
    await page.goto(address);
    const updated = nextWorker();
    await expect(release).toHaveCount(1);
    await updated;
    online = false;
    await lifegate.reload();
    await expect(release).toHaveCount(1);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
