// Rules of many states or a longer range beside Golly's engines for them, with loading left out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Board } from "./library.mjs";
import { contest, geometricMean, report } from "./contest.mjs";
import { collected, hasGolly, runGolly, withFile } from "./golly.mjs";

const LARGER_THAN_LIFE = [
  "R5,C0,M1,S34..58,B34..45,NM",
  "R7,C0,M1,S100..200,B75..170,NM",
  "R10,C0,M1,S123..212,B123..170,NM",
];
const SOUPS = [
  { rule: "345/2/4", algorithm: "Generations", atLeast: 50, rounds: 3 },
  ...LARGER_THAN_LIFE.map((rule) => ({
    rule,
    algorithm: "Larger than Life",
    atLeast: 4,
    rounds: 5,
  })),
];
const TABLES = [
  { file: "WireWorld/primes.mc", rule: "WireWorld", log2: 20 },
  { file: "Loops/Evoloop.rle", rule: "Evoloop", log2: 13 },
  { file: "Loops/SDSR-Loop.rle", rule: "SDSR-Loop", log2: 12 },
];

/** Runs a file in both programs, which must end with one population, and reports their ratio. */
async function race(name, path, { algorithm, generations, rules, rounds, atLeast }) {
  let first;
  const agree = (population) => assert.equal(population, (first ??= population));
  const Lifegate = {
    prepare: () => Board.open(readFileSync(path), { rules }),
    run: (board) => board.tick(generations),
    check: (_, board) => agree(board.exact().population),
  };
  if (!hasGolly) return report(name, (await contest({ Lifegate })).Lifegate, { unit: " ms" });
  const Golly = {
    rival: true,
    run: () => runGolly(path, { algorithm, generations }),
    check: ({ population }) => agree(population),
  };
  const times = await contest({ Lifegate, Golly }, rounds);
  report(`${name} vs ${algorithm}`, times.Golly / times.Lifegate, { atLeast, times });
  return times.Golly / times.Lifegate;
}

export default async function states(only) {
  for (const soup of SOUPS) {
    const name = `512² torus, ${soup.rule}, to 256`;
    if (!name.includes(only)) continue;
    const board = new Board(512, 512, { edges: "wrap", rule: soup.rule });
    board.randomize({ seed: 1 });
    await withFile(board.save("rle"), (path) => race(name, path, { ...soup, generations: 256 }));
    board.free();
  }

  const ratios = [];
  for (const { file, rule, log2 } of TABLES) {
    const name = `${file} to 2^${log2}`;
    if (!name.includes(only)) continue;
    const [path, table] = [collected(file), collected(`../Rules/${rule}.rule`)];
    if (!path || !table) {
      console.log(`  ${name} needs Golly's patterns and rules.`);
      continue;
    }
    const rules = [readFileSync(table, "utf8")];
    ratios.push(
      await race(name, path, { algorithm: "RuleLoader", generations: 2 ** log2, rules, rounds: 2 }),
    );
  }
  if (ratios.filter(Boolean).length === TABLES.length) {
    report("rule tables vs RuleLoader, geometric mean", geometricMean(ratios), { atLeast: 2 });
  }
}
