// The Library's entries, and finding them.
import { apgcodeOf } from "../../lib/names.js";
import { PATTERNS, type Pattern } from "./patterns.js";
import { RULE_SCENES } from "./rule-scenes.js";
import { SCENES, type Scene } from "./scenes.js";

export interface Entry extends Scene {
  aliases?: string[];
  period?: number;
  apgcode?: string;
}

function factsOf(pattern: Pattern): string {
  const { kind, speed, period, lifespan, aliases, discoverer, year, rle } = pattern;
  const rule = /rule = (.+)/.exec(rle)![1];
  const facts = [
    kind[0].toUpperCase() + kind.slice(1),
    speed,
    period && period > 1 && `period ${period}`,
    lifespan && `${lifespan.toLocaleString("en")} generations`,
    rule !== "B3/S23" && rule,
    aliases && `also ${aliases.join(", ")}`,
    [discoverer, year].filter(Boolean).join(", "),
  ];
  return facts.filter(Boolean).join(" · ");
}

const ENTRIES: Entry[] = [
  ...SCENES,
  ...RULE_SCENES,
  ...PATTERNS.map((pattern) => ({
    ...pattern,
    facts: factsOf(pattern),
    text: pattern.rle,
    apgcode: apgcodeOf(pattern.name),
  })),
];

const PERIOD = /\b(?:p|period\s*)(\d+)\b/;

/** Letters and digits alone, so that "eater1" finds "Eater 1", and "boat tie" finds "Boat-tie". */
const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** How well an entry answers a query; 0 if it does not. */
function rank({ name, aliases = [], facts, about, period, apgcode }: Entry, query: string): number {
  const names = [name, ...aliases];
  if (names.some((one) => bare(one) === bare(query)) || apgcode === query) return 4;
  if (/^x[spq]\d/.test(query)) return apgcode?.startsWith(query) ? 1 : 0;

  const wanted = PERIOD.exec(query)?.[1];
  if (wanted && period !== Number(wanted) && !name.toLowerCase().includes(`p${wanted} `)) return 0;
  // A plural finds its singular.
  const words = query
    .replace(PERIOD, "")
    .split(/\s+/)
    .map((word) => word.replace(/(?<=...)s$/, ""));
  const texts = [names.join(" "), facts, about].map((_, index, all) =>
    all.slice(0, index + 1).join(" "),
  );
  return texts.filter((text) => words.every((word) => text.toLowerCase().includes(word))).length;
}

/** By name, alias, kind, period ("p30"), speed, discoverer or apgcode. The best come first. */
export function search(typed: string): Entry[] {
  const query = typed.trim().toLowerCase();
  const ranked = ENTRIES.map((entry) => ({ entry, rank: rank(entry, query) }));
  const found = ranked.filter(({ rank }) => rank > 0).sort((a, b) => b.rank - a.rank);
  return found.map(({ entry }) => entry);
}
