// Runs the formatters' checks, the linters and the type checker.
import { join } from "node:path";
import { CACHE, needRust, run } from "./tools.mjs";
import "./wasm.mjs";

const clippy = (...args) => run("cargo", ["clippy", "--quiet", ...args, "--", "-Dwarnings"]);
const FUZZ = ["--manifest-path", "fuzz/Cargo.toml"];
const BINDGEN = ["--manifest-path", "scripts/bindgen/Cargo.toml"];

needRust();
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", ...FUZZ, "--check"]);
run("cargo", ["fmt", ...BINDGEN, "--check"]);
clippy(...BINDGEN, "--target-dir", join(CACHE, "bindgen"));
clippy("--all-targets");
clippy(...FUZZ, "--target-dir", "target");
clippy("--target", "wasm32-unknown-unknown", "--features", "js");
const env = { ...process.env, RUSTDOCFLAGS: "-Dwarnings" };
run("cargo", ["doc", "--quiet", "--no-deps"], { env });
run("prettier", ["--check", "."]);
run("eslint", ["--max-warnings", "0", "."]);
run("tsc", []);
