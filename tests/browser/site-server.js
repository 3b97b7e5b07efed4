// A static host for a copy of the site, whose troubles a test can set.
import { once } from "node:events";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import sirv from "sirv";
import { filesIn } from "../../scripts/hashes.mjs";
import { ROOT } from "../../scripts/tools.mjs";
import { test as base } from "./page.js";

export const SITE = join(ROOT, "dist/site");

/** Copies the site, but for the checker's runtimes. */
export const copySite = (folder) =>
  cpSync(SITE, folder, { recursive: true, filter: (path) => !path.endsWith("runtimes") });

/**
 * Makes the site in a folder into another build, as a change to its sources would: it has another
 * release, and no asset keeps its name. Its page has `<meta name="release" content=NAME>`.
 */
export function rebuild(folder, name) {
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const release = JSON.parse(readFileSync(join(ROOT, "dist/built.json"), "utf8")).parts.site;
  const files = filesIn(folder);
  const assets = files.filter((file) => file.startsWith("assets/"));
  const marks = [release, ...assets.map((file) => basename(file))];
  const old = new RegExp(marks.join("|"), "g");
  for (const file of files.filter((file) => /\.(js|css|html)$/.test(file))) {
    const text = read(file)
      .replace(old, `${name}-$&`)
      .replace(
        /^(<!doctype html>\s*<html.*\s*<head>)/,
        `$1<meta name="release" content="${name}">`,
      );
    writeFileSync(join(folder, file), text);
  }
  for (const file of assets)
    renameSync(join(folder, file), join(folder, "assets", `${name}-${basename(file)}`));
}

/** Waits until the service worker of the page's site has its copy, and serves the page. */
export const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

export const test = base.extend({
  serviceWorkers: "allow",

  /**
   * Serves `root`, in which `folder` is for the site, at `address`. `trouble` is "offline" or a
   * status to answer with, and `headers` are added to every answer.
   */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  async site({}, use, info) {
    const root = info.outputPath("host");
    const site = { root, folder: join(root, "lifegate"), asked: [], headers: {} };
    const server = createServer((request, response) => {
      site.asked.push(request.url);
      if (site.trouble === "offline") return request.destroy();
      if (site.trouble) return response.writeHead(site.trouble).end("The host is down.");
      const setHeaders = () => response.setHeaders(new Headers(site.headers));
      sirv(root, { dev: true, setHeaders })(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.origin = `http://127.0.0.1:${server.address().port}`;
    site.address = `${site.origin}/lifegate/`;
    await use(site);
    server.closeAllConnections();
    server.close();
  },
});
