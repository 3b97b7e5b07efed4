// Which variables a probe may read. Reading a `let` or `const` before its declaration throws.
import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { isFunction, unexported } from "./parse.js";

const BUILT_IN_GLOBALS = new Set<string>();
for (const name in globalThis) BUILT_IN_GLOBALS.add(name);

function namesIn(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "ArrayPattern":
      return node.elements.flatMap(namesIn);
    case "ObjectPattern":
      return node.properties.flatMap(namesIn);
    case "Property":
      return namesIn(node.value);
    case "AssignmentPattern":
      return namesIn(node.left);
    case "RestElement":
      return namesIn(node.argument);
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => namesIn(id));
    default:
      return [];
  }
}

function isCallback(around: AnyNode[], at: number): boolean {
  const parent = around[at - 1];
  return parent?.type === "CallExpression" && parent.callee !== around[at];
}

const isLexical = (node: AnyNode) => node.type === "VariableDeclaration" && node.kind !== "var";

/** The declarations whose scope is this node. */
function declarationsOf(node: AnyNode): AnyNode[] {
  if (node.type === "BlockStatement" || node.type === "Program") return node.body.map(unexported);
  if (node.type === "SwitchStatement") return node.cases.flatMap((one) => one.consequent);
  if (node.type === "ForStatement") return node.init ? [node.init] : [];
  return node.type === "ForOfStatement" || node.type === "ForInStatement" ? [node.left] : [];
}

export class Scopes {
  /** Names that are assigned to. Where one is not declared, that makes it a global. */
  readonly maybeGlobal: string[];

  /** Each function's parameters and `var`s, and its `this` if it uses it. */
  private readonly hoisted = new Map<AnyNode, string[]>();

  constructor(tree: Program) {
    const assigned = new Set<string>();
    const hoist = (owner: AnyNode, names: string[]) =>
      this.hoisted.set(owner, [...(this.hoisted.get(owner) ?? []), ...names]);
    fullAncestor(tree, (node, _, around) => {
      const isMethod = (one: AnyNode) => isFunction(one) && one.type !== "ArrowFunctionExpression";
      const names = isFunction(node) ? node.params.flatMap(namesIn) : namesIn(node);
      if (isFunction(node)) {
        this.hoisted.set(node, [...names, ...(this.hoisted.get(node) ?? [])]);
      } else if (node.type === "VariableDeclaration") {
        if (!isLexical(node)) hoist(around.findLast(isFunction) ?? tree, names);
      } else {
        if (node.type === "AssignmentExpression")
          namesIn(node.left).forEach(assigned.add, assigned);
        const at = node.type === "ThisExpression" ? around.findLastIndex(isMethod) : -1;
        const member = around[at - 1];
        const isConstructor = member?.type === "MethodDefinition" && member.kind === "constructor";
        if (at >= 0 && !isConstructor) hoist(around[at], ["this"]);
      }
    });
    this.maybeGlobal = [...assigned].filter((name) => !BUILT_IN_GLOBALS.has(name));
  }

  /** The innermost function's variables at `position`, which lies inside all the nodes `around`. */
  visible(position: number, around: AnyNode[]): string[] {
    const start = Math.max(around.findLastIndex(isFunction), 0);
    const names = new Set(this.hoisted.get(around[start]));
    // In `grid.forEach((row, r) => row.forEach((cell, c) => …))`, a person thinks of one loop.
    for (let at = start; isCallback(around, at);) {
      at = around.findLastIndex((node, index) => index < at && isFunction(node));
      const outer = around[at];
      if (isCallback(around, at) && isFunction(outer))
        outer.params.flatMap(namesIn).forEach(names.add, names);
    }
    for (const scope of around.slice(start)) {
      if (scope.type === "CatchClause") namesIn(scope.param).forEach(names.add, names);
      // A loop's variables are set only in its body, and a case may be reached past the others.
      const isEach = scope.type === "ForOfStatement" || scope.type === "ForInStatement";
      const from = scope.type === "SwitchStatement" ? around[around.indexOf(scope) + 1].start : 0;
      for (const node of declarationsOf(scope).filter(isLexical)) {
        const isSet = from <= node.start && (isEach ? scope.body.start : node.end) <= position;
        for (const name of namesIn(node)) names[isSet ? "add" : "delete"](name);
      }
    }
    return [...names];
  }
}
