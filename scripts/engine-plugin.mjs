import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { releaseHash } from "./hashes.mjs";
import { noteBundled } from "./licences.mjs";

const here = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Inside a script the wasm needs no second request, MIME type or CORS header. */
function wasmModule() {
  const wasm = readFileSync(here("crate/pkg/lifegate_bg.wasm"));
  const packed = gzipSync(wasm, { level: 9 }).toString("base64");
  const digest = createHash("sha256").update(wasm).digest("hex").slice(0, 16);
  // A constant would be copied to each place that uses it, and a function's text is parsed twice.
  return `export default { text: "${packed}", digest: "${digest}" };`;
}

/** One copy of the engine's code serves both a worker and, where none may run, the page. */
async function hostModule() {
  const lib = { entry: here("www/worker/host.ts"), formats: ["iife"], name: "host" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [noteBundled()],
    build: { write: false, target: "es2022", lib },
  });
  return `export default function (port) { "use strict"; ${output[0].code}; host.serve(port); }`;
}

const MODULES = {
  "\0virtual:release": () => `export default "${releaseHash()}";`,
  "\0virtual:wasm": wasmModule,
  "\0virtual:host": hostModule,
};

/** Several bundles hold the same modules. */
const made = {};

/** A Vite plugin for the modules in www/lib/engine.d.ts. */
export function engine() {
  return {
    name: "lifegate-engine",
    resolveId: (name) => (`\0${name}` in MODULES ? `\0${name}` : null),
    load: (id) => (id in MODULES ? (made[id] ??= MODULES[id]()) : null),
  };
}
