// Finds the tools that the build and the tests need, and installs those that are missing.
// Installed tools live in the user's cache folder, so every checkout shares them.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { faultOfNode, faultOfRust } from "./versions.mjs";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

const WINDOWS = process.platform === "win32";
const CACHE = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache");
const TOOLS = join(CACHE, "lifegate", "tools");
const MDBOOK = join(CACHE, "lifegate", "mdbook");
const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

const OWN_PATH = [join(TOOLS, "bin"), join(MDBOOK, "bin"), join(ROOT, "node_modules", ".bin")];
process.env.PATH = [...OWN_PATH, process.env.PATH].join(delimiter);

/** The full path of a program on PATH, or undefined. */
export function which(name) {
  const endings = WINDOWS ? [".exe", ".cmd"] : [""];
  return process.env.PATH.split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(existsSync);
}

function spawn(command, args, options) {
  // Windows starts .cmd files, such as npm, only through a shell.
  const shell = which(command)?.endsWith(".cmd") ?? false;
  return spawnSync(command, args, { cwd: ROOT, shell, ...options });
}

/** Runs a program in the project's root, and says whether it succeeded. */
export function attempt(command, args, options) {
  return spawn(command, args, { stdio: "inherit", ...options }).status === 0;
}

/** Runs a program in the project's root, and exits if it fails. */
export function run(command, args, options) {
  if (!attempt(command, args, options)) stop(`Failed: ${command} ${args.join(" ")}`);
}

function output(command, args) {
  return spawn(command, args, { encoding: "utf8" }).stdout?.trim() ?? "";
}

function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** Whether node_modules has the versions that the lock file names. */
function hasPackages() {
  const record = join(ROOT, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const [installed, wanted] = [record, join(ROOT, "package-lock.json")].map(
    (file) => JSON.parse(readFileSync(file, "utf8")).packages,
  );
  const isMissing = ([path, { version, optional }]) =>
    path !== "" && !optional && installed[path]?.version !== version;
  if (Object.entries(wanted).some(isMissing)) return false;
  // Under too old a Node, npm silently leaves out the bundler's native part.
  return attempt(process.execPath, ["-e", "import('rolldown')"], { stdio: "ignore" });
}

const rustFault = () => faultOfRust(output("rustc", ["--version"]));

/** Stops before any long install, if it could not end in a working build. */
function checkRust() {
  const fault = rustFault();
  if (fault && !which("micromamba")) stop(fault);
}

export function needPackages() {
  const fault = faultOfNode(process.version);
  if (fault) stop(fault);
  if (hasPackages()) return;
  checkRust();
  console.log("Installing npm packages…");
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}

function condaInstall(folder, ...packages) {
  if (!which("micromamba")) return;
  attempt("micromamba", ["create", "-y", "-q", "-p", folder, "-c", "conda-forge", ...packages]);
}

function hasWasmTarget() {
  return existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));
}

function needWasmTarget() {
  checkRust();
  if (hasWasmTarget() && !rustFault()) return;
  console.log(`Installing Rust's ${WASM_TARGET} target…`);
  condaInstall(TOOLS, `rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`, "wasm-pack");
  if (rustFault()) stop(rustFault());
  if (!hasWasmTarget() && which("rustup")) attempt("rustup", ["target", "add", WASM_TARGET]);
  if (!hasWasmTarget()) stop("Install Rust from https://rustup.rs, then run this again.");
}

function cargoInstall(crate, ...options) {
  console.log(`Installing ${crate}, which takes a few minutes, once…`);
  run("cargo", ["install", crate, "--root", TOOLS, "--debug", "--force", ...options]);
}

/** Rust for wasm, wasm-pack, and the wasm-bindgen program that matches the crate's. */
export function needRust() {
  needWasmTarget();
  if (!output("wasm-pack", ["build", "--help"]).includes("--no-pack")) cargoInstall("wasm-pack");
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const [, version] = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock);
  if (output("wasm-bindgen", ["--version"]) !== `wasm-bindgen ${version}`) {
    cargoInstall("wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen");
  }
}

/** mdBook, for the test that embeds a board in a real book. */
export function needMdbook() {
  if (!which("mdbook")) condaInstall(MDBOOK, "mdbook");
  if (!which("mdbook")) cargoInstall("mdbook");
}

/** Installs a Debian package where that needs no password, and says whether it did. */
export function aptInstall(name) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  console.log(`Installing ${name}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"]);
  return attempt("apt-get", ["install", "-y", "-qq", name], { env });
}

function installedChrome() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
  return process.env.CHROME ?? names.map(which).find(Boolean);
}

/** The path of a Chrome or Chromium. */
export async function needBrowser() {
  if (installedChrome() || aptInstall("chromium")) return installedChrome();
  const downloaded = (await import("@playwright/test")).chromium.executablePath();
  if (existsSync(downloaded) || attempt("playwright", ["install", "chromium"])) return downloaded;
  stop("Install Chrome or Chromium, or set CHROME to its path, then run this again.");
}

/** The path of Firefox, if it is there. The tests that need it are skipped without. */
export function findFirefox() {
  return process.env.FIREFOX ?? which("firefox") ?? which("firefox-esr");
}
