// Compiles a C++ solution with Clang, itself running as WebAssembly.
import type { Command, Tree } from "@yowasp/clang";
import { CodeError, type Compile, type Remark, type Source } from "../../run.js";
import { isolate } from "../../source/isolate.js";
import { declaredFirst, withoutUnneeded, zeroedLater } from "./mend.js";
import { placeProbes } from "./probes.js";
import { CppProgram } from "./program.js";
import { FILE, MISSING_HEADER, unit, widenLongs } from "./unit.js";

export interface Toolchain {
  runLLVM: Command;
}

/** The files that scripts/runtimes.mjs makes. */
export const PREPARED = [
  "prelude.hpp",
  "calling.hpp",
  "prelude.pch",
  "ready.hpp",
  "ready.pch",
  "support.o",
  "commands.json",
] as const;
export type Prepared = Record<(typeof PREPARED)[number], Uint8Array>;

/** What Clang's driver would run. Asking it each time would take a tenth of a second. */
interface Commands {
  compile: string[];
  /** With types and variables, and not only lines. */
  compileWatched: string[];
  link: string[];
}

const OUTPUT = "solution.wasm";
const OWN_PLACE = new RegExp(String.raw`^(?:In file included from )?(?:\./)?${FILE}:(\d+)`, "m");

/** Runs a tool, and gives what it printed, with its files if it succeeded. */
async function runTool(tool: Command, args: string[], files: Tree) {
  const decoder = new TextDecoder();
  let printed = "";
  const keep = (bytes: Uint8Array | null) => {
    if (bytes) printed += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await tool(args, files, { stdout: keep, stderr: keep, decodeASCII: false });
    return { made, printed };
  } catch (error) {
    if (/\berror: /.test(printed)) return { made: undefined, printed };
    throw error;
  }
}

/**
 * The first error. If it lies in a template, the notes that follow it lead back to the solution. An
 * error in calling the solution is shown at `entryLine`.
 */
function firstError(printed: string, entryLine: number): CodeError {
  const { 1: message, index } = /^.*?\berror: (.*)/m.exec(printed)!;
  const [, line = entryLine] =
    OWN_PLACE.exec(printed.slice(index)) ?? OWN_PLACE.exec(printed) ?? [];
  // The editor shows the line. Clang names a lambda by its place, which would be a second one.
  const plain = message.replace(/\((lambda|(?:unnamed|anonymous) \w+) at [^)]*\)/g, "$1");
  return new CodeError(`Compile error: ${plain}`, Number(line));
}

function missingHeaders(printed: string): Remark[] {
  const warnings = printed.matchAll(
    new RegExp(`:(\\d+):\\d+: warning: ${MISSING_HEADER} (\\S+)`, "g"),
  );
  return [...warnings].map(([, line, header]) => ({
    message: `The header ${header} is not here, and was left out.`,
    line: Number(line),
  }));
}

export function cppCompiler({ runLLVM }: Toolchain, prepared: Prepared): Compile {
  const commands: Commands = JSON.parse(new TextDecoder().decode(prepared["commands.json"]));

  async function build(text: string, compile: string[]) {
    const compiled = await runTool(runLLVM, compile, { ...prepared, [FILE]: text });
    if (!compiled.made) return { printed: compiled.printed };
    const { made, printed } = await runTool(runLLVM, commands.link, compiled.made);
    return { wasm: made?.[OUTPUT] as Uint8Array | undefined, printed: compiled.printed + printed };
  }

  /** Mending is tried only for the error that it cures. Each of `menders` is tried once at most. */
  async function buildMended(source: Source) {
    const { entry, remarks, ...isolated } = isolate(source.code, source.names);
    const menders = [
      (code: string, error: CodeError) => withoutUnneeded(code, entry, error),
      declaredFirst,
    ];
    for (let { code } = isolated; ;) {
      const widened = widenLongs(code);
      const text = unit(widened, entry, source.takes);
      const { wasm, printed } = await build(text, commands.compile);
      if (wasm) return { wasm, text, widened, remarks: [...remarks, ...missingHeaders(printed)] };
      const error = firstError(printed, entry.line);
      const cures = menders.map((mend) => mend(code, error));
      const cure = cures.find(Boolean) ?? zeroedLater(code, error);
      if (!cure) throw error;
      // Declaring moves the solution, after which what it needs can no longer be told.
      menders.splice(0, cures.indexOf(cure) + 1);
      remarks.push(cure.remark);
      code = cure.code;
    }
  }

  async function load(wasm: Uint8Array, watchedCode?: string): Promise<CppProgram> {
    const probed = placeProbes(wasm, watchedCode);
    return new CppProgram(await WebAssembly.compile(probed.wasm), probed);
  }

  return async (source) => {
    const { wasm, text, widened, remarks } = await buildMended(source);
    const plain = await load(wasm);
    let watched: CppProgram | undefined;
    const loadWatched = async () =>
      load((await build(text, commands.compileWatched)).wasm!, widened);
    return {
      async run(input, options, print) {
        const program = options.watch ? (watched ??= await loadWatched()) : plain;
        const run = program.run(input, options, print);
        return { ...run, remarks: [...remarks, ...run.remarks] };
      },
    };
  };
}
