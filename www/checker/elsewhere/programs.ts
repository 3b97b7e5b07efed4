// One program that holds the reader's code and every input, for a language that cannot run here.
// The code comes first and keeps its line numbers, so a compiler's errors match the editor.
//
// The program prints `heading`, and then for each board `#7=1,2,;.,0,;#` (a dot is ∞),
// `#7!12 message` for an error on line 12, or `#7?` for a run that did not end.
import { type Matrix, WALL } from "../../lessons/matrix.js";
import { INF } from "../../lib/index.js";
import type { Elsewhere } from "../languages.js";
import { cases, type Problem } from "../problems.js";
import type { Names, Remark } from "../run.js";
import { chooseEntry } from "../source/entry.js";
import { closing, isolate, mask } from "../source/outline.js";
import { blank, lineAt } from "../source/tidy.js";
import csharpDriver from "./Driver.cs?raw";
import javaDriver from "./Driver.java?raw";
import goDriver from "./driver.go?raw";
import rustDriver from "./driver.rs?raw";

export type Wrappable = Exclude<Elsewhere, "other">;

/** How long a program waits for one board. */
export const SECONDS = 10;

export const FILES: Record<Wrappable, { name: string; command: string }> = {
  java: { name: "Main.java", command: "java Main.java" },
  csharp: { name: "Program.cs", command: "dotnet run" },
  go: { name: "main.go", command: "go run main.go" },
  rust: { name: "main.rs", command: "rustc main.rs && ./main" },
};

interface Wrapped {
  /** What goes before the code, on its first line. */
  opening: string;
  code: string;
  driver: string;
  remarks: Remark[];
}

/** Java or C#, in a class. Methods that were copied without theirs are given one. */
function inClass(text: string, names: Names) {
  const { code, entry, remarks } = isolate(text, names);
  const owners = entry.owners.filter(({ isClass }) => isClass).map(({ name }) => name);
  if (owners.length > 0) return { code, owners, name: entry.name, remarks };
  const afterImports = /^(?:\s|(?:import|using|package) .*;)*/
    .exec(mask(code))![0]
    .trimEnd().length;
  const wrapped = `${code.slice(0, afterImports)} class Solution { ${code.slice(afterImports)}\n}`;
  return { code: wrapped, owners: ["Solution"], name: entry.name, remarks };
}

const JAVA_PAIR = `class Pair<K, V> extends AbstractMap.SimpleEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
}
`;

function java(text: string, names: Names): Wrapped {
  const { code, owners, name, remarks } = inClass(text.replace(/\bMain\b/g, "OwnMain"), names);
  const imports = [...mask(code).matchAll(/^\s*import\s+(?:static\s+)?javax?\.[^;]*;/gm)];
  const lacksPair = /\bPair\s*</.test(code) && !/\b(?:class|record) Pair\b/.test(code);
  return {
    opening: [
      "import java.util.*; import java.util.function.*; import java.util.stream.*;",
      ...imports.map(([line]) => line.trim()),
      "public class Main { public static void main(String[] a) throws Exception { Lifegate.run(); } }",
    ].join(" "),
    code: code
      .replace(/^[ \t]*(?:import|package)\s+[\w.* ]+;/gm, blank)
      .replace(
        /\bpublic(?=\s+(?:(?:final|abstract)\s+)?(?:class|record|enum|interface)\b)/g,
        blank,
      ),
    driver:
      (lacksPair ? JAVA_PAIR : "") +
      javaDriver.replaceAll("ENTRY_OWNER", owners.join(".")).replace("ENTRY_NAME", name),
    remarks,
  };
}

function csharp(text: string, names: Names): Wrapped {
  const { code, owners, name, remarks } = inClass(text, names);
  return {
    opening:
      "using System; using System.Collections.Generic; using System.Linq; using System.Text;",
    code,
    driver: csharpDriver.replace("ENTRY_OWNER", owners.at(-1)!).replace("ENTRY_NAME", name),
    remarks,
  };
}

/** Go or Rust: finds the solution, and renames `main` and the functions that a later one replaces. */
function isolateFunctions(code: string, heads: RegExp, names: Names) {
  const text = mask(code);
  const all = [...text.matchAll(heads)].map(({ 0: head, 1: name, index }) => {
    const open = index + head.length - 1;
    const parameters = text.slice(open + 1, closing(text, open));
    const brace = text.indexOf("{", open + parameters.length);
    const body = text.slice(brace + 1, closing(text, brace));
    const blocks = [...text.slice(0, index).matchAll(/\b(impl|mod) (\w+)\s*\{/g)];
    const around = blocks.filter((one) => closing(text, one.index + one[0].length - 1) > index);
    return {
      name,
      open,
      parameters,
      body,
      path: [...around.map(([, , owner]) => owner), name].join("::"),
      returns: /\[\]int|Vec</.test(text.slice(open + parameters.length + 2, brace)),
      line: lineAt(text, index),
      arity: parameters.split(",").filter((one) => one.trim()).length,
      empty: !body.trim(),
    };
  });
  const { entry, remarks } = chooseEntry(all, names);
  const winners = new Map([...all, entry].map((one) => [one.path, one]));
  // A Rust function inside another may share its name with one elsewhere.
  const isNested = ({ open }: typeof entry) =>
    all.some((outer) => outer.open < open && closing(text, text.indexOf("{", outer.open)) > open);
  const unwanted = all.filter(
    (one) => one.path === "main" || (winners.get(one.path) !== one && !isNested(one)),
  );
  const renamed = unwanted.reduceRight(
    (kept, { open, line }) => `${kept.slice(0, open).trimEnd()}_${line}${kept.slice(open)}`,
    code,
  );
  // An earlier solution may call itself, which now calls the last. It is never run.
  return { code: renamed, entry, remarks };
}

/** What practice sites import for a solution that uses it. */
const GO_PACKAGES = [
  "container/heap",
  "container/list",
  "fmt",
  "math",
  "slices",
  "sort",
  "strconv",
];

function go(text: string, names: Names): Wrapped {
  const { code, entry, remarks } = isolateFunctions(text, /^func (\w+)\s*\(/gm, names);
  const isWanted = (path: string) =>
    new RegExp(`\\b${path.split("/").at(-1)}\\.[A-Z]`).test(mask(code)) &&
    !code.includes(`"${path}"`);
  const imports = [
    ...["Fmt", "Runtime", "Strings", "Time"].map(
      (name) => `lifegate${name} "${name.toLowerCase()}"`,
    ),
    ...GO_PACKAGES.filter(isWanted).map((path) => `"${path}"`),
  ];
  const call = `${entry.name}(${entry.parameters.includes("*") ? "&" : ""}board)`;
  return {
    opening: `package main; import (${imports.join("; ")});`,
    code: code.replace(/^package \w+/m, blank),
    driver: goDriver.replace("ENTRY_CALL", entry.returns ? `board = ${call}` : call),
    remarks,
  };
}

function rust(text: string, names: Names): Wrapped {
  const { code, entry, remarks } = isolateFunctions(text, /\bfn (\w+)\s*\(/g, names);
  const call = `${entry.path}(${entry.parameters.includes("&") ? "&mut board" : "board.clone()"})`;
  const struct = /\bstruct Solution\b/.test(mask(code)) ? "" : "struct Solution;\n";
  return {
    opening: "#![allow(warnings)]",
    code: code.replace(/^use (?:crate|super)::.*Solution;/gm, blank),
    driver: `use std::collections::*;\n${struct}\n${rustDriver}`.replace(
      "ENTRY_CALL",
      entry.returns ? `board = ${call}` : call,
    ),
    remarks,
  };
}

const WRAPPERS = { java, csharp, go, rust };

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
  const { opening, code, driver, remarks } = WRAPPERS[language](text, problem.names);
  const inputs = cases(problem).map((board) => `        "${encode(board)}",`);
  const filled = driver
    .replace("HEADING", heading(problem, text))
    .replace("SECONDS", `${SECONDS}`)
    .replace("INPUT_LIST", inputs.join("\n"));
  return {
    text: `${opening} ${code}\n\n// The rest runs the code above on each input.\n${filled}`,
    remarks,
  };
}
