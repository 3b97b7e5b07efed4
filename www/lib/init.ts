import instantiate, { memory_used, set_memory_limit } from "../../crate/pkg/lifegate.js";
import { integer } from "./check.js";
import { failure } from "./errors.js";

let starting: Promise<unknown> | undefined;
let linearMemory: WebAssembly.Memory | undefined;

/** Starts the engine from the module of `packed.ts`, once however often it is called. */
export async function start(module: WebAssembly.Module, memory?: number): Promise<void> {
  if (memory !== undefined) integer("memory", memory, 1, 2 ** 32);
  starting ??= instantiate({ module_or_path: module })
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
  if (!linearMemory) throw failure("invalid", "Call `await init()` before using Lifegate.");
  return linearMemory.buffer;
}

/** Bytes that boards, fields and caches hold now, out of the limit set by `init`. */
export function memoryUsed(): number {
  heap();
  return memory_used();
}
