// One program that holds the reader's code and every input, for a language that cannot run here.
// The code comes first and keeps its line numbers, so a compiler's errors match the editor.
//
// The program silences the code's own printing, prints a heading, and then a line for each input.
// That starts with a tag made from the code, which the code therefore cannot print by chance:
//
//   @1x2y:7+                       input 7 gave the answer that has the expected checksum
//   @1x2y:7=[board,returned];;     it gave another, as JSON
//   @1x2y:7!12 message             an error on line 12
//   @1x2y:7?                       it did not end
import { sourceOf } from "../problems/index.js";
import type { Problem } from "../problems/problem.js";
import { checksum, encodedInputs } from "./inputs.js";
import { type Wrappable, WRAPPERS } from "./wrappers.js";

/** How long a program waits for one board. */
export const SECONDS = 10;

export const FILES: Record<Wrappable, { name: string; command: string }> = {
  python: { name: "main.py", command: "python3 main.py" },
  cpp: { name: "main.cpp", command: "c++ -std=c++2b main.cpp && ./a.out" },
  java: { name: "Main.java", command: "java Main.java" },
  csharp: { name: "Program.cs", command: "dotnet run" },
  go: { name: "main.go", command: "go run main.go" },
  rust: { name: "main.rs", command: "rustc -O --edition 2021 main.rs && ./main" },
};

/** It tells one problem, and one version of the code, from another. */
export const tagOf = (problem: Problem, code: string): string =>
  `@${checksum(`${problem.id} ${code.trim()}`).toString(36)}:`;

export const HEADING = "Lifegate: copy this line and all that follows.";

/** Rejects with a `CodeError` if the code holds no solution. */
export async function program(problem: Problem, language: Wrappable, text: string) {
  const { code, driver, remarks } = WRAPPERS[language](sourceOf(problem, text));
  const { values, lines, smallCount } = await encodedInputs(problem);
  const blanks: Record<string, string | number | boolean> = {
    HEADING: `${HEADING} ${tagOf(problem, text)}`,
    TAG: tagOf(problem, text),
    SECONDS,
    IS_IN_PLACE: problem.signature.gives === "in-place",
    SMALL_COUNT: smallCount,
    VALUE_LIST: values.join(", "),
    INPUT_LIST: lines.map((line) => `        "${line}",`).join("\n"),
  };
  const filled = driver.replace(
    new RegExp(`\\b(?:${Object.keys(blanks).join("|")})\\b`, "g"),
    (name) => `${blanks[name]}`,
  );
  const comment = language === "python" ? "#" : "//";
  return {
    text: `${code}\n\n${comment} The rest runs the code above on each input.\n${filled}`,
    remarks,
  };
}
