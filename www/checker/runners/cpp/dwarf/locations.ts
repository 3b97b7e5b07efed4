// Where variables are, for the few kinds of expression that Clang writes without optimisation.
import { ByteReader } from "../wasm/bytes.js";
import type { DebugSections, Entry } from "./entries.js";

const OP = { address: 0x03, dereference: 0x06, plus: 0x23, frame: 0x91, wasm: 0xed };
/** A range that starts here gives, as its end, the address from which the next ranges count. */
const SETS_BASE = 0xffffffff;

/** An address is a base, with each step applied to it: an offset to add, or a pointer to follow. */
export interface Location {
  /** A number is the index of one of the function's WebAssembly locals. */
  base: "none" | "frame" | number;
  steps: (number | "follow")[];
  /** The address in the code from which it holds. */
  from: number;
}

function parse(expression: Uint8Array, from: number): Location | undefined {
  const location: Location = { base: "none", steps: [], from };
  for (const reader = new ByteReader(expression); !reader.isDone;) {
    const op = reader.byte();
    if (op === OP.frame) location.base = "frame";
    if (op === OP.frame) location.steps.push(reader.signed());
    else if (op === OP.wasm && reader.byte() === 0) location.base = reader.unsigned();
    else if (op === OP.address) location.steps.push(reader.fixed(4));
    else if (op === OP.plus) location.steps.push(reader.unsigned());
    else if (op === OP.dereference) location.steps.push("follow");
    else return undefined;
  }
  return location;
}

export function locationOf({ location }: Entry, sections: DebugSections): Location | undefined {
  if (typeof location !== "number") return location && parse(location, 0);
  // The first of a list: a range of the code, and an expression after its length.
  const reader = new ByteReader(sections[".debug_loc"], location);
  const range = () => [reader.fixed(4), reader.fixed(4)];
  const [start, end] = range();
  const from = start === SETS_BASE ? end + range()[0] : start;
  return parse(reader.take(reader.fixed(2)), from);
}

/** The WebAssembly local that holds a function's frame, if it has one. */
export function frameLocalOf({ frameBase }: Entry): number | undefined {
  const isLocal = frameBase?.[0] === OP.wasm && frameBase[1] === 0;
  return isLocal ? new ByteReader(frameBase, 2).unsigned() : undefined;
}
