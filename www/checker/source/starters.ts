import type { Language } from "../languages.js";

/** What an empty solution is called, and what it calls the board. */
export interface Signature {
  name: string;
  parameter: string;
}

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const pascalCase = (name: string) => name[0].toUpperCase() + name.slice(1);

/** An empty solution, as practice sites set it out. */
export function starter(language: Language, { name, parameter }: Signature): string {
  switch (language) {
    case "python":
      return `class Solution:\n    def ${name}(self, ${parameter}: List[List[int]]) -> None:\n        pass\n`;
    case "cpp":
      return `class Solution {\npublic:\n    void ${name}(vector<vector<int>>& ${parameter}) {\n        \n    }\n};\n`;
    case "javascript":
      return `function ${name}(${parameter}) {\n    \n}\n`;
    case "java":
      return `class Solution {\n    public void ${name}(int[][] ${parameter}) {\n        \n    }\n}\n`;
    case "csharp":
      return `public class Solution {\n    public void ${pascalCase(name)}(int[][] ${parameter}) {\n        \n    }\n}\n`;
    case "go":
      return `func ${name}(${parameter} [][]int) {\n    \n}\n`;
    case "rust":
      return `impl Solution {\n    pub fn ${snakeCase(name)}(${parameter}: &mut Vec<Vec<i32>>) {\n        \n    }\n}\n`;
    case "other":
      return "";
  }
}
