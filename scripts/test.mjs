// `npm test` runs the crate's, the library's and the pages' tests, side by side.
// `npm run soak` runs the long ones that it leaves out.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  ROOT,
  needBrowser,
  needMdbook,
  needPackages,
  needRust,
  wantHeadlessShell,
} from "./tools.mjs";

const soak = process.argv.includes("--soak");
const scratch = mkdtempSync(join(tmpdir(), "lifegate-tests-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
/** skips.mjs adds a line of JSON to this for each skipped test. */
const skips = join(scratch, "skips");
writeFileSync(skips, "");
const env = { ...process.env, LIFEGATE_TESTS: soak ? "soak" : "quick", LIFEGATE_SKIPS: skips };

/** Runs a program, prints all its output in one piece, and says whether it succeeded. */
async function stage(name, command, args) {
  console.log(`Starting ${name}…`);
  const start = performance.now();
  const child = spawn(command, args, { cwd: ROOT, env, stdio: ["ignore", "pipe", "pipe"] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => output.push(data));
  const [status] = await once(child, "close");
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(
    `\n${Buffer.concat(output)}\n${status === 0 ? "Passed" : "FAILED"}: ${name}, in ${seconds} s.`,
  );
  if (status !== 0) process.exitCode = 1;
  return status === 0;
}

const node = (name, ...args) => stage(name, process.execPath, args);

function listSkipped() {
  const lines = readFileSync(skips, "utf8").split("\n").filter(Boolean);
  const skipped = lines.map((line) => JSON.parse(line));
  console.log(`\nSkipped tests: ${skipped.length}`);
  for (const reason of new Set(skipped.map(({ reason }) => reason))) {
    console.log(`\n  ${reason}`);
    for (const test of skipped) if (test.reason === reason) console.log(`    ${test.name}`);
  }
}

await needPackages();
needRust();
needMdbook();
wantHeadlessShell();
await needBrowser();

const built = node("the build", "scripts/build.mjs", "--outdated");

async function withoutBrowser() {
  const only = soak ? ["--tests", "--", "--ignored"] : [];
  await stage("the crate's tests", "cargo", ["test", "--quiet", ...only]);
  if (await built) await node("the library's tests", "node_modules/vitest/vitest.mjs", "run");
}

async function inBrowser() {
  if (await built) await node("the pages' tests", "node_modules/@playwright/test/cli.js", "test");
}

await Promise.all([withoutBrowser(), inBrowser()]);
listSkipped();
