// Taking a `.rule` file, and asking for one that is missing.
import type { App, Offer } from "../app.js";
import { missingRuleOf } from "../storage/rule-store.js";

const UNSTORED = "This browser would not store it, so it lasts until the page is closed.";

export const holdsRuleFile = (text: string): boolean => /^\s*@RULE\s/m.test(text);

/** Sets a rule by its spelling, its name or its file. */
export const setRule = (app: App, rule: string): Promise<void> =>
  app.rules.lend((rules) => app.apply({ type: "rule", rule, rules }));

/** Keeps a file that came without a pattern. Whatever waited for it goes on; or else the board runs it. */
export async function takeRuleFile(app: App, name: string, file: string): Promise<void> {
  const isStored = await app.rules.keep(name, file);
  const { waiting } = app.rules;
  if (waiting?.name.toLowerCase() === name.toLowerCase()) {
    app.rules.waiting = null;
    await waiting.resume();
    if (!isStored) app.tell(`The rule ${name} is in use. ${UNSTORED}`);
    return;
  }
  await setRule(app, file);
  const kept = isStored ? "It is kept for patterns that name it." : UNSTORED;
  app.tell(`The board now runs ${name}. ${kept} ${app.notice?.text ?? ""}`.trim());
}

/** If the error is for want of a rule's file, asks for it and returns true. */
export function askForRule(
  app: App,
  error: unknown,
  choose: Offer["take"],
  resume: () => unknown,
): boolean {
  const name = missingRuleOf(error);
  if (name === undefined) return false;
  app.rules.waiting = { name, resume };
  const question = `This pattern needs the rule ${name}. Drop, paste or choose its file, ${name}.rule.`;
  app.tell(question, { label: "Choose the rule's file…", take: choose });
  return true;
}
