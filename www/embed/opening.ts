import type { RemoteBoard } from "../client/remote-board.js";
import { readText } from "../lib/bytes.js";
import type { BoardSetup } from "./attributes.js";

const EMPTY_PATTERN = "x = 0, y = 0\n!";

/** Where a pattern comes from. */
export type PatternSource = { src: string } | { text: string };

export async function read(source: PatternSource, signal: AbortSignal): Promise<string> {
  if ("text" in source) return source.text;
  const failed = `Could not load ${source.src}`;
  const response = await fetch(source.src, { signal }).catch((cause: unknown) => {
    throw new Error(`${failed}: it is out of reach, or this page may not read it.`, { cause });
  });
  if (!response.ok) throw new Error(`${failed}: the server answered ${response.status}.`);
  return readText(await response.blob());
}

export async function open(board: RemoteBoard, text: string, setup: BoardSetup): Promise<void> {
  const { fill, moves, ...shape } = setup;
  const command = { type: "open" as const, text: text.trim() ? text : EMPTY_PATTERN, ...shape };
  await board.apply(command);
  // A `json` board may bring field options of its own, which the attributes only amend.
  const { size, fill: own } = board.status;
  if (own ? !moves : !fill) return;
  const options = { ...own, moves };
  await board.apply(size ? { type: "fill", options } : { ...command, fill: options });
}
