// Runs the formatters' checks, the linters and the type checker.
import "./wasm.mjs";
import { needRust, run } from "./tools.mjs";

needRust();
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--quiet", "--all-targets", "--", "-Dwarnings"]);
run("cargo", [
  "clippy",
  "--quiet",
  "--target",
  "wasm32-unknown-unknown",
  "--features",
  "js",
  "--",
  "-Dwarnings",
]);
run("prettier", ["--check", "."]);
run("eslint", ["--max-warnings", "0", "."]);
run("tsc", []);
