// These modules are made by scripts/engine-plugin.mjs.

declare module "virtual:wasm" {
  const wasm: import("./packed.js").Packed;
  export default wasm;
}

declare module "virtual:host" {
  /** Starts www/worker/host.ts. The function holds all its code, so its text can start a worker. */
  export default function host(port?: MessagePort): void;
}

declare module "virtual:release" {
  /** A hash of the sources, which tells this release from any other. */
  const release: string;
  export default release;
}
