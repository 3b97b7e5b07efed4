// Counts and records one run of JavaScript or C++. Python has a twin of this in meter.py, since
// calling JavaScript for every access would make it several times slower.
import type { Fault, Print, Remark, Run, RunOptions, Step } from "../run.js";
import { MESSAGES, PRINT_ALLOWED, PRINT_SHOWN } from "../run.js";

/** Finding a line is slow, so only this many oddities in a run are looked into. */
const MOST_ODDITIES = 24;

/** Thrown through the reader's code to end the run. The reason is the meter's `fault`. */
export class Stopped extends Error {}

export class Meter {
  fault?: Fault;

  private readonly tally = { reads: 0, writes: 0, effort: 0 };
  private readonly steps: Step[] = [];
  private readonly remarks: Remark[] = [];
  private readonly heat: number[];
  private oddities = 0;
  private printed = 0;

  /** `findLine` gives the line of the reader's code that is running, or 0. */
  constructor(
    private readonly input: number[][],
    private readonly options: RunOptions,
    private readonly show: Print,
    private readonly findLine: () => number,
  ) {
    this.heat = input.flat().fill(0);
  }

  /** The line that is running, if steps are being recorded. */
  line(): number {
    return this.steps.length < (this.options.record ?? 0) ? this.findLine() : 0;
  }

  /** What the running line should be given in place of this cell, if it is one of `oldReads`. */
  oldValue(row: number, column: number): number | undefined {
    return this.options.oldReads?.includes(this.findLine()) ? this.input[row]?.[column] : undefined;
  }

  /** Cells outside the board's first shape are not counted. */
  access(kind: Step["kind"], row: number, column: number, value: Step["value"], line: number) {
    const { tally, input, steps } = this;
    if (input[row]?.[column] === undefined) return;
    tally.effort++;
    if (kind === "read") {
      tally.reads++;
    } else {
      tally.writes++;
      this.heat[row * input[0].length + column]++;
    }
    if (steps.length < (this.options.record ?? 0)) steps.push({ kind, row, column, value, line });
  }

  /** Once the run has been stopped this always throws, so catching the stop does not help. */
  spend(effort: number): void {
    this.tally.effort += effort;
    const { limit } = this.options;
    if (this.fault || this.tally.effort > limit) this.stop(MESSAGES.slow(limit), "slow");
  }

  stop(message: string, kind: Fault["kind"] = "error"): never {
    this.fault ??= { kind, message, line: this.findLine() || undefined };
    throw new Stopped();
  }

  /** Notes something odd about the running line, once a line. */
  remark(message: string): void {
    if (this.oddities++ >= MOST_ODDITIES) return;
    const line = this.findLine() || undefined;
    if (this.remarks.some((remark) => remark.line === line)) return;
    this.remarks.push({ message, line, after: this.steps.length });
  }

  print(text: string): void {
    if (this.printed <= PRINT_SHOWN) this.show(text.slice(0, PRINT_SHOWN + 1));
    this.printed += text.length;
    if (this.printed > PRINT_ALLOWED) this.stop(MESSAGES.printed);
  }

  /** The run, given its boards and what was remarked when the code was loaded. */
  finish(boards: Pick<Run, "board" | "returned">, loading: Remark[]): Run {
    const { tally, fault, steps, heat } = this;
    return { ...boards, ...tally, fault, steps, heat, remarks: [...loading, ...this.remarks] };
  }
}

/** The first line that `find` makes of a stack. A short stack is much quicker, and mostly enough. */
export function searchStack(find: (stack: string) => number | undefined): number {
  const engine = Error as { stackTraceLimit?: number };
  const usual = engine.stackTraceLimit;
  try {
    for (const depth of [7, 100]) {
      engine.stackTraceLimit = depth;
      const line = find(new Error().stack ?? "");
      if (line) return line;
    }
    return 0;
  } finally {
    engine.stackTraceLimit = usual;
  }
}
