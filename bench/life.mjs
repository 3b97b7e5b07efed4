// Life beside Golly's engines, through plain `tick(n)` on a fresh board, with loading left out.
// QuickLife always runs on the plane, where it is many times faster than on a bounded grid.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Board, memoryUsed, init } from "./library.mjs";
import { contest, geometricMean, report } from "./contest.mjs";
import { collected, hasGolly, runGolly, withFile } from "./golly.mjs";
import { bareOperations, slowContestants } from "./life/baselines.mjs";

const HENSEL = "B3/S2-i34q";
/** Life's gates and the shifts that feed them, for each vector of 128 cells. */
const KERNEL_OPERATIONS = 19 + 6;
const FAR_JUMPS = [
  ["Life/Methuselahs/lidka-predecessor.rle", 30],
  ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", 20],
  ["Life/Miscellaneous/twinprimes.rle", 18, 2],
  ["Life/Puffers/puffer-train.rle", 30],
  ["HashLife/metapixel-galaxy.mc.gz", 16],
  ["HashLife/metacatacryst.mc", 26],
];
const ENGINES = ["tiles", "hashlife"];
/** A forced engine is left out if it takes this many times as long as the board's choice. */
const PATIENCE = 2;

function soup(side, rule = "B3/S23", bounded = false) {
  const board = bounded ? new Board(side, side, { rule }) : Board.unbounded({ rule });
  board.randomize({ seed: 1, area: { x: 0, y: 0, width: side, height: side } });
  return board;
}

function using(board, use) {
  try {
    return use(board);
  } finally {
    board.free();
  }
}

const withSoupFile = (side, rule, use) =>
  withFile(
    using(soup(side, rule), (board) => board.save("rle")),
    use,
  );

/** Returns a check that throws unless it is given the same value every time. */
function alwaysTheSame() {
  let first;
  return (value) => assert.deepEqual(value, (first ??= value));
}

/** The middle quarter of a soup, which its edges do not affect within these runs. */
function middle(board, side) {
  board.resize(side / 2, side / 2, { x: side / 4, y: side / 4 });
  return Uint8Array.from(board.cells());
}

/** A bounded soup, checked against the same soup on the plane. */
function denseContestant(side, rule, generations) {
  const run = (board) => board.tick(generations);
  const expected = using(soup(side, rule), (plane) => (run(plane), middle(plane, side)));
  const check = (_, board) => assert.deepEqual(middle(board, side), expected);
  return { prepare: () => soup(side, rule, true), run, check };
}

function golly(path, algorithm, generations, agree = () => {}) {
  const run = () => runGolly(path, { algorithm, generations });
  return hasGolly
    ? { [algorithm]: { rival: true, run, check: ({ population }) => agree(population) } }
    : {};
}

/** Reports how many times as fast as `rival` Lifegate was, if that ran. */
function compare(what, times, rival, atLeast) {
  const { Lifegate, [rival]: other } = times;
  if (!other) return report(what, Lifegate, { unit: " ms" });
  report(`${what} vs ${rival}`, other / Lifegate, { atLeast, times: { Lifegate, [rival]: other } });
  return other / Lifegate;
}

async function denseLife(name) {
  const [side, generations] = [2048, 1024];
  const slow = using(soup(side, "B3/S23", true), (board) => slowContestants(board, generations));
  const bare = bareOperations((KERNEL_OPERATIONS * generations * side * side) / 128);
  const Lifegate = denseContestant(side, "B3/S23", generations);
  const times = await withSoupFile(side, "B3/S23", (path) =>
    contest({ Lifegate, ...golly(path, "QuickLife", generations), bare, ...slow }, 15),
  );
  compare(name, times, "QuickLife", 4.5);
  for (const rival of Object.keys(slow)) if (times[rival]) compare(" ", times, rival);
  report("  cells a second", (generations * side * side) / times.Lifegate / 1e6, { unit: " G" });
  const share = (100 * times.bare) / times.Lifegate;
  report(`  share of the speed of ${KERNEL_OPERATIONS} bare operations a vector`, share, {
    unit: "%",
  });
}

async function denseRules(name) {
  const rules = ["B3/S23", "B36/S23", "B3678/S34678", "B1357/S02468"];
  const times = await contest(
    Object.fromEntries(rules.map((rule) => [rule, denseContestant(2048, rule, 256)])),
  );
  const slowest = Math.max(...Object.values(times));
  report(`${name}: the slowest vs Life`, times["B3/S23"] / slowest, { atLeast: 0.333, times });
}

function denseMemory(name) {
  const before = memoryUsed();
  using(soup(4096, "B3/S23", true), (board) => {
    board.tick(2);
    report(name, (8 * (memoryUsed() - before)) / 4096 ** 2, { unit: " bits", atMost: 1.1 });
  });
}

/** Whether a run, in slices, ends within `ms`. */
async function finishes(board, generations, ms) {
  const signal = AbortSignal.timeout(Math.ceil(ms));
  try {
    await board.run(generations, { signal });
    return true;
  } catch (error) {
    if (!signal.aborted) throw error;
    return false;
  } finally {
    board.free();
  }
}

/** Runs a file on the plane in Golly, and in Lifegate with its own choice and with each engine. */
async function onThePlane(name, path, generations, rival, atLeast) {
  const agree = alwaysTheSame();
  const lifegate = (engine) => ({
    async prepare() {
      const board = await Board.open(readFileSync(path));
      board.force(engine);
      return board;
    },
    run: (board) => board.tick(generations),
    check: (_, board) => agree(board.exact().population),
  });
  const contestants = { Lifegate: lifegate(), ...golly(path, rival, generations, agree) };
  const patience = PATIENCE * (await contest({ chosen: lifegate() }, 1)).chosen;
  for (const engine of ENGINES) {
    const board = await lifegate(engine).prepare();
    if (await finishes(board, generations, patience)) contestants[engine] = lifegate(engine);
  }
  const times = await contest(contestants, patience < 250 ? 21 : patience < 500 ? 7 : 3);
  const ratio = compare(name, times, rival, atLeast);
  const [better] = ENGINES.filter((engine) => times[engine]).sort((a, b) => times[a] - times[b]);
  const what = "  time vs the better engine forced";
  if (!better) report(`${what}, less than`, 1 / PATIENCE, { atMost: 1.5 });
  else {
    report(what, times.Lifegate / times[better], {
      atMost: 1.5,
      times: { [better]: times[better] },
    });
  }
  return ratio;
}

const planeSoup = (side, rule, generations, atLeast) => (name) =>
  withSoupFile(side, rule, (path) => onThePlane(name, path, generations, "QuickLife", atLeast));

const denseSoup = (side, rule, atLeast) => async (name) => {
  const Lifegate = denseContestant(side, rule, 1024);
  const times = await withSoupFile(side, rule, (path) =>
    contest({ Lifegate, ...golly(path, "QuickLife", 1024) }, 9),
  );
  compare(name, times, "QuickLife", atLeast);
};

/** A bounded soup for as long as it takes to settle, beside the same soup on the plane. */
async function settling(name) {
  const lifegate = (bounded) => ({
    prepare: () => soup(2048, "B3/S23", bounded),
    run: (board) => board.tick(16384),
  });
  compare(name, await contest({ Lifegate: lifegate(true), plane: lifegate(false) }, 3), "plane", 1);
}

/** How long `run` keeps the thread at a time. It aims at 10 ms. */
const slices = (side, memory) => async (name) => {
  await init({ memory });
  const [board, lengths] = [soup(side), []];
  let last = performance.now();
  const onProgress = () => {
    lengths.push(performance.now() - last);
    last = performance.now();
  };
  await board.run(2 ** 30, { onProgress });
  board.free();
  await init({ memory: 2 ** 30 });
  report(`${name}: the longest`, Math.max(...lengths), { unit: " ms" });
};

export default async function life(only) {
  const workloads = {
    "dense 2048² soup to 1,024": denseLife,
    "dense HighLife 2048² soup to 1,024": denseSoup(2048, "B36/S23", 3.5),
    "dense B/S rules": denseRules,
    "dense 4096² board, memory a cell": denseMemory,
    "dense Hensel 1024² soup to 1,024": denseSoup(1024, HENSEL, 2),
    "dense 2048² soup to 16,384": settling,
    "plane Hensel 1024² soup to 1,024": planeSoup(1024, HENSEL, 1024, 2),
    "plane 2048² soup to 16,384": planeSoup(2048, "B3/S23", 16384, 1.5),
    "slices, 512² soup to 2^30": slices(512, 2 ** 30),
    "slices, 2048² soup to 2^30 in 64 MiB": slices(2048, 2 ** 26),
  };
  for (const [name, run] of Object.entries(workloads)) if (name.includes(only)) await run(name);

  const ratios = [];
  for (const [file, log2, atLeast = 0.8] of FAR_JUMPS) {
    const name = `jump ${/([\w-]+)\./.exec(file)[1]} to 2^${log2}`;
    if (!name.includes(only)) continue;
    if (!collected(file)) console.log(`  ${name} needs Golly's pattern collection.`);
    else ratios.push(await onThePlane(name, collected(file), 2 ** log2, "HashLife", atLeast));
  }
  if (ratios.filter(Boolean).length === FAR_JUMPS.length) {
    report("jumps vs HashLife, geometric mean", geometricMean(ratios), { atLeast: 1.5 });
  }
}
