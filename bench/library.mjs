// The library that is measured: this checkout's, or for compare.mjs a release's.
import { pathToFileURL } from "node:url";

const released = process.env.BENCH_LIBRARY;
const library = await import(released ? pathToFileURL(released) : "../dist/lifegate.js");

export const { init, Board, Cell, INF, memoryUsed } = library;

/** Asks for distances without copying them, which is all that the release compared with can do. */
export const NO_COPY = released ? {} : { copy: false };
