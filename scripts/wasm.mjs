// Builds the crate with wasm-pack, unless it was built from the same sources.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, needPackages, needRust, run } from "./tools.mjs";

/** The features of each build, by its folder. `pkg-embed` is the engine inside embed.js. */
export const BUILDS = { pkg: "js,full", "pkg-embed": "js" };

function hashSources() {
  const sources = readdirSync(join(ROOT, "crate/src"), { recursive: true })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => join("crate/src", name));
  const settings = ["Cargo.toml", "Cargo.lock", "crate/Cargo.toml", ".cargo/config.toml"];
  const hash = createHash("sha256").update(JSON.stringify(BUILDS));
  for (const name of [...settings, ...sources.sort()]) hash.update(readFileSync(join(ROOT, name)));
  return hash.digest("hex");
}

/** Brings `crate/${folder}` up to date. */
export function needWasm(folder = "pkg") {
  const [sources, stamp] = [hashSources(), join(ROOT, "crate", folder, "sources.sha256")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;
  needRust();
  const common = ["--target", "web", "--mode", "no-install", "--no-pack", "--out-dir", folder];
  run("wasm-pack", [
    "build",
    "crate",
    ...common,
    "--",
    "--no-default-features",
    "--features",
    BUILDS[folder],
  ]);
  writeFileSync(stamp, sources);
}

needPackages();
needWasm();
