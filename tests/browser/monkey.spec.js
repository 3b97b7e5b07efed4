// Seeded runs of random actions.
import fc from "fast-check";
import { catchDownloads, expectExportsMatchScreen } from "./exports.js";
import { act } from "./monkey.js";
import { LAPTOP, PHONE, Playground, expect, test } from "./page.js";

const NUMBERS = fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat()));

async function run(lifegate, pointerType, seed, numRuns) {
  const actions = fc.sample(NUMBERS, { seed, numRuns });
  expect(await lifegate.app(act, { actions, pointerType }), `seed ${seed}`).toEqual([]);
}

for (const [pointerType, screen] of Object.entries({ mouse: LAPTOP, touch: PHONE })) {
  test.describe(`by ${pointerType}`, () => {
    test.use(screen);

    for (const [rounds, tag] of [
      [2, ""],
      [12, " @soak"],
    ]) {
      test(`after ${rounds} random runs, each export and link equals the screen${tag}`, async ({
        lifegate,
        page,
        context,
      }) => {
        test.setTimeout(60_000 * (rounds + 1));
        const reader = new Playground(await context.newPage());
        await page.bringToFront();
        await page.addInitScript(catchDownloads);
        await lifegate.openScene();
        const checked = [];
        for (let round = 0; round < rounds; round++) {
          await run(lifegate, pointerType, 100 * rounds + round, 60);
          checked.push(await expectExportsMatchScreen(lifegate, reader, 2 + round));
        }
        expect(checked).toContainEqual({ distances: true, link: true });
      });
    }
  });
}

test("thousands of random actions show no error and no growth @soak", async ({
  lifegate,
  page,
}) => {
  test.slow();
  const devtools = await page.context().newCDPSession(page);
  const measure = async () => {
    await lifegate.app((app) => app.update({ panel: null }));
    await lifegate.drawn();
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return { nodes, jsEventListeners, usedSize };
  };
  const readings = [];
  await lifegate.openScene();
  for (let round = 0; round < 8; round++) {
    await run(lifegate, "mouse", round, 300);
    if (round < 2) await lifegate.reload();
    else readings.push(await measure());
  }
  // Whatever leaked once an action would add thousands.
  const [first, last] = [readings[0], readings.at(-1)];
  expect(last.nodes - first.nodes).toBeLessThan(300);
  expect(last.jsEventListeners - first.jsEventListeners).toBeLessThan(50);
  expect(last.usedSize - first.usedSize).toBeLessThan(1.5e6);
});
