// The plane's own choice of engine against the better one, over all of Golly's Life/ folder.
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { Board } from "./library.mjs";
import { geometricMean, report } from "./contest.mjs";
import { collected } from "./golly.mjs";

const GENERATIONS = 100_000;
/** A choice that loses no more than this counts as right. */
const SLACK_MS = 5;
/** A run is given up after this long. */
const MOST_MS = 4000;
const TARGET = 2;

/** In slices, so that a hopeless engine can be stopped. Infinity if it was. */
async function timeOf(bytes, engine, mostMs) {
  const board = await Board.open(bytes);
  board.force(engine);
  const signal = AbortSignal.timeout(Math.ceil(mostMs));
  const start = performance.now();
  try {
    await board.run(GENERATIONS, { signal });
    return performance.now() - start;
  } catch (error) {
    if (signal.aborted) return Infinity;
    throw error;
  } finally {
    board.free();
  }
}

async function runsOnThePlane(bytes) {
  const board = await Board.open(bytes).catch(() => null);
  const runs = board !== null && board.width === Infinity && board.height === Infinity;
  board?.free();
  return runs;
}

/** Each one's best time. A result near the target is measured again. */
async function race(bytes) {
  const best = { chosen: Infinity, hashlife: Infinity, tiles: Infinity };
  const better = () => Math.min(best.hashlife, best.tiles);
  const ratio = () => (best.chosen - better() <= SLACK_MS ? 1 : best.chosen / better());
  for (let round = 0; round < 3 && (round === 0 || ratio() > 0.9 * TARGET); round++) {
    best.chosen = Math.min(best.chosen, await timeOf(bytes, undefined, MOST_MS));
    if (best.chosen <= SLACK_MS) return null;
    for (const engine of ["hashlife", "tiles"]) {
      const patience = Math.min(MOST_MS, ...Object.values(best));
      best[engine] = Math.min(best[engine], await timeOf(bytes, engine, patience));
    }
  }
  return { ratio: Number.isNaN(ratio()) ? null : ratio(), times: best };
}

export default async function choice(only) {
  const folder = collected("Life");
  if (!folder) return console.log("  This needs Golly's pattern collection.");
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(rle|mc|lif)/.test(name),
  );
  const ratios = [];
  for (const name of names.filter((name) => name.includes(only))) {
    const bytes = readFileSync(join(folder, name));
    const result = (await runsOnThePlane(bytes)) && (await race(bytes));
    if (!result) continue;
    if (result.ratio === null)
      console.log(`  ${basename(name)} takes every engine over ${MOST_MS} ms.`);
    else ratios.push(result.ratio);
    if (result.ratio > TARGET)
      report(basename(name), result.ratio, { atMost: TARGET, times: result.times });
  }
  report(`the worst of ${ratios.length} patterns`, Math.max(...ratios), { atMost: TARGET });
  report("their geometric mean", geometricMean(ratios));
}
