// The checker's runners, without their sandbox.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { needRuntimes } from "../../../scripts/runtimes.mjs";
import { problemNamed, sourceOf } from "../../../www/checker/problems/index.js";
import { Runner } from "../../../www/checker/runner.js";
import { cppCompiler, PREPARED } from "../../../www/checker/runners/cpp/index.js";
import {
  compileJavaScript,
  compileTypeScript,
} from "../../../www/checker/runners/javascript/index.js";
import { pythonCompiler } from "../../../www/checker/runners/python/index.js";
import { service } from "../../../www/checker/runners/service.js";
import { tidy } from "../../../www/checker/source/tidy.js";
import { init } from "../../../www/lib/index.js";

await init();

export const [life, gates] = ["life", "gates"].map(problemNamed);

const COMPILERS = {
  javascript: async () => compileJavaScript,
  typescript: async () => compileTypeScript,
  python: async () => pythonCompiler(await (await import("pyodide")).loadPyodide()),
  async cpp() {
    const folder = await needRuntimes();
    const { cpp } = JSON.parse(readFileSync(join(folder, "manifest.json")));
    const made = cpp.filter(({ name }) => PREPARED.includes(name));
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
  return new Runner(language, sourceOf(problem, code), async (source, tasks) => {
    const perform = await (services[language] ??= COMPILERS[language]().then(service));
    const { runs, broken } = await perform({ source, tasks }, { started() {}, print() {} });
    if (broken) delete services[language];
    return runs.map((run, at) => ({
      ...run,
      input: tasks[at].input,
      killed: broken && !!run.fault,
    }));
  });
}
