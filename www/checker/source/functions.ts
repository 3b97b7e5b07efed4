// The functions of a reader's code in any language, without running or compiling it.
import type { Parser, SyntaxNode } from "@lezer/common";
import { parser as go } from "@lezer/go";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { parser as rust } from "@lezer/rust";
import { COMMENTS, type Language } from "../languages.js";
import type { Definition } from "./entry.js";
import { childrenOf, mask, Outline } from "./outline.js";
import { lineAt } from "./text.js";

/** The names of a grammar's nodes. */
interface Grammar {
  parser: Parser;
  /** Each parameter has one of these, directly in its list or in a `Parameter`. */
  parameter: RegExp;
  name: RegExp;
}

const SCRIPT: Grammar = {
  parser: javascript.configure({ dialect: "ts" }),
  parameter: /^(?:VariableDefinition|\w+Pattern)$/,
  name: /^(?:VariableDefinition|PropertyDefinition|VariableName|MemberExpression)$/,
};
const GRAMMARS: Partial<Record<Language, Grammar>> = {
  javascript: SCRIPT,
  typescript: SCRIPT,
  python: { parser: python, parameter: /^VariableName$/, name: /^VariableName$/ },
  go: { parser: go, parameter: /^DefName$/, name: /^(?:DefName|FieldName)$/ },
  rust: { parser: rust, parameter: /^BoundIdentifier$/, name: /^BoundIdentifier$/ },
};

const FUNCTION =
  /^(?:Function(?:Declaration|Expression|Definition|Decl|Item)|Method(?:Declaration|Decl)|ArrowFunction|LambdaExpression|Property)$/;
const IS_EMPTY = /^[\s:{}]*(?:pass|\.\.\.)?\s*$/;

export function functionsIn(code: string, language: Language): Definition[] {
  if (language === "cpp" || language === "java" || language === "csharp") {
    return new Outline(mask(code), language).methods;
  }
  const grammar = GRAMMARS[language];
  if (!grammar) return [];
  const text = ({ from, to }: SyntaxNode) => code.slice(from, to);
  const isRequired = (node: SyntaxNode) =>
    grammar.parameter.test(node.name) &&
    text(node) !== "self" &&
    !/[=*]\s*$/.test(code.slice(Math.max(node.from - 8, 0), node.from)) &&
    !/^\s*=/.test(
      code
        .slice((node.nextSibling?.name.startsWith("Type") ? node.nextSibling : node).to)
        .replace(/^\s*=>/, ""),
    );

  const found: Definition[] = [];
  grammar.parser.parse(code).iterate({
    enter({ node, name: type }) {
      const children = FUNCTION.test(type) ? childrenOf(node) : [];
      const list =
        children.findLast(({ name }) => name === "ParamList") ??
        children.filter(({ name }) => name === "Parameters").at(Number(type === "MethodDecl"));
      if (!list) return true;
      // A function that is a value has the name that it is assigned to.
      const isValue = /Expression|Arrow/.test(type);
      const named = [
        isValue && node.prevSibling?.prevSibling,
        isValue && node.prevSibling?.prevSibling?.prevSibling,
        list.prevSibling,
      ].find((one) => one && grammar.name.test(one.name));
      const body = text(node.lastChild!);
      const parameters = childrenOf(list).flatMap((one) =>
        one.name === "Parameter" ? childrenOf(one) : one,
      );
      found.push({
        name: named ? /[\w$]*$/.exec(text(named).replace("module.exports", ""))![0] : "",
        line: lineAt(code, node.from),
        arity: parameters.filter(isRequired).length,
        empty: IS_EMPTY.test(body.replace(COMMENTS, "")),
        body,
      });
      return false;
    },
  });
  return found;
}
