// The classes, functions and variables of C++, Java or C# code, from Lezer's grammars. That is
// enough for isolate.ts; the compiler judges the rest.
import type { SyntaxNode } from "@lezer/common";
import { parser as cpp } from "@lezer/cpp";
import { parser as java } from "@lezer/java";
import type { Definition } from "./entry.js";
import { blank, lineAt } from "./text.js";

export type Outlined = "cpp" | "java" | "csharp";

export interface Declaration {
  start: number;
  end: number;
  /** Two declarations with one key cannot both stand. */
  key?: string;
  /** The classes and namespaces around it, from the outside in. */
  owners: Scope[];
}

export interface Scope extends Declaration {
  name: string;
  isClass: boolean;
}

export interface Method extends Declaration, Definition {
  language: Outlined;
  parameters: string;
  /** The class before the `::` of a C++ method that is defined outside it. */
  qualifier?: string;
}

const NOT_CODE =
  /\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|^[ \t]*#(?:.*\\\n)*[^\n/]*(?:\/(?![/*])[^\n/]*)*/gm;
const NO_VARIABLE = /\b(?:class|struct|union|enum|namespace|interface|extern|template|operator)\b/;
export const ANNOTATION = /@[\w.]+(?:\((?:[^()]|\([^()]*\))*\))?/g;

/** The code with spaces in place of its comments, strings and preprocessor lines. */
export const mask = (code: string): string => code.replace(NOT_CODE, blank);

/** Where the brace or bracket at `open` closes, or -1. */
export function closing(text: string, open: number): number {
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    if ("{(".includes(text[at])) depth++;
    if ("})".includes(text[at]) && --depth === 0) return at;
  }
  return -1;
}

/**
 * Only declarations matter, so the parser is not shown what functions hold. Syntax that is newer
 * than its grammar, such as `this auto&&`, then cannot make it lose its place.
 */
function withEmptyBodies(text: string): string {
  const opening = /\)[\w\s,]*(?:->[^;{}()]*)?\{/g;
  let kept = "";
  for (let found; (found = opening.exec(text));) {
    const close = closing(text, opening.lastIndex - 1);
    if (close < 0 || /\b(?:class|struct)\b/.test(found[0])) continue;
    kept +=
      text.slice(kept.length, opening.lastIndex) + blank(text.slice(opening.lastIndex, close));
    opening.lastIndex = close;
  }
  return kept + text.slice(kept.length);
}

/**
 * Nor is it shown what variables are given. The C++ grammar fails on `int x = 0, y = 1;` in a class,
 * and on a list as a parameter's default.
 */
function withoutValues(given: string): string {
  const text = given.replace(/=\s*\{(?:[^{};]|\{[^{};]*\})*\}/g, (list) =>
    "=0".padEnd(list.length),
  );
  const head = /(?<=^|[;{}])(?:[^;{}()=]|\((?:[^;{}()]|\([^;{}()]*\))*\))*/g;
  let kept = "";
  for (let found; (found = head.exec(text)); head.lastIndex++) {
    const start = head.lastIndex;
    const isBraced = text[start] === "{" && /[\w\]]\s*$/.test(found[0]) && !found[0].includes("(");
    if ((text[start] !== "=" && !isBraced) || NO_VARIABLE.test(found[0])) continue;
    let end = start;
    for (; end < text.length && !";}".includes(text[end]); end++) {
      if ("{(".includes(text[end])) end = Math.max(closing(text, end), end);
    }
    if (text[end] !== ";") continue;
    kept += text.slice(kept.length, start) + blank(text.slice(start, end));
    head.lastIndex = end;
  }
  return kept + text.slice(kept.length);
}

/** Lezer has no grammar for C#, whose declarations are Java's but for these. No offset moves. */
const asJava = (text: string): string =>
  text
    .replace(/^\s*(?:using|namespace) [^;{]*;|^\s*\[\w.*\]\s*$/gm, blank)
    .replace(/\b(?:internal|readonly|const|partial|override|sealed|virtual|ref|out)\b/g, blank)
    .replace(/\b(?:namespace|struct) [\w.]+/g, (head) =>
      `class ${head.split(/[ .]/).at(-1)}`.padEnd(head.length),
    )
    .replace(/(?<=\bclass \w+\s*):[^{]*/g, blank)
    .replace(
      /\{\s*get\b[^{}]*\}(\s*=)?/g,
      (all, value) => blank(all).slice(1) + (value ? "=" : ";"),
    )
    .replace(/\[,+\]/g, (rank) => "[]".padEnd(rank.length))
    .replace(/(?<=[<,]\s*|\b(?:public|private|static)\s+)\([\w\s,]+\)/g, (tuple) =>
      "T".padEnd(tuple.length),
    );

const SCOPE = /^(?:NamespaceDefinition|(?:Class|Struct)Specifier|ClassDeclaration)$/;
const FUNCTION = /^(?:FunctionDefinition|(?:Method|Constructor)Declaration)$/;
const VARIABLE = /^(?:Declaration|FieldDeclaration)$/;
const REQUIRED_PARAMETER = /^(?:ParameterDeclaration|FormalParameter)$/;

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The first node of this name in `node`, at any depth. */
function descendant(node: SyntaxNode, name: RegExp): SyntaxNode | undefined {
  const cursor = node.cursor();
  while (cursor.next() && cursor.from < node.to) if (name.test(cursor.name)) return cursor.node;
  return undefined;
}

export class Outline {
  readonly scopes: Scope[] = [];
  readonly declarations: Declaration[] = [];
  readonly methods: Method[] = [];

  /** `text` has been through `mask`. */
  constructor(
    readonly text: string,
    private readonly language: Outlined = "cpp",
  ) {
    const shown = withEmptyBodies(language === "csharp" ? asJava(text) : text);
    const tree = language === "cpp" ? cpp.parse(withoutValues(shown)) : java.parse(shown);
    this.read(tree.topNode, []);
  }

  private textOf(node?: SyntaxNode | null): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  private read(parent: SyntaxNode, owners: Scope[]): void {
    for (const whole of childrenOf(parent)) {
      const isTemplate = whole.name === "TemplateDeclaration";
      const parts = isTemplate || VARIABLE.test(whole.name) ? childrenOf(whole) : [];
      const node = parts.find(({ name }) => SCOPE.test(name) || FUNCTION.test(name)) ?? whole;
      const semicolon = /^\s*;/.exec(this.text.slice(whole.to, whole.to + 80))?.[0].length ?? 0;
      const before = this.text.slice(Math.max(whole.from - 40, 0), whole.from);
      const modifiers = this.language === "csharp" ? /(?:\b[a-z]+ +)*$/.exec(before)![0].length : 0;
      const place = { start: whole.from - modifiers, end: whole.to + semicolon, owners };
      if (SCOPE.test(node.name)) this.readScope(node, place, isTemplate);
      else if (FUNCTION.test(node.name)) this.readFunction(node, place);
      else if (VARIABLE.test(node.name)) this.readVariable(node, place);
      else if (node.type.isError) this.read(node, owners);
    }
  }

  private readScope(node: SyntaxNode, place: Declaration, isTemplate: boolean): void {
    const body = childrenOf(node).find(({ name }) => /Body$|List$|^CompoundStatement$/.test(name));
    if (!body) return;
    const head = this.text.slice(place.start, body.from);
    const [, kind, name] = /\b(class|struct|namespace)\s*([\w.]*)/.exec(head) ?? [];
    const isClass = kind !== "namespace";
    const isSingle = isClass && name && !isTemplate && !/\bpartial\b/.test(head);
    const scope = {
      ...place,
      key: isSingle ? this.keyOf(name, place.owners) : undefined,
      name,
      isClass,
    };
    this.declarations.push(scope);
    this.scopes.push(scope);
    this.read(body, [...place.owners, scope]);
  }

  private readFunction(node: SyntaxNode, place: Declaration): void {
    const list = descendant(node, /^(?:ParameterList|FormalParameters)$/);
    const block = node.lastChild;
    if (!list?.prevSibling || !block || this.text[block.from] !== "{") return;
    const path = this.textOf(list.prevSibling).split(/\s*::\s*/);
    const [name, qualifier] = path.reverse();
    const types = childrenOf(list)
      .filter((one) => REQUIRED_PARAMETER.test(one.name))
      .map((one) =>
        this.textOf(one)
          .replace(/(?<=[\s&*>\]])\w+$/, "")
          .replace(/\s|std::/g, ""),
      );
    const constness = /\bconst\b/.test(this.text.slice(list.to, block.from)) ? "const" : "";
    const body = this.textOf(block).slice(1, -1);
    const method = {
      ...place,
      key: this.keyOf(`${qualifier} ${name}(${types})${constness}`, place.owners),
      name: name.startsWith("operator") && /\W/.test(name) ? "operator" : name,
      qualifier,
      language: this.language,
      parameters: this.textOf(list).slice(1, -1),
      line: lineAt(this.text, list.prevSibling.from),
      arity: types.length,
      empty: !body.trim(),
      body,
    };
    this.declarations.push(method);
    this.methods.push(method);
  }

  /** A variable that is given a value. */
  private readVariable(node: SyntaxNode, place: Declaration): void {
    const name = descendant(node, /^(?:Identifier|FieldIdentifier|Definition)$/);
    const hasValue = name && /^\s*(?:\[[^\]]*\]\s*)*[={]/.test(this.text.slice(name.to, node.to));
    this.declarations.push({
      ...place,
      key: hasValue ? this.keyOf(this.textOf(name), place.owners) : undefined,
    });
  }

  /** Namespaces can be opened again, but each class is a place of its own. */
  private keyOf(name: string, owners: Scope[]): string {
    return [...owners.map((owner) => (owner.isClass ? owner.start : owner.name)), name].join(" ");
  }
}
