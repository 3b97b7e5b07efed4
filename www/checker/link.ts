// A solution in an address: `#learn=check&problem=gates&language=python&code=…&input=…&step=12`. The
// code and the input are deflated and in base64url. Reading one never runs it.
import { packText, unpackText } from "../lib/link.js";

const CUT_OFF = "The code in this link is cut off or damaged. Ask for the whole link.";

/** Longer code is refused, whether it is pasted or comes in a link. */
export const MOST_CODE = 200_000;
export const TOO_LONG = "The code is too long: the limit is 200,000 characters.";

export interface LinkedSolution {
  problem?: string;
  language?: string;
  code?: string;
  /** The board that the replay opens on, as text, and the step at which it opens. */
  input?: string;
  step?: string;
}

/** The keys of a fragment that opens this solution. */
export async function writeSolution(solution: LinkedSolution): Promise<Record<string, string>> {
  const { code, input } = solution;
  const keys = {
    ...solution,
    code: code?.trim() && (await packText(code)),
    input: input && (await packText(input)),
  };
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => value)) as Record<
    string,
    string
  >;
}

/** What a fragment's keys say of the checker. Keys that are absent are left undefined. */
export async function readSolution(keys: URLSearchParams): Promise<LinkedSolution> {
  const [packed, input] = [keys.get("code"), keys.get("input")];
  const code = packed ? await unpackText(packed, CUT_OFF) : undefined;
  if (code && code.length > MOST_CODE) throw new Error(TOO_LONG);
  // An input may be written by hand too, as a matrix.
  const isPacked = input && !input.includes("[");
  return {
    problem: keys.get("problem") ?? undefined,
    language: keys.get("language") ?? undefined,
    code,
    input: isPacked ? await unpackText(input, CUT_OFF) : (input ?? undefined),
    // A link in a sentence often takes the next punctuation mark with it.
    step: keys.get("step")?.replace(/\W+$/, ""),
  };
}
