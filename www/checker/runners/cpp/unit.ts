// The file that Clang is given: the reader's code, line for line, and a function that calls it.
import type { Source } from "../../run.js";
import { isolate, mask, type Method } from "../../source/outline.js";

export const FILE = "solution.cpp";
/** Starts the warning for a header that is not here. */
export const MISSING_HEADER = "missing header";

/** A header that is not here is left out: the prelude has what such headers usually include. */
function optionalIncludes(code: string): string {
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

function call({ name, owners, qualifier, parameters, line }: Method): string {
  const path = [...owners.map((owner) => owner.name), qualifier].filter(Boolean).join("::");
  const isMethod = qualifier || owners.at(-1)?.isClass;
  const callee = isMethod ? `(new ${path}())->${name}` : `${path}::${name}`;
  const isC = /\*\s*\*/.test(parameters);
  const setUp = isC ? "lifegate::Pointers pointers(lifegate_board);" : "";
  const list = isC ? "pointers.rows.data(), pointers.rows.size(), pointers" : "lifegate_board";
  // An error in the call is shown at the function that is called.
  return `#line ${line}
extern "C" __attribute__((export_name("solve"))) lifegate::Board* lifegate_solve(\
lifegate::Board& lifegate_board) { ${setUp} \
return lifegate::result_of([&] { return ${callee}(${list}); }); }`;
}

export function unit({ code: text, names }: Source) {
  const { code, entry, remarks } = isolate(text, names);
  return { text: `${optionalIncludes(widenLongs(code))}\n${call(entry)}\n`, remarks };
}
