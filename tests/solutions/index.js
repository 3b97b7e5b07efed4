// The same solutions in each language, right and wrong, for the checker's tests and benchmark.
// A line that a test needs to know ends in a comment such as `@write`.
import { readFileSync } from "node:fs";

const ENDINGS = { javascript: "js.txt", python: "py", cpp: "cpp" };
export const RUNNABLE = Object.keys(ENDINGS);

export function solution(name, language) {
  const file = new URL(`${name}.${ENDINGS[language] ?? language}`, import.meta.url);
  return readFileSync(file, "utf8").replaceAll("\r", "");
}

export function lineOf(code, mark) {
  const line = code.split("\n").findIndex((text) => text.includes(`@${mark}`)) + 1;
  if (line === 0) throw new Error(`No line is marked @${mark}.`);
  return line;
}

/** `code` with one piece changed, which must be there. */
export function changed(code, from, to) {
  const result = code.replace(from, to);
  if (result === code) throw new Error(`The code has no ${from}.`);
  return result;
}

/** The one-queue search, which looks one row too far. */
export const crashing = (language) =>
  changed(solution("queue", language), "nr < rows", "nr <= rows");

/** The one-queue search, which never takes anything from its queue. */
export const endless = (language) =>
  changed(
    solution("queue", language),
    /queue\.popleft\(\)|queue\.dequeue\(\)| todo\.pop\(\);/,
    () => {
      return { python: "queue[0]", javascript: "queue.front()", cpp: "" }[language];
    },
  );

/** The one-queue search, which counts each move twice. */
export const wrong = (language) => changed(solution("queue", language), "] + 1", "] + 2");

/** Life, read from a copy of the board. */
export function copying(language) {
  const copy = {
    python: "old = copy.deepcopy(board)",
    javascript: "const old = structuredClone(board)",
    cpp: "auto old = board",
  };
  return changed(solution("overwrite", language), /(const |auto& )?old = board/, copy[language]);
}

/** The entries of a file in which each starts with `=== field | field | …`. */
function entries(path) {
  const text = readFileSync(new URL(path, import.meta.url), "utf8").replaceAll("\r", "");
  return text
    .split(/^=== /m)
    .slice(1)
    .map((entry) => {
      const [heading, ...lines] = entry.split("\n");
      return { fields: heading.split(" | "), code: lines.join("\n") };
    });
}

/** Right solutions as people write them, each with the memory that it needs and one slip. */
export const styles = (language) =>
  entries(`styles/${language}.txt`).map(({ fields: [problem, title, memory, slip], code }) => {
    const [from, to] = slip.split(" ==> ");
    return { problem, title, memory, code, slipped: code.replaceAll(from, to) };
  });

/** Right solutions for the reader's own compiler, which between them take and give each kind of data. */
export const programs = (language) =>
  entries("programs.txt")
    .filter(({ fields }) => fields[0] === language)
    .map(({ fields: [, problem, title], code }) => ({ problem, title, code }));
