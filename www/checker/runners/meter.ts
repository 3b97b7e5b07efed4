// The limits of one run of JavaScript or C++. Python has a twin of this, since calling JavaScript
// for every turn of a loop would make it several times slower.
import type { Fault, Print, Remark } from "../run.js";
import { pastLimit, tooSlow, PRINT_ALLOWED, PRINT_SHOWN } from "../run.js";

const MOST_REMARKS = 24;

/** Thrown through the reader's code to end the run. The reason is the meter's `fault`. */
export class Stopped extends Error {}

export class Meter {
  fault?: Fault;
  effort = 0;
  readonly remarks: Remark[] = [];

  private printed = 0;

  /** `findLine` gives the line of the reader's code that is running, or 0. */
  constructor(
    private readonly limit: number,
    private readonly show: Print,
    private readonly findLine: () => number,
  ) {}

  /** Once the run has been stopped this always throws, so catching the stop does not help. */
  spend(effort: number): void {
    this.effort += effort;
    if (this.fault || this.effort > this.limit) this.stop(tooSlow(this.limit));
  }

  /** Takes a fault, or the message of a plain error. */
  stop(reason: Fault | string): never {
    const fault: Fault = typeof reason === "string" ? { kind: "error", message: reason } : reason;
    this.fault ??= { ...fault, line: this.findLine() || undefined };
    throw new Stopped();
  }

  /** Notes something odd about the running line, once a line. */
  remark(message: string): void {
    const line = this.findLine() || undefined;
    const isNew = this.remarks.every((remark) => remark.line !== line);
    if (isNew && this.remarks.length < MOST_REMARKS) this.remarks.push({ message, line });
  }

  print(text: string): void {
    if (this.printed <= PRINT_SHOWN) this.show(text.slice(0, PRINT_SHOWN + 1));
    this.printed += text.length;
    if (this.printed > PRINT_ALLOWED) this.stop(pastLimit("printed"));
  }
}
