// Finds the solution's line from a stack trace, which gives offsets into the module.
import { FILE } from "./unit.js";

const CODE_SECTION = 10;
const CALL = 0x10;

/** Where a module's code starts and ends. Debug information counts from that start. */
function codeSection(wasm: Uint8Array): { start: number; end: number } {
  let at = 8;
  for (;;) {
    const id = wasm[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (wasm[at] & 0x7f) << shift;
      more = wasm[at++] >= 0x80;
    }
    if (id === CODE_SECTION) return { start: at, end: at + size };
    at += size;
  }
}

/**
 * Gives a function from a stack trace to the lines of its frames, innermost first, with 0 for a
 * frame outside the solution. `addr2line` runs that tool; it is asked once, about every byte that
 * might be a call.
 */
export async function lineFinder(
  wasm: Uint8Array,
  addr2line: (addresses: string[]) => Promise<string>,
): Promise<(stack: string) => number[]> {
  const { start, end } = codeSection(wasm);
  const calls: number[] = [];
  for (let at = start; at < end; at++) if (wasm[at] === CALL) calls.push(at);
  const places = await addr2line(calls.map((at) => `0x${(at - start).toString(16)}`));
  const pattern = new RegExp(`${FILE}:(\\d+)`);
  const lines = places.split("\n").map((place) => Number(pattern.exec(place)?.[1] ?? 0));
  const lineOfCall = new Map(calls.map((at, index) => [at, lines[index]]));

  // A trap is not a call, but a probe's call comes shortly before it, on the same line.
  const lineAt = (offset: number) =>
    lineOfCall.get(offset) ?? lines[calls.findLastIndex((at) => at < offset)] ?? 0;
  return (stack) =>
    [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, at]) => lineAt(Number(at)));
}
