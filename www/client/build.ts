import host from "virtual:first-host";
import wasm from "virtual:first-wasm";
import type { Build } from "./thread.js";

/** The engine that this script starts with: the small one, in embed.js and the built site. */
export const build: Build = { wasm, host };
