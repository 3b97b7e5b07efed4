// Builds the library into dist/ and the site into dist/site/. Name parts to build only those.
import { join } from "node:path";
import { siteFiles } from "./site-files.mjs";
import { ROOT, run } from "./tools.mjs";
import "./wasm.mjs";

// The packages may have been installed only a moment ago.
const { build } = await import("vite");
const { checker } = await import("./checker-plugin.mjs");
const { engine } = await import("./engine-plugin.mjs");
const { copyRuntimes } = await import("./runtimes.mjs");

function bundle(options, { define } = {}) {
  return build({
    define,
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [engine(), checker()],
    build: { emptyOutDir: false, target: "es2022", ...options },
  });
}

/** A classic script in the site, with all that it needs inside it. */
function script(entry, file, settings) {
  const lib = { entry, formats: ["iife"], name: "lifegate", fileName: () => file };
  // Without the mark, a page that names no charset would read the script as windows-1252.
  const rolldownOptions = { output: { postBanner: "\uFEFF" } };
  return bundle({ outDir: "dist/site", lib, rolldownOptions }, settings);
}

const parts = {
  library: () =>
    bundle({
      minify: false,
      lib: { entry: "www/lib/index.ts", formats: ["es"], fileName: "lifegate" },
    }),
  elements: () =>
    bundle({
      outDir: "dist/embed",
      emptyOutDir: true,
      lib: { entry: ["www/entries/index.ts", "www/entries/server.ts"], formats: ["es"] },
    }),
  types: () => run("tsc", ["-p", "tsconfig.types.json"]),
  site: () => build({ configFile: join(ROOT, "vite.config.mjs"), logLevel: "warn" }),
  // After the site, which empties their folder.
  async scripts() {
    await script("www/entries/script.ts", "embed.js");
    await script("www/entries/lessons.ts", "lessons.js");
    await script("www/entries/checker.ts", "checker.js");
    await script("www/entries/frame.ts", "embed-frame.js");
  },
  runtimes: () => copyRuntimes(join(ROOT, "dist/site")),
  // Last, since it lists all that is in the site.
  offline() {
    const SITE_FILES = JSON.stringify(siteFiles(join(ROOT, "dist/site")));
    const define = { SITE_FILES, "process.env.NODE_ENV": '"production"' };
    return script("www/entries/service-worker.ts", "service-worker.js", { define });
  },
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(parts)) {
  if (!parts[name]) throw new Error(`The parts are ${Object.keys(parts).join(", ")}.`);
  console.error(`Building the ${name}…`);
  await parts[name]();
}
