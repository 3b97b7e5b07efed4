import { fileURLToPath } from "node:url";
import { build } from "vite";
import { noteBundled } from "./licences.mjs";
import { cppEdition } from "./runtime-files.mjs";
import { serveRuntimes } from "./runtimes.mjs";

const RUNNER = "virtual:runner";
const WORKER = fileURLToPath(new URL("../www/checker/runners/worker.ts", import.meta.url));

/** The checker's worker as text, since its sandbox may fetch nothing. */
async function bundleRunner() {
  const lib = { entry: WORKER, formats: ["iife"], name: "runner" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [noteBundled()],
    build: { write: false, target: "es2022", lib },
  });
  return `export default ${JSON.stringify(output[0].code)};`;
}

/** Several bundles hold the same module. */
let made;

/** A Vite plugin for the module in www/checker/virtual-runner.d.ts, and for the runtimes in development. */
export function checker() {
  return {
    name: "lifegate-checker",
    config: () => ({ define: { CPP_EDITION: JSON.stringify(cppEdition()) } }),
    resolveId: (id) => (id === RUNNER ? `\0${id}` : null),
    load: (id) => (id === `\0${RUNNER}` ? (made ??= bundleRunner()) : null),
    configureServer: ({ middlewares }) => void middlewares.use(serveRuntimes()),
  };
}
