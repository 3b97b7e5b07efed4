// Cells, discoverers and years are as recorded in Stephen Silver's Life Lexicon and, for HighLife,
// in David Eppstein's notes on replicators and LifeWiki's pattern files.
import { GROWING } from "./patterns/growing.js";
import { METHUSELAHS } from "./patterns/methuselahs.js";
import { OTHER_RULES } from "./patterns/other-rules.js";
import type { Pattern } from "./patterns/pattern.js";
import { QUICK_OSCILLATORS } from "./patterns/quick-oscillators.js";
import { REFLECTORS } from "./patterns/reflectors.js";
import { SLOW_OSCILLATORS } from "./patterns/slow-oscillators.js";
import { SPACESHIPS } from "./patterns/spaceships.js";
import { STILL_LIFES } from "./patterns/still-lifes.js";

export type { Pattern };

/** Those that a newcomer should meet first. */
const CLASSICS = [
  ...["Glider", "Gosper glider gun", "R-pentomino", "Pulsar", "Lightweight spaceship", "Blinker"],
  ...["Block", "Pentadecathlon", "Acorn", "Eater 1", "Copperhead", "Puffer train", "Snark"],
];

const BY_KIND = [
  ...[STILL_LIFES, QUICK_OSCILLATORS, SLOW_OSCILLATORS, SPACESHIPS],
  ...[GROWING, METHUSELAHS, REFLECTORS, OTHER_RULES],
].flat();

export const PATTERNS: Pattern[] = [
  ...CLASSICS.map((name) => BY_KIND.find((pattern) => pattern.name === name)!),
  ...BY_KIND.filter(({ name }) => !CLASSICS.includes(name)),
];
