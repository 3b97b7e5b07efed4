import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** The checker's runtimes are tens of megabytes, which only those who run them should fetch. */
const NOT_KEPT = /^(runtimes\/|preview\.png$|service-worker\.js$)/;

/** The files of a built site that its service worker keeps, each with a hash of its contents. */
export function siteFiles(site) {
  const revisionOf = (url) =>
    createHash("sha256")
      .update(readFileSync(join(site, url)))
      .digest("hex")
      .slice(0, 16);
  return readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((url) => !NOT_KEPT.test(url))
    .sort()
    .map((url) => ({ url, revision: revisionOf(url) }));
}
