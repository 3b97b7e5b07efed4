// The first release's site, as a baseline. It is built from the repository's history, once.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../scripts/tools.mjs";

const COMMIT = "aa3e4fc";

/** The path of its embed.js. `RELEASE_EMBED` names one that is already built. */
export function releasedEmbed() {
  if (process.env.RELEASE_EMBED) return process.env.RELEASE_EMBED;
  const cwd = join(ROOT, "target", `lifegate-${COMMIT}`);
  const script = join(cwd, "dist/site/embed.js");
  if (existsSync(script)) return script;
  console.log("  Building the release to compare with, which takes a few minutes, once…");
  mkdirSync(cwd, { recursive: true });
  run("git", ["archive", "--output", join(cwd, "source.tar"), COMMIT]);
  run("tar", ["-xf", "source.tar"], { cwd });
  run("npm", ["run", "build"], { cwd });
  return script;
}
