/** By the names that the `language` attribute takes. */
export const LANGUAGES = {
  python: { label: "Python", extension: "py" },
  cpp: { label: "C++", extension: "cpp" },
  java: { label: "Java", extension: "java" },
  javascript: { label: "JavaScript", extension: "js" },
};
export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];

/** The language with this name, label or extension. */
export function languageCalled(name: string): Language {
  const wanted = name.trim().toLowerCase();
  const language = LANGUAGE_NAMES.find((key) => {
    const { label, extension } = LANGUAGES[key];
    return [key, label.toLowerCase(), extension].includes(wanted);
  });
  if (language) return language;
  throw new RangeError(`language must be one of ${LANGUAGE_NAMES.join(", ")}, not "${name}".`);
}

/** A line of a listing, and the names by which steps call it. */
export interface Line {
  code: string;
  names: string[];
}

// Listings are real programs, which the tests run. A comment ending in `@name` names its line.
const SOURCES = import.meta.glob<string>("./listings/*.{py,cpp,java,js}", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function listing(algorithm: string, language: Language): Line[] {
  const source = SOURCES[`./listings/${algorithm}.${LANGUAGES[language].extension}`];
  const lines = source.trimEnd().split(/\r?\n/);
  return lines.map((line) => {
    const [code, ...names] = line.replace(/^export /, "").split(" @");
    return { code: code.replace(/\s+(\/\/|#)$/, ""), names };
  });
}
