// An author's problem, before and after its reference has run. That waits for the first check, so
// that opening a page or a link neither fetches a compiler nor runs any code.
import { authoredProblem } from "./problems/authored.js";
import type { Problem } from "./problems/problem.js";
import type { Progress } from "./solution.js";

/** What the page says of its own problem. */
export interface ProblemText {
  name: string;
  statement: string;
  reference: string;
  language?: string;
  examples: string[];
  examplesOnly: boolean;
}

export class OwnProblem {
  /** Enough for the editor and its starter. */
  readonly outline: Problem;
  private whole?: Problem;

  constructor(readonly text: ProblemText) {
    const { name, statement, examples } = text;
    const takes = examples.some((example) => /["']/.test(example)) ? "characters" : "integers";
    this.outline = {
      id: "own",
      title: name,
      statement,
      teaches: "",
      signature: { name, parameter: "grid", takes, gives: "value" },
      kinds: [],
      limits: { rows: 0, columns: 0 },
      examples: [],
      solve: () => undefined,
    };
  }

  async prepare(runtimes: string, signal: AbortSignal, report?: (progress: Progress) => void) {
    return (this.whole ??= await authoredProblem({ ...this.text, runtimes }, signal, report));
  }
}
