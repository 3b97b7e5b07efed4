// Rewrites a solution so that it calls `$lifegate` as it runs. No line changes its number.
import type { AnyNode, ImportDeclaration, Program } from "acorn";
import MagicString from "magic-string";
import { isFunction, type JsDefinition, NAMELESS_SOLUTION, unexported } from "./parse.js";
import { Probes } from "./probes.js";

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

export interface Script {
  code: string;
  tree: Program;
  entry: JsDefinition;
  /** The line of the first solution. */
  first: number;
}

/** The body of a function that runs the top level and offers `entry` to `$lifegate`. */
export function instrument({ code, tree, entry, first }: Script, isWatched: boolean): string {
  const edit = new MagicString(code);
  const probes = new Probes(edit, tree, isWatched);
  const replace = (start: number, end: number, text: string) =>
    edit.update(start, end, text + code.slice(start, end).replace(/[^\n]/g, ""));
  const declared = tree.body.map(unexported).flatMap(declaredNames);
  const isRepeated = (name: string) => declared.indexOf(name) !== declared.lastIndexOf(name);

  for (const statement of tree.body) {
    if ("directive" in statement) continue;
    edit.appendLeft(
      statement.start,
      `;${probes.before(statement, [tree], statement.loc!.start.line)};`,
    );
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
      edit.appendLeft(node.end, "} catch (error) { $lifegate.skipped(error, $line); }");
    }
    const offer = statement === entry.statement ? `$lifegate.offer(${entry.getter});` : "";
    edit.appendLeft(statement.end, `;${offer}`);
  }
  return `${edit}\n;${probes.atEnd()}`;
}
