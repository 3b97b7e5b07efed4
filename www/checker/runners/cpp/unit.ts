// The file that Clang is given: the reader's code, line for line, and a function that calls it.
import type { Takes } from "../../run.js";
import { mask, type Method } from "../../source/outline.js";

export const FILE = "solution.cpp";
/** What the compiler is told that the file is called after the reader's last line. */
const CALLER = "caller";
/** Starts the warning for a header that is not here. */
export const MISSING_HEADER = "missing header";

/** A header that is not here is left out: the prelude has what such headers usually include. */
export function optionalIncludes(code: string): string {
  const lines = code.split("\n");
  const masked = code
    .replace(/\/\*[^]*?\*\//g, (comment) => comment.replace(/#/g, " "))
    .split("\n");
  const guarded = lines.map((line, index) => {
    const [include, header] = /^\s*#\s*include\s*(<[^>]*>|"[^"]*")/.exec(masked[index]) ?? [];
    if (!include) return line;
    const warn = header.includes("bits/") ? "" : `#warning ${MISSING_HEADER} ${header}`;
    const here = `#line ${index + 1}`;
    const choice = [`#if __has_include(${header})`, include, "#else", here, warn, "#endif", here];
    return [...choice, line.slice(include.length)].join("\n");
  });
  return guarded.join("\n");
}

/** `long` has 32 bits in WebAssembly and 64 on practice sites, where `INT_MAX + 1L` is safe. */
export function widenLongs(code: string): string {
  const narrow = /\blong\s+(?:long|double)\b|(\blong\b|\b\d+[uU]?[lL]\b)/g;
  const found = [...mask(code).matchAll(narrow)].filter(([, lone]) => lone);
  return found.reduceRight((text, { 0: word, index }) => {
    const wide = word === "long" ? "long long" : word + word.at(-1);
    return text.slice(0, index) + wide + text.slice(index + word.length);
  }, code);
}

/** Headers too large or too seldom used for the prelude, by what gives away the need for them. */
const RARE_HEADERS = {
  chrono: /\bchrono\b/,
  complex: /\bcomplex\s*</,
  format: /\bformat\s*\(/,
  forward_list: /\bforward_list\b/,
  fstream: /\b[io]?fstream\b/,
  print: /\bstd::print|\bprintln\s*\(/,
  random: /\bmt19937|\brandom_device\b/,
  regex: /\bregex\b/,
  valarray: /\bvalarray\b/,
  variant: /\bvariant\s*</,
};

export function rareIncludes(code: string): string {
  const text = mask(code);
  const needed = Object.entries(RARE_HEADERS).filter(([, sign]) => sign.test(text));
  return needed.map(([header]) => `#include <${header}>\n`).join("");
}

const pathOf = ({ owners, qualifier }: Method) =>
  [...owners.map((owner) => owner.name), qualifier].filter(Boolean).join("::");
const isMethod = ({ owners, qualifier }: Method) => Boolean(qualifier || owners.at(-1)?.isClass);

const USUAL_INPUTS: Record<Takes, string> = {
  integers: "vector<vector<int>>",
  characters: "vector<vector<char>>",
  cells: "vector<pair<int,int>>",
};

/** The type of the input. Where the function asks for another than usual, the compiler finds it. */
export function inputType(entry: Method, takes: Takes): string {
  const usual = USUAL_INPUTS[takes];
  const parameters = entry.parameters.replace(/\s|std::/g, "");
  const isUsual =
    entry.arity !== 1 || parameters.includes(usual) || /^(?:const)?auto/.test(parameters);
  return isUsual ? usual : `decltype(lifegate::parameter_of(&${pathOf(entry)}::${entry.name}))`;
}

/** An expression that makes the object whose method the solution is, or else a null pointer. */
export const newOwner = (entry: Method): string =>
  isMethod(entry) ? `new ${pathOf(entry)}()` : "nullptr";

/** An expression that calls the solution on `lifegate_given`. Some take its size as well. */
export function invocation(entry: Method, owner = newOwner(entry)): string {
  const { name, parameters, arity } = entry;
  const callee = isMethod(entry) ? `(${owner})->${name}` : `${pathOf(entry)}::${name}`;
  const [board, size] = ["lifegate_given", "lifegate_given.size(), lifegate_given[0].size()"];
  if (/\*\s*\*/.test(parameters)) {
    const list = "pointers.rows.data(), pointers.rows.size(), pointers";
    return `[](auto&& pointers) { return ${callee}(${list}); }(lifegate::Pointers(${board}))`;
  }
  if (arity !== 3) return `${callee}(${board})`;
  return `${callee}(${/^\s*int\b/.test(parameters) ? [size, board] : [board, size]})`;
}

/** `code` has been through `widenLongs`. program.ts calls the exports. */
export function unit(code: string, entry: Method, takes: Takes): string {
  return `${rareIncludes(code)}#line 1
${optionalIncludes(code)}
#line 1 "${CALLER}"
#define LIFEGATE_EXPORT(name) extern "C" __attribute__((export_name(name)))
using lifegate_input = ${inputType(entry, takes)};
static decltype(${newOwner(entry)}) lifegate_owner;
LIFEGATE_EXPORT("give") void* lifegate_give(const int* lifegate_cells, int lifegate_height, int lifegate_width) {
  lifegate_owner = ${newOwner(entry)};
  return lifegate::build<lifegate_input>(lifegate_cells, lifegate_height, lifegate_width);
}
LIFEGATE_EXPORT("solve") void lifegate_solve(lifegate_input& lifegate_given) {
  lifegate::tell((${invocation(entry, "lifegate_owner")}, lifegate::Nothing()));
}
LIFEGATE_EXPORT("show") void lifegate_show(lifegate_input& lifegate_given) {
  lifegate::tell_board(lifegate_given);
}
`;
}
