// Finds the tools that the build and the tests need, and installs those that are missing.
// Installed tools live in the user's cache folder, so every checkout shares them.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { homedir, setPriority } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { faultOfNode, faultOfRust } from "./versions.mjs";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

const WINDOWS = process.platform === "win32";
const CACHES = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache");
export const CACHE = join(CACHES, "lifegate");
const TOOLS = join(CACHE, "tools");
const MDBOOK = join(CACHE, "mdbook");
export const WASM_TARGET = "wasm32-unknown-unknown";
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

function settingsFor(command) {
  // Windows starts .cmd files, such as npm, only through a shell.
  return { cwd: ROOT, shell: which(command)?.endsWith(".cmd") ?? false };
}

/** Runs a program in the project's root, and says whether it succeeded. */
export function attempt(command, args, options) {
  return (
    spawnSync(command, args, { ...settingsFor(command), stdio: "inherit", ...options }).status === 0
  );
}

/** Runs a program in the project's root, and exits if it fails. */
export function run(command, args, options) {
  if (!attempt(command, args, options)) stop(`Failed: ${command} ${args.join(" ")}`);
}

/** As `run`, while other work goes on. `priority` is as for `os.setPriority`. */
export async function runAlongside(command, args, priority) {
  const child = spawn(command, args, { ...settingsFor(command), stdio: "inherit" });
  if (priority !== undefined) setPriority(child.pid, priority);
  process.on("exit", () => child.kill());
  const [status] = await once(child, "close");
  if (status !== 0) stop(`Failed: ${command} ${args.join(" ")}`);
}

/** What a program prints, which is nothing if it is not there. */
export function output(command, args) {
  const options = { ...settingsFor(command), encoding: "utf8", maxBuffer: Infinity };
  return spawnSync(command, args, options).stdout?.trim() ?? "";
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
function checkVersions() {
  const fault = faultOfNode(process.version) ?? (which("micromamba") ? undefined : rustFault());
  if (fault) stop(fault);
}

export async function needPackages() {
  if (hasPackages()) return;
  checkVersions();
  console.error("Installing npm packages…");
  await runAlongside("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}

function condaInstall(folder, ...packages) {
  if (!which("micromamba")) return;
  attempt("micromamba", ["create", "-y", "-q", "-p", folder, "-c", "conda-forge", ...packages]);
}

function hasWasmTarget() {
  return existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));
}

/** Rust, with its target for wasm. */
export function needRust() {
  checkVersions();
  if (hasWasmTarget() && !rustFault()) return;
  console.error(`Installing Rust's ${WASM_TARGET} target…`);
  condaInstall(TOOLS, `rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`);
  if (rustFault()) stop(rustFault());
  if (!hasWasmTarget() && which("rustup")) attempt("rustup", ["target", "add", WASM_TARGET]);
  if (!hasWasmTarget()) stop("Install Rust from https://rustup.rs, then run this again.");
}

/** mdBook, for the test that embeds a board in a real book. */
export function needMdbook() {
  if (!which("mdbook")) condaInstall(MDBOOK, "mdbook");
  if (which("mdbook")) return;
  console.error("Installing mdBook, which takes a few minutes, once…");
  run("cargo", ["install", "mdbook", "--root", MDBOOK, "--debug"]);
}

/** Chromium without its window, whose toolbars take longer to open than most tests take to run. */
const SHELL = "chromium-headless-shell";
const CHROMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** Installs Debian's headless Chromium, where that needs no password. */
export function wantHeadlessShell() {
  if (process.env.CHROME || which(SHELL) || process.getuid?.() !== 0 || !which("apt-get")) return;
  console.error(`Installing ${SHELL}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"]);
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", SHELL], { env });
}

const installedChrome = () => process.env.CHROME ?? [SHELL, ...CHROMES].map(which).find(Boolean);

/** The path of a Chrome or Chromium. */
export async function needBrowser() {
  if (!installedChrome()) wantHeadlessShell();
  if (installedChrome()) return installedChrome();
  const downloaded = (await import("@playwright/test")).chromium.executablePath();
  if (existsSync(downloaded) || attempt("playwright", ["install", "chromium"])) return downloaded;
  stop("Install Chrome or Chromium, or set CHROME to its path, then run this again.");
}

/** The path of Firefox, if it is there. The tests that need it are skipped without. */
export function findFirefox() {
  return process.env.FIREFOX ?? which("firefox") ?? which("firefox-esr");
}
