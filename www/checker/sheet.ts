// What the reader is working on: a problem, a language and some code. The code tells the other two
// wherever it can.
import { draft, keepDraft, lastProblem } from "./drafts.js";
import { isRunnable, type Language, languageNamed, LANGUAGES } from "./languages.js";
import { type LinkedSolution, MOST_CODE } from "./link.js";
import { type Problem, problemOf, PROBLEMS } from "./problems.js";
import { starter } from "./source/starters.js";
import { type Tidied, tidy } from "./source/tidy.js";

const STARTERS = PROBLEMS.flatMap(({ signature }) =>
  (Object.keys(LANGUAGES) as Language[]).map((language) => starter(language, signature)),
).filter(Boolean);

const isBlank = (code: string) => !code.trim() || STARTERS.includes(code);

export class Sheet {
  problem = PROBLEMS[0];
  language: Language = "python";
  code = "";
  tidied: Tidied = tidy("");

  /** A language whose runtime is out of reach, and which the reader has chosen to run instead. */
  private byHand?: Language;
  /** The reader has overruled what the code looks like. */
  private pinned = false;
  private keeps = false;
  private readonly codes = new Map<Problem, string>();

  constructor(private readonly changed: () => void) {}

  get runsHere(): boolean {
    return isRunnable(this.language) && this.language !== this.byHand;
  }

  runByHand(wanted: boolean): void {
    this.byHand = wanted ? this.language : undefined;
    this.changed();
  }

  /** From now on the reader's code is stored, and the last that was stored is opened. */
  useDrafts(): void {
    if (this.keeps) return;
    this.keeps = true;
    this.problem = PROBLEMS.find(({ id }) => id === lastProblem()) ?? this.problem;
    this.setCode(draft(this.problem) ?? "");
  }

  /** Takes what a link or a page gives, without storing it. Returns what it could not take. */
  open({ problem: id, language: name, code }: LinkedSolution): string {
    const named = PROBLEMS.find((one) => one.id === id?.trim().toLowerCase());
    const language = languageNamed(name ?? "");
    const problem = named ?? problemOf(code ?? "") ?? this.problem;
    let text = code ?? (problem === this.problem ? this.code : this.codeFor(problem));
    this.problem = problem;
    this.language = language ?? this.language;
    this.pinned = false;
    if (code === undefined && language && isBlank(text))
      text = starter(language, problem.signature);
    this.setCode(text.replace(/\r\n?/g, "\n"));
    // A page that asks for another language does not want the code run, whatever it is.
    if (language === "other" && isRunnable(this.language)) this.chooseLanguage(language);

    if (id && !named) return `There is no problem named "${id}". Choose life or gates.`;
    const languages = Object.keys(LANGUAGES).join(", ");
    return name && !language
      ? `There is no language named "${name}". Choose from: ${languages}.`
      : "";
  }

  edit(code: string, pasted: boolean): void {
    if (pasted || !code.trim()) this.pinned = false;
    this.setCode(code);
    this.problem = problemOf(this.tidied.code) ?? this.problem;
    this.codes.delete(this.problem);
    if (this.keeps && code.length <= MOST_CODE) keepDraft(this.problem, code);
  }

  chooseProblem(problem: Problem): void {
    if (problem === this.problem) return;
    const hadStarter = STARTERS.includes(this.code);
    this.codes.set(this.problem, this.code);
    this.problem = problem;
    this.pinned = false;
    const code = this.codeFor(problem);
    this.setCode(hadStarter && isBlank(code) ? starter(this.language, problem.signature) : code);
  }

  /** An empty editor is given the language's starter. */
  chooseLanguage(language: Language): void {
    const isEmpty = isBlank(this.code);
    this.language = language;
    this.pinned = !isEmpty || language === "other";
    this.setCode(isEmpty ? starter(language, this.problem.signature) : this.code);
  }

  private codeFor(problem: Problem): string {
    return this.codes.get(problem) ?? (this.keeps ? draft(problem) : undefined) ?? "";
  }

  private setCode(code: string): void {
    const language = this.pinned ? this.language : undefined;
    this.code = code;
    this.tidied = tidy(code.length > MOST_CODE ? "" : code, { starters: STARTERS, language });
    this.language = this.tidied.language ?? this.language;
    this.changed();
  }
}
