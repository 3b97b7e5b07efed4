// Puts calls of `$lifegate` into a solution. No line changes its number.
//
// Each function keeps its running line in a local, `$line`, and tells it to `thrown` as an error
// passes. So lines need no `Error.stack`, which some engines leave empty for evaluated code.
// A watched solution also keeps a frame, `$frame1` at the first level of nesting and so on, hands
// each line's variables to the watcher, and passes every object that it indexes through `at`.
import type { AnyNode, Function as FunctionNode, MemberExpression, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type MagicString from "magic-string";
import { isFunction } from "./parse.js";
import { Scopes } from "./scopes.js";

/** Calls that can make something large in one go. */
const MAKERS = /^(?:Array|from|concat|slice|map|flat|flatMap|split|repeat|padEnd|padStart|join)$/;
/** Calls that may go through a whole list. */
const SCANS = /^(?:shift|unshift|splice|includes|indexOf)$/;
/** These look into their arguments, or change them, where no probe sees it. */
const LIBRARIES = /^(?:structuredClone|JSON|_|Object|Array|\w+\d+Array|Set)$/;
const ONLY_ASKS = /^(?:has|get|size|isEmpty|front|back|peek|count|hasOwnProperty)$/;
const HOLDS_A_LIST = /^(?:BlockStatement|StaticBlock|SwitchCase)$/;
const HAS_NO_STEP = /^(?:BlockStatement|EmptyStatement|FunctionDeclaration|ImportDeclaration)$/;

const lineOf = (node: AnyNode) => node.loc!.start.line;
const isStatement = ({ type }: AnyNode) => /Statement$|Declaration$/.test(type);

const takesCallback = (node: AnyNode) =>
  /^(?:Call|New)Expression$/.test(node.type) ||
  (node.type === "Property" && "name" in node.key && /^(?:priority|compare)$/.test(node.key.name));

/** A short callback, as in `row.map((x) => x)`, is part of the line that it stands in. */
const hasFrame = (node: AnyNode, parent: AnyNode): node is AnyNode & FunctionNode =>
  isFunction(node) && !(node.expression && takesCallback(parent));

function nameOf(node: FunctionNode, parent: AnyNode): string {
  let named: AnyNode | null | undefined = node.id;
  if (parent.type === "VariableDeclarator") named ??= parent.id;
  if (parent.type === "AssignmentExpression") named ??= parent.left;
  if ("key" in parent) named ??= parent.key;
  if (named?.type === "MemberExpression") named = named.property;
  return named && "name" in named ? named.name : "(anonymous)";
}

/** Whether a chain such as `a?.b.c` may be cut short before it reaches this node's end. */
function mayCutShort(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || mayCutShort(node.object);
  return node.type === "CallExpression" && (node.optional || mayCutShort(node.callee));
}

/** Whether this use of a member may change the object that has it. */
function mayChange(node: MemberExpression, parent: AnyNode): boolean {
  if (parent.type === "CallExpression" && parent.callee === node) {
    return !("name" in node.property && ONLY_ASKS.test(node.property.name));
  }
  if (parent.type === "AssignmentExpression") return parent.left === node;
  if (parent.type === "UnaryExpression") return parent.operator === "delete";
  return /Update|Pattern|Rest/.test(parent.type);
}

export class Probes {
  private readonly scopes: Scopes;

  /** Edits all but the statements of the top level themselves. */
  constructor(
    private readonly edit: MagicString,
    private readonly tree: Program,
    private readonly isWatched: boolean,
  ) {
    this.scopes = new Scopes(tree);
    // Inner nodes come first, so that each wrapping goes around those within it.
    fullAncestor(tree, (node, _, ancestors) => {
      const around = ancestors.slice(0, -1);
      if (node.type === "Program") return;
      if (isFunction(node)) this.function(node, around);
      if (isStatement(node)) this.statement(node, around);
      else this.expression(node, around);
    });
  }

  /** An expression for the start of `node`. It starts a step on `line`, unless that is 0. */
  before(node: AnyNode, around: AnyNode[], line: number, position = node.start): string {
    const keep = `$line = ${line || lineOf(node)}`;
    if (!this.isWatched) return keep;
    const names = this.scopes.visible(position, around);
    const fields = names.map((name) => (name === "this" ? "this: this" : name));
    const frame = this.frameOf(node, around);
    if (frame === "$frame0") {
      fields.unshift(...this.scopes.maybeGlobal.map((name) => `${name}: globalThis.${name}`));
    }
    return `${keep}, $lifegate.line(${frame}, ${line}, () => ({${fields}}))`;
  }

  atEnd(): string {
    return this.before(this.tree, [this.tree], 0, Infinity);
  }

  private frameOf(node: AnyNode, around: AnyNode[], deeper = 0): string {
    const owners = around.filter(
      (one, at) => hasFrame(one, around[at - 1]) && one.body.start <= node.start,
    );
    return `$frame${owners.length + deeper}`;
  }

  private wrap(node: AnyNode, before: string, after: string): void {
    this.edit.prependRight(node.start, ` ${before}`).appendLeft(node.end, after);
  }

  private function(node: AnyNode & FunctionNode, around: AnyNode[]): void {
    const { body } = node;
    const parent = around.at(-1)!;
    if (!hasFrame(node, parent)) return this.wrap(body, "($lifegate.step(),", ")");

    const frame = this.frameOf(node, around, 1);
    const name = JSON.stringify(nameOf(node, parent));
    const enter = `const ${frame} = $lifegate.frame(${name}, ${this.frameOf(node, around)});`;
    const start = `let $line = ${lineOf(node)}; ${this.isWatched ? enter : ""} try { $lifegate.step();`;
    const end = "} catch ($error) { throw $lifegate.thrown($error, $line); }";
    if (body.type === "BlockStatement") {
      const leave = this.isWatched ? `;$lifegate.leave(${frame});` : "";
      this.edit.prependLeft(body.start + 1, start).prependRight(body.end - 1, leave + end);
      return;
    }
    // The body may stand in brackets, so its block goes straight after the arrow.
    const paramsEnd = node.params.at(-1)?.end ?? node.start;
    const arrow = this.edit.original.indexOf("=>", paramsEnd) + 2;
    const probe = this.before(body, [...around, node], lineOf(body));
    const leave = this.isWatched ? `$lifegate.leave(${frame},` : "(";
    this.edit.prependLeft(arrow, `{ ${start} ${probe}; return ${leave}`);
    this.edit.appendLeft(node.end, `); ${end} }`);
  }

  private statement(node: AnyNode, around: AnyNode[]): void {
    const parent = around.at(-1)!;
    const isInHead =
      (parent.type === "ForStatement" && node === parent.init) ||
      ("left" in parent && node === parent.left);
    if (isInHead) return;
    if (this.isWatched) this.watchStatement(node, around);

    const isTop = parent.type === "Program" || parent.type.startsWith("Export");
    if (!isTop && parent.type !== "LabeledStatement" && !HAS_NO_STEP.test(node.type)) {
      const probe = `${this.before(node, around, this.stepLine(node, around))};`;
      if (HOLDS_A_LIST.test(parent.type)) this.edit.prependRight(node.start, ` ${probe}`);
      else this.wrap(node, `{${probe}`, "}");
    }
    if (/^(?:For|While|DoWhile)/.test(parent.type)) this.wrap(node, "{$lifegate.step();", "}");
    if (node.type === "ForStatement" || node.type.includes("While")) this.loopHead(node, around);
  }

  /** A statement starts no step if the one before it or around it started one on its line. */
  private stepLine(node: AnyNode, around: AnyNode[]): number {
    const line = lineOf(node);
    if (node.type === "WhileStatement") return 0;
    const parent = around.at(-1)!;
    const siblings: AnyNode[] = parent.type === "BlockStatement" ? parent.body : [];
    const owner = parent.type === "BlockStatement" ? around.at(-2)! : parent;
    const previous = siblings[siblings.indexOf(node) - 1] ?? owner;
    return !isFunction(previous) && lineOf(previous) === line ? 0 : line;
  }

  /** A loop's line runs again before each turn. */
  private loopHead(node: AnyNode, around: AnyNode[]): void {
    const part = ("update" in node && node.update) || ("test" in node && node.test);
    if (!part) return;
    const line = node.type === "DoWhileStatement" ? lineOf(part) : lineOf(node);
    this.wrap(part, `(${this.before(part, [...around, node], line)},`, ")");
  }

  private watchStatement(node: AnyNode, around: AnyNode[]): void {
    if (node.type === "ForOfStatement" && !node.await) {
      const again = this.before(node.right, [...around, node], lineOf(node));
      this.wrap(node.right, "$lifegate.each(", `, ${lineOf(node)}, () => (${again}))`);
    } else if (node.type === "ReturnStatement") {
      const leave = `$lifegate.leave(${this.frameOf(node, around)}`;
      if (node.argument) this.wrap(node.argument, `${leave}, (`, "))");
      else this.edit.appendLeft(node.start + "return".length, ` ${leave})`);
    }
  }

  private expression(node: AnyNode, around: AnyNode[]): void {
    const parent = around.at(-1)!;
    const line = lineOf(node);
    const isConstructed = (one: AnyNode) =>
      one.type === "NewExpression" && one.callee.start <= node.start && node.end <= one.callee.end;
    if (around.some(isConstructed)) return;
    const weigh = (made: AnyNode) => this.wrap(made, "$lifegate.made(", `, ${line})`);

    if (node.type === "MemberExpression") {
      this.member(node, around);
    } else if (node.type === "CallExpression" || node.type === "NewExpression") {
      const { callee } = node;
      const [owner, method] =
        callee.type === "MemberExpression" ? [callee.object, callee.property] : [callee, callee];
      const name = "name" in method ? method.name : "";
      if (this.isWatched && owner.type === "Identifier" && LIBRARIES.test(owner.name)) {
        const given = name === "isArray" ? [] : node.arguments;
        for (const one of given.filter(({ type }) => type !== "SpreadElement")) {
          this.wrap(one, "$lifegate.given(", `, ${line})`);
        }
      }
      // `Array.from({ length })` has to be weighed before it is called.
      const [size] = node.arguments;
      if (name === "from" && size?.type === "ObjectExpression") weigh(size);
      const isMaker = node.type === "NewExpression" || MAKERS.test(name);
      if ((isMaker || this.isWatched) && !mayCutShort(node)) weigh(node);
    } else if (node.type === "ArrayExpression") {
      if (this.isWatched || node.elements.some((one) => one?.type === "SpreadElement")) weigh(node);
    }
    if (!this.isWatched) return;

    if (parent.type === "SpreadElement") this.wrap(node, "$lifegate.at(", `, ${line})`);
    if (node.type === "ObjectExpression") weigh(node);
    if (node.type === "YieldExpression" && node.argument) {
      this.wrap(node.argument, `$lifegate.leave(${this.frameOf(node, around)},`, ")");
    }
  }

  private member(node: MemberExpression, around: AnyNode[]): void {
    const { object } = node;
    const line = lineOf(node);
    // A statement of several lines may fail on any of them.
    const statement = around.findLast(isStatement)!;
    if (object.type === "Identifier" && lineOf(statement) < statement.loc!.end.line) {
      if (node.computed && node.start > statement.start)
        this.wrap(object, `($line = ${line},`, ")");
    }
    if (object.type === "Super" || (!node.optional && mayCutShort(object))) return;
    const isScan = !node.computed && "name" in node.property && SCANS.test(node.property.name);
    if (isScan) this.wrap(object, "$lifegate.scanned((", "))");
    if (this.isWatched) {
      const flag = mayChange(node, around.at(-1)!) ? ", true" : "";
      this.wrap(object, "$lifegate.at((", `), ${line}${flag})`);
    }
  }
}
