// The languages that the checker knows, and how it tells them apart.

/** These run in the page. */
export const RUNNABLE = {
  python: "Python",
  cpp: "C++",
  javascript: "JavaScript",
  typescript: "TypeScript",
};
/** The reader runs these, and pastes the output. */
const EXTERNAL = {
  java: "Java",
  csharp: "C#",
  go: "Go",
  rust: "Rust",
  other: "Another language",
};
export const LANGUAGES = { ...RUNNABLE, ...EXTERNAL };

export type Runnable = keyof typeof RUNNABLE;
export type Language = keyof typeof LANGUAGES;

export const isRunnable = (language: Language): language is Runnable => language in RUNNABLE;

const ALIASES: Record<string, Language> = {
  js: "javascript",
  ts: "typescript",
  py: "python",
  "c++": "cpp",
  "c#": "csharp",
};

export function languageNamed(name: string): Language | undefined {
  const key = name.trim().toLowerCase();
  if (Object.hasOwn(LANGUAGES, key)) return key as Language;
  return Object.hasOwn(ALIASES, key) ? ALIASES[key] : undefined;
}

export const COMMENTS =
  /\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|\/\/.*|#(?!\s*include).*/g;

/** The first sign that is found decides, so the surest come first. */
const SIGNS: [Language, RegExp][] = [
  [
    "other",
    /\bfun \w+\(|\binout \[|\bfunc \w+\(_ \w+:|\bArray\[Array\[|<\?php|\bfunction \w+\(&?\$|^end\s*$/m,
  ],
  ["python", /^[ \t]*def \w+ ?\(/m],
  ["cpp", /\b(?:vector|set|pair) ?<|^[ \t]*# ?include|^[ \t]*public ?:|\bint ?\*\*/m],
  ["rust", /\bfn \w+ ?\(|\bimpl \w+ ?\{/],
  ["go", /^[ \t]*func \w+ ?\(/m],
  // A method in Java may start with a capital too, as `DFS` does.
  ["java", /^(?=[^]*\b(?:int|char) ?\[\] ?\[\])[^]*[\w\]]\.length\b/],
  [
    "csharp",
    /^using System|\bint\[,\]|(?:\bvoid|\bint|\]) [A-Z]\w+ ?\((?:int|char) ?\[|<\(int\b|[\w\]]\.Length\b/m,
  ],
  [
    "java",
    /\b(?:int|char) ?\[\] ?\[\]|\b(?:int|char) \w+ ?\[\] ?\[\]|\b(?:Set|List)<[^\n(]+> \w+ ?\(/,
  ],
  ["typescript", /[\w)] ?: ?(?:(?:number|string|boolean|void)\b|Array ?<|\[number\b)/],
  ["javascript", /\bfunction\b ?\*? ?[\w$]* ?\(|=>|\b(?:const|let|var) [\w$[{]/],
  ["python", /^[ \t]*class \w+(?:\(\w*\))?:|\blambda \w+:/m],
  ["cpp", /\b(?:void|int) \w+ ?\(/],
  ["javascript", /^[ \t]*class \w+\s*\{/m],
];

/** The language that some code is in, if it shows. */
export function languageOf(code: string): Language | undefined {
  const bare = code.replace(COMMENTS, "").replace(/[ \t]+/g, " ");
  return SIGNS.find(([, sign]) => sign.test(bare))?.[0];
}
