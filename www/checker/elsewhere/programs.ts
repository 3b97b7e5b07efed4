// One program that holds the reader's code and every input, for a language that cannot run here.
// The code comes first and keeps its line numbers, so a compiler's errors match the editor.
//
// The program prints `heading`, and then for each board `#7=1,2,;.,0,;#` (a dot is ∞),
// `#7!12 message` for an error on line 12, or `#7?` for a run that did not end.
import { type Matrix, WALL } from "../../lessons/matrix.js";
import { INF } from "../../lib/index.js";
import { cases, type Problem } from "../problems.js";
import { type Wrappable, WRAPPERS } from "./wrappers.js";

/** How long a program waits for one board. */
export const SECONDS = 10;

export const FILES: Record<Wrappable, { name: string; command: string }> = {
  python: { name: "main.py", command: "python3 main.py" },
  cpp: { name: "main.cpp", command: "c++ -std=c++20 main.cpp && ./a.out" },
  java: { name: "Main.java", command: "java Main.java" },
  csharp: { name: "Program.cs", command: "dotnet run" },
  go: { name: "main.go", command: "go run main.go" },
  rust: { name: "main.rs", command: "rustc -O --edition 2021 main.rs && ./main" },
};

/** The first line of a program's output. It tells one problem, and one version of the code, from another. */
export function heading(problem: Problem, code: string): string {
  const hash = [...code.trim()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
  return `Lifegate ${problem.id} ${hash.toString(36)}`;
}

function encode(board: Matrix): string {
  const symbol = (cell: number) => (cell === INF ? "." : cell === WALL ? "#" : cell);
  return board.map((row) => row.map(symbol).join("")).join(";");
}

/** Throws a `CodeError` if the code holds no solution. */
export function program(problem: Problem, language: Wrappable, text: string) {
  const { code, driver, remarks } = WRAPPERS[language](text, problem.names);
  const inputs = cases(problem).map((board) => `        "${encode(board)}",`);
  const comment = language === "python" ? "#" : "//";
  const filled = driver
    .replace("HEADING", heading(problem, text))
    .replace("SECONDS", `${SECONDS}`)
    .replace("INPUT_LIST", inputs.join("\n"));
  return {
    text: `${code}\n\n${comment} The rest runs the code above on each input.\n${filled}`,
    remarks,
  };
}
