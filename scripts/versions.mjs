// What is wrong with the installed Node or Rust, if anything, and what to do about it.
import { readFileSync } from "node:fs";

const manifest = readFileSync(new URL("../crate/Cargo.toml", import.meta.url), "utf8");
const [, LEAST_RUST] = /^rust-version = "(.+)"/m.exec(manifest);

const isBefore = (version, other) => version.localeCompare(other, "en", { numeric: true }) < 0;

/** Takes `process.version`. These are the versions that Vite runs on. */
export function faultOfNode(name) {
  const version = name.slice(1);
  const least = version.startsWith("20.") ? "20.19" : "22.12";
  if (!isBefore(version, least)) return undefined;
  return `Building Lifegate needs Node 22.12 or later, or 20.19 or a later 20; this is ${version}. Install one from https://nodejs.org, then run this again.`;
}

/** Takes what `rustc --version` prints, which is nothing if there is none. */
export function faultOfRust(printed) {
  const [version] = /\d+\.\d+\.\d+/.exec(printed) ?? [];
  if (!version) return "Install Rust from https://rustup.rs, then run this again.";
  if (!isBefore(version, LEAST_RUST)) return undefined;
  return `Building Lifegate needs Rust ${LEAST_RUST} or later; this is ${version}. Run \`rustup update\`, or install it from https://rustup.rs, then run this again.`;
}
