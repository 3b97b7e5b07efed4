// Runs the formatters' checks, the linters and the type checker, on every build.
import { BUILDS } from "./builds.mjs";
import { checkHost } from "./check-host.mjs";
import { needRust, run } from "./tools.mjs";
import { needWasm } from "./wasm.mjs";

const clippy = (...args) => run("cargo", ["clippy", "--quiet", ...args, "--", "-Dwarnings"]);
const FUZZ = ["--manifest-path", "fuzz/Cargo.toml"];

needRust();
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", ...FUZZ, "--check"]);
clippy("--all-targets");
clippy(...FUZZ, "--target-dir", "target");
for (const [folder, { features }] of Object.entries(BUILDS)) {
  clippy("--target", "wasm32-unknown-unknown", "--no-default-features", "--features", features);
  needWasm(folder);
  checkHost(folder);
}
const env = { ...process.env, RUSTDOCFLAGS: "-Dwarnings" };
run("cargo", ["doc", "--quiet", "--no-deps"], { env });
run("prettier", ["--check", "."]);
run("eslint", ["--max-warnings", "0", "."]);
run("tsc", []);
