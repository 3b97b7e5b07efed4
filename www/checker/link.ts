// A solution in an address: `#learn=check&problem=gates&language=python&code=…`, with the code
// deflated and in base64url. Reading one never runs it.
import { inflate } from "../lib/bytes.js";

const CUT_OFF = "The code in this link is cut off or damaged. Ask for the whole link.";

/** Longer code is refused, whether it is pasted or comes in a link. */
export const MOST_CODE = 200_000;
export const TOO_LONG = "The code is too long: the limit is 200,000 characters.";

export interface LinkedSolution {
  problem?: string;
  language?: string;
  code?: string;
}

/** The fragment, without its `#`, that opens the checker with this solution. */
export async function writeSolution({ code = "", ...choices }: LinkedSolution): Promise<string> {
  const keys = new URLSearchParams({ learn: "check", ...choices });
  if (code.trim()) {
    const packed = new Blob([code]).stream().pipeThrough(new CompressionStream("deflate-raw"));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    keys.set("code", base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
  }
  return keys.toString();
}

function unpack(text: string): Blob {
  // A link in a sentence often takes the next punctuation mark with it.
  const trimmed = text.replace(/[.,;:!?)\]>"']{1,4}$/, "");
  try {
    const bytes = atob(trimmed.replaceAll("-", "+").replaceAll("_", "/"));
    return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
  } catch (cause) {
    throw new Error(CUT_OFF, { cause });
  }
}

/** What a fragment's keys say of the checker. Keys that are absent are left undefined. */
export async function readSolution(keys: URLSearchParams): Promise<LinkedSolution> {
  const packed = keys.get("code");
  const file = packed ? await inflate(unpack(packed), "deflate-raw", CUT_OFF) : undefined;
  const code = await file?.text();
  if (code && code.length > MOST_CODE) throw new Error(TOO_LONG);
  return {
    problem: keys.get("problem") ?? undefined,
    language: keys.get("language") ?? undefined,
    code,
  };
}
