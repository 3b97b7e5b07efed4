// For a page that has embed.js without engine.js beside it. Such a page can still show the cells of
// a pattern that has a viewer script, or that is in LifeHistory.

const HISTORY_PATTERN = /^(x\s*=.*rule\s*=\s*)LifeHistory(.*\s)([^!]*)/im;

/** The pattern without its script and its marks, which only the full engine reads. */
export function bareCells(text: string): string {
  const asLife = (_: string, before: string, after: string, runs: string): string =>
    `${before}B3/S23${after}${runs.replace(/[ACE]/g, "o").replace(/[.BDF]/g, "b")}`;
  return text.replace(/\[(?=\[)/g, "[ ").replace(HISTORY_PATTERN, asLife);
}
