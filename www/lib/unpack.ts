/** @internal Compiles wasm that scripts/engine-plugin.mjs has packed. */
export async function compile(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // The first picture waits for this, and `Uint8Array.from` is many times slower.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const wasm = new Response(bytes).body!.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(wasm).arrayBuffer());
}
