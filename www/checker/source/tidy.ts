// Takes off what a blog, a notebook or a practice site left on pasted code. Every line keeps its
// number, so that errors and steps point at the text that the reader sees.
import { type Language, languageOf } from "../languages.js";
import type { Remark } from "../run.js";
import { withoutProse } from "./prose.js";
import { blank } from "./text.js";

export interface Tidied {
  code: string;
  language: Language | undefined;
  remarks: Remark[];
}

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', nbsp: " " };
const FENCE = /^\s*(?:```|~~~)/;

const indentOf = (line: string) => line.search(/\S/);

function plainCharacters(text: string): string {
  let plain = text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[\u00a0\u2000-\u200a\u2028\u2029\u202f\u3000]/g, " ")
    .replace(/[–−]/g, "-");
  // Where some quotes are straight, the curly ones are meant.
  if (!/["']/.test(plain)) plain = plain.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  if (plain.includes("<")) return plain;
  return plain.replace(/&(lt|gt|amp|quot|nbsp);/g, (_, name: string) => ENTITIES[name]);
}

/** Takes the numbers off a listing, if most lines start with the number after the one before. */
function unnumbered(lines: string[]): string[] {
  const prefixes = lines.map((line) => /^\s*(\d+)[:.|)]?(?: \|)?/.exec(line));
  const numbers = prefixes.flatMap((prefix) => (prefix ? [Number(prefix[1])] : []));
  const inOrder = numbers.filter((number, index) => number === numbers[index - 1] + 1).length + 1;
  if (inOrder < 2 || inOrder < 0.7 * lines.filter((line) => line.trim()).length) return lines;

  const rests = lines.map((line, index) => line.slice(prefixes[index]?.[0].length));
  // If 9 was padded to the width of 10, cutting both off leaves indents that are one apart.
  const parities = new Set(rests.filter((rest) => rest.trim()).map((rest) => indentOf(rest) % 2));
  if (parities.size === 1) return rests;
  const padded = rests.map((rest, index) => blank(prefixes[index]?.[0] ?? "") + rest);
  const even = new Set(padded.filter((rest) => rest.trim()).map((rest) => indentOf(rest) % 2));
  return even.size === 1 ? padded : rests;
}

/** Of Markdown, the blocks of code in one language: `wanted`, or that of the first. */
function fencedCode(lines: string[], wanted?: Language): string[] | undefined {
  const fences = lines.flatMap((line, index) => (FENCE.test(line) ? [index] : []));
  const blocks = fences.flatMap((start, index) => {
    const end = fences[index + 1] ?? lines.length;
    const language = index % 2 ? undefined : languageOf(lines.slice(start + 1, end).join("\n"));
    return language ? [{ start, end, language }] : [];
  });
  // Fences may also be part of a comment, in code that stands around them.
  const outside = lines.filter((_, at) => !blocks.some(({ start, end }) => start < at && at < end));
  if (blocks.length === 0 || /^\s*(?:\/\*|"""|''')/m.test(outside.join("\n"))) return undefined;
  const { language } = blocks.find((block) => block.language === wanted) ?? blocks[0];
  const kept = blocks.filter((block) => block.language === language);
  return lines.map((line, at) =>
    kept.some(({ start, end }) => start < at && at < end) ? line : "",
  );
}

/** Python minds indentation, and a header such as `// https://…` from a scraper. */
function forPython(lines: string[]): string[] {
  const fixed = lines.map((line) => line.replace(/^\/\/(?= ?[A-Za-z@])/, "#"));
  const first = fixed.find((line) => /^\s*[^\s#]/.test(line)) ?? "";
  const margin = first.slice(0, indentOf(first));
  return fixed.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line));
}

export interface TidyOptions {
  /** Empty solutions, which are left out if there is anything else. */
  starters?: string[];
  /** The language to take the code for, whatever it looks like. */
  language?: Language;
}

export function tidy(text: string, { starters = [], language }: TidyOptions = {}): Tidied {
  const plain = plainCharacters(text);
  const rest = starters.reduce((code, one) => code.replace(one.trim(), blank), plain);
  const remarks: Remark[] = [];
  const listing = unnumbered((languageOf(rest) ? rest : plain).split("\n"));
  const fenced = fencedCode(listing, language);
  if (fenced) remarks.push({ message: "This is Markdown, so only its code was used." });
  const lines = fenced ?? withoutProse(listing, remarks);
  const found = language ?? languageOf(lines.join("\n"));
  return {
    code: (found === "python" ? forPython(lines) : lines).join("\n"),
    language: found,
    remarks,
  };
}
