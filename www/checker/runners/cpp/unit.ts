// The file that Clang is given: the reader's code, line for line, and a function that calls it.
import { mask, type Method } from "../../source/outline.js";

export const FILE = "solution.cpp";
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
function widenLongs(code: string): string {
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
  forward_list: /\bforward_list\b/,
  fstream: /\b[io]?fstream\b/,
  random: /\bmt19937|\brandom_device\b/,
  span: /\bspan\s*</,
  valarray: /\bvalarray\b/,
  variant: /\bvariant\s*</,
};

export function rareIncludes(code: string): string {
  const text = mask(code);
  const needed = Object.entries(RARE_HEADERS).filter(([, sign]) => sign.test(text));
  return needed.map(([header]) => `#include <${header}>\n`).join("");
}

/** An expression that calls the solution on `lifegate_board`. Some take its size as well. */
export function invocation({ name, owners, qualifier, parameters, arity }: Method): string {
  const path = [...owners.map((owner) => owner.name), qualifier].filter(Boolean).join("::");
  const isMethod = qualifier || owners.at(-1)?.isClass;
  const callee = isMethod ? `(new ${path}())->${name}` : `${path}::${name}`;
  const [board, size] = ["lifegate_board", "lifegate_board.size(), lifegate_board[0].size()"];
  if (/\*\s*\*/.test(parameters)) {
    const list = "pointers.rows.data(), pointers.rows.size(), pointers";
    return `[](auto&& pointers) { ${callee}(${list}); }(lifegate::Pointers(${board}))`;
  }
  if (arity !== 3) return `${callee}(${board})`;
  return `${callee}(${/^\s*int\b/.test(parameters) ? [size, board] : [board, size]})`;
}

export function unit(code: string, entry: Method): string {
  // An error in the call is shown at the function that is called.
  return `${rareIncludes(code)}#line 1
${optionalIncludes(widenLongs(code))}
#line ${entry.line}
extern "C" __attribute__((export_name("solve"))) lifegate::Board* lifegate_solve(\
lifegate::Board& lifegate_board) { return lifegate::result_of([&] { return ${invocation(entry)}; }); }
`;
}
