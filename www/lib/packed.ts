// A module of one function, `() => v128`, whose body is `i8x16.splat(0)`.
import { failure } from "./errors.js";
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** @internal What to do about a browser that is too old. */
export const BROWSERS = "use Chrome 123, Firefox 128, Safari 17.5 or later";

/** @internal */
export type Compile = (packed: string) => Promise<WebAssembly.Module>;

/** @internal A wasm as scripts/engine-plugin.mjs puts it inside a script. */
export interface Packed {
  /** Gzipped, and in base64. */
  text: string;
  /** Tells this wasm from any other. */
  digest: string;
}

const page = globalThis as unknown as Record<symbol, Promise<WebAssembly.Module> | undefined>;

function checkWasm(): void {
  const probe = new Uint8Array(SIMD_PROBE);
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(probe)) {
    throw failure(
      "unsupported",
      `Lifegate needs WebAssembly SIMD, which this browser lacks: ${BROWSERS}.`,
    );
  }
  try {
    new WebAssembly.Module(probe);
  } catch {
    throw failure(
      "unsupported",
      "This page's Content Security Policy must allow 'wasm-unsafe-eval'.",
    );
  }
}

/**
 * @internal The wasm, compiled once a page. The first to ask does the work, with its `compile`:
 * that of `unpack.ts`, here or in a worker.
 */
export async function compileOnce(wasm: Packed, compile: Compile): Promise<WebAssembly.Module> {
  checkWasm();
  // Every script on a page that holds the same wasm finds its module under this key.
  const shared = Symbol.for(`lifegate wasm ${wasm.digest}`);
  // Another's worker may be refused, which is no reason to fail here.
  const compiling = page[shared]?.catch(() => compile(wasm.text)) ?? compile(wasm.text);
  page[shared] = compiling;
  return compiling;
}
