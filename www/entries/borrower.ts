// The start of each script that embed.js fetches. In them, this module stands for `virtual:wasm`.
import release from "virtual:release";
import type { BorrowingScript } from "./loan.js";

const { loan } = document.currentScript as BorrowingScript;

/** Runs the script's code, if the embed.js that fetched it is of the same release. */
export function start(code: () => Promise<unknown>): void {
  if (loan?.release === release) loan.started = code();
}

export default loan?.wasm;
