import { digest, packed } from "virtual:wasm";

// A module of one function, `() => v128`, whose body is `i8x16.splat(0)`.
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** @internal What to do about a browser that is too old. */
export const BROWSERS = "use Chrome 123, Firefox 128, Safari 17.5 or later";

/** @internal */
export type Compile = (packed: string) => Promise<WebAssembly.Module>;

/** Every script on a page that holds the same wasm finds its module under this key. */
const SHARED = Symbol.for(`lifegate wasm ${digest}`);
const page = globalThis as { [SHARED]?: Promise<WebAssembly.Module> };

function checkWasm(): void {
  const probe = new Uint8Array(SIMD_PROBE);
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(probe)) {
    throw new Error(`Lifegate needs WebAssembly SIMD, which this browser lacks: ${BROWSERS}.`);
  }
  try {
    new WebAssembly.Module(probe);
  } catch {
    throw new Error("This page's Content Security Policy must allow 'wasm-unsafe-eval'.");
  }
}

/**
 * @internal The wasm that the build put inside this script, compiled once a page. The first to ask
 * does the work, with its `compile`: that of `unpack.ts`, here or in a worker.
 */
export async function compileOnce(compile: Compile): Promise<WebAssembly.Module> {
  checkWasm();
  // Another's worker may be refused, which is no reason to fail here.
  const compiling = page[SHARED]?.catch(() => compile(packed())) ?? compile(packed());
  page[SHARED] = compiling;
  return compiling;
}
