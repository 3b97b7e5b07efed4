import type { RemoteBoard } from "../client/remote-board.js";
import { failure } from "../lib/errors.js";
import { readText } from "../lib/bytes.js";
import type { ParseOptions } from "../lib/options.js";
import type { BoardSetup } from "./attributes.js";

const EMPTY_PATTERN = "x = 0, y = 0\n!";

/** Where a pattern comes from. Its `options` overrule the element's. */
export type PatternSource = ({ src: string } | { text: string }) & { options?: ParseOptions };

/** A source whose text is at hand. */
export type FetchedSource = PatternSource & { text: string };

/** Each answer to a question may bring one more of a map's files. */
function merged(first: ParseOptions = {}, second: ParseOptions = {}): ParseOptions {
  const files = { ...first.files, ...second.files };
  return { ...first, ...second, ...(Object.keys(files).length > 0 && { files }) };
}

export const withOptions = (source: PatternSource, options: ParseOptions): PatternSource => ({
  ...source,
  options: merged(source.options, options),
});

/** The parser connects an element before it reads its text, so one that is empty may not stay so. */
async function pageParsed(signal: AbortSignal): Promise<void> {
  if (document.readyState !== "loading") return;
  signal.throwIfAborted();
  await new Promise((resolve) => {
    document.addEventListener("readystatechange", resolve, { once: true });
    signal.addEventListener("abort", resolve);
  });
  signal.throwIfAborted();
}

export async function read(source: PatternSource, signal: AbortSignal): Promise<string> {
  if ("text" in source) {
    if (!source.text.trim()) await pageParsed(signal);
    return source.text;
  }
  const failed = `Could not load ${source.src}`;
  const response = await fetch(source.src, { signal }).catch((cause: unknown) => {
    throw failure("missing-file", `${failed}: it is out of reach, or this page may not read it.`, {
      cause,
    });
  });
  if (!response.ok)
    throw failure("missing-file", `${failed}: the server answered ${response.status}.`);
  return readText(await response.blob());
}

export async function open(
  board: RemoteBoard,
  pattern: FetchedSource,
  setup: BoardSetup,
): Promise<void> {
  const { fill, moves, reading, ...shape } = setup;
  const text = pattern.text.trim() ? pattern.text : EMPTY_PATTERN;
  const command = { ...merged(reading, pattern.options), ...shape, type: "open" as const, text };
  await board.apply(command);
  // A `json` board may bring field options of its own, which the attributes only amend.
  const { size, fill: own } = board.status;
  if (own ? !moves : !fill) return;
  const options = { ...own, moves };
  await board.apply(size ? { type: "fill", options } : { ...command, fill: options });
}
