import instantiate, { memory_used, set_memory_limit } from "../../crate/pkg/lifegate.js";
import { integer } from "./check.js";

let starting: Promise<unknown> | undefined;
let linearMemory: WebAssembly.Memory | undefined;

function unpack(packed: string): Promise<ArrayBuffer> {
  const gzipped = new Blob([Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Starts the engine from the wasm of `packed.ts`, once however often it is called. */
export async function start(packed: string, memory?: number): Promise<void> {
  if (memory !== undefined) integer("memory", memory, 1, 2 ** 32);
  starting ??= instantiate({ module_or_path: unpack(packed) })
    .then(({ memory }) => (linearMemory = memory))
    .catch((error: unknown) => {
      starting = undefined;
      throw error;
    });
  await starting;
  if (memory !== undefined) set_memory_limit(memory);
}

/** The engine's memory as it is now; growing detaches the previous buffer. Throws before `init`. */
export function heap(): ArrayBuffer {
  if (!linearMemory) throw new Error("Call `await init()` before using Lifegate.");
  return linearMemory.buffer;
}

/** Bytes that boards, fields and caches hold now, out of the limit set by `init`. */
export function memoryUsed(): number {
  heap();
  return memory_used();
}
