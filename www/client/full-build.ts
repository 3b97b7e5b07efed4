import host from "virtual:host";
import wasm from "virtual:wasm";
import type { Build } from "./thread.js";

/** The engine that leaves nothing out. */
export const build: Build = { wasm, host };
