// Runs Golly's command-line program, `bgolly`, as a baseline and as a second opinion.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { which } from "../scripts/tools.mjs";

const COLLECTION = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";

export const hasGolly = Boolean(which("bgolly"));

/** The path of a file in Golly's pattern collection, or undefined if it is not installed. */
export const collected = (name) => [join(COLLECTION, name)].find(existsSync);

/** Calls `use` with the path of a file that holds `text` for that long. */
export async function withFile(text, use) {
  const folder = mkdtempSync(join(tmpdir(), "lifegate-"));
  try {
    writeFileSync(join(folder, "pattern"), text);
    return await use(join(folder, "pattern"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Opens a file and advances it in one step, with as much memory as Lifegate has by default.
 * Returns the population, and by Golly's own clock `loadMs` for opening and `ms` for stepping.
 */
export function runGolly(path, { algorithm = "QuickLife", generations = 0 } = {}) {
  const step = generations > 0 ? ["-i", generations] : [];
  const rules = algorithm === "RuleLoader" ? ["-s", join(COLLECTION, "../Rules/")] : [];
  const options = [...rules, "-b", "-a", algorithm, "-M", 1024, "-m", generations, ...step];
  const output = execFileSync("bgolly", [...options.map(String), path], { encoding: "utf8" });
  // Each state is two lines: "SECONDS GENERATION", then "SECONDS pop POPULATION".
  const states = [...output.matchAll(/^(\S+) [\d,]+\r?\n(\S+) pop ([\d,]+)/gm)];
  if (states.length === 0) throw new Error(`bgolly did not run ${path}:\n${output}`);
  const [[, loaded, counted], [, stepped, , population]] = [states[0], states.at(-1)];
  return {
    loadMs: 1000 * loaded,
    ms: 1000 * Math.max(0, stepped - counted),
    population: BigInt(population.replaceAll(",", "")),
  };
}
