// `<lifegate-checker>` as pages see it. These declarations are part of `lifegate/embed`.

/** A sequence, queue, pair or set is an array, front first, and a map is an array of pairs. */
export type Data = null | boolean | number | string | Data[];

export interface CheckResult {
  verdict: "right" | "wrong" | "error" | "slow";
  passed: number;
  total: number;
  /** The smallest board found on which the solution fails. */
  input?: (number | string)[][];
  /** What went wrong, if the verdict is `error` or `slow`. */
  message?: string;
  line?: number;
}

/** One access to a cell of the board that was passed in. Line 0 means that the line is unknown. */
export interface TraceStep {
  kind: "read" | "write";
  row: number;
  column: number;
  /** A number, or a description of whatever else the code put there. */
  value: number | string;
  line: number;
}

export interface TraceResult {
  /** The answer: the board if the problem is solved in place, and otherwise what was returned. */
  output: Data;
  steps: TraceStep[];
  /** Why the run, or the list of its steps, stops short. */
  message?: string;
  line?: number;
}

/** A line of the reader's code, as it is about to run. */
export interface InspectedLine {
  line: number;
  /** The reader's functions, outermost first. */
  calls: string[];
  /** The innermost call's arguments and locals. */
  variables: Record<string, Data>;
}

export interface InspectResult {
  output: Data;
  lines: InspectedLine[];
  /** Why the run, or the list of its lines, stops short. */
  message?: string;
  line?: number;
}

export interface MeasureResult {
  /** What it uses beyond its input, the call stack included: `row` grows with a side. */
  memory: "constant" | "row" | "board";
  wasteful: boolean;
  /** The line that allocates most of it, unless it is constant. */
  line?: number;
}

/** A board's rows or, for `life-infinite`, its live cells. Text is read as a pasted test case is. */
export type CheckerInput = (number | string)[][] | string;

/** `<lifegate-checker>`. It fires `verdict`, whose `detail` is a `CheckResult`. */
export interface LifegateCheckerElement extends HTMLElement {
  /** Such as `life`, `gates` or `islands`. */
  problem?: string;
  /** The name of the function of an author's own problem, in place of `problem`. */
  function?: string;
  /** An author's own problem is judged on its examples alone. */
  examplesOnly: boolean;
  /** `python`, `cpp`, `javascript`, `typescript`, `java`, `csharp`, `go`, `rust` or `other`. */
  language?: string;
  /** The board that the replay opens on. */
  input?: CheckerInput;
  /** The address of the folder that holds Python and C++. */
  runtimes?: string;
  theme?: "light" | "dark" | "auto";
  /** The solution in the editor. */
  code: string;
  /** Does what the button does. It rejects if the code changes first, or cannot be run here. */
  check(): Promise<CheckResult>;
  /** Runs the code once, and lists its accesses to the board. It rejects if that does not compile. */
  trace(input: CheckerInput): Promise<TraceResult>;
  /** Runs the code once, and lists each line with its variables. */
  inspect(input: CheckerInput): Promise<InspectResult>;
  /** The memory and the work of a right solution. It rejects for any other. */
  measure(): Promise<MeasureResult>;
  /** The HTML of a `<lifegate-replay>`. With `compare`, the usual solution runs beside it. */
  embed(input?: CheckerInput, options?: { compare?: boolean }): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "lifegate-checker": LifegateCheckerElement;
  }
}
