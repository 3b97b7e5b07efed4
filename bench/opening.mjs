// Opening files: beside bgolly, and at ten times the size.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Board } from "./library.mjs";
import { contest, report } from "./contest.mjs";
import { hasGolly, runGolly, withFile } from "./golly.mjs";
import { SHAPES } from "./shapes.mjs";

const SIDE = 2048;
const SMALL = 200_000;

/** Both sides start from a file and end with a board. Golly's own clock leaves out its start-up. */
async function besideGolly(what, format, algorithm, target) {
  const soup = Board.unbounded();
  soup.randomize({ seed: 1, area: { x: 0, y: 0, width: SIDE, height: SIDE } });
  const [text, { population }] = [soup.save(format), soup.exact()];
  soup.free();
  const times = await withFile(text, (path) =>
    contest({
      lifegate: {
        run: () => Board.open(readFileSync(path)),
        check(board) {
          assert.equal(board.exact().population, population);
          board.free();
        },
      },
      bgolly: {
        rival: true,
        run() {
          const { loadMs, population } = runGolly(path, { algorithm });
          return { ms: loadMs, population };
        },
        check: (result) => assert.equal(result.population, population),
      },
    }),
  );
  report(what, times.bgolly / times.lifegate, { ...target, times });
}

async function growth(what, shape) {
  const reading = (text) => ({ run: () => Board.parse(text).free() });
  const times = await contest({ small: reading(shape(SMALL)), large: reading(shape(10 * SMALL)) });
  report(what, times.large / times.small, { atMost: 20, times });
}

export default async function opening(only) {
  for (const [what, ...how] of [
    [`${SIDE}² soup as RLE, against QuickLife`, "rle", "QuickLife", { atLeast: 1 }],
    [`${SIDE}² soup as macrocell, against HashLife`, "macrocell", "HashLife"],
  ]) {
    if (!what.includes(only)) continue;
    if (hasGolly) await besideGolly(what, ...how);
    else console.log(`  ${what}: skipped, bgolly is not installed`);
  }
  for (const [name, shape] of Object.entries(SHAPES)) {
    const what = `time for ten times the text: ${name}`;
    if (what.includes(only)) await growth(what, shape);
  }
}
