import { html, LitElement, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { Play, Square } from "lucide";
import { markDone } from "../lessons/progress.js";
import { stepCalled } from "../lessons/settings.js";
import { define } from "../view/define.js";
import { icon } from "../view/icon.js";
import { measured, summary } from "./api.js";
import { embed, type EmbedOptions, inspect, type Submission, trace } from "./calls.js";
import type { Verdict } from "./judge.js";
import { isRunnable, type Language, LANGUAGES } from "./languages.js";
import { type LinkedSolution, MOST_CODE, TOO_LONG, writeSolution } from "./link.js";
import { OpenDraft } from "./open-draft.js";
import { OwnProblem } from "./own-problem.js";
import type { ProblemText } from "./problems/authored.js";
import { readInput } from "./problems/inputs.js";
import type { Problem } from "./problems/problem.js";
import type { Input } from "./run.js";
import { type Progress, solutionOf } from "./solution.js";
import { recognise } from "./source/recognise.js";
import type { CheckResult, InspectResult, MeasureResult, TraceResult } from "./types.js";
import { Checking } from "./ui/checking.js";
import { languageList, problemList } from "./ui/choices.js";
import { draftList } from "./ui/draft-list.js";
import "./ui/editor.js";
import type { EditEvent, Mark } from "./ui/editor.js";
import "./ui/external-compiler.js";
import type { ExternalCompiler } from "./ui/external-compiler.js";
import { introduction } from "./ui/introduction.js";
import { isSameInput, type Opening } from "./ui/playback.js";
import { result, type Tab } from "./ui/result.js";
import { viewStyles } from "./ui/styles.js";

const FROM_LINK = "This code came with the link. It runs only when you press Check.";
const UNSAVED = "This browser will not store your draft. Copy it before you close the page.";

function marksOf(verdict?: Verdict): Mark[] {
  const fault = verdict?.failure?.fault;
  const remarks = (verdict?.remarks ?? []).map((one): Mark => ({ ...one, severity: "warning" }));
  return fault ? [{ ...fault, severity: "error" }, ...remarks] : remarks;
}

/**
 * Runs the reader's own solution, and shows it at work. It sits under a `theme`, and a child in the
 * slot `statement` replaces the problem's. Fires `edit` when the reader changes the solution or the
 * problem, and `verdict` with a `CheckResult`.
 */
@define("lifegate-checker-view")
export class CheckerView extends LitElement {
  static override styles = viewStyles;

  /** The folder that holds Python and C++. */
  @property({ attribute: false }) runtimes = "runtimes/";
  /** The address of a page of the site, if one is known. */
  @property({ attribute: false }) site?: string;

  @state() private notice = "";
  @state() private checking?: Checking;
  @state() private pastedVerdict?: Verdict;
  @state() private tab: Tab = "Replay";
  /** A language whose runtime is out of reach, and which the reader has chosen to run instead. */
  @state() private byHand?: Language;
  @query("lifegate-external-compiler") private external?: ExternalCompiler;

  readonly draft: OpenDraft;
  private own?: OwnProblem;
  /** The board that a page or a link has asked the replay to open on. */
  private opening?: { problem: string; text: string; step?: number };
  /** The reader's boards outlive a check, so that a mended solution can be tried on the same one. */
  private readonly drawings = new Map<string, Input>();
  private readonly refresh = () => this.draft.refresh();

  /** The playground's checker is `lasting`: it keeps drafts, and remembers what is solved. */
  constructor(private readonly lasting = false) {
    super();
    this.draft = new OpenDraft(() => this.forget(), lasting);
  }

  private get runsHere(): boolean {
    return isRunnable(this.draft.language) && this.draft.language !== this.byHand;
  }

  private get folder(): string {
    return new URL(this.runtimes.replace(/\/?$/, "/"), document.baseURI).href;
  }

  /** The replay in view, if there is one. */
  get replay() {
    const playback = this.checking?.playback;
    const clock = playback?.shown?.clock;
    return clock && { replay: clock.replay, step: playback.step };
  }

  /** Shows a solution, and never runs it. Whatever is not given stays as it is. */
  open(solution: LinkedSolution, own?: ProblemText): void {
    const { draft, lasting } = this;
    if (JSON.stringify(own) !== JSON.stringify(this.own?.text))
      this.own = own && new OwnProblem(own);
    draft.isProblemSet = !lasting && Boolean(own ?? solution.problem);
    const refusal = draft.open(solution, this.own?.outline);
    if (refusal && !own) draft.isProblemSet &&= draft.problem.id === solution.problem;
    this.notice = refusal || (lasting && solution.code !== undefined ? FROM_LINK : this.notice);
    this.opening = undefined;
    if (!solution.input?.trim()) return;
    try {
      const step = solution.step ? stepCalled(solution.step) : undefined;
      readInput(draft.problem, solution.input);
      this.opening = { problem: draft.problem.id, text: solution.input, step };
    } catch (error) {
      this.notice = `The input was left out. ${(error as Error).message}`;
    }
  }

  /** The keys of an address that opens this solution, on the board and at the step in view. */
  async place(): Promise<Record<string, string>> {
    const { problem, language, code } = this.draft;
    if (code.length > MOST_CODE) throw new RangeError(TOO_LONG);
    const playback = this.checking?.playback;
    const opening = this.opening?.problem === problem.id ? this.opening : undefined;
    const input = playback ? JSON.stringify(playback.input) : opening?.text;
    const step = playback ? (playback.pair ? 0 : playback.step) : opening?.step;
    return writeSolution({ problem: problem.id, language, code, input, step: step?.toString() });
  }

  async check(): Promise<CheckResult> {
    if (this.runsHere) return summary(await this.start().done);
    await this.updateComplete;
    if (!this.external) throw new Error("This language does not run here. Paste its output first.");
    return summary(await this.external.verdict());
  }

  async measure(): Promise<MeasureResult> {
    const checking = this.checking && !this.checking.trouble ? this.checking : this.start();
    return measured(await checking.assessment());
  }

  async trace(input: unknown): Promise<TraceResult> {
    return trace(await this.submit(), input);
  }

  async inspect(input: unknown): Promise<InspectResult> {
    return inspect(await this.submit(), input);
  }

  async embed(input: unknown, options: EmbedOptions): Promise<string> {
    return embed(await this.submit(), input ?? this.opening?.text, options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("storage", this.refresh);
    this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("storage", this.refresh);
    // A verdict is kept for the reader's return, but work in progress is not.
    if (this.checking?.progress) this.forget();
  }

  /** The code as it is at the moment of the call. */
  private async submit(
    signal = new AbortController().signal,
    report?: (progress: Progress) => void,
  ): Promise<Submission> {
    const { problem: listed, language, code, tidied } = this.draft;
    const { folder: runtimes } = this;
    if (!isRunnable(language)) throw new Error(`${LANGUAGES[language]} does not run here.`);
    if (code.length > MOST_CODE) throw new RangeError(TOO_LONG);
    const problem = (await this.own?.prepare(runtimes, signal, report)) ?? listed;
    const solution = solutionOf(problem, { ...tidied, language }, runtimes);
    return { problem, solution, code, runtimes };
  }

  private start(): Checking {
    if (this.checking?.progress) return this.checking;
    const { problem, language, tidied, isProblemSet } = this.draft;
    this.forget();
    this.checking = new Checking(
      {
        submit: (signal, report) => this.submit(signal, report),
        foreign:
          isProblemSet && this.own ? undefined : recognise(tidied.code, language, problem).foreign,
        opening: (whole) => this.openingFor(whole),
        drawing: this.drawings.get(problem.id),
      },
      () => this.requestUpdate(),
    );
    // Whatever goes wrong is on the screen.
    this.checking.done.then(
      (verdict) => this.announce(verdict),
      () => {},
    );
    return this.checking;
  }

  private openingFor(problem: Problem): Opening | undefined {
    const { opening } = this;
    if (opening?.problem !== problem.id) return undefined;
    return { input: readInput(problem, opening.text), step: opening.step };
  }

  private announce(verdict?: Verdict): void {
    if (!verdict) return;
    const isSolved = verdict.verdict === "right" && verdict.total > 1;
    if (this.lasting && isSolved && this.draft.stored) markDone("problem", this.draft.problem.id);
    this.dispatchEvent(new CustomEvent("verdict", { detail: summary(verdict) }));
  }

  /** Makes a change that the reader asked for, after which a link's board no longer applies. */
  private change(make: () => void): void {
    const { opening, draft } = this;
    if (this.lasting && opening) {
      this.drawings.set(draft.problem.id, this.openingFor(draft.problem)!.input);
      this.opening = undefined;
    }
    make();
    this.dispatchEvent(new Event("edit", { bubbles: true }));
  }

  private draw(input: Input): void {
    const playback = this.checking!.playback!;
    this.drawings.set(playback.problem.id, input);
    if (!isSameInput(input, playback.input)) void playback.draw(input);
  }

  private chooseTab(tab: Tab): void {
    const playback = this.checking!.playback!;
    this.tab = tab;
    if (tab === "Work" || (tab === "Compare") === Boolean(playback.pair)) return;
    void playback.compare(tab === "Compare" ? playback.firstPair : undefined);
  }

  /** A result goes when what it describes changes. */
  private forget(): void {
    this.checking?.cancel();
    this.checking = undefined;
    this.pastedVerdict = undefined;
    this.tab = "Replay";
    this.notice = this.draft.code.length > MOST_CODE ? TOO_LONG : "";
    this.requestUpdate();
  }

  private runByHand(language?: Language): void {
    this.byHand = language;
    this.forget();
  }

  private async press({ detail }: Partial<UIEvent>): Promise<void> {
    // The second click of a double click would land on Stop.
    if (detail && detail > 1) return;
    if (this.checking?.progress) return detail === undefined ? undefined : this.forget();
    if (!this.runsHere) return this.external?.copy();
    const reveal = async () => {
      await this.checking?.opened;
      await this.updateComplete;
      requestAnimationFrame(() =>
        this.renderRoot.querySelector(".side")?.scrollIntoView({ block: "nearest" }),
      );
    };
    // Whatever goes wrong is on the screen already.
    await this.check().then(reveal, () => {});
  }

  private renderActions() {
    const { draft, runsHere } = this;
    const isBusy = Boolean(this.checking?.progress);
    const retry = html`<button class="quiet" @click=${() => this.runByHand()}>
      Try it here again
    </button>`;
    const go = html`<button
      class="go ${isBusy ? "" : "primary"}"
      title=${isBusy ? "Stop" : "Check (Ctrl+Enter)"}
      @click=${this.press}
    >
      ${icon(isBusy ? Square : Play)} ${isBusy ? "Stop" : "Check"}
    </button>`;
    const kept = (language: Language) =>
      html`<p class="small muted">
        Your ${LANGUAGES[language]} draft is kept.
        <button class="link" @click=${() => this.change(() => draft.keepPutAway())}>
          That code is ${LANGUAGES[draft.language]}
        </button>
      </p>`;
    const begin = html`<button
      class="link small"
      @click=${() => this.change(() => draft.chooseLanguage(draft.language))}
    >
      Start from an empty function
    </button>`;
    return html`<div class="row">
        ${runsHere ? go : nothing}
        ${languageList(draft.language, (language) => this.change(() => draft.chooseLanguage(language)))}
        ${isRunnable(draft.language) && !runsHere ? retry : nothing}
        ${draft.code.trim() || draft.language === "other" ? nothing : begin}
        ${draftList(draft, (make) => this.change(make))}
      </div>
      ${draft.putAway && !draft.stored ? kept(draft.putAway.language) : nothing}`;
  }

  private renderExternal() {
    const { problem, language, tidied } = this.draft;
    const whole = async () =>
      (await this.own?.prepare(this.folder, new AbortController().signal)) ?? problem;
    const judged = ({ detail }: CustomEvent<Verdict | null>) =>
      this.announce((this.pastedVerdict = detail ?? undefined));
    return html`<lifegate-external-compiler
      .problem=${guard([problem], () => (this.own ? undefined : problem))}
      .prepare=${whole}
      .language=${language}
      .code=${tidied.code}
      @verdict=${judged}
    ></lifegate-external-compiler>`;
  }

  private renderSide() {
    const { checking, draft } = this;
    const { problem } = draft;
    const statement = html`<div class="prose">
      <slot name="statement">${this.own ? nothing : problem.statement}</slot>
    </div>`;
    if (!this.runsHere) return html`${statement} ${this.renderExternal()}`;
    const shown =
      checking &&
      result(checking, {
        tab: this.tab,
        site: this.site,
        choose: (tab) => this.chooseTab(tab),
        draw: (input) => this.draw(input),
        runByHand: () => this.runByHand(draft.language),
      });
    const example = () =>
      introduction(problem, this.openingFor(problem)?.input ?? problem.examples[0]);
    return html`<div class="top">
        <div class="status" role="status">${shown ? shown.status : statement}</div>
        ${shown?.tabs}
      </div>
      ${shown ? shown.body : guard([problem, this.opening], example)}`;
  }

  private renderHeading() {
    const { draft } = this;
    return html`<div class="heading">
      <h2>Check your solution</h2>
      ${problemList(draft.problem, (problem) => this.change(() => draft.chooseProblem(problem)))}
    </div>`;
  }

  protected override render() {
    const { draft, checking } = this;
    if (this.own?.mistake)
      return html`<p class="error problem" role="alert">${this.own.mistake}</p>`;
    const notice = this.notice || (this.lasting && draft.isUnsaved ? UNSAVED : "");
    const verdict = checking?.verdict ?? this.pastedVerdict;
    return html`<div class="page" part="frame" role="group" aria-label="Check your solution">
      ${draft.isProblemSet ? nothing : this.renderHeading()}
      <div class="columns">
        <div class="column code">
          ${notice ? html`<p class="small" role="alert">${notice}</p>` : nothing}
          <lifegate-code-editor
            .code=${draft.code}
            .language=${draft.language}
            .marks=${guard([verdict], () => marksOf(verdict))}
            .line=${this.tab === "Work" ? 0 : (checking?.playback?.line ?? 0)}
            @edit=${({ detail }: EditEvent) => this.change(() => draft.edit(detail.code, detail.pasted))}
            @run=${this.press}
          ></lifegate-code-editor>
          ${this.renderActions()}
        </div>
        <div class="column side">${this.renderSide()}</div>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lifegate-checker-view": CheckerView;
  }
}
