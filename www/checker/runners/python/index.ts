// Runs a Python solution in Pyodide. The work is done in Python, by program.py.
import type { PyodideAPI } from "pyodide";
import type { Compile, Fault, Print, Run, Step } from "../../run.js";
import { CodeError, MESSAGES, MOST_SIDE, PRINT_ALLOWED, PRINT_SHOWN } from "../../run.js";
import { chooseEntry, type Definition } from "../../source/entry.js";

const MODULES = import.meta.glob<string>("./*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});
const MOST_PAGES = (512 * 2 ** 20) / 65536;

interface PythonProgram {
  parse(): string;
  choose(entry: string, first: number): void;
  run(request: string, print: Print): string;
  destroy(): void;
}

/** A fault has either a message of its own, or one of the reasons that all languages share. */
interface PythonFault {
  message: string;
  reason?: keyof typeof MESSAGES;
  line: number;
  early?: boolean;
}

type PythonStep = [Step["kind"], row: number, column: number, Step["value"], line: number];
type PythonRun = Omit<Run, "fault" | "steps"> & { fault?: PythonFault; steps: PythonStep[] };

function faultOf({ message, reason, early, ...place }: PythonFault, limit = 0): Fault {
  const line = place.line || undefined;
  if (reason === "slow") return { kind: "slow", message: MESSAGES.slow(limit), line, early };
  return { kind: "error", message: reason ? MESSAGES[reason] : message, line, early };
}

/** Pyodide grows its memory from JavaScript, and raises a `MemoryError` if that fails. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength / 65536 + pages > MOST_PAGES) throw new RangeError("Out of memory.");
    return grow.call(this, pages);
  };
}

export function pythonCompiler(pyodide: PyodideAPI): Compile {
  limitMemory();
  pyodide.FS.mkdir("lifegate");
  for (const [path, text] of Object.entries(MODULES))
    pyodide.FS.writeFile(`lifegate/${path}`, text);
  const newProgram: (code: string) => PythonProgram = pyodide.pyimport("lifegate.program").Program;

  return async ({ code, names }) => {
    const program = newProgram(code);
    const parsed: { fault?: PythonFault; definitions: Definition[] } = JSON.parse(program.parse());
    if (parsed.fault) throw new CodeError(faultOf(parsed.fault).message, parsed.fault.line);
    const { entry, first, remarks } = chooseEntry(parsed.definitions, names);
    program.choose(JSON.stringify(entry), first);
    return {
      run(board, options, print) {
        const limits = {
          printShown: PRINT_SHOWN,
          printAllowed: PRINT_ALLOWED,
          mostSide: MOST_SIDE,
        };
        const request = JSON.stringify([board, { ...options, ...limits }]);
        const run: PythonRun = JSON.parse(program.run(request, print));
        return {
          ...run,
          returned: run.returned ?? undefined,
          fault: run.fault ? faultOf(run.fault, options.limit) : undefined,
          remarks: [...remarks, ...run.remarks],
          steps: run.steps.map(([kind, row, column, value, line]) => {
            return { kind, row, column, value, line };
          }),
        };
      },
      free: () => program.destroy(),
    };
  };
}
