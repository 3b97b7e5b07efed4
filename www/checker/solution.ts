// One version of the reader's code, and the runtime that it runs in.
import { LANGUAGES, type Runnable } from "./languages.js";
import { sourceOf } from "./problems/index.js";
import type { Problem } from "./problems/problem.js";
import type { Remark, Source } from "./run.js";
import { type Attempt, type Perform, Runner } from "./runner.js";
import type { Job } from "./runners/service.js";
import { fetchRuntime } from "./runtimes.js";
import { Sandbox } from "./sandbox.js";

/** What is being waited for, and how much of it is done, from 0 to 1, where that is known. */
export interface Progress {
  text: string;
  done?: number;
}

interface Client {
  folder: string;
  signal: AbortSignal;
  report(progress: Progress): void;
}

/** Clang holds half a gigabyte, so a runtime that has been idle this long is let go. */
const IDLE_MS = 10 * 60_000;
/** A run that is no longer wanted gets this long to end, since a restart takes longer. */
const GRACE_MS = 2000;

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** Takes jobs in turn, and starts a sandbox whenever it has none. */
class Runtime {
  private sandbox?: Sandbox;
  private queue: Promise<unknown> = Promise.resolve();
  private idle?: number;

  constructor(private readonly language: Runnable) {}

  run(job: Job, client: Client, isNew: boolean): Promise<Attempt[]> {
    const result = this.queue.then(() => this.runNow(job, client, isNew));
    this.queue = result.catch(() => {});
    return result;
  }

  stop(): void {
    this.sandbox?.stop();
  }

  private async start({ folder, signal, report }: Client): Promise<Sandbox> {
    const title = LANGUAGES[this.language];
    const files = await fetchRuntime(this.language, folder, signal, (bytes, total) => {
      const text = `Fetching ${title}, once: ${megabytes(bytes)} of ${megabytes(total)} MB`;
      report({ text, done: bytes / total });
    });
    const { default: workerScript } = await import("virtual:runner");
    signal.throwIfAborted();
    report({ text: `Starting ${title}…` });
    const sandbox = (this.sandbox = new Sandbox(workerScript));
    await sandbox.start(this.language, files);
    return sandbox;
  }

  private async runNow(job: Job, client: Client, isNew: boolean): Promise<Attempt[]> {
    const { signal } = client;
    signal.throwIfAborted();
    clearTimeout(this.idle);
    let grace: number | undefined;
    const giveUp = () => {
      grace = window.setTimeout(() => this.stop(), GRACE_MS);
    };
    const started = () => (signal.aborted ? giveUp() : signal.addEventListener("abort", giveUp));
    try {
      const sandbox = this.sandbox?.alive ? this.sandbox : await this.start(client);
      signal.throwIfAborted();
      if (isNew && this.language === "cpp") client.report({ text: "Compiling…" });
      return await sandbox.run(job, started);
    } finally {
      signal.removeEventListener("abort", giveUp);
      clearTimeout(grace);
      this.idle = window.setTimeout(() => this.stop(), IDLE_MS);
    }
  }
}

/**
 * These take seconds to start, so a page keeps one of each. JavaScript can change its own
 * built-ins, so each solution in it has a worker to itself.
 */
const SHARED: Partial<Record<Runnable, Runtime>> = {
  python: new Runtime("python"),
  cpp: new Runtime("cpp"),
};

export class Solution {
  private readonly runtime: Runtime;
  private isNew = true;

  /** `remarks` are those from tidying the code, and `folder` holds the runtimes. */
  constructor(
    readonly language: Runnable,
    readonly source: Source,
    readonly remarks: Remark[],
    private readonly folder: string,
  ) {
    this.runtime = SHARED[language] ?? new Runtime(language);
  }

  /** Its runs reject as soon as `signal` is aborted. */
  runner(signal: AbortSignal, report: (progress: Progress) => void = () => {}): Runner {
    const client = { folder: this.folder, signal, report };
    const perform: Perform = (source, tasks) =>
      new Promise((resolve, reject) => {
        const abort = () => reject(signal.reason);
        signal.addEventListener("abort", abort);
        this.runtime
          .run({ source, tasks }, client, this.isNew)
          .then(resolve, reject)
          .finally(() => signal.removeEventListener("abort", abort));
        this.isNew = false;
      });
    return new Runner(this.language, this.source, perform);
  }

  /** Lets go of a worker that is its own. It can still be run again. */
  release(): void {
    if (!SHARED[this.language]) this.runtime.stop();
  }
}

interface Code {
  code: string;
  language: Runnable;
  remarks?: Remark[];
}

export function solutionOf(problem: Problem, given: Code, folder: string): Solution {
  const { code, language, remarks = [] } = given;
  return new Solution(language, sourceOf(problem, code), remarks, folder);
}

/** The usual solution in this language or, if it has none, in the one that is quickest to start. */
export function usualSolution(problem: Problem, wanted: Runnable, folder: string) {
  const { usual } = problem;
  const languages: Runnable[] = [wanted, "javascript", "typescript", "python", "cpp"];
  const language = languages.find((one) => usual?.[one]);
  return language && solutionOf(problem, { code: usual![language]!, language }, folder);
}
