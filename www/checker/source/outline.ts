// The classes and functions of C++, Java or C# code, found by matching its braces. That is enough
// for isolate.ts; the compiler judges the rest.
import type { Definition } from "./entry.js";
import { blank, lineAt } from "./text.js";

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
  parameters: string;
  /** The class before the `::` of a C++ method that is defined outside it. */
  qualifier?: string;
}

const NOT_CODE =
  /\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|^[ \t]*#(?:.*\\\n)*[^\n/]*(?:\/(?![/*])[^\n/]*)*/gm;
const SCOPE = /\b(class|struct|namespace)\s+([\w.]*)[^(=]*$/;
const FUNCTION = /(?:(\w+)\s*::\s*)?(\w+)\s*\(([^()]*)\)[^=]*$/;
export const ANNOTATION = /@[\w.]+(?:\((?:[^()]|\([^()]*\))*\))?/g;
const VARIABLE = /(\w+)\s*(?:\[[^\]]*\]\s*)*=/;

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

/** The types in a list of parameters. */
function parameterTypes(parameters: string): string[] {
  const listed = parameters.replace(/<[^<>]*>/g, (inner) => inner.replaceAll(",", "")).split(",");
  const required = listed.filter((one) => one.trim() && !one.includes("="));
  return required.map((one) => one.replace(/\w+\s*$/, "").replace(/\s|std::/g, ""));
}

export class Outline {
  readonly scopes: Scope[] = [];
  readonly declarations: Declaration[] = [];
  readonly methods: Method[] = [];

  /** `text` has been through `mask`. */
  constructor(readonly text: string) {
    this.read(0, text.length, []);
  }

  private read(from: number, to: number, owners: Scope[]): void {
    const { text } = this;
    let start = from;
    for (let at = from; at < to; at++) {
      if (!"{(;".includes(text[at])) continue;
      const close = text[at] === ";" ? at : closing(text, at);
      // Braces that do not match are the compiler's to report.
      if (close < 0) return;
      start += /^(?:\s|(?:public|private|protected)\s*:)*/.exec(text.slice(start, at))![0].length;
      const head = text.slice(start, at);
      const variable = VARIABLE.exec(head.replace(/\([^()]*\)|template\s*<[^>]*>|operator.*/g, ""));
      if (text[at] === ";") {
        const key = variable ? this.keyOf(variable[1], owners) : undefined;
        this.declarations.push({ start, end: at + 1, key, owners });
        start = at + 1;
      } else if (text[at] === "{" && !variable) {
        const end = close + 1 + (/^\s*;/.exec(text.slice(close + 1, close + 80))?.[0].length ?? 0);
        this.readBlock({ start, end, owners }, at, close);
        start = end;
      }
      at = Math.max(close, start - 1);
    }
  }

  private readBlock(place: Declaration, open: number, close: number): void {
    const head = this.text.slice(place.start, open).replace(ANNOTATION, blank);
    const [, kind, scopeName] = SCOPE.exec(head) ?? [];
    const call = FUNCTION.exec(head);
    if (kind) {
      const isClass = kind !== "namespace";
      const single = isClass && !head.startsWith("template") && !/\bpartial\b/.test(head);
      const key = single && scopeName ? this.keyOf(scopeName, place.owners) : undefined;
      const scope = { ...place, key, name: scopeName, isClass };
      this.declarations.push(scope);
      this.scopes.push(scope);
      this.read(open + 1, close, [...place.owners, scope]);
    } else if (call) {
      const [signature, qualifier, name, parameters] = call;
      const types = parameterTypes(parameters);
      const constness = /\)\s*const/.test(signature) ? "const" : "";
      const body = this.text.slice(open + 1, close);
      const method = {
        ...place,
        key: this.keyOf(`${qualifier} ${name}(${types})${constness}`, place.owners),
        name,
        qualifier,
        parameters,
        line: lineAt(this.text, place.start + call.index),
        arity: types.length,
        empty: !body.trim(),
        body,
      };
      this.declarations.push(method);
      this.methods.push(method);
    }
  }

  /** Namespaces can be opened again, but each class is a place of its own. */
  private keyOf(name: string, owners: Scope[]): string {
    return [...owners.map((owner) => (owner.isClass ? owner.start : owner.name)), name].join(" ");
  }
}
