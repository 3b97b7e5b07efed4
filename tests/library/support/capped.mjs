// The child of formats-limits.test.js: runs cases on the built library, and prints the outcomes.
import { deflateRawSync, gzipSync } from "node:zlib";
import init, { Board, Cell, decodeLink } from "../../../dist/lifegate.js";
import { SHAPES } from "../../../bench/shapes.mjs";

const HUGE = 2_000_000_000;
const GLIDER = "bo$2bo$3o!";

/** A macrocell whose every node is made of the one before it, in the quadrants marked `n`. */
function tower(leaf, level, quadrants = "n n n n") {
  const branch = (_, n) => `${n + 4} ${quadrants.replaceAll("n", n + 1)}`;
  return ["[M2]", leaf, ...Array.from({ length: level - 3 }, branch)].join("\n");
}
const solid = (level) => Board.parse(tower("********$".repeat(8), level));
const striped = (level) => Board.parse(tower("*.*.*.*$".repeat(8), level));

/** Raw deflate for 4 GiB of spaces. */
function bomb() {
  const unfinished = deflateRawSync(Buffer.alloc(2 ** 24, " "), { finishFlush: 3 });
  return Buffer.concat(Array(256).fill(unfinished));
}

const parse = (text) => () => Board.parse(text);

const CASES = {
  "a 20-digit run": parse(`x = 1, y = 1\n${"9".repeat(20)}o!`),
  "a 20-digit gap": parse(`o${"9".repeat(20)}$o!`),
  "runs that add up": parse(`${`${2 ** 53}b`.repeat(5000)}o!`),
  "a 20-digit coordinate": parse(`#Life 1.06\n${"9".repeat(20)} 0`),
  "a huge torus": parse(`x = 1, y = 1, rule = B3/S23:T${HUGE},${HUGE}\no!`),
  "a huge map": parse(`type octile\nheight ${HUGE}\nwidth ${HUGE}\nmap\n.`),
  "a huge Tiled map": parse(`{"width":${HUGE},"height":${HUGE},"layers":[{"data":[1]}]}`),
  "a huge json board": parse(`{"lifegate":1,"width":${HUGE},"height":${HUGE}}`),
  "a huge ragged maze": () => Board.parse("#".repeat(1e6) + "\n#".repeat(1e6)),
  "a huge new board": () => new Board(HUGE, HUGE),
  "a board of padding": () => new Board(1, 2 ** 22),
  "a huge field": () => new Board(8193, 8192).fill_gates(),
  "a long text": () => Board.parse("o".repeat(2 ** 28 + 1)),
  "a gzip of gigabytes": () => Board.open(Buffer.concat([gzipSync("").subarray(0, 10), bomb()])),
  "a link of gigabytes": () => decodeLink(`v1=${bomb().toString("base64url")}`),
  "a macrocell 100,000 deep": () => Board.parse(tower("*$", 100_000, "n 0 0 n")),
  "brackets a million deep": () => Board.parse("[".repeat(1e6) + "]".repeat(1e6)),
  "JSON a million deep": () => Board.parse(`{"lifegate":1,"a":${"[".repeat(1e6)}`),
  "a million-digit generation": () => Board.parse(`#CXRLE Gen=${"9".repeat(1e6)}\n${GLIDER}`),
  "a million-letter rule": () => Board.unbounded({ rule: `B3/S${"2".repeat(1e6)}` }),
  "tick of 2^2000": () => Board.parse(GLIDER).tick(2n ** 2000n),
  "tick of 2^2000, bounded": () => new Board(8, 8).tick(2n ** 2000n),
  "a far cell": () => Board.unbounded().set(2 ** 54, 0, Cell.Live),
  "live() of 2^80 cells": () => solid(40).live(),
  "2^80 cells as cells": () => solid(40).save("cells"),
  "2^80 cells as life106": () => solid(40).save("life106"),
  "2^80 cells as matrix": () => solid(40).save("matrix"),
  "2^80 cells as rle": () => solid(40).save("rle"),
  "2^39 runs as rle": () => striped(20).save("rle"),
  "2^200 cells as rle": () => solid(100).save("rle"),
  "more than the engine's memory": () => Array.from({ length: 9 }, () => new Board(16384, 16384)),
};

await init({ memory: 2 ** 27 });
const messages = {};
for (const name of process.argv.slice(2)) {
  try {
    await (SHAPES[name] ? Board.parse(SHAPES[name](2_000_000)).free() : CASES[name]());
    messages[name] = null;
  } catch (error) {
    messages[name] = error instanceof WebAssembly.RuntimeError ? "trap" : error.message;
  }
}
console.log(JSON.stringify({ messages, megabytes: process.resourceUsage().maxRSS / 1024 }));
