// Long runs are done in slices, between which other work gets its turn.
import type { RawBoard } from "../../crate/pkg/lifegate.js";

const SLICE_MS = 10;
/** The engine estimates its work and has no clock, so it is asked for this little at a time. */
export const BUDGET_NS = 2e6;

/** @internal Does `work` again and again for one slice of time, or until it returns false. */
export function forOneSlice(work: () => boolean): void {
  const end = performance.now() + SLICE_MS;
  while (work() && performance.now() < end);
}

/** @internal Runs for one slice, and returns how many generations are left. */
export function runSlice(board: RawBoard, generations: bigint): bigint {
  let left = generations;
  forOneSlice(() => {
    left = board.advance(left, BUDGET_NS);
    return left > 0n;
  });
  return left;
}

/** Lets timers and events run. Unlike a timer, a message is not slowed in a background tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
