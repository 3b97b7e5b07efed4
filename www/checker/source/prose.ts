// Tells code from the prose that is copied with it: a title, the problem's statement, a heading
// between two solutions, or a note on complexity.
import { COMMENTS } from "../languages.js";
import type { Remark } from "../run.js";
import { blank } from "./text.js";

const STARTS_LIKE_CODE =
  /^\s*(?:[#@]|\/[/*]|r?"{3}|'{3}|["']use |(?:class|struct|enum|def|from|import|using|package|export|function|const|constexpr|let|var|auto|bool|void|int|static|public|private|template|typedef|namespace|impl|fn|func|pub|use|raise|throw|assert|(?:for|while|if|try|with)(?=.*[:;{]))\b|[a-z_][\w.]*\(|[\w.$, ]+ ?=[^=]|\w+: \w+ = )/;
const ENDS_LIKE_CODE = /(?:[{};]|\):|\w\.\w+\(.*\))\s*$|=>/;
const SENTENCE = /^\s*(?:\d+\. )?\p{Lu}[\p{L}']*,?(?: [\p{L}',]+){4}/u;

/** What no statement in these languages starts as. */
const HEADINGS = [
  /^(?:\d+[.)] )?\p{Lu}[\p{L}']*:? [^;{}="]+$/u,
  /^(?:Input|Output|Examples?|Explanation|[BD]FS)(?::|\s*$)/,
  /^(?:[-=*_~]{3,}|```\w*\s*$)/,
  /^\p{Lo}[^;{}=(]*$/u,
];

/** The lines with their prose emptied. Each passage that is left out adds to `remarks`. */
export function withoutProse(lines: string[], remarks: Remark[]): string[] {
  const bare = lines.join("\n").replace(COMMENTS, blank).split("\n");
  const next = (at: number) => lines[at + 1] ?? "";
  const isCode = (line: string, at: number) => {
    const opensBlock = line.trimEnd().endsWith(":") && /^\s+def /.test(next(at));
    if (opensBlock || next(at).trim() === "{") return true;
    return !SENTENCE.test(line) && (STARTS_LIKE_CODE.test(line) || ENDS_LIKE_CODE.test(line));
  };
  const startsProse = (at: number) =>
    HEADINGS.some((heading) => heading.test(bare[at])) &&
    bare[at] === lines[at] &&
    !/[,([=\\+*&|-]\s*$/.test(bare[at - 1]) &&
    next(at).trim() !== "{";
  if (!lines.some(isCode)) return lines;

  let inProse = true;
  let isSaid = false;
  return lines.map((line, at) => {
    inProse = inProse ? !isCode(line, at) : startsProse(at);
    if (inProse && !isSaid && line.trim()) {
      remarks.push({ message: "This text is not code, and was left out.", line: at + 1 });
    }
    isSaid = inProse && (isSaid || line.trim() !== "");
    return inProse ? "" : line;
  });
}
