// Share links. The fragment is `#v1=` and then a board in the `json` format, with a `view` key
// added, deflated and in base64url.
import { inflate } from "./bytes.js";
import { failure } from "./errors.js";

const VERSION = 1;
const CUT_OFF =
  "This link is cut off or damaged. Ask for the whole link, or for the board as a file.";

/** Where the camera is and what it shows. Whoever reads one checks each field it uses. */
export type LinkView = Record<string, unknown>;

export interface Link {
  /** The board, for `Board.parse`. */
  text: string;
  view: LinkView;
}

/** @internal A text, deflated and in base64url. */
export async function packText(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @internal The reverse of `packText`. `damaged` is the message if it fails. */
export async function unpackText(packed: string, damaged: string): Promise<string> {
  // A link in a sentence often takes the next punctuation mark with it.
  const base64 = packed
    .replace(/[.,;:!?)\]>"']{1,4}$/, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const decode = () => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return (await inflate(new Blob([orDamaged(decode, damaged)]), "deflate-raw", damaged)).text();
}

/** The fragment, without its `#`, for a board saved as `json`. */
export async function encodeLink(json: string, view?: LinkView): Promise<string> {
  return `v${VERSION}=${await packText(JSON.stringify({ ...JSON.parse(json), view }))}`;
}

/** A fragment's keys and values. Unlike in a query, `+` stays: MAP rules and matrices hold it. */
export function fragmentKeys(fragment: string): URLSearchParams {
  return new URLSearchParams(fragment.replace(/^#/, "").replaceAll("+", "%2B"));
}

/** Whether a text is a web address, or a link's fragment alone, and not a board. */
export function isAddress(text: string): boolean {
  return /^\s*[<("]?(?:https?:\/\/\S+\s*$|[^\s#"]{0,2000}#(?:v\d+|pattern)=)/i.test(text);
}

/** The board in a share link or a `#pattern=` link, whole or from its `#` on. Null if it is neither. */
export async function decodeLink(address: string): Promise<Link | null> {
  const isFragment = /^(?:#|[\w-]+=)/.test(address);
  const keys = fragmentKeys(isFragment ? address : address.slice(address.indexOf("#") + 1).trim());
  const pattern = keys.get("pattern");
  if (pattern !== null) return { text: pattern, view: {} };

  const key = [...keys.keys()].find((name) => /^v\d+$/.test(name));
  if (key === undefined) return null;
  if (key !== `v${VERSION}`)
    throw failure("unsupported", "This link was made by a newer Lifegate than this one.");
  const text = await unpackText(keys.get(key)!, CUT_OFF);
  const view: unknown = orDamaged(() => JSON.parse(text).view, CUT_OFF);
  return { text, view: typeof view === "object" ? { ...view } : {} };
}

function orDamaged<T>(read: () => T, damaged: string): T {
  try {
    return read();
  } catch (cause) {
    throw failure("cut-off", damaged, { cause });
  }
}
