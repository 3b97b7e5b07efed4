// Rewrites a solution so that it calls `$lifegate` as it runs. No line changes its number.
import type { AnyNode, ImportDeclaration, Program, Statement } from "acorn";
import { ancestor } from "acorn-walk";
import MagicString from "magic-string";
import { isFunction, type JsDefinition, NAMELESS_SOLUTION, unexported } from "./parse.js";

/** Calls that can make something large in one go. */
const MAKERS = /^(?:Array|from|concat|slice|map|flat|flatMap|split|repeat|padEnd|padStart|join)$/;

/** Counts every turn of a loop and every call, and weighs what is allocated. */
function meter(edit: MagicString, tree: Program): void {
  const wrap = (node: AnyNode, before: string, after: string) =>
    edit.prependRight(node.start, before).appendLeft(node.end, after);
  const loop = ({ body }: { body: Statement }) => void wrap(body, "{$lifegate.step();", "}");
  const weigh = (node: AnyNode) => wrap(node, "$lifegate.made(", ")");

  ancestor(tree, {
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
    WhileStatement: loop,
    DoWhileStatement: loop,
    Function({ body }) {
      if (body.type === "BlockStatement") edit.appendLeft(body.start + 1, "$lifegate.step();");
      else wrap(body, "($lifegate.step(),", ")");
    },
    NewExpression(node, _, around) {
      if (around.at(-2)?.type !== "NewExpression") weigh(node);
    },
    ArrayExpression(node) {
      if (node.elements.some((element) => element?.type === "SpreadElement")) weigh(node);
    },
    CallExpression(node, _, around) {
      const name = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
      if (name.type !== "Identifier" || !MAKERS.test(name.name)) return;
      // Wrapping part of `a?.b.slice().c` would stop it from being cut short.
      if (around.some(({ type }) => type === "ChainExpression")) return;
      // `Array.from({ length })` has to be weighed before it is called.
      if (name.name === "from" && node.arguments[0]?.type === "ObjectExpression") {
        weigh(node.arguments[0]);
      } else {
        weigh(node);
      }
    },
  });
}

function declaredNames(node: AnyNode): string[] {
  const patterns = node.type === "VariableDeclaration" ? node.declarations : [node];
  return patterns.flatMap((one) =>
    "id" in one && one.id?.type === "Identifier" ? one.id.name : [],
  );
}

function asVariables({ specifiers, source }: ImportDeclaration): string {
  const variables = specifiers.map((one) => {
    const { name } = one.local;
    const named = one.type === "ImportSpecifier" && one.imported.type === "Identifier";
    const member = named ? (one.imported as { name: string }).name : "";
    return `var ${name} = $lifegate.imported(${source.raw}, "${member}", "${name}");`;
  });
  return variables.join("");
}

/** The body of a function that runs the top level and offers `entry` to `$lifegate`. */
export function instrument(code: string, tree: Program, entry: JsDefinition, first: number) {
  const edit = new MagicString(code);
  meter(edit, tree);
  const replace = (start: number, end: number, text: string) =>
    edit.update(start, end, text + code.slice(start, end).replace(/[^\n]/g, ""));
  const declared = tree.body.map(unexported).flatMap(declaredNames);
  const isRepeated = (name: string) => declared.indexOf(name) !== declared.lastIndexOf(name);

  for (const statement of tree.body) {
    const node = unexported(statement);
    const names = declaredNames(node);
    const expression = node.type === "ExpressionStatement" ? node.expression : node;
    if (node.type === "ImportDeclaration") {
      replace(node.start, node.end, asVariables(node));
      continue;
    }
    if (node.type.startsWith("Export")) {
      replace(node.start, node.end, ";");
      continue;
    }
    if (node !== statement) replace(statement.start, node.start, ";");

    if (node.type === "VariableDeclaration") {
      if (names.some(isRepeated)) replace(node.start, node.start + node.kind.length, "var");
    } else if (node.type.endsWith("Declaration") && names.length > 0) {
      if (isRepeated(names[0])) edit.prependRight(node.start, `var ${names[0]} = `);
    } else if (isFunction(expression) || node !== statement) {
      edit.prependRight(node.start, `${NAMELESS_SOLUTION} = `);
    } else if (node.loc!.start.line > first && statement !== entry.statement) {
      // Examples and tests that follow a solution may fail without harm to it.
      edit.prependRight(node.start, "try {");
      edit.appendLeft(node.end, "} catch (error) { $lifegate.skipped(error); }");
    }
    const offer = statement === entry.statement ? `$lifegate.offer(${entry.getter});` : "";
    edit.appendLeft(statement.end, `;${offer}`);
  }
  return edit.toString();
}
