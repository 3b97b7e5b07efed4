// Builds the crate with wasm-pack, unless it was built from the same sources.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILDS } from "./builds.mjs";
import { ROOT, needPackages, needRust, run } from "./tools.mjs";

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
  const sources = hashSources();
  const stamp = join(ROOT, "crate", folder, "sources.sha256");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;
  needRust();
  const { features, optimise } = BUILDS[folder];
  const pack = ["--target", "web", "--mode", "no-install", "--no-pack", "--out-dir", folder];
  // For this package alone, so that the builds share their dependencies.
  const level = `profile.release.package.lifegate.opt-level=${JSON.stringify(optimise)}`;
  const cargo = ["--no-default-features", "--features", features, "--config", level];
  run("wasm-pack", ["build", "crate", ...pack, "--", ...cargo]);
  writeFileSync(stamp, sources);
}

needPackages();
needWasm();
