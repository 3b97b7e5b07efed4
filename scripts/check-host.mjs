// Type-checks a build's worker against the bindings that the build really has.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILDS } from "./builds.mjs";
import { ROOT, run } from "./tools.mjs";

/** The sources name crate/pkg, so they are checked in a copy where that is this build. */
export function checkHost(folder) {
  const copy = join(ROOT, "target", "types", folder);
  rmSync(copy, { recursive: true, force: true });
  cpSync(join(ROOT, "www"), join(copy, "www"), { recursive: true });
  cpSync(join(ROOT, "crate", folder), join(copy, "crate/pkg"), { recursive: true });
  const config = { extends: join(ROOT, "tsconfig.json"), include: [BUILDS[folder].host] };
  writeFileSync(join(copy, "tsconfig.json"), JSON.stringify(config));
  run("tsc", ["-p", copy]);
}
