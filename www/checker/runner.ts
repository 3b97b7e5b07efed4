// One solution, as the judge and the diagnosis see it.
import type { Runnable } from "./languages.js";
import type { Input, Run, RunOptions, Source } from "./run.js";

/** A run, with what it was given and what it printed. */
export interface Attempt extends Run {
  input: Input;
  printed: string;
  /** It was ended by the clock or by a crash of its runtime, and is too costly to repeat. */
  killed?: boolean;
}

export interface Task {
  input: Input;
  options: RunOptions;
}

/** Runs the tasks in turn, and stops after the first that has a fault. */
export type Perform = (source: Source, tasks: Task[]) => Promise<Attempt[]>;

export class Runner {
  constructor(
    readonly language: Runnable,
    readonly source: Source,
    private readonly perform: Perform,
  ) {}

  async run(input: Input, options: RunOptions): Promise<Attempt> {
    const [attempt] = await this.runAll([{ input, options }]);
    return attempt;
  }

  /** Quicker than one at a time. There are no attempts after one that has a fault. */
  runAll(tasks: Task[]): Promise<Attempt[]> {
    return this.perform(this.source, tasks);
  }

  /** Other code in the same sandbox, or another solution in the same text. */
  variant(changes: Partial<Source>): Runner {
    return new Runner(this.language, { ...this.source, ...changes }, this.perform);
  }
}
