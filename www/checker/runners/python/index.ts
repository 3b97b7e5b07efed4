// Runs a Python solution in Pyodide. The work is done in Python, by program.py.
import type { PyodideAPI } from "pyodide";
import type { Recording } from "../../recording/format.js";
import { Recorder } from "../../recording/recorder.js";
import type { Compile, Fault, Print, Run, Takes } from "../../run.js";
import { CodeError, type Limit, pastLimit, tooSlow, MOST_DEPTH, MOST_VALUES } from "../../run.js";
import { PRINT_ALLOWED, PRINT_SHOWN } from "../../run.js";
import { chooseEntry, type Definition } from "../../source/entry.js";

const MODULES = import.meta.glob<string>("./*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});
const MOST_PAGES = (512 * 2 ** 20) / 65536;
const LIMITS = {
  printShown: PRINT_SHOWN,
  printAllowed: PRINT_ALLOWED,
  mostValues: MOST_VALUES,
  mostDepth: MOST_DEPTH,
};

interface PythonProgram {
  parse(): string;
  choose(entry: string, first: number): void;
  run(request: string, print: Print): string;
  destroy(): void;
}

/** A fault has either a message of its own, or one of the reasons that all languages share. */
interface PythonFault {
  message: string;
  reason?: Limit | "slow";
  line: number;
  early?: boolean;
}

/** A call of one of the recorder's methods. They come in one list, which is quicker than singly. */
type LogEntry = [method: Exclude<keyof Recorder, "full" | "depth">, ...operands: unknown[]];

interface PythonRun extends Omit<Run, "fault"> {
  fault?: PythonFault;
  log?: LogEntry[];
  cut?: boolean;
}

function recordingOf(log: LogEntry[], cut: boolean, mostSteps: number): Recording {
  const recorder = new Recorder(mostSteps);
  for (const [method, ...operands] of log) Reflect.apply(recorder[method], recorder, operands);
  recorder.full ||= cut;
  return recorder.finish();
}

function faultOf({ message, reason, early, ...place }: PythonFault, limit = 0): Fault {
  const line = place.line || undefined;
  if (reason === "slow") return { ...tooSlow(limit), line, early };
  return reason ? { ...pastLimit(reason), line, early } : { kind: "error", message, line, early };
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
  const newProgram: (code: string, takes: Takes) => PythonProgram =
    pyodide.pyimport("lifegate.program").Program;

  return async ({ code, names, takes }) => {
    const program = newProgram(code, takes);
    const parsed: { fault?: PythonFault; definitions: Definition[] } = JSON.parse(program.parse());
    if (parsed.fault) throw new CodeError(faultOf(parsed.fault).message, parsed.fault.line);
    const { entry, first, remarks } = chooseEntry(parsed.definitions, names);
    program.choose(JSON.stringify(entry), first);
    return {
      run(input, options, print) {
        const { limit, mostSteps = Number.MAX_SAFE_INTEGER } = options;
        const request = JSON.stringify([input, { ...options, ...LIMITS, mostSteps }]);
        const { log, cut = false, ...run }: PythonRun = JSON.parse(program.run(request, print));
        return {
          ...run,
          returned: run.returned ?? undefined,
          fault: run.fault ? faultOf(run.fault, limit) : undefined,
          remarks: [...remarks, ...run.remarks],
          recording: log && recordingOf(log, cut, mostSteps),
        };
      },
      free: () => program.destroy(),
    };
  };
}
