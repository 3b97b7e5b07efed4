// What is in the editor: a problem, a language and some code. The code tells the other two wherever
// it can, and every edit is stored as a draft.
import { browserStore, Store, tabStore } from "../lessons/store.js";
import { type Draft, Drafts } from "./drafts.js";
import { type Language, languageNamed, LANGUAGES } from "./languages.js";
import { type LinkedSolution, MOST_CODE } from "./link.js";
import { problemNamed, PROBLEMS } from "./problems/index.js";
import type { Problem } from "./problems/problem.js";
import { recognise } from "./source/recognise.js";
import { starter } from "./source/starters.js";
import { type Tidied, tidy } from "./source/tidy.js";

/** The key of the draft that this tab showed last, for after a reload. */
const TAB_DRAFT = "lifegate-open-draft";

const startersOf = ({ signature }: Problem) =>
  (Object.keys(LANGUAGES) as Language[]).map((one) => starter(one, signature)).filter(Boolean);
const STARTERS = PROBLEMS.flatMap(startersOf);

export class OpenDraft {
  problem = PROBLEMS[0];
  language: Language = "python";
  code = "";
  tidied: Tidied = tidy("");
  /** The page has set the problem, so the code does not change it. */
  isProblemSet = false;
  /** The stored draft that the editor shows, if it shows one. */
  stored?: Draft;
  /** The draft that a change of language has just put away, in case its language was mistaken. */
  putAway?: Draft;

  private readonly drafts: Drafts;
  private readonly tab: Store;
  /** The reader or the page has overruled what the code looks like. */
  private isLanguageSet = false;
  private isLinked = false;

  /** Unless they are `lasting`, drafts go when the page does. */
  constructor(
    private readonly changed: () => void,
    lasting: boolean,
  ) {
    this.drafts = new Drafts(lasting ? browserStore : new Store());
    this.tab = lasting ? tabStore : new Store();
    const last = this.drafts.get(this.tab.get(TAB_DRAFT) ?? "") ?? this.drafts.list()[0];
    const problem = last && problemNamed(last.problem);
    if (!problem) return;
    this.problem = problem;
    this.take(last);
  }

  get isUnsaved(): boolean {
    return this.drafts.isUnsaved;
  }

  /** This problem's drafts, in any language. */
  get all(): Draft[] {
    return this.drafts.list(this.problem.id);
  }

  /** Takes what a link or a page gives, without storing it. Returns what it could not take. */
  open({ problem: id, language: name, code }: LinkedSolution, own?: Problem): string {
    const named = own ?? problemNamed(id?.trim().toLowerCase() ?? "");
    const language = languageNamed(name ?? "");
    if (code === undefined) {
      if (named) this.chooseProblem(named);
      if (language) this.chooseLanguage(language);
    } else {
      this.problem = named ?? this.problem;
      this.language = language ?? this.language;
      // A page that asks for another language does not want the code run, whatever it is.
      this.isLanguageSet = language === "other";
      this.stored = undefined;
      this.isLinked = true;
      this.setCode(code.replace(/\r\n?/g, "\n"));
      if (!named) this.recogniseProblem();
    }
    this.changed();

    const problems = PROBLEMS.map((one) => one.id).join(", ");
    const languages = Object.keys(LANGUAGES).join(", ");
    if (id && !named) return `There is no problem named "${id}". Choose from: ${problems}.`;
    if (name && !language)
      return `There is no language named "${name}". Choose from: ${languages}.`;
    return "";
  }

  edit(code: string, pasted: boolean): void {
    if (pasted || !code.trim()) this.isLanguageSet = this.language === "other";
    if (!code.trim()) this.isLinked = false;
    this.setCode(code);
    this.recogniseProblem();
    this.store();
    this.changed();
  }

  chooseProblem(problem: Problem): void {
    if (problem === this.problem) return;
    const wantsStarter = this.code.trim() !== "";
    this.problem = problem;
    const drafts = this.all;
    const draft = drafts.find(({ language }) => language === this.language) ?? drafts[0];
    if (draft) this.take(draft);
    else this.begin(wantsStarter);
    this.changed();
  }

  /** Opens the draft in that language, or its starter. Code that shows no language is kept. */
  chooseLanguage(language: Language): void {
    const draft = this.all.find((one) => one.language === language);
    if (!this.isBlank) {
      if (language === this.language) return;
      if (!draft && (language === "other" || !tidy(this.code).language))
        return this.overrule(language);
      this.store();
    }
    const before = this.stored;
    this.language = language;
    if (draft) this.take(draft);
    else this.begin(true);
    this.putAway = before;
    this.changed();
  }

  /** Brings back the draft that was put away, as code in the language that was chosen. */
  keepPutAway(): void {
    const { language, putAway } = this;
    if (!putAway) return;
    this.take(putAway);
    this.overrule(language);
  }

  chooseDraft(draft: Draft): void {
    // Code from a link is not lost by looking at another draft.
    if (!this.stored) this.store();
    this.take(draft);
    this.changed();
  }

  deleteDraft(): void {
    if (this.stored) this.drafts.delete(this.stored);
    this.begin(true);
    this.changed();
  }

  /** Follows what another tab has made of the draft on show. */
  refresh(): void {
    const latest = this.stored && this.drafts.get(this.stored.key);
    if (!latest || latest.code === this.stored?.code) return;
    this.take(latest);
    this.changed();
  }

  private get starters(): string[] {
    return PROBLEMS.includes(this.problem) ? STARTERS : startersOf(this.problem);
  }

  private get isBlank(): boolean {
    return !this.code.trim() || this.starters.includes(this.code);
  }

  private overrule(language: Language): void {
    this.language = language;
    this.isLanguageSet = true;
    this.setCode(this.code);
    this.store();
    this.changed();
  }

  private recogniseProblem(): void {
    if (this.isProblemSet) return;
    this.problem = recognise(this.tidied.code, this.language, this.problem).problem ?? this.problem;
  }

  private store(): void {
    const { problem, language, code, isLinked: linked } = this;
    if (code.length > MOST_CODE) return;
    if (this.isBlank) {
      this.drafts.clear(this.stored);
      this.stored = undefined;
    } else {
      this.stored = this.drafts.save({ problem: problem.id, language, code, linked }, this.stored);
      this.tab.set(TAB_DRAFT, this.stored.key);
    }
  }

  private take(draft: Draft): void {
    this.stored = draft;
    this.isLinked = draft.linked;
    this.language = draft.language;
    this.isLanguageSet = (tidy(draft.code).language ?? draft.language) !== draft.language;
    this.setCode(draft.code);
    this.tab.set(TAB_DRAFT, draft.key);
  }

  private begin(withStarter: boolean): void {
    this.stored = undefined;
    this.isLinked = false;
    this.isLanguageSet = true;
    this.setCode(withStarter ? starter(this.language, this.problem.signature) : "");
    this.isLanguageSet = this.language === "other";
  }

  private setCode(code: string): void {
    const language = this.isLanguageSet ? this.language : undefined;
    this.code = code;
    this.putAway = undefined;
    this.tidied = tidy(code.length > MOST_CODE ? "" : code, { starters: this.starters, language });
    this.language = this.tidied.language ?? this.language;
  }
}
