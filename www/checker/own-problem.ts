// An author's problem, before and after its reference has run. That waits for the first check, so
// that opening a page or a link neither fetches a compiler nor runs any code.
import { authoredProblem, draftProblem, type ProblemText } from "./problems/authored.js";
import type { Problem } from "./problems/problem.js";
import type { Progress } from "./solution.js";

export class OwnProblem {
  /** Enough for the editor, its starter and an example. Undefined if the page has a `mistake`. */
  readonly outline?: Problem;
  readonly mistake?: string;
  private whole?: Problem;

  constructor(readonly text: ProblemText) {
    try {
      this.outline = draftProblem(text);
    } catch (error) {
      this.mistake = (error as Error).message;
    }
  }

  async prepare(runtimes: string, signal: AbortSignal, report?: (progress: Progress) => void) {
    return (this.whole ??= await authoredProblem({ ...this.text, runtimes }, signal, report));
  }
}
