// These modules are made by scripts/engine-plugin.mjs.

declare module "virtual:wasm" {
  /** The wasm, packed with xz and in base64. */
  export function packed(): string;
  /** Tells this wasm from any other. */
  export const digest: string;
}

declare module "virtual:host" {
  /** Starts www/engine/host.ts. The function holds all its code, so its text can start a worker. */
  export default function host(port?: MessagePort): void;
}
