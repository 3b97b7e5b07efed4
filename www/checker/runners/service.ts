// What a sandbox's worker does with each request. It knows nothing of workers, so tests run it too.
import type { Compile, Print, Program, Run, RunOptions, Source } from "../run.js";
import { CodeError, bareRun, MESSAGES } from "../run.js";

/** Several checkers on one page share a worker, and should not have to compile in turn. */
const MOST_PROGRAMS = 6;

export interface Job {
  source: Source;
  board: number[][];
  options: RunOptions;
}

export interface Outcome {
  run: Run;
  /** The runtime itself has crashed, and has to be started again. */
  broken?: boolean;
}

export interface Listener {
  /** Compiling is over, and the reader's code is about to run. */
  started(): void;
  print: Print;
}

export function service(compile: Compile): (job: Job, listener: Listener) => Promise<Outcome> {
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

  return async ({ source, board, options }, { started, print }) => {
    let program;
    try {
      program = await programOf(source);
      started();
      return { run: program.run(board, options, print) };
    } catch (error) {
      const early = !program;
      if (error instanceof CodeError) {
        const { message, line } = error;
        return { run: bareRun(board, { kind: "error", message, line, early }) };
      }
      const text = `${error}`.trim().split("\n").at(-1)!;
      let message = `The ${early ? "compiler" : "code"} crashed: ${text}`;
      if (!early && /call stack size|too much recursion/.test(text)) message = MESSAGES.deep;
      if (!early && /MemoryError|out of memory/i.test(text)) message = MESSAGES.memory;
      return { run: bareRun(board, { kind: "error", message, early }), broken: true };
    }
  };
}
