// Builds the crate into crate/pkg, unless that was built from the same sources.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { crateHash } from "./hashes.mjs";
import { CACHE, ROOT, WASM_TARGET, needPackages, needRust } from "./tools.mjs";
import { run, runAlongside } from "./tools.mjs";

const STAMP = join(ROOT, "crate/pkg/sources.sha256");
const COMPILED = `target/${WASM_TARGET}/release/lifegate.wasm`;
const BOUND = "crate/pkg/lifegate_bg.wasm";

const CRATE = [
  ...["--release", "--lib", "--package", "lifegate", "--features", "js"],
  ...["--target", WASM_TARGET, "--target-dir", "target"],
];
const BINDGEN = [
  ...["--quiet", "--manifest-path", "scripts/bindgen/Cargo.toml"],
  ...["--target-dir", join(CACHE, "bindgen")],
];
const WASM_OPT = [
  "-O3",
  // Browsers optimise a function only for its next call, so a hot one must not be merged into the
  // long loop that calls it.
  "--one-caller-inline-max-function-size=40",
  // Like functions then lie together, and pack better.
  "--reorder-functions-by-name",
  ...["--enable-simd", "--enable-bulk-memory", "--enable-nontrapping-float-to-int"],
];

async function compile() {
  needRust();
  console.error("Building the engine, which takes a few minutes the first time…");
  await Promise.all([
    runAlongside("cargo", ["build", ...CRATE]),
    // The crate's last minute keeps only one core busy, and this takes another.
    runAlongside("cargo", ["build", ...BINDGEN], constants.priority.PRIORITY_LOW),
  ]);
}

const sources = crateHash();
const isCurrent = existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources;
await Promise.all([needPackages(), isCurrent || compile()]);
if (!isCurrent) {
  rmSync(STAMP, { force: true });
  run("cargo", ["run", ...BINDGEN, "--", COMPILED, "crate/pkg"]);
  console.error("Optimising the engine…");
  run("wasm-opt", [BOUND, "--output", BOUND, ...WASM_OPT]);
  writeFileSync(STAMP, sources);
}
