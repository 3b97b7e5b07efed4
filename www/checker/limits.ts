// How much effort a run may spend. Nothing is decided by a clock, so every device agrees.
import { sizeOf } from "./problems/inputs.js";
import type { Input } from "./run.js";

/** No small input has more cells. */
const SMALL = 625;

/** On a small input, enough for a search that tries every route. */
export const limitFor = (input: Input): number =>
  Math.max(1_000_000 + 5000 * Math.min(sizeOf(input), SMALL), largeLimitFor(input));

/** On a large input, some ten times what the usual solutions need. Being stopped is no failure. */
export const largeLimitFor = (input: Input): number => 200_000 + 60 * sizeOf(input);
