export type Cause =
  | "returned"
  | "rebound"
  | "not-written-back"
  | "wrong-type"
  | "shared-rows"
  | "overwritten"
  | "stack"
  | "level-size"
  | "one-source"
  | "queued-twice";

export interface Finding {
  message: string;
  /** The step of the recording at which to see it, and what a button that goes there says. */
  step?: number;
  label?: string;
  /** Set only where an experiment has proved it. */
  cause?: Cause;
}
