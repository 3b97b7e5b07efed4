import wasm from "virtual:wasm";
import { start } from "./init.js";
import { compileOnce } from "./packed.js";
import { compile } from "./unpack.js";
import { checkOptions } from "./check-options.js";

export interface InitOptions {
  /** The most bytes that the engine may hold: 1 GiB by default, 4 GiB at most. */
  memory?: number;
}

/** Loads the engine. Call it before anything else; calling it again is harmless. */
export async function init(options: InitOptions = {}): Promise<void> {
  checkOptions("init", options, ["memory"]);
  return start(await compileOnce(wasm, compile), options.memory);
}
