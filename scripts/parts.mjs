// The parts of the build: the library in dist/, and the site in dist/site/.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { build } from "vite";
import { checker } from "./checker-plugin.mjs";
import { engine } from "./engine-plugin.mjs";
import { filesIn, releaseHash } from "./hashes.mjs";
import { bundled, licences, noteBundled } from "./licences.mjs";
import { copyRuntimes } from "./runtimes.mjs";
import { ROOT, run } from "./tools.mjs";

const SITE = join(ROOT, "dist/site");
/** Which parts are built from which sources, and the npm packages that are in them. */
const RECORD = join(ROOT, "dist/built.json");

/** The checker's runtimes are tens of megabytes, which only those who run them should fetch. */
const ONLINE_ONLY = /^(runtimes\/.*|preview\.png|service-worker\.js|smallest\.html|lifegate\.js)$/;

const BANNER = "/*! Lifegate, MIT licence. The notices of what it holds are in licences.txt. */";

function bundle(options, config) {
  return build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [engine(), checker(), noteBundled()],
    build: { emptyOutDir: false, target: "es2022", ...options },
    ...config,
  });
}

/** A classic script in the site. */
function script(entry, file, config) {
  const lib = { entry, formats: ["iife"], name: "lifegate", fileName: () => file };
  // Without the mark, a page that names no charset would read the script as windows-1252.
  const rolldownOptions = { output: { postBanner: `\uFEFF${BANNER}` } };
  return bundle({ outDir: SITE, lib, rolldownOptions }, config);
}

function library(outDir) {
  const lib = { entry: "www/lib/index.ts", formats: ["es"], fileName: "lifegate" };
  const rolldownOptions = { output: { postBanner: BANNER } };
  return bundle({ outDir, minify: false, lib, rolldownOptions });
}

/** The library's types name some that are made from the crate's. Its raw classes stay behind. */
function copyCrateTypes() {
  const path = "crate/pkg/lifegate.d.ts";
  const source = ts.createSourceFile(
    path,
    readFileSync(join(ROOT, path), "utf8"),
    ts.ScriptTarget.Latest,
  );
  const types = source.statements
    .filter((it) => ts.isTypeAliasDeclaration(it) || ts.isInterfaceDeclaration(it))
    .filter(({ name }) => !name.text.includes("Init"));
  mkdirSync(join(ROOT, "dist/crate/pkg"), { recursive: true });
  writeFileSync(join(ROOT, "dist", path), types.map((it) => it.getFullText(source)).join(""));
}

/** In the order of building. The site empties its folder, and `offline` lists all that is in it. */
const PARTS = {
  site: () => build({ configFile: join(ROOT, "vite.config.mjs"), logLevel: "warn" }),
  async scripts() {
    const lent = { resolve: { alias: { "virtual:wasm": join(ROOT, "www/entries/borrower.ts") } } };
    await script("www/entries/script.ts", "embed.js");
    await script("www/entries/lessons.ts", "lessons.js", lent);
    await script("www/entries/checker.ts", "checker.js", lent);
    await script("www/entries/replay.ts", "replay.js", lent);
    await script("www/entries/frame.ts", "embed-frame.js");
    await library(SITE);
  },
  offline() {
    const files = new Set([...filesIn(SITE), "licences.txt"]);
    const SITE_FILES = JSON.stringify([...files].filter((file) => !ONLINE_ONLY.test(file)));
    const define = { SITE_FILES, "process.env.NODE_ENV": '"production"' };
    return script("www/entries/service-worker.ts", "service-worker.js", { define });
  },
  licences() {
    const text = licences();
    for (const folder of [SITE, join(ROOT, "dist")]) {
      writeFileSync(join(folder, "licences.txt"), text);
    }
  },
  library: () => library("dist"),
  elements: () =>
    bundle({
      outDir: "dist/embed",
      emptyOutDir: true,
      lib: { entry: ["www/entries/index.ts", "www/entries/server.ts"], formats: ["es"] },
    }),
  types() {
    run("tsc", ["-p", "tsconfig.types.json"]);
    copyCrateTypes();
  },
  runtimes: () => copyRuntimes(SITE),
};

export const ALL_PARTS = Object.keys(PARTS);

function readRecord() {
  const isThere = existsSync(RECORD) && existsSync(SITE);
  return isThere ? JSON.parse(readFileSync(RECORD, "utf8")) : { parts: {}, packages: [] };
}

/** Those of these parts that were not built from the sources as they are now. */
export function outdated(names) {
  const [{ parts }, release] = [readRecord(), releaseHash()];
  return names.filter((name) => parts[name] !== release);
}

export async function buildParts(names) {
  const unknown = names.find((name) => !ALL_PARTS.includes(name));
  if (unknown) throw new Error(`There is no "${unknown}". The parts are ${ALL_PARTS.join(", ")}.`);
  const release = releaseHash();
  const { parts, packages } = names.includes("site") ? { parts: {}, packages: [] } : readRecord();
  for (const folder of packages) bundled.add(folder);
  const record = () => writeFileSync(RECORD, JSON.stringify({ parts, packages: [...bundled] }));

  mkdirSync(SITE, { recursive: true });
  record();
  for (const name of ALL_PARTS.filter((name) => names.includes(name))) {
    console.error(`Building the ${name}…`);
    await PARTS[name]();
    parts[name] = release;
    record();
  }
}
