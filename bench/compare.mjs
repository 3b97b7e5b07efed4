// `npm run bench:compare [-- SUITE [TEXT]]`: each of Lifegate's own figures in the suites that run in
// Node, beside a release's. The two take turns in fresh processes, and the best of ROUNDS counts.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { figure, geometricMean, report } from "./contest.mjs";
import { COMMIT, releaseDist } from "./release.mjs";

/** With the text that picks their workloads. The rest of `study` drives the playground. */
const SUITES = { life: "", states: "", fields: "", opening: "", study: "Census" };
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const AT_MOST = 1.1;

/** Runs a suite, and lowers each figure in `best` that it beats. */
async function measure(suite, only, best, env) {
  const options = {
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  };
  const child = fork(new URL("run.mjs", import.meta.url), [suite, only], options);
  let heading;
  child.on("message", ({ what, figures }) => {
    // An indented row belongs to the one above it.
    if (!what.startsWith(" ")) heading = what;
    for (const [name, value] of Object.entries(figures)) {
      const row = `${heading} ${name && `[${name}]`}`.trim();
      best.set(row, Math.min(best.get(row) ?? Infinity, value));
    }
  });
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`The suite ${suite} failed.`);
}

const [chosen, text] = process.argv.slice(2);
if (chosen && !(chosen in SUITES))
  throw new Error(`The suites are ${Object.keys(SUITES).join(", ")}.`);
const BENCH_LIBRARY = join(releaseDist(), "lifegate.js");

for (const suite of chosen ? [chosen] : Object.keys(SUITES)) {
  console.log(`\n${suite}: now, against ${COMMIT}`);
  const [now, then] = [new Map(), new Map()];
  for (let round = 0; round < ROUNDS; round++) {
    await measure(suite, text ?? SUITES[suite], now);
    await measure(suite, text ?? SUITES[suite], then, { BENCH_LIBRARY });
  }
  const ratios = [];
  for (const [row, value] of now) {
    if (!then.has(row)) {
      console.log(`  ${row}: ${figure(value)}, and the release has no such row`);
      continue;
    }
    ratios.push(value / then.get(row));
    report(`${row}: ${figure(value)} / ${figure(then.get(row))}`, ratios.at(-1), {
      atMost: AT_MOST,
    });
  }
  report(`geometric mean of ${ratios.length}`, geometricMean(ratios));
}
