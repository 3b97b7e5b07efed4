import type { Language } from "../languages.js";
import type { Signature } from "../problems/problem.js";

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const pascalCase = (name: string) => name[0].toUpperCase() + name.slice(1);

type Types = Record<"integers" | "characters" | "cells" | "number" | "nothing", string>;

const row = (
  integers: string,
  characters: string,
  cells: string,
  number: string,
  nothing = "void",
): Types => ({ integers, characters, cells, number, nothing });

const TYPES: Partial<Record<Language, Types>> = {
  python: row("List[List[int]]", "List[List[str]]", "Set[Tuple[int, int]]", "int", "None"),
  cpp: row("vector<vector<int>>", "vector<vector<char>>", "set<pair<int, int>>", "int"),
  typescript: row("number[][]", "string[][]", "number[][]", "number"),
  java: row("int[][]", "char[][]", "int[][]", "int"),
  csharp: row("int[][]", "char[][]", "int[][]", "int"),
  go: row("[][]int", "[][]byte", "[][]int", "int", ""),
  rust: row("Vec<Vec<i32>>", "Vec<Vec<char>>", "Vec<Vec<i32>>", "i32", ""),
};

/** An empty solution, as practice sites set it out. */
export function starter(language: Language, { name, parameter, takes, gives }: Signature): string {
  const types = TYPES[language];
  const answers = {
    "in-place": "nothing",
    grid: "integers",
    cells: "cells",
    number: "number",
  } as const;
  const input = types?.[takes];
  // An answer of another kind has no type that is known here.
  const answer = gives === "value" ? undefined : types?.[answers[gives]];
  switch (language) {
    case "python":
      return `class Solution:\n    def ${name}(self, ${parameter}: ${input})${answer ? ` -> ${answer}` : ""}:\n        pass\n`;
    case "cpp":
      return `class Solution {\npublic:\n    ${answer ?? "auto"} ${name}(${input}& ${parameter}) {\n        \n    }\n};\n`;
    case "javascript":
      return `function ${name}(${parameter}) {\n    \n}\n`;
    case "typescript":
      return `function ${name}(${parameter}: ${input})${answer ? `: ${answer}` : ""} {\n    \n}\n`;
    case "java":
      return `class Solution {\n    public ${answer ?? "Object"} ${name}(${input} ${parameter}) {\n        \n    }\n}\n`;
    case "csharp":
      return `public class Solution {\n    public ${answer ?? "object"} ${pascalCase(name)}(${input} ${parameter}) {\n        \n    }\n}\n`;
    case "go":
      return `func ${name}(${parameter} ${input}) ${answer ? `${answer} ` : ""}{\n    \n}\n`;
    case "rust": {
      const rest = gives === "in-place" ? `&mut ${input})` : `${input}) -> ${answer ?? "bool"}`;
      return `impl Solution {\n    pub fn ${snakeCase(name)}(${parameter}: ${rest} {\n        \n    }\n}\n`;
    }
    case "other":
      return "";
  }
}
