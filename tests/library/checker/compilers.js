// Runs the programs that the checker makes, with whichever real compilers are installed.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { judgeProgram } from "../../../www/checker/external-compilers/output.js";
import { FILES, program } from "../../../www/checker/external-compilers/programs.js";
import { tidy } from "../../../www/checker/source/tidy.js";

/** The commands that the page shows, but for C#, whose own needs a project around the file. */
const commandFor = (language) =>
  language === "csharp"
    ? "mcs -debug Program.cs && mono --debug Program.exe"
    : FILES[language].command;

const PROBES = {
  python: "python3 --version",
  cpp: "c++ --version",
  java: "javac -version",
  csharp: "mcs --version",
  go: "go version",
  rust: "rustc --version",
};

export const isInstalled = (language) => spawnSync(PROBES[language], { shell: true }).status === 0;

/** All that the program for this code prints. */
export async function compileAndRun(problem, pasted) {
  const { code, language } = tidy(pasted);
  const cwd = mkdtempSync(join(tmpdir(), "lifegate-program-"));
  try {
    writeFileSync(join(cwd, FILES[language].name), (await program(problem, language, code)).text);
    const run = spawnSync(commandFor(language), { cwd, shell: true, encoding: "utf8" });
    if (!run.stdout.includes("Lifegate")) throw new Error(run.stdout + run.stderr);
    return run.stdout + run.stderr;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const compileAndJudge = async (problem, pasted) =>
  judgeProgram(problem, tidy(pasted).code, await compileAndRun(problem, pasted));
