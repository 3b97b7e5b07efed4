// Which statement of the reader's code a place belongs to. The compiler gives each operator a place
// of its own, and puts a block's clean-up at its closing brace, but a person steps by statements.
import type { SyntaxNode, Tree } from "@lezer/common";
import { parser } from "@lezer/cpp";
import { blank, lineAt } from "../../source/text.js";
import type { Row } from "./dwarf/lines.js";

export interface Statement {
  /** Its offset in the code. */
  start: number;
  line: number;
}

const STATEMENT = /(?:Statement|Declaration|Loop|FunctionDefinition)$/;

function hasError(node: SyntaxNode): boolean {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.type.isError) return true;
  }
  return false;
}

export class Statements {
  private readonly tree: Tree;
  private readonly lineStarts: number[];

  constructor(private readonly code: string) {
    // The grammar is older than C++23.
    this.tree = parser.parse(code.replace(/\bthis(?=\s+(?:const|auto)\b)/g, blank));
    this.lineStarts = [0, 0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];
  }

  /** Whether the place is that of a statement that only jumps, such as `break`. */
  isJump(row: Row): boolean {
    const at = this.offsetOf(row);
    return /^(?:break|continue|return|goto)\b/.test(this.code.slice(at, at + 9));
  }

  at(row: Row): Statement | undefined {
    const at = this.offsetOf(row);
    if (row.column === 0 || "})];".includes(this.code[at])) return undefined;
    let node: SyntaxNode | null = this.tree.resolveInner(at, 1);
    while (node && !STATEMENT.test(node.name)) node = node.parent;
    if (node?.name === "CompoundStatement" && node.from === at) return undefined;
    // The condition of a `do` is at its end, and a macro may have misled the parser.
    if (!node || /^(?:Do|Compound|Function)/.test(node.name) || hasError(node)) {
      return { start: this.lineStarts[row.line], line: row.line };
    }
    return { start: node.from, line: lineAt(this.code, node.from) };
  }

  private offsetOf({ line, column }: Row): number {
    return this.lineStarts[line] + column - 1;
  }
}
