import { fileURLToPath } from "node:url";
import { build } from "vite";
import { serveRuntimes } from "./runtimes.mjs";

const RUNNER = "virtual:runner";
const LICENCES = "licences-checker.md";
const WORKER = fileURLToPath(new URL("../www/checker/runners/worker.ts", import.meta.url));

/** The checker's worker as text, since its sandbox may fetch nothing, and its libraries' licences. */
async function bundleRunner() {
  const lib = { entry: WORKER, formats: ["iife"], name: "runner" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, target: "es2022", lib, license: { fileName: LICENCES } },
  });
  const licences = output.find(({ fileName }) => fileName === LICENCES).source;
  return { code: `export default ${JSON.stringify(output[0].code)};`, licences };
}

/** Several bundles hold the same module. */
let made;

/** A Vite plugin for the module in www/checker/runner.d.ts, and for the runtimes in development. */
export function checker() {
  return {
    name: "lifegate-checker",
    resolveId: (id) => (id === RUNNER ? `\0${id}` : null),
    load: (id) =>
      id === `\0${RUNNER}` ? (made ??= bundleRunner()).then(({ code }) => code) : null,
    async generateBundle() {
      if (!this.getModuleInfo(`\0${RUNNER}`)) return;
      this.emitFile({ type: "asset", fileName: LICENCES, source: (await made).licences });
    },
    configureServer: ({ middlewares }) => void middlewares.use(serveRuntimes()),
  };
}
