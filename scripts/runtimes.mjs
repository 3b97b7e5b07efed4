// Makes the folder from which the checker fetches Python and C++: gzipped files, and a manifest
// that lists them. That takes half a minute, so the folder is kept in the user's cache.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import sirv from "sirv";

const CACHE = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache");
/** Some static hosts take no larger file. */
const MOST_BYTES = 25 * 2 ** 20;

const { resolve } = createRequire(import.meta.url);
const source = (name) =>
  fs.readFileSync(new URL(`../www/checker/runners/cpp/${name}`, import.meta.url));
const hash = (...parts) =>
  parts
    .reduce((sum, part) => sum.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
const frontEnd = (...flags) => flags.flatMap((flag) => ["-Xclang", flag]);

/** The flags with which the prelude and the solution must both be compiled. */
export const COMPILE_FLAGS = [
  ...["-std=c++20", "-O0", "-gline-tables-only", "-fno-caret-diagnostics", "-ferror-limit=5"],
  ...["-Wno-everything", "-W#warnings"],
  // `try` and `throw` compile, though nothing can be caught.
  "-fignore-exceptions",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
  // Copies stay calls, which probes.cpp can see.
  ...["-mno-bulk-memory", "-mno-bulk-memory-opt"],
  ...frontEnd(
    "-fsanitize=array-bounds,return,signed-integer-overflow",
    "-fsanitize-recover=signed-integer-overflow",
    "-fsanitize-coverage-type=3",
    // Pruning would leave `while (true);` without a probe.
    "-fsanitize-coverage-no-prune",
    "-fsanitize-coverage-trace-pc-guard",
    "-fsanitize-coverage-trace-loads",
    "-fsanitize-coverage-trace-stores",
  ),
];

// The probes define memmove and memset, which must become instructions there and not calls.
const PROBE_FLAGS = ["-c", "-O2", "-fno-exceptions", "-mbulk-memory", "-mbulk-memory-opt"];

const LINK_FLAGS = [
  ...["probes.o", "-mexec-model=reactor"],
  "-Wl,--import-undefined",
  // With the stack first, overflowing it is a trap and not silent damage.
  `-Wl,--stack-first,-z,stack-size=${16 * 2 ** 20},--max-memory=${256 * 2 ** 20}`,
];

function read(folder, names) {
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(join(folder, name))]));
}

function pythonFiles() {
  const names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
  return read(dirname(resolve("pyodide")), [...names, "pyodide-lock.json"]);
}

async function cppFiles() {
  const { runClang } = await import("@yowasp/clang");
  // Loading it first keeps it from printing its progress.
  await runClang(null, {}, { fetchProgress() {} });
  async function compile(input, output, flags) {
    const args = ["clang++", ...flags, input, "-o", output];
    const options = { decodeASCII: false };
    return (await runClang(args, { [input]: source(input) }, options))[output];
  }
  const header = [
    "-x",
    "c++-header",
    "-fpch-instantiate-templates",
    ...frontEnd("-fno-pch-timestamp"),
  ];
  const usePrelude = ["-include-pch", "prelude.pch", ...frontEnd("-fno-validate-pch")];
  const folder = dirname(resolve("@yowasp/clang"));
  return {
    ...read(folder, fs.readdirSync(folder)),
    "prelude.hpp": source("prelude.hpp"),
    "prelude.pch": await compile("prelude.hpp", "prelude.pch", [...COMPILE_FLAGS, ...header]),
    "probes.o": await compile("probes.cpp", "probes.o", PROBE_FLAGS),
    "flags.json": JSON.stringify([...COMPILE_FLAGS, ...usePrelude, ...LINK_FLAGS]),
  };
}

/** Writes the files into `folder`, and returns their entries in the manifest. */
function pack(files, folder) {
  const entries = Object.entries(files).map(async ([name, bytes]) => {
    const packed = await promisify(gzip)(bytes);
    if (packed.length > MOST_BYTES) throw new Error(`${name} is over 25 MiB when packed.`);
    // Not `.gz`, which some servers would have the browser unpack.
    const path = `${name}.${hash(packed)}.bin`;
    fs.writeFileSync(join(folder, path), packed);
    return { name, path, size: packed.length };
  });
  return Promise.all(entries);
}

/** The path of the runtimes' folder, which is made if it is not there. */
export async function needRuntimes() {
  const key = hash(
    fs.readFileSync(fileURLToPath(import.meta.url)),
    fs.readFileSync(resolve("pyodide")),
    fs.readFileSync(resolve("@yowasp/clang")),
    source("prelude.hpp"),
    source("probes.cpp"),
  );
  const folder = join(CACHE, "lifegate", "runtimes", key);
  if (fs.existsSync(folder)) return folder;

  console.error("Preparing Python and C++ for the checker, once…");
  fs.mkdirSync(dirname(folder), { recursive: true });
  // The folder appears whole or not at all, even if two builds run at once.
  const draft = fs.mkdtempSync(`${folder}-`);
  try {
    const python = await pack(pythonFiles(), draft);
    const cpp = await pack(await cppFiles(), draft);
    fs.writeFileSync(join(draft, "manifest.json"), JSON.stringify({ python, cpp }, null, 2));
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
