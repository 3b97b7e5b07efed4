// What a sandbox's worker does with each job. It knows nothing of workers, so tests run it too.
import type { Compile, Fault, Print, Program, Run, Source } from "../run.js";
import { bareRun, CodeError, faultOfError, PRINT_SHOWN } from "../run.js";
import type { Task } from "../runner.js";

/** Checkers on one page share a worker, and should not have to compile in turn. */
const MOST_PROGRAMS = 8;

export interface Job {
  source: Source;
  tasks: Task[];
}

/** The runs of a job's tasks, up to the first that has a fault. */
export interface Result {
  runs: (Run & { printed: string })[];
  /** The runtime itself has crashed, and has to be started again. */
  broken?: boolean;
}

export interface Listener {
  /** Compiling is over, and the reader's code is about to run on the task with this index. */
  started(task: number): void;
  print: Print;
}

function crash(error: unknown, early: boolean): Fault {
  const text = `${error}`.trim().split("\n").at(-1)!;
  if (early) return { kind: "error", message: `The compiler crashed: ${text}`, early };
  return faultOfError(`The code crashed: ${text}`);
}

export function service(compile: Compile): (job: Job, listener: Listener) => Promise<Result> {
  const programs = new Map<string, Program>();

  async function programOf(source: Source): Promise<Program> {
    const key = JSON.stringify(source);
    const program = programs.get(key) ?? (await compile(source));
    programs.delete(key);
    programs.set(key, program);
    if (programs.size > MOST_PROGRAMS) {
      const [[oldKey, oldest]] = programs;
      oldest.free?.();
      programs.delete(oldKey);
    }
    return program;
  }

  return async ({ source, tasks }, listener) => {
    const runs: Result["runs"] = [];
    let program;
    let printed = "";
    const print = (text: string) => {
      printed = (printed + text).slice(0, PRINT_SHOWN + 1);
      listener.print(text);
    };
    try {
      program = await programOf(source);
      for (const { input, options } of tasks) {
        printed = "";
        listener.started(runs.length);
        const run = await program.run(input, options, print);
        runs.push({ ...run, printed });
        if (run.fault) break;
      }
      return { runs };
    } catch (error) {
      const early = !program;
      const isOwn = error instanceof CodeError;
      const fault: Fault = isOwn
        ? { kind: "error", message: error.message, line: error.line, early }
        : crash(error, early);
      runs.push({ ...bareRun(tasks[runs.length].input, fault), printed });
      return { runs, broken: !isOwn };
    }
  };
}
