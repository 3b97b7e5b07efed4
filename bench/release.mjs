// An earlier release, as a baseline. It is built from the repository's history, once.
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, run } from "../scripts/tools.mjs";

export const COMMIT = "31a7c66";

/** The path of its dist/. `RELEASE` names a checkout that is already built. */
export function releaseDist() {
  if (process.env.RELEASE) return resolve(process.env.RELEASE, "dist");
  const cwd = join(ROOT, "target", `lifegate-${COMMIT}`);
  const dist = join(cwd, "dist");
  if (existsSync(join(dist, "site/embed.js"))) return dist;
  console.log("  Building the release to compare with, which takes a few minutes, once…");
  mkdirSync(cwd, { recursive: true });
  run("git", ["archive", "--output", join(cwd, "source.tar"), COMMIT]);
  run("tar", ["-xf", "source.tar"], { cwd });
  run("npm", ["run", "build"], { cwd });
  return dist;
}
