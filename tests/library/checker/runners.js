// The checker's runners, without their sandbox.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { needRuntimes } from "../../../scripts/runtimes.mjs";
import { PROBLEMS } from "../../../www/checker/problems.js";
import { cppCompiler } from "../../../www/checker/runners/cpp/index.js";
import { compileJavaScript } from "../../../www/checker/runners/javascript/index.js";
import { pythonCompiler } from "../../../www/checker/runners/python/index.js";
import { service } from "../../../www/checker/runners/service.js";
import { tidy } from "../../../www/checker/source/tidy.js";
import { init } from "../../../www/lib/index.js";

await init();

export const [life, gates] = PROBLEMS;

const COMPILERS = {
  javascript: async () => compileJavaScript,
  python: async () => pythonCompiler(await (await import("pyodide")).loadPyodide()),
  async cpp() {
    const folder = await needRuntimes();
    const { cpp } = JSON.parse(readFileSync(join(folder, "manifest.json")));
    const made = cpp.filter(({ name }) => /^(prelude|probes|flags)/.test(name));
    const unpack = ({ name, path }) => [name, gunzipSync(readFileSync(join(folder, path)))];
    const toolchain = await import("@yowasp/clang");
    await toolchain.runLLVM(null, {}, { fetchProgress() {} });
    return cppCompiler(toolchain, Object.fromEntries(made.map(unpack)));
  },
};
const services = {};

/** A `Runner` for pasted code, in whatever language it turns out to be. */
export function runnerOf(problem, text) {
  const { code, language } = tidy(text);
  const source = { code, names: problem.names };
  return async (board, options) => {
    const perform = await (services[language] ??= COMPILERS[language]().then(service));
    let printed = "";
    const listener = { started() {}, print: (more) => (printed += more) };
    const { run, broken } = await perform({ source, board, options }, listener);
    if (broken) delete services[language];
    return { ...run, input: board, printed, killed: broken };
  };
}
