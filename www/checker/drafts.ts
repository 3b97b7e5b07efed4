// The reader's code. Each draft is one key, `lifegate-draft:ID`, that holds its fields as JSON.
//
// A draft is overwritten only by a small edit of the very text that is stored. Any other change,
// such as a paste over it or an edit in a tab that is out of date, starts a draft beside it.
import type { Store } from "../lessons/store.js";
import { type Language, languageNamed, languageOf } from "./languages.js";

const PREFIX = "lifegate-draft:";
/** Release 1.0 kept one text for each of its two problems, and the id of the last one edited. */
const V1_KEYS = { life: "lifegate-solution-life", gates: "lifegate-solution-rooms" };
const V1_LAST = "lifegate-solution-problem";

export interface Draft {
  key: string;
  problem: string;
  language: Language;
  code: string;
  /** When it was last changed, in milliseconds since 1970. Less than 2 if that is not known. */
  time: number;
  /** It began as the code in someone's link. */
  linked: boolean;
}

export type DraftText = Omit<Draft, "key" | "time">;

/** How many characters of `before` are not in `after`, counting from the first change to the last. */
function removed(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/** An edit that takes away more than a line or two, or than half of a short text, is a rewrite. */
const isRewrite = (before: string, after: string) =>
  removed(before, after) > Math.min(120, Math.max(12, before.length / 2));

export class Drafts {
  /** The last draft could not be stored, and lasts only as long as the page. */
  isUnsaved = false;

  constructor(private readonly store: Store) {
    this.migrate();
  }

  get(key: string): Draft | undefined {
    const { problem, language: name, code, time, linked } = this.store.getObject(key);
    if (typeof problem !== "string" || typeof code !== "string") return undefined;
    const language = languageNamed(String(name)) ?? "other";
    return { key, problem, language, code, time: Number(time) || 0, linked: linked === true };
  }

  /** The reader's own come before those from links, and the latest first. */
  list(problem?: string): Draft[] {
    return this.store
      .keys(PREFIX)
      .flatMap((key) => this.get(key) ?? [])
      .filter((draft) => problem === undefined || draft.problem === problem)
      .sort((a, b) => Number(a.linked) - Number(b.linked) || b.time - a.time);
  }

  /** Stores `text`, which was made by editing `base` if that is given. */
  save(text: DraftText, base?: Draft): Draft {
    const key = this.continues(base, text) ? base.key : this.keyFor(text);
    return this.write(key, text, Math.max(Date.now(), (base?.time ?? 0) + 1));
  }

  /** Records that the editor has been emptied, which ends a draft only if little was left of it. */
  clear(base?: Draft): void {
    if (base && this.continues(base, { ...base, code: "" })) this.delete(base);
  }

  delete({ key }: Draft): void {
    this.store.delete(key);
  }

  private continues(base: Draft | undefined, { problem, code }: DraftText): base is Draft {
    if (base?.problem !== problem) return false;
    return this.get(base.key)?.code === base.code && !isRewrite(base.code, code);
  }

  private keyFor({ problem, code }: DraftText): string {
    const twin = this.list(problem).find((draft) => draft.code === code);
    return twin?.key ?? PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  }

  private write(key: string, text: DraftText, time: number): Draft {
    this.isUnsaved = !this.store.set(key, JSON.stringify({ ...text, time }));
    return { ...text, key, time };
  }

  private migrate(): void {
    for (const [problem, key] of Object.entries(V1_KEYS)) {
      const code = this.store.get(key);
      if (!code?.trim()) continue;
      const text = { problem, language: languageOf(code) ?? "python", code, linked: false };
      this.write(this.keyFor(text), text, Number(this.store.get(V1_LAST) === problem));
      if (!this.isUnsaved) this.store.delete(key);
    }
  }
}
