// Compiles a C++ solution with Clang, itself running as WebAssembly.
import type { Command, Tree } from "@yowasp/clang";
import { CodeError, type Compile, type Remark, type Source } from "../../run.js";
import { isolate } from "../../source/isolate.js";
import { lineFinder } from "./lines.js";
import { declaredFirst, withoutUnneeded } from "./mend.js";
import { CppProgram } from "./program.js";
import { FILE, MISSING_HEADER, unit } from "./unit.js";

export interface Toolchain {
  runClang: Command;
  runLLVM: Command;
}

/** The files that scripts/runtimes.mjs makes. */
export type Prepared = Record<
  "prelude.hpp" | "prelude.pch" | "probes.o" | "flags.json",
  Uint8Array
>;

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

/** The first error. If it lies in a template, the notes that follow it lead back to the solution. */
function firstError(printed: string): CodeError {
  const { 1: message, index } = /^.*?\berror: (.*)/m.exec(printed)!;
  const [, line] = OWN_PLACE.exec(printed.slice(index)) ?? OWN_PLACE.exec(printed) ?? [];
  return new CodeError(`Compile error: ${message}`, line ? Number(line) : undefined);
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

export function cppCompiler({ runClang, runLLVM }: Toolchain, prepared: Prepared): Compile {
  const flags: string[] = JSON.parse(new TextDecoder().decode(prepared["flags.json"]));
  const args = ["clang++", FILE, ...flags, "-o", OUTPUT];

  /** Each kind of mending is tried once at most, and only for the error that it cures. */
  async function build(source: Source) {
    const { entry, remarks, ...isolated } = isolate(source.code, source.names);
    const menders = [
      (code: string, error: CodeError) => withoutUnneeded(code, entry, error),
      declaredFirst,
    ];
    for (let { code } = isolated; ;) {
      const files = { ...prepared, [FILE]: unit(code, entry) };
      const { made, printed } = await runTool(runClang, args, files);
      if (made) return { made, remarks: [...remarks, ...missingHeaders(printed)] };
      const error = firstError(printed);
      const cures = menders.map((mend) => mend(code, error));
      const cure = cures.find(Boolean);
      if (!cure) throw error;
      // Declaring moves the solution, after which what it needs can no longer be told.
      menders.splice(0, cures.indexOf(cure) + 1);
      remarks.push(cure.remark);
      code = cure.code;
    }
  }

  return async (source) => {
    const { made, remarks } = await build(source);
    const wasm = made[OUTPUT] as Uint8Array<ArrayBuffer>;
    const linesIn = await lineFinder(wasm, async (addresses) => {
      // In a file, since a command line holds only a few thousand.
      const files = { [OUTPUT]: wasm, addresses: addresses.join("\n") };
      return (await runTool(runLLVM, ["addr2line", "-e", OUTPUT, "@addresses"], files)).printed;
    });
    const module = await WebAssembly.compile(wasm);
    return new CppProgram(module, linesIn, remarks);
  };
}
