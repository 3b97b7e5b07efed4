// Small changes to a solution, each of which undoes one usual slip. They are experiments: a change
// that does not compile, or does not make the solution right, only means that no cause is named.
import type { Runnable } from "../languages.js";
import { closing } from "./outline.js";

type Family = Exclude<Runnable, "typescript">;
type Swap = [from: string, to: string];

const familyOf = (language: Runnable): Family =>
  language === "typescript" ? "javascript" : language;

const lastPart = (name: string) => name.split(".").at(-1)!.replaceAll("$", "\\$");

/** A pattern for a variable or a field, however it is reached. */
const pattern = (name: string) => String.raw`((?:[\w$]+\.)*\b${lastPart(name)})`;

/** In a swap, NAME is a group that matches the container, and LAST is its bare name. */
function swapping(code: string, name: string, swaps: Swap[]): string {
  const filled = (from: string) =>
    from.replace(/NAME|LAST/g, (word) => (word === "NAME" ? pattern(name) : lastPart(name)));
  return swaps.reduce((text, [from, to]) => text.replace(new RegExp(filled(from), "g"), to), code);
}

const changingLine = (code: string, line: number, change: (text: string) => string) =>
  code
    .split("\n")
    .map((text, at) => (at === line - 1 ? change(text) : text))
    .join("\n");

/** For each language, the ways in which a stack may be turned into a queue. */
const TO_QUEUE: Record<Family, Swap[][]> = {
  python: [
    [[String.raw`NAME\.pop\((?:-1)?\)`, "$1.popleft()"]],
    [
      [String.raw`NAME\.pop\((?:-1)?\)`, "$1.pop(0)"],
      [String.raw`NAME\[-1\]`, "$1[0]"],
    ],
    [[String.raw`NAME\.(?:appendleft\(|insert\(0,)`, "$1.append("]],
  ],
  javascript: [
    [
      [String.raw`NAME\.pop\(\)`, "$1.shift()"],
      [String.raw`NAME\.popBack\(\)`, "$1.popFront()"],
    ],
    [
      [String.raw`NAME\.unshift\(`, "$1.push("],
      [String.raw`NAME\.pushFront\(`, "$1.pushBack("],
    ],
    [
      [String.raw`\bnew Stack\b`, "new Queue"],
      [String.raw`NAME\.peek\(\)`, "$1.front()"],
    ],
  ],
  cpp: [
    [
      [String.raw`\bstack(?=\s*<)`, "queue"],
      [String.raw`NAME\.top\(\)`, "$1.front()"],
    ],
    [
      [String.raw`NAME\.back\(\)`, "$1.front()"],
      [String.raw`NAME\.pop_back\(\)`, "$1.erase($1.begin())"],
    ],
    [[String.raw`NAME\.(push|emplace)_front\(`, "$1.$2_back("]],
  ],
};

export const asQueue = (code: string, language: Runnable, name: string): string[] =>
  TO_QUEUE[familyOf(language)].map((swaps) => swapping(code, name, swaps));

const SIZE = String.raw`(?:\(int\)\s*)?((?:[\w$]+\.)*\bLAST\.(?:size\(\)|length\b)|s?size\(LAST\))`;

/** `for (int i = 0; i < queue.size(); …)` and `while (i++ < queue.length)`. */
const countedLoops = (declare: string): Swap[] => [
  [
    String.raw`for\s*\((?:let|var|auto|(?:unsigned )?int|unsigned|long|(?:std::)?size_t) ([^;]*;[^;<]*<\s*)${SIZE}`,
    `for (${declare} levelSize = $2, $1levelSize`,
  ],
  [String.raw`^(\s*)(while\s*\([^<]*<\s*)${SIZE}`, `$1${declare} levelSize = $3; $2levelSize`],
];

/** For each language, loops that keep asking a container for its size, and what asks only once. */
const TO_FIXED_SIZE: Record<Family, Swap[]> = {
  python: [
    [String.raw`^(\s*)(while .*<\s*)len\(NAME\)`, "$1level_size = len($3)\n$1$2level_size"],
    [String.raw`\bin NAME\s*:`, "in list($1):"],
  ],
  javascript: [...countedLoops("let"), [String.raw`\bof NAME\s*\)`, "of [...$1])"]],
  cpp: countedLoops("int"),
};

export const withFixedSize = (
  code: string,
  language: Runnable,
  name: string,
  line: number,
): string =>
  changingLine(code, line, (text) => swapping(text, name, TO_FIXED_SIZE[familyOf(language)]));

/** For each language, a function that is true the first time that it is given a cell. */
const FIRST_TIME: Record<Family, string> = {
  python: `def first_time(*key, seen=set()):
    return repr(key) not in seen and not seen.add(repr(key))`,
  javascript: `const seen_keys = new Set();
const first_time = (...key) => seen_keys.size < seen_keys.add(JSON.stringify(key)).size;`,
  cpp: `bool first_time(long long a, long long b = 0) {
  static set<pair<long long, long long>> seen;
  return seen.insert({a, b}).second;
}`,
};
/** Such as `fresh--` or `size += 1`. */
const COUNTING = /^\s*(?:(?:\+\+|--)\w|[\w.]+\s*(?:\+\+|--|[-+]=))/;
const ADDS = String.raw`\.(?:append|put|enqueue|pushBack|(?:push|emplace)(?:_back)?)\(`;

/** The parts of `(r, c, d)`, `{r, c}`, `make_pair(r, c)` or `r, c`, as code. */
function partsOf(argument: string): string[] {
  const inside = /^(?:(?:new )?[\w:<>]*)[[({]([^]*)[\])}]$/.exec(argument.trim())?.[1] ?? argument;
  const parts = [""];
  let depth = 0;
  for (const character of inside) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (character === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  const bare = parts.map((part) => part.replace(/^\s*\w+\s*:(?!:)/, "").trim());
  return bare.flatMap((part) => (/^(?:[[({]|make_pair\().*,/.test(part) ? partsOf(part) : part));
}

/** A cell that has been added before is not added again. `keyOf` finds it among an item's parts. */
function guarding(
  code: string,
  isPython: boolean,
  call: RegExpExecArray,
  keyOf: (parts: string[]) => string[],
) {
  const open = call.index + call[0].length;
  const end = closing(code, open - 1);
  const isFirst = `first_time(${keyOf(partsOf(code.slice(open, end)))})`;

  // A count that is kept just above or below belongs to the adding.
  const lines = code.slice(0, call.index).split("\n");
  const indent = lines.at(-1)!;
  const belongs = (text = "") => text.search(/\S/) === indent.length && COUNTING.test(text);
  let first = lines.length - 1;
  while (!indent.trim() && belongs(lines[first - 1])) first--;
  const isCountedBelow = COUNTING.test(code.slice(end).split("\n")[1] ?? "") && !indent.trim();
  if (first < lines.length - 1 || isCountedBelow) {
    const skip = isPython ? `if not ${isFirst}: continue` : `if (!${isFirst}) continue;`;
    return lines.toSpliced(first, 0, indent + skip).join("\n") + code.slice(call.index);
  }
  const adding = code.slice(call.index, end + 1);
  const guarded = isPython ? `${isFirst} and ${adding}` : `${isFirst} && (${adding}, true)`;
  return code.slice(0, call.index) + guarded + code.slice(end + 1);
}

/** The container takes no cell twice. The cell is an item's first two numbers, or its last two. */
export function addingOnce(code: string, language: Runnable, name: string): string[] {
  const calls = [...code.matchAll(new RegExp(pattern(name) + ADDS, "g"))];
  const keys = [(parts: string[]) => parts.slice(0, 2), (parts: string[]) => parts.slice(-2)];
  return keys.map((keyOf) => {
    const guarded = calls.reduceRight(
      (text, call) => guarding(text, language === "python", call, keyOf),
      code,
    );
    return `${FIRST_TIME[familyOf(language)]}\n${guarded}`;
  });
}

/** Gives a grid rows of its own, just before `line`. Rows in C++ are never shared. */
export function withOwnRows(code: string, language: Runnable, name: string, line: number): string {
  const copying =
    language === "python"
      ? `${name}[:] = [list(row) for row in ${name}]`
      : `${name}.forEach((row, at, all) => (all[at] = row.slice()));`;
  return changingLine(code, line, (text) => `${/^\s*/.exec(text)![0]}${copying}\n${text}`);
}

/** How to put the grid `from` into the board `to`. */
export function writingBack(language: Runnable, to: string, from: string): string {
  const ways = {
    python: `${to}[:] = ${from}`,
    javascript: `${from}.forEach((row, r) => (${to}[r] = row))`,
    cpp: `${to} = ${from}`,
  };
  return ways[familyOf(language)];
}
