// The folder from which the checker fetches Python and C++. Making it takes a minute, so it is kept
// in the user's cache.
import * as fs from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import sirv from "sirv";
import { runtimesKey, writeRuntimes } from "./runtime-files.mjs";

const CACHE = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache");

/** The path of the runtimes' folder, which is made if it is not there. */
export async function needRuntimes() {
  const folder = join(CACHE, "lifegate", "runtimes", runtimesKey());
  if (fs.existsSync(folder)) return folder;

  console.error("Preparing Python and C++ for the checker, once…");
  fs.mkdirSync(dirname(folder), { recursive: true });
  // The folder appears whole or not at all, even if two builds run at once.
  const draft = fs.mkdtempSync(`${folder}-`);
  try {
    await writeRuntimes(draft);
    if (!fs.existsSync(folder)) fs.renameSync(draft, folder);
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** Puts the runtimes in the site that is in `site`. */
export async function copyRuntimes(site) {
  const [from, to] = [await needRuntimes(), join(site, "runtimes")];
  fs.rmSync(to, { recursive: true, force: true });
  fs.mkdirSync(to, { recursive: true });
  for (const name of fs.readdirSync(from)) {
    fs.copyFileSync(join(from, name), join(to, name), fs.constants.COPYFILE_FICLONE);
  }
}

const NOT_INSTALLED =
  "To run Python and C++ in the checker, install pyodide and @yowasp/clang beside lifegate.";

/** Middleware for a site without the folder: it is made on first use, if the packages are there. */
export function serveRuntimes() {
  let serving;
  const start = () =>
    needRuntimes().then(
      (folder) => sirv(folder, { dev: true }),
      (error) => {
        console.error(error.code === "MODULE_NOT_FOUND" ? NOT_INSTALLED : error.message);
        serving = undefined;
      },
    );
  return async (request, response, next) => {
    const [, file] = /^\/runtimes(\/.*)/.exec(request.url) ?? [];
    const serve = file && (await (serving ??= start()));
    if (serve) serve(Object.assign(request, { url: file }), response);
    else next();
  };
}
