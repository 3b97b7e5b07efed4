import type { Point } from "./matrix.js";
import type { Step } from "./trace.js";

/** Row, then column, as the listings index a board. */
export const place = ({ x, y }: Point): string => `(${y},\u00a0${x})`;

/** "1 room", "2 rooms". */
export const many = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

const FATES: Record<string, [state: string, outcome: string]> = {
  lonely: ["alive", "Fewer than two: it dies."],
  survives: ["alive", "Two or three: it lives on."],
  crowded: ["alive", "More than three: it dies."],
  born: ["dead", "Exactly three: it is born."],
  "stays-dead": ["dead", "Not three: it stays dead."],
};

/** Says how the rules decided a step's cell. */
export function explainRule(step: Step): string {
  const [state, outcome] = FATES[step.line];
  return `${place(step)} is ${state}, with ${many(step.value, "live neighbour")}. ${outcome}`;
}
