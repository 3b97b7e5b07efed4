// The generated programs, in real compilers. Rust is always there; .ci/run installs Java.
import { describe, expect, test } from "vitest";
import { changed, solution } from "../../solutions/index.js";
import { compileAndJudge, isInstalled } from "./compilers.js";
import { gates } from "./runners.js";

describe.each(["java", "rust", "csharp", "go"])("%s @soak", (language) => {
  const whenInstalled = test.runIf(isInstalled(language));
  const code = solution("queue", language);

  whenInstalled("a right solution passes every board", () => {
    expect(compileAndJudge(gates, code)).toMatchObject({ verdict: "right", passed: 214 });
  });

  whenInstalled("a wrong one gets its smallest failure", () => {
    const { verdict, failure } = compileAndJudge(gates, changed(code, "] + 1", "] + 2"));
    expect(verdict).toBe("wrong");
    expect(failure.input.flat()).toHaveLength(2);
  });

  whenInstalled("an index out of range has the editor's line", () => {
    const crashing = changed(code, /< rows/g, "<= rows");
    const { verdict, failure } = compileAndJudge(gates, crashing);
    expect(verdict).toBe("error");
    expect(crashing.split("\n")[failure.fault.line - 1]).toContain("rooms[");
  });
});
