import { limitFor } from "./limits.js";
import type { Recording } from "./recording/format.js";
import { Recorder } from "./recording/recorder.js";
import type { Input } from "./run.js";
import type { Attempt, Runner } from "./runner.js";

/** As many steps as a replay holds. */
export const MOST_STEPS = 250_000;

export interface Recorded extends Attempt {
  /** It has no steps if the code never ran. */
  recording: Recording;
}

/** Runs the solution afresh, and records it. */
export async function record(
  runner: Runner,
  input: Input,
  mostSteps = MOST_STEPS,
): Promise<Recorded> {
  const options = { limit: limitFor(input), fresh: true, watch: "steps", mostSteps } as const;
  const attempt = await runner.run(input, options);
  return { ...attempt, recording: attempt.recording ?? new Recorder(0).finish() };
}
