/** What the keys that are neither letters nor digits type on a US keyboard: plain, and with Shift. */
const SIGNS: Record<string, string | undefined> = {
  BracketLeft: "[{",
  BracketRight: "]}",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
  Minus: "-_",
  Equal: "=+",
};

/**
 * The key as shortcuts know it. Layouts such as Russian, Greek or Thai have no Latin letters, so
 * there a key stands for what a US keyboard has in its place.
 */
export function latinKey({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^[ -~]*$/.test(key)) return key;
  const letterOrDigit = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return letterOrDigit ?? SIGNS[code]?.[shiftKey ? 1 : 0] ?? key;
}
