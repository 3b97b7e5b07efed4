import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import createSevenZip from "7z-wasm";
import { build } from "vite";
import { BUILDS } from "./builds.mjs";

const here = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

async function xz(bytes) {
  const { FS, callMain } = await createSevenZip({ print() {} });
  FS.writeFile("in", bytes);
  // Nothing in wasm is aligned, so the position tells the packer nothing.
  callMain(["a", "-txz", "-mx9", "-m0=lzma2:pb=0:fb=273:mc=500", "out.xz", "in"]);
  return Buffer.from(FS.readFile("out.xz"));
}

/**
 * Inside a script the wasm needs no second request, MIME type or CORS header. xz leaves a fifth
 * less than gzip, which at 10 Mbit/s saves more time than unpacking it takes.
 */
async function wasmModule(folder) {
  const wasm = readFileSync(here(`crate/${folder}/lifegate_bg.wasm`));
  const packed = (await xz(wasm)).toString("base64");
  const digest = createHash("sha256").update(wasm).digest("hex").slice(0, 16);
  // A constant would be copied to each place that uses it.
  return `export default { text: () => "${packed}", digest: "${digest}" };`;
}

/** One copy of the engine's code serves both a worker and, where none may run, the page. */
async function hostModule(folder) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: [{ find: /^.*crate\/pkg\//, replacement: here(`crate/${folder}/`) }] },
    build: {
      write: false,
      target: "es2022",
      lib: { entry: here(BUILDS[folder].host), formats: ["iife"], name: "host" },
    },
  });
  return `export default function (port) { "use strict"; ${output[0].code}; host.serve(host.Session, port); }`;
}

/** Several bundles hold the same modules. */
const made = new Map();

/**
 * A Vite plugin for the modules in www/lib/engine.d.ts. Boards start on the build in
 * `crate/${first}`.
 */
export function engine(first = "pkg") {
  // Where the first build is the full one, both names lead to one module.
  const ids = {
    "virtual:wasm": "\0wasm:pkg",
    "virtual:host": "\0host:pkg",
    "virtual:first-wasm": `\0wasm:${first}`,
    "virtual:first-host": `\0host:${first}`,
  };
  return {
    name: "lifegate-engine",
    resolveId: (name) => ids[name],
    load(id) {
      const [, kind, folder] = /^\0(wasm|host):(.+)$/.exec(id) ?? [];
      if (kind && !made.has(id)) made.set(id, (kind === "wasm" ? wasmModule : hostModule)(folder));
      return made.get(id);
    },
  };
}
