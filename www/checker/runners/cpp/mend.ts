// Gets past compile errors that come of the code's old surroundings, and not of the solution.
import type { CodeError, Remark } from "../../run.js";
import { unneeded, without } from "../../source/isolate.js";
import { type Declaration, mask, type Method, Outline } from "../../source/outline.js";
import { lineAt } from "../../source/text.js";

export interface Mended {
  code: string;
  remark: Remark;
}

const spans = (code: string, { start, end }: Declaration, line = 0) =>
  lineAt(code, start) <= line && line <= lineAt(code, end);

/** Tests, and solutions to other problems, may need what is not in this file. */
export function withoutUnneeded(code: string, entry: Method, error: CodeError): Mended | undefined {
  const spare = unneeded(code, entry);
  if (!spare.some((part) => spans(code, part, error.line))) return undefined;
  const message = "This does not compile, so all that the solution does not use was left out.";
  return { code: without(code, spare), remark: { message, line: error.line } };
}

/** Methods that were copied without their class call those that come after them. */
export function declaredFirst(code: string, { message, line }: CodeError): Mended | undefined {
  const [, missing] = /undeclared identifier '(\w+)'/.exec(message) ?? [];
  const { text, methods } = new Outline(mask(code));
  const free = methods.filter(({ owners, qualifier }) => owners.length === 0 && !qualifier);
  const caller = free.find((one) => spans(code, one, line));
  const later = free.filter((one) => caller && one.start > caller.start);
  if (!caller || !later.some(({ name }) => name === missing)) return undefined;
  const heads = later.map(({ start }) => text.slice(start, text.indexOf("{", start)));
  const declarations = heads.map((head) => `${head.replaceAll("\n", " ")};`).join("");
  const said = `${missing} is used before it is declared, which only a class allows. It was declared for you.`;
  return {
    code: code.slice(0, caller.start) + declarations + code.slice(caller.start),
    remark: { message: said, line },
  };
}

const ZEROED_ARRAY =
  /\b(\w+)((?:\s*\[(?:[^[\]]|\[[^[\]]*\])+\])+)\s*=?\s*\{[{\s]*(?:0|false)?[\s}]*\}/g;

/** GCC, unlike Clang, takes `int seen[n] = {0};`. This mends one line, and keeps the others in place. */
export function zeroedLater(code: string, { message, line = 0 }: CodeError): Mended | undefined {
  if (!message.includes("variable-sized object may not be initialized")) return undefined;
  const lines = code.split("\n");
  lines[line - 1] = lines[line - 1].replace(/[^;]*;/g, (statement) => {
    const names = [...statement.matchAll(ZEROED_ARRAY)].map(([, name]) => name);
    const fills = names.map((name) => ` memset(${name}, 0, sizeof ${name});`);
    return statement.replace(ZEROED_ARRAY, "$1$2") + fills.join("");
  });
  if (lines.join("\n") === code) return undefined;
  const said = "Only GCC gives first values to an array of variable length. It was zeroed for you.";
  return { code: lines.join("\n"), remark: { message: said, line } };
}
