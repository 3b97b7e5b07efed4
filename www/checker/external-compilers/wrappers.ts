// Fits the reader's code to its language's driver, with what practice sites would have provided.
import type { Names, Remark, Source } from "../run.js";
import cppCalling from "../runners/cpp/calling.hpp?raw";
import { inputType, invocation, optionalIncludes, rareIncludes } from "../runners/cpp/unit.js";
import { chooseEntry } from "../source/entry.js";
import { isolate, unneeded, without } from "../source/isolate.js";
import { ANNOTATION, closing, mask } from "../source/outline.js";
import { blank, lineAt } from "../source/text.js";
import csharpDriver from "./Driver.cs?raw";
import javaDriver from "./Driver.java?raw";
import cppDriver from "./driver.cpp?raw";
import goDriver from "./driver.go?raw";
import pythonDriver from "./driver.py?raw";
import rustDriver from "./driver.rs?raw";

interface Wrapped {
  /** Whatever the code needs before it shares its first line. */
  code: string;
  driver: string;
  remarks: Remark[];
}

/**
 * Java or C#, in a class. Methods that were copied without theirs are given one. Tests and other
 * solutions are left out, since they may need the rest of their project.
 */
function inClass(text: string, names: Names, language: "java" | "csharp") {
  const { entry, remarks, code: isolated } = isolate(text, names, language);
  const spare = unneeded(isolated, entry);
  const code = without(isolated, spare);
  for (const { start } of spare.slice(0, 1)) {
    const message = "Code that the solution does not use was left out.";
    remarks.push({ message, line: lineAt(code, start) });
  }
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

/** Annotations, and parents that are not in the file, belong to the project that it came from. */
function standingAlone(code: string, owner: string): string {
  const text = mask(code);
  const parents = new RegExp(
    String.raw`(?<=\bclass ${owner}\s+)(?:extends|implements)\s+(\w+)[^{]*`,
    "g",
  );
  const isForeign = ([, parent]: RegExpExecArray) =>
    !new RegExp(String.raw`\b(?:class|interface) ${parent}\b`).test(text);
  const found = [...text.matchAll(ANNOTATION), ...[...text.matchAll(parents)].filter(isForeign)];
  return without(
    code,
    found.map(({ index, 0: { length } }) => ({ start: index, end: index + length })),
  );
}

function java({ code: text, names }: Source): Wrapped {
  const { code, owners, name, remarks } = inClass(
    text.replace(/\bMain\b/g, "OwnMain"),
    names,
    "java",
  );
  const imports = [...mask(code).matchAll(/^\s*import\s+(?:static\s+)?java\.[^;]*;/gm)];
  const lacksPair = /\bPair\s*</.test(code) && !/\b(?:class|record) Pair\b/.test(code);
  const opening = [
    "import java.util.*; import java.util.function.*; import java.util.stream.*;",
    ...imports.map(([line]) => line.trim()),
    "public class Main { public static void main(String[] a) throws Exception { Lifegate.run(); } }",
  ];
  const own = standingAlone(code, owners.at(-1)!)
    .replace(/^[ \t]*(?:import|package)\s+[\p{L}\w.* ]+;/gmu, blank)
    .replace(/\bpublic(?=\s+(?:(?:final|abstract)\s+)?(?:class|record|enum|interface)\b)/g, blank);
  const driver = javaDriver
    .replaceAll("ENTRY_OWNER", owners.join("."))
    .replaceAll("ENTRY_NAME", name);
  return {
    code: [...opening, own].join(" "),
    driver: (lacksPair ? JAVA_PAIR : "") + driver,
    remarks,
  };
}

function csharp({ code: text, names }: Source): Wrapped {
  const { code, owners, name, remarks } = inClass(text, names, "csharp");
  return {
    code: `using System; using System.Collections.Generic; using System.Linq; using System.Text; ${code}`,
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
  "strings",
];

function go({ code: text, names }: Source): Wrapped {
  const { code, entry, remarks } = isolateFunctions(text, /^func (\w+)\s*\(/gm, names);
  const isWanted = (path: string) =>
    new RegExp(`\\b${path.split("/").at(-1)}\\.[A-Z]`).test(mask(code)) &&
    !code.includes(`"${path}"`);
  const imports = [
    ...["Fmt", "Os", "Reflect", "Runtime", "Strings", "Time"].map(
      (name) => `lifegate${name} "${name.toLowerCase()}"`,
    ),
    ...GO_PACKAGES.filter(isWanted).map((path) => `"${path}"`),
  ];
  return {
    code: `package main; import (${imports.join("; ")}); ${code.replace(/^package \w+/m, blank)}`,
    driver: goDriver.replace("ENTRY_NAME", entry.name),
    remarks,
  };
}

/** The code's printing macros still work out their arguments, and print nothing. */
const RUST_SILENCE = ["print", "println", "eprint", "eprintln"]
  .map(
    (name) =>
      `macro_rules! ${name} { () => { () }; ($($all:tt)*) => {{ use std::io::Write as _; let _ = std::writeln!(std::io::sink(), $($all)*); }} }`,
  )
  .join(" ");

function rust({ code: text, names, takes }: Source): Wrapped {
  const { code, entry, remarks } = isolateFunctions(text, /\bfn (\w+)\s*\(/g, names);
  const argument = entry.parameters.includes("&") ? "&mut given" : "Clone::clone(&given)";
  const type = takes === "cells" && !entry.parameters.includes("[") ? "_" : "Vec<_>";
  const struct = /\bstruct Solution\b/.test(mask(code)) ? "" : "struct Solution;\n";
  const own = code.replace(/^use (?!std|core|self)[a-z_]+::[^;]*;/gm, blank);
  return {
    code: `#![allow(warnings)] ${RUST_SILENCE} ${own}`,
    driver: `use std::collections::*;\n${struct}\n${rustDriver}`
      .replace("ENTRY_TYPE", type)
      .replace("ENTRY_CALL", `${entry.path}(${argument})`),
    remarks,
  };
}

const CPP_HEADERS =
  "algorithm array bitset cassert climits cctype cmath csignal cstdio cstdlib cstring deque functional future iostream list map numeric pthread.h queue ranges set sstream stack string tuple unordered_map unordered_set vector";

function cpp({ code: text, names, takes }: Source): Wrapped {
  const { code, entry, remarks } = isolate(text, names);
  const includes = CPP_HEADERS.split(" ").map((header) => `#include <${header}>\n`);
  const opening = `#define _GLIBCXX_ASSERTIONS\n${includes.join("")}${rareIncludes(code)}`;
  return {
    code: `${opening}${cppCalling}using namespace std;\n#line 1\n${optionalIncludes(code)}`,
    driver: cppDriver
      .replace("ENTRY_TYPE", inputType(entry, takes))
      .replace("ENTRY_CALL", invocation(entry)),
    remarks,
  };
}

/** Nothing can go before Python on its first line, so the driver is given the code as a string. */
function python({ code: text, names: { usual, rare }, takes }: Source): Wrapped {
  const lines = text.split("\n").map((line) => `    ${JSON.stringify(`${line}\n`)}\n`);
  return {
    code: `SOURCE = (\n${lines.join("")})`,
    driver: pythonDriver
      .replace("ENTRY_NAMES", JSON.stringify([...usual, ...rare]))
      .replace("ENTRY_TAKES", takes),
    remarks: [],
  };
}

export const WRAPPERS = { python, cpp, java, csharp, go, rust };
export type Wrappable = keyof typeof WRAPPERS;
