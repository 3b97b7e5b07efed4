// The generated programs, in real compilers. .ci/run installs them.
import { describe, expect } from "vitest";
import { judgeProgram } from "../../../www/checker/external-compilers/output.js";
import { problemNamed } from "../../../www/checker/problems/index.js";
import { changed, crashing, lineOf, programs, solution } from "../../solutions/index.js";
import { testWith } from "../support/needs.js";
import { compileAndJudge, compileAndRun, isInstalled } from "./compilers.js";
import { gates } from "./runners.js";

describe.each(["java", "rust", "csharp", "go", "python", "cpp"])("%s @soak", (language) => {
  const whenInstalled = testWith(`A compiler for ${language}`, isInstalled(language));
  const code = solution("queue", language);

  whenInstalled("a wrong solution gets its smallest failure", async () => {
    const { verdict, failure } = await compileAndJudge(gates, changed(code, "] + 1", "] + 2"));
    expect(verdict).toBe("wrong");
    expect(failure.input.flat()).toHaveLength(2);
  });

  whenInstalled("an index out of range is an error, at the editor's line", async () => {
    const { verdict, failure } = await compileAndJudge(gates, crashing(language));
    expect(verdict).toBe("error");
    // C++ only says that it was aborted.
    expect(failure.fault.line).toBe(language === "cpp" ? undefined : lineOf(code, "look"));
  });

  for (const { problem, title, code } of programs(language)) {
    whenInstalled(`${problem}: ${title}`, async () => {
      const { verdict, failure, passed, total } = await compileAndJudge(
        problemNamed(problem),
        code,
      );
      expect([verdict, failure, passed]).toEqual(["right", undefined, total]);
    });
  }
});

describe("Java @soak", () => {
  const test = testWith("javac", isInstalled("java"));
  const code = solution("queue", "java");
  const before = (statement) => changed(code, "int rows =", `${statement}; int rows =`);

  test("the code's own printing changes no verdict, even if the terminal mixes it in", async () => {
    const talking = before('System.out.println("cell #0=0"); System.err.print("#1!3 no")');
    const printed = await compileAndRun(gates, talking);
    expect(printed).not.toContain("cell #0=0");
    const mixed = printed.replaceAll("\n", "\ncell #0=0\n");
    expect(await judgeProgram(gates, talking, mixed)).toMatchObject({ verdict: "right" });
  });

  test.each([
    ["wallsAndGates(rooms)", /StackOverflowError/, 5],
    ["long[] all = new long[Integer.MAX_VALUE]", /OutOfMemoryError/, 5],
    ["System.exit(1)", /System\.exit/, undefined],
  ])("%s is shown as the crash that it is", async (statement, message, line) => {
    const { verdict, failure } = await compileAndJudge(gates, before(statement));
    expect([verdict, failure.fault.line]).toEqual(["error", line]);
    expect(failure.fault.message).toMatch(message);
  });
});
