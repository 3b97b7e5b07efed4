// Times contestants side by side.

/** Whether compare.mjs has started this run, and wants Lifegate's own figures alone. */
const isCompared = process.send !== undefined;

/**
 * Runs the contestants in turn, `rounds` times over, and returns each one's best time in
 * milliseconds. Taking turns spreads the machine's drift over all of them.
 *
 * A contestant is `{ prepare?, run, check?, scale?, rival? }`. Only `run(fresh)` is timed, on what
 * `prepare()` has just made; `check(result, fresh)` must throw on a wrong answer. One that keeps
 * its own time returns `{ ms }` from `run`. `scale` multiplies the time of a slow baseline that
 * does only part of the work. `rival` marks one that is not Lifegate.
 */
export async function contest(contestants, rounds = 5) {
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, { prepare, run, check, scale = 1, rival }] of Object.entries(contestants)) {
      if (rival && isCompared) continue;
      const fresh = await prepare?.();
      const start = performance.now();
      const result = await run(fresh);
      const ms = result?.ms ?? performance.now() - start;
      await check?.(result, fresh);
      fresh?.free?.();
      best[name] = Math.min(best[name] ?? Infinity, ms * scale);
    }
  }
  return best;
}

export function geometricMean(ratios) {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}

export const figure = (value) => String(Number(value.toPrecision(3)));

/** Prints one line: a figure, its target (`atLeast` or `atMost`) if any, and the times behind it. */
export function report(what, value, { unit = "×", atLeast, atMost, times = {} } = {}) {
  if (isCompared) {
    const isCost = [" ms", " bits", " bytes"].includes(unit);
    return void process.send({ what, figures: isCost ? { "": value } : times });
  }
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const bound = atLeast === undefined ? `≤ ${atMost}` : `≥ ${atLeast}`;
  const target = (atLeast ?? atMost) === undefined ? "" : `${bound} ${met ? "met" : "MISSED"}`;
  const detail = Object.entries(times).map(([name, ms]) => `${name} ${figure(ms)} ms`);
  const columns = [what.padEnd(58), (figure(value) + unit).padStart(9), target.padEnd(13)];
  console.log(`  ${columns.join(" ")} ${detail.join(", ")}`.trimEnd());
}
