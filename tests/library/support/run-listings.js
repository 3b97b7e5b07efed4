// Runs listings with each language's own tools.
//
// A program is `{ code, name, calls, inPlace }`: its function `name` is called with each list of
// arguments in `calls`, which are numbers, arrays, and sets of `[row, column]`. Its result is the
// list of what the calls returned, or of their first arguments if they work `inPlace`.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const has = (command) => spawnSync(command, ["--version"]).status === 0;
const output = (command, args, input) => execFileSync(command, args, { input, encoding: "utf8" });
const braces = (value) => JSON.stringify(value).replaceAll("[", "{").replaceAll("]", "}");

/** Each call prints a line of JSON. This deals the lines out to their programs. */
function results(programs, printed) {
  const lines = printed.trim().split("\n");
  return programs.map(({ calls }) => lines.splice(0, calls.length).map((line) => JSON.parse(line)));
}

function javascript(programs) {
  const given = (value) =>
    value instanceof Set ? new Set([...value].map(String)) : structuredClone(value);
  const shown = (value) =>
    value instanceof Set ? [...value].map((cell) => JSON.parse(`[${cell}]`)) : value;
  return programs.map(({ code, name, calls, inPlace }) => {
    const solve = new Function(`${code}\nreturn ${name};`)();
    return calls.map((call) => {
      const args = call.map(given);
      const returned = solve(...args);
      return shown(inPlace ? args[0] : returned);
    });
  });
}

function python(programs) {
  const literal = (value) =>
    value instanceof Set ? `set(map(tuple, ${JSON.stringify([...value])}))` : JSON.stringify(value);
  const printed = programs.map(({ code, name, calls, inPlace }) => {
    const driver = `
import json
for args in [${calls.map((call) => `[${call.map(literal)}]`)}]:
    returned = ${name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)}(*args)
    print(json.dumps(list(${inPlace ? "args[0]" : "returned"})))`;
    return output("python3", ["-"], code + driver);
  });
  return results(programs, printed.join(""));
}

const CPP_SHOW = `
#include <cstdio>
void show(int number) { std::printf("%d", number); }
void show(std::pair<int, int> cell) { std::printf("[%d,%d]", cell.first, cell.second); }
template <class List> auto show(const List& list) -> decltype(void(list.begin())) {
  std::printf("[");
  for (auto item = list.begin(); item != list.end(); item++) {
    if (item != list.begin()) std::printf(",");
    show(*item);
  }
  std::printf("]");
}`;

/** Each is compiled alone, so that a missing `#include` shows. */
function cpp(programs, folder) {
  const printed = programs.map(({ code, name, calls, inPlace }) => {
    const statements = calls.map(([first, ...rest]) => {
      const cells = first instanceof Set ? [...first] : first;
      const list = Array.isArray(first[0]) ? "vector<vector<int>>" : "vector<int>";
      const type = first instanceof Set ? "set<Cell>" : list;
      const call = `${name}(${["given", ...rest]})`;
      const shown = inPlace ? `${call}; show(given)` : `show(${call})`;
      return `{ ${type} given = ${braces(cells)}; ${shown}; std::puts(""); }`;
    });
    const program = join(folder, "listing");
    const source = `${code}${CPP_SHOW}\nint main() {\n${statements.join("\n")}\n}`;
    output("g++", ["-std=c++17", "-Wall", "-Werror", "-o", program, "-xc++", "-"], source);
    return output(program, []);
  });
  return results(programs, printed.join(""));
}

function javaStatement([first, ...rest], { name, inPlace }) {
  const call = `new Solution().${name}(${["given", ...rest]})`;
  if (first instanceof Set) {
    const cells = [...first].map((cell) => `new Cell(${cell})`);
    const rows = `${call}.stream().map(cell -> List.of(cell.r(), cell.c())).toList()`;
    return `{ Set<Cell> given = Set.of(${cells}); System.out.println(${rows}); }`;
  }
  const type = Array.isArray(first[0]) ? "int[][]" : "int[]";
  const show = (value) => `System.out.println(Arrays.deepToString(new Object[] {${value}})
    .replaceAll("^.|.$", ""))`;
  return `{ ${type} given = ${braces(first)}; ${inPlace ? `${call}; ${show("given")}` : show(call)}; }`;
}

/** Each has a package of its own, so that one start of the compiler serves them all. */
function java(programs, folder) {
  const files = [];
  const write = (packageName, className, source) => {
    mkdirSync(join(folder, packageName), { recursive: true });
    files.push(join(folder, packageName, `${className}.java`));
    writeFileSync(files.at(-1), `package ${packageName};\n${source}`);
  };
  const starts = programs.map((program, index) => {
    const statements = program.calls.map((call) => javaStatement(call, program)).join("\n");
    const driver = `public class Driver { public static void run() {\n${statements}\n} }`;
    write(`listing${index}`, "Solution", program.code);
    write(`listing${index}`, "Driver", `import java.util.*;\n${driver}`);
    return `listing${index}.Driver.run();`;
  });
  write("all", "Main", `class Main { public static void main(String[] a) { ${starts.join("")} } }`);
  output("javac", ["-J-XX:TieredStopAtLevel=1", ...files]);
  return results(programs, output("java", ["-cp", folder, "all.Main"]));
}

export const RUNNERS = {
  javascript: { installed: true, run: javascript },
  python: { installed: has("python3"), run: python },
  cpp: { installed: has("g++"), run: cpp },
  java: { installed: has("javac"), run: java },
};
