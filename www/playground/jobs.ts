import { Emitter } from "../client/emitter.js";

/** Long work that goes on whichever panel is open. It is shown beside the board until it ends. */
export interface Job {
  /** Such as "GIF". */
  name: string;
  /** The share that is done, from 0 to 1. */
  done: number;
  cancel(): void;
}

export type Work = (signal: AbortSignal, onProgress: (done: number) => void) => Promise<unknown>;

export class Jobs extends Emitter<{ change: void }> {
  readonly running = new Map<string, Job>();
  readonly #report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    super();
    this.#report = report;
  }

  /** Does nothing while a job of this name runs. Failures are reported, and never thrown. */
  async run(name: string, work: Work): Promise<void> {
    if (this.running.has(name)) return;
    const control = new AbortController();
    const job: Job = { name, done: 0, cancel: () => control.abort() };
    this.running.set(name, job);
    this.emit("change");
    try {
      await work(control.signal, (done) => {
        job.done = done;
        this.emit("change");
      });
    } catch (error) {
      if (!control.signal.aborted) this.#report(error);
    }
    this.running.delete(name);
    this.emit("change");
  }
}
