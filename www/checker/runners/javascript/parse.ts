// Parses JavaScript as it is pasted, and lists the functions that might be the solution.
import { type AnyNode, type Function as FunctionNode, Parser, type Program } from "acorn";
import { transform } from "sucrase";
import { CodeError } from "../../run.js";
import type { Definition } from "../../source/entry.js";

export interface JsDefinition extends Definition {
  /** The statement at the top level that defines it. */
  statement: AnyNode;
  /** An expression for a function that calls it, valid straight after that statement. */
  getter: string;
  /** The name of its first parameter. */
  parameter: string;
}

/** Several solutions in one file declare the same names. */
const LenientParser = Parser.extend(
  (Base) =>
    class extends Base {
      declare scopeStack: unknown[];
      declare raise: (position: number, message: string) => never;

      raiseRecoverable(position: number, message: string): void {
        const redeclared = message.endsWith("has already been declared");
        if (!redeclared || this.scopeStack.length > 1) this.raise(position, message);
      }
    } as typeof Parser,
);

const COMMENTS = String.raw`(?:\s|//.*\n|/\*(?:[^*]|\*(?!/))*\*/)*`;
const NAMELESS = new RegExp(String.raw`^(${COMMENTS})(?=function\s*\()`);

type Reading = (code: string) => string;

const asScript: Reading = (code) =>
  code.replace(/^#!/, "//").replace(NAMELESS, "$1module.exports = ");
const asMethods: Reading = (code) => `class Solution {${code}\n}`;
const withoutTypes: Reading = (code) =>
  transform(code, { transforms: ["typescript"], disableESTransforms: true }).code;

/** The ways to take a text, each of which keeps its lines. The first that parses is used. */
const READINGS = {
  javascript: [asScript, asMethods, withoutTypes],
  typescript: [asScript, asMethods].map((reading) => (code: string) => withoutTypes(reading(code))),
};

export type Dialect = keyof typeof READINGS;

export function parse(text: string, dialect: Dialect): { code: string; tree: Program } {
  let first: unknown;
  for (const reading of READINGS[dialect]) {
    try {
      const code = reading(text);
      const options = { locations: true, allowImportExportEverywhere: true };
      return { code, tree: LenientParser.parse(code, { ecmaVersion: "latest", ...options }) };
    } catch (error) {
      first ??= error;
    }
  }
  const { message, loc } = first as SyntaxError & { loc?: { line: number } };
  throw new CodeError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, loc?.line);
}

/** A statement without its `export`. */
export function unexported(statement: AnyNode): AnyNode {
  const exports = statement.type.startsWith("Export") && "declaration" in statement;
  return (exports && statement.declaration) || statement;
}

export const isFunction = (node?: AnyNode | null): node is AnyNode & FunctionNode =>
  node?.type.includes("Function") ?? false;

/** The name under which a statement that is nothing but a function is kept. */
export const NAMELESS_SOLUTION = "$lifegate.nameless";

export function definitions(code: string, tree: Program): JsDefinition[] {
  const found: JsDefinition[] = [];
  const text = (node: AnyNode) => code.slice(node.start, node.end);

  /** Lists `value`, which the expression `path` gives, if it is a function or holds some. */
  function visit(statement: AnyNode, value: AnyNode | null | undefined, path: string): void {
    if (isFunction(value)) {
      const name = /[\w$]+$/.exec(path)![0];
      const holder = path.slice(0, -name.length - 1).replace(/^(.*)\.prototype$/, "new $1()");
      found.push({
        statement,
        name: ["module.exports", NAMELESS_SOLUTION].includes(path) ? (value.id?.name ?? "") : name,
        parameter: value.params[0]?.type === "Identifier" ? value.params[0].name : "",
        line: value.loc!.start.line,
        arity: value.params.filter(({ type }) => type !== "AssignmentPattern").length,
        empty: value.body.type === "BlockStatement" && value.body.body.length === 0,
        body: text(value.body),
        getter: holder.startsWith("new ")
          ? `((Made) => (...given) => new Made().${name}(...given))(${holder.slice(4, -2)})`
          : `${path}.bind(${holder})`,
      });
    } else if (value?.type === "ClassDeclaration" || value?.type === "ClassExpression") {
      for (const member of value.body.body) {
        if (member.type === "StaticBlock" || member.key.type !== "Identifier") continue;
        const holder = member.static ? path : `${path}.prototype`;
        visit(statement, member.value, `${holder}.${member.key.name}`);
      }
    } else if (value?.type === "ObjectExpression") {
      for (const member of value.properties) {
        if (member.type !== "Property" || member.key.type !== "Identifier") continue;
        if (!member.computed) visit(statement, member.value, `${path}.${member.key.name}`);
      }
    }
  }

  for (const statement of tree.body) {
    const node = unexported(statement);
    const expression = node.type === "ExpressionStatement" ? node.expression : node;
    if (node.type === "VariableDeclaration") {
      for (const { id, init } of node.declarations) {
        if (id.type === "Identifier") visit(statement, init, id.name);
      }
    } else if (expression.type === "AssignmentExpression") {
      const path = text(expression.left);
      if (/^[\w$.]+$/.test(path)) visit(statement, expression.right, path);
    } else {
      const declared = node.type.endsWith("Declaration") && "id" in node && node.id;
      visit(statement, expression, declared ? text(declared) : NAMELESS_SOLUTION);
    }
  }
  return found;
}
