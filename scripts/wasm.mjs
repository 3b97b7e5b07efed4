// Builds the crate with wasm-pack, unless it was built from the same sources.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, needPackages, needRust, run } from "./tools.mjs";

function hashSources() {
  const sources = readdirSync(join(ROOT, "crate/src"), { recursive: true })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => join("crate/src", name));
  const settings = ["Cargo.toml", "Cargo.lock", "crate/Cargo.toml", ".cargo/config.toml"];
  const hash = createHash("sha256");
  for (const name of [...settings, ...sources.sort()]) hash.update(readFileSync(join(ROOT, name)));
  return hash.digest("hex");
}

function needWasm() {
  const sources = hashSources();
  const stamp = join(ROOT, "crate/pkg/sources.sha256");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;
  needRust();
  const pack = ["--target", "web", "--mode", "no-install", "--no-pack"];
  run("wasm-pack", ["build", "crate", ...pack, "--", "--features", "js"]);
  writeFileSync(stamp, sources);
}

needPackages();
needWasm();
