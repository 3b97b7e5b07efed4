// Changing the board's rule, by its spelling or by a `.rule` file.
import type { App } from "../app.js";
import { withChoices } from "../question.js";

export const holdsRuleFile = (text: string): boolean => /^\s*@RULE\s/m.test(text);

/** Sets a rule by its spelling, its name or its file, and asks first if cells would be lost. */
export function setRule(app: App, rule: string, then?: () => void): Promise<void> {
  return withChoices(async (options) => {
    await app.rules.withFile((rules) => app.apply({ type: "rule", rule, rules, ...options }));
    then?.();
  }, {});
}

/** A file that came without a pattern goes to whatever asked for one, or else the board runs it. */
export async function takeRuleFile(app: App, file: string): Promise<void> {
  const { takeFiles } = app.question?.options ?? {};
  if (takeFiles) return takeFiles([new File([file], "pasted.rule")]);
  const name = await app.board.ask("spell", file);
  const kept = (await app.rules.keep(name, file))
    ? "It is kept for patterns that name it."
    : "This browser would not store it, so it lasts until the page is closed.";
  await setRule(app, file, () => app.tell(`The board now runs ${name}. ${kept}`));
}
