// `<lifegate-checker>` as pages see it. These declarations are part of `lifegate/embed`.

export interface CheckResult {
  verdict: "right" | "wrong" | "error" | "slow";
  passed: number;
  total: number;
  /** The smallest board found on which the solution fails. */
  input?: number[][];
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
  output: TraceStep["value"][][];
  steps: TraceStep[];
  /** Why the run, or the list of its steps, stops short. */
  message?: string;
  line?: number;
}

/** `<lifegate-checker>`. It fires `verdict`, whose `detail` is a `CheckResult`. */
export interface LifegateCheckerElement extends HTMLElement {
  /** `life` or `gates`. */
  problem?: string;
  /** `python`, `cpp`, `javascript`, `java`, `csharp`, `go`, `rust` or `other`. */
  language?: string;
  /** The address of the folder that holds Python and C++. */
  runtimes?: string;
  theme?: "light" | "dark" | "auto";
  /** The solution in the editor. */
  code: string;
  /** Does what the button does. It rejects if the code changes first, or cannot be run here. */
  check(): Promise<CheckResult>;
  /** Runs the code once. It rejects if the code does not compile. */
  trace(matrix: number[][]): Promise<TraceResult>;
}

declare global {
  interface HTMLElementTagNameMap {
    "lifegate-checker": LifegateCheckerElement;
  }
}
