import { html, type TemplateResult } from "lit";

const KEYWORDS = `and auto bool boolean break char class const continue def elif else for from
  function if import in int let namespace new not of or public record return struct using var void
  while yield`.split(/\s+/);
const tokens = (comment: string) => new RegExp(`(${comment}.*)|\\b(${KEYWORDS.join("|")})\\b`);
const [PYTHON, OTHERS] = [tokens("#"), tokens("//")];

/** A line with its comments and keywords picked out. */
export function coloured(code: string, language: string): (string | TemplateResult | undefined)[] {
  // Splitting on two groups gives plain text, comment, keyword, plain text and so on.
  return code.split(language === "python" ? PYTHON : OTHERS).map((text, index) => {
    if (!text || index % 3 === 0) return text;
    return index % 3 === 1 ? html`<i>${text}</i>` : html`<b>${text}</b>`;
  });
}
