// The cases run in another process, which has little memory and is killed if it hangs.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import init, { Board } from "lifegate";
import { expect, test } from "vitest";
import { SHAPES } from "../../bench/shapes.mjs";

const CHILD = fileURLToPath(new URL("support/capped.mjs", import.meta.url));
const CAPS = ["--max-old-space-size=384", `--wasm-max-mem-pages=${2 ** 28 / 2 ** 16}`];

async function capped(names) {
  const run = promisify(execFile)(process.execPath, [...CAPS, CHILD, ...names], {
    timeout: 90_000,
  });
  return JSON.parse((await run).stdout);
}

const LIMITS = {
  "2^53": [
    "a 20-digit run",
    "a 20-digit gap",
    "runs that add up",
    "a 20-digit coordinate",
    "a far cell",
    "2^200 cells as rle",
  ],
  "2^28 cells": [
    "a huge torus",
    "a huge map",
    "a huge Tiled map",
    "a huge json board",
    "a huge ragged maze",
    "a huge new board",
    "a board of padding",
  ],
  "2^26 cells": ["a huge field"],
  "2^24 cells": [
    "live() of 2^80 cells",
    "2^80 cells as cells",
    "2^80 cells as life106",
    "2^80 cells as matrix",
  ],
  "256 MiB of text": [
    "a long text",
    "a gzip of gigabytes",
    "a link of gigabytes",
    "2^80 cells as rle",
    "2^39 runs as rle",
  ],
  "2^1020": ["a macrocell 100,000 deep"],
  "2^1000": ["a million-digit generation", "tick of 2^2000", "tick of 2^2000, bounded"],
  "two deep": ["brackets a million deep"],
  "64 levels": ["JSON a million deep"],
  "too long": ["a million-letter rule"],
  "limit is 128 MiB": ["more than the engine's memory"],
};

const refusals = Object.entries(LIMITS).flatMap(([limit, names]) => names.map((n) => [n, limit]));

async function expectRefusals(cases) {
  const { messages, megabytes } = await capped(cases.map(([name]) => name));
  for (const [name, limit] of cases) expect(messages[name], name).toContain(limit);
  expect(megabytes).toBeLessThan(512);
}

const isBomb = ([name]) => name.endsWith("of gigabytes");

test("what passes a limit is refused with that limit", () =>
  expectRefusals(refusals.filter((refusal) => !isBomb(refusal))));

test.each(refusals.filter(isBomb))("%s is refused with %j @soak", (...bomb) =>
  expectRefusals([bomb]),
);

// A quadratic reader would need hours for these.
test("2 MB of each shape is read @soak", async () => {
  const names = Object.keys(SHAPES);
  const { messages } = await capped(names);
  expect(messages).toEqual(Object.fromEntries(names.map((name) => [name, null])));
});

/** The least engine memory in which the text opens, to within a tenth. */
async function memoryFor(text) {
  for (let memory = text.length; ; memory = Math.ceil(memory * 1.1)) {
    await init({ memory });
    try {
      Board.parse(text).free();
      return memory;
    } catch (error) {
      if (!error.message.startsWith("Out of memory")) throw error;
    }
  }
}

// Buffers grow by doubling, which may cost the larger text up to twice its share.
test.each(Object.entries(SHAPES))("%s takes memory in proportion", async (_name, shape) => {
  const [small, large] = [await memoryFor(shape(20_000)), await memoryFor(shape(200_000))];
  expect(large / small).toBeLessThan(20);
});
