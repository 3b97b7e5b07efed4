import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const here = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/**
 * Inside a script the wasm needs no second request, MIME type or CORS header. It is gzipped because
 * browsers undo that natively: a tighter packing costs more to unpack than it saves in transit.
 */
function wasmModule(folder) {
  const wasm = readFileSync(here(`crate/${folder}/lifegate_bg.wasm`));
  const packed = gzipSync(wasm, { level: 9 }).toString("base64");
  const digest = createHash("sha256").update(wasm).digest("hex").slice(0, 16);
  return `export const packed = "${packed}", digest = "${digest}";`;
}

/** The small build lacks the bindings that the elements never call, and these modules use only those. */
const leaveOut = {
  name: "lifegate-leave-out",
  load: (id) => (/www\/lib\/(field|identify)\.ts$/.test(id) ? "export {};" : null),
};

/** One copy of the engine's code serves both a worker and, where none may run, the page. */
async function hostModule(folder) {
  const small = folder === "pkg-embed";
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: [{ find: /^.*crate\/pkg\//, replacement: here(`crate/${folder}/`) }] },
    plugins: small ? [leaveOut] : [],
    build: {
      write: false,
      target: "es2022",
      lib: { entry: here("www/engine/host.ts"), formats: ["iife"], name: "host" },
      rolldownOptions: { shimMissingExports: small },
    },
  });
  return `export default function (port) { "use strict"; ${output[0].code}; host.serve(port); }`;
}

/** A Vite plugin for the modules in www/lib/engine.d.ts, made from the build in `crate/${folder}`. */
export function engine(folder = "pkg") {
  const modules = new Map([
    ["\0virtual:wasm", wasmModule],
    ["\0virtual:host", hostModule],
  ]);
  return {
    name: "lifegate-engine",
    resolveId: (id) => (modules.has(`\0${id}`) ? `\0${id}` : null),
    load: (id) => modules.get(id)?.(folder),
  };
}
