// Hashes of the sources, by which the build knows what is up to date.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "./tools.mjs";

/** The files in a folder, as sorted paths from it with `/` in them. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .sort();
}

function hashOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex").slice(0, 16);
}

const under = (folder) => filesIn(join(ROOT, folder)).map((name) => `${folder}/${name}`);

/** Of all that crate/pkg is made from. */
export const crateHash = () =>
  hashOf([
    ...["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "crate/Cargo.toml", "crate/build.rs"],
    ...["scripts/wasm.mjs", "scripts/bindgen/src/main.rs"],
    ...under("crate/src"),
  ]);

/** Of all that dist/ is made from, once crate/pkg is up to date. It tells releases apart. */
export const releaseHash = () =>
  hashOf([
    ...["index.html", "package-lock.json", "vite.config.mjs", "crate/pkg/lifegate_bg.wasm"],
    ...under("scripts").filter((file) => !file.startsWith("scripts/bindgen/")),
    ...under("www"),
  ]);
