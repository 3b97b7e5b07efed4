// What passes between embed.js and a script that it fetches: lessons.js or checker.js.
import type { Packed } from "../lib/packed.js";

/** The script's element carries this. */
export interface Loan {
  /** That of embed.js. A cache may hold it for longer than the host keeps its other scripts. */
  release: string;
  wasm: Packed;
  /** Set by the script, unless it is of another release. */
  started?: Promise<unknown>;
}

export type BorrowingScript = HTMLScriptElement & { loan?: Loan };
