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

/** @internal Long work in the engine. */
export interface Sliced<Answer> {
  /** Works for about `budget` nanoseconds; null means not yet. */
  resume(budget: number): Answer | null;
  free(): void;
}

/** @internal One slice of the work. */
export function resumeForOneSlice<Answer>(work: Sliced<Answer>): Answer | null {
  let answer: Answer | null = null;
  forOneSlice(() => (answer = work.resume(BUDGET_NS)) === null);
  return answer;
}

/** @internal Does all of the work, slice by slice, and frees it. */
export async function finish<Answer>(work: Sliced<Answer>, signal?: AbortSignal): Promise<Answer> {
  try {
    for (; ; await nextTask()) {
      signal?.throwIfAborted();
      const answer = resumeForOneSlice(work);
      if (answer) return answer;
    }
  } finally {
    work.free();
  }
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
