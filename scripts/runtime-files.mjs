// The files of the checker's Python and C++. Most come from their packages as they are. Those that
// make C++ quick to compile are made here, by the same Clang that will use them.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** Some static hosts take no larger file. */
const MOST_BYTES = 25 * 2 ** 20;
const CPP_SOURCES = ["prelude.hpp", "calling.hpp", "ready.hpp", "support.cpp"];

const { resolve } = createRequire(import.meta.url);
const source = (name) =>
  fs.readFileSync(new URL(`../www/checker/runners/cpp/${name}`, import.meta.url));
const hash = (...parts) =>
  parts
    .reduce((sum, part) => sum.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
const frontEnd = (...flags) => flags.flatMap((flag) => ["-Xclang", flag]);

/** The flags with which the headers and the solution must all be compiled. */
const COMPILE_FLAGS = [
  ...["-std=c++23", "-O0", "-fno-caret-diagnostics", "-ferror-limit=5"],
  ...["-Wno-everything", "-W#warnings"],
  // `try` and `throw` compile, though nothing can be caught.
  "-fignore-exceptions",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
  ...frontEnd(
    "-fsanitize=array-bounds,return,signed-integer-overflow,integer-divide-by-zero",
    "-fsanitize-recover=signed-integer-overflow",
    "-fno-validate-pch",
    // This Clang has its assertions on, and would check its own work.
    "-disable-llvm-verifier",
    "-discard-value-names",
  ),
];

const LINK_FLAGS = [
  ...["support.o", "-mexec-model=reactor"],
  "-Wl,--import-undefined,--export=__stack_pointer",
  ...["malloc", "calloc", "realloc", "free", "abort"].map((name) => `-Wl,--wrap=${name}`),
  // With the stack first, overflowing it is a trap and not silent damage.
  `-Wl,--stack-first,-z,stack-size=${128 * 2 ** 20},--max-memory=${384 * 2 ** 20}`,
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
  const files = Object.fromEntries(CPP_SOURCES.map((name) => [name, source(name)]));
  async function compile(input, output, ...flags) {
    const args = ["clang++", ...COMPILE_FLAGS, ...flags, input, "-o", output];
    files[output] = (await runClang(args, files, { decodeASCII: false }))[output];
  }
  const header = ["-x", "c++-header", "-fpch-instantiate-templates"];
  header.push(...frontEnd("-fno-pch-timestamp"));
  const useReady = ["-include-pch", "ready.pch"];
  await compile("prelude.hpp", "prelude.pch", ...header);
  await compile(
    "ready.hpp",
    "ready.pch",
    ...header,
    "-include-pch",
    "prelude.pch",
    "-fpch-codegen",
  );
  await compile(
    "support.cpp",
    "support.o",
    "-c",
    ...useReady,
    ...frontEnd("-building-pch-with-obj"),
  );
  delete files["support.cpp"];

  /** The commands that the driver would run for a solution: one to compile, and one to link. */
  async function commandsFor(debug) {
    const flags = [...COMPILE_FLAGS, ...useReady, "-gdwarf-4", debug, ...LINK_FLAGS];
    let printed = "";
    const stderr = (bytes) => (printed += Buffer.from(bytes ?? []));
    const args = ["clang++", "-###", "solution.cpp", ...flags, "-o", "solution.wasm"];
    await runClang(args, { ...files, "solution.cpp": "" }, { stderr });
    const commands = printed.replace(/\/tmp\/solution-\w+\.o/g, "solution.o").match(/^ ".*/gm);
    return commands.map((command) => command.split('"').filter((word) => word.trim()));
  }
  const [compileLines, link] = await commandsFor("-gline-tables-only");
  const [compileWatched] = await commandsFor("-fstandalone-debug");
  const folder = dirname(resolve("@yowasp/clang"));
  return {
    ...read(folder, fs.readdirSync(folder)),
    ...files,
    "commands.json": JSON.stringify({ compile: compileLines, compileWatched, link }),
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

/** It changes with Lifegate's own C++, which fits only the runner that was built beside it. */
export const cppEdition = () =>
  hash(fs.readFileSync(new URL(import.meta.url)), ...CPP_SOURCES.map(source));

/** It changes whenever the files would. */
export function runtimesKey() {
  const packages = ["pyodide", "@yowasp/clang"].map((name) => fs.readFileSync(resolve(name)));
  return hash(cppEdition(), ...packages);
}

/** Writes them all into `folder`, gzipped, with a manifest that lists them. */
export async function writeRuntimes(folder) {
  const python = await pack(pythonFiles(), folder);
  const cpp = await pack(await cppFiles(), folder);
  const manifest = { cppEdition: cppEdition(), python, cpp };
  fs.writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest, null, 2));
}
