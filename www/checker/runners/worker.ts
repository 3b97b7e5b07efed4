// The sandbox's worker, for one language. It may fetch nothing, so the page hands it the runtime's
// files, and the runtime's own `fetch` is answered from those.
import type { Runnable } from "../languages.js";
import type { Compile } from "../run.js";
import { cppCompiler, PREPARED, type Prepared } from "./cpp/index.js";
import { compileJavaScript, compileTypeScript } from "./javascript/index.js";
import { pythonCompiler } from "./python/index.js";
import { type Job, type Result, service } from "./service.js";

/** A runtime's files by name, each gzipped. */
export type Files = Record<string, Blob>;

export type Request = { language: Runnable; files: Files } | Job;
export type Reply =
  | { type: "alive" | "ready" }
  | { type: "started"; task: number }
  | { type: "print"; text: string }
  | { type: "failed"; message: string }
  | ({ type: "done" } & Result);

/** Nothing is ever fetched from here. */
const BASE = "https://runtime.invalid/";

function open(files: Files, name: string): Response {
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const bytes = files[name].stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "content-type": type } });
}

async function importFile(files: Files, name: string) {
  // Addresses cannot be made relative to a blob's.
  const text = (await open(files, name).text()).replaceAll("import.meta.url", `"${BASE}"`);
  const url = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  return import(/* @vite-ignore */ url);
}

const STARTERS: Record<Runnable, (files: Files) => Promise<Compile>> = {
  javascript: async () => compileJavaScript,
  typescript: async () => compileTypeScript,

  async python(files) {
    const { loadPyodide } = await importFile(files, "pyodide.mjs");
    const pyodide = await loadPyodide({
      indexURL: BASE,
      createPyodideModule: (await importFile(files, "pyodide.asm.mjs")).default,
      lockFileContents: await open(files, "pyodide-lock.json").text(),
      jsglobals: {},
    });
    return pythonCompiler(pyodide);
  },

  async cpp(files) {
    const toolchain = await importFile(files, "bundle.js");
    await toolchain.runLLVM(null, {}, { fetchProgress() {} });
    const prepared = {} as Prepared;
    for (const name of PREPARED) {
      prepared[name] = new Uint8Array(await open(files, name).arrayBuffer());
    }
    return cppCompiler(toolchain, prepared);
  },
};

function serve(port: MessagePort): void {
  const post: (reply: Reply) => void = port.postMessage.bind(port);
  const listener = {
    started: (task: number) => post({ type: "started", task }),
    print: (text: string) => post({ type: "print", text }),
  };
  let perform: ReturnType<typeof service>;

  port.onmessage = async ({ data }: MessageEvent<Request>) => {
    try {
      if ("files" in data) {
        self.fetch = async (url) => open(data.files, `${url}`.replace(BASE, ""));
        perform = service(await STARTERS[data.language](data.files));
        post({ type: "ready" });
      } else {
        post({ type: "done", ...(await perform(data, listener)) });
      }
    } catch (error) {
      post({ type: "failed", message: `${error}` });
    }
  };
  post({ type: "alive" });
}

addEventListener("message", ({ ports }) => serve(ports[0]), { once: true });
// What the reader's code left to run later has no run to belong to.
addEventListener("error", (event) => event.preventDefault());
