import { html, LitElement, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { Play, Square } from "lucide";
import { define } from "../view/define.js";
import { icon } from "../view/icon.js";
import { choice } from "../lessons/figures.js";
import type { Matrix } from "../lessons/matrix.js";
import { init } from "../lib/index.js";
import { summary, traceOnce } from "./api.js";
import type { Verdict } from "./judge.js";
import { ELSEWHERE, isRunnable, type Language, RUNNABLE } from "./languages.js";
import { type LinkedSolution, MOST_CODE, TOO_LONG, writeSolution } from "./link.js";
import { PROBLEMS } from "./problems.js";
import { Sheet } from "./sheet.js";
import { Solution } from "./solution.js";
import type { CheckResult, TraceResult } from "./types.js";
import { comparison } from "./ui/boards.js";
import { Checking } from "./ui/checking.js";
import "./ui/editor.js";
import type { EditEvent, Mark } from "./ui/editor.js";
import "./ui/elsewhere.js";
import type { ElsewhereRoute } from "./ui/elsewhere.js";
import { result, type Tab } from "./ui/result.js";
import { viewStyles } from "./ui/styles.js";

function marksOf(verdict?: Verdict): Mark[] {
  const fault = verdict?.failure?.fault;
  const remarks = (verdict?.remarks ?? []).map((one): Mark => ({ ...one, severity: "warning" }));
  return fault ? [{ ...fault, severity: "error" }, ...remarks] : remarks;
}

/**
 * Runs the reader's own solution, and shows it at work. It sits under a `theme`.
 * Fires `edit` when the solution changes, and `verdict` with a `CheckResult`.
 */
@define("lifegate-checker-view")
export class CheckerView extends LitElement {
  static override styles = viewStyles;

  /** The folder that holds Python and C++. */
  @property({ attribute: false }) runtimes = "runtimes/";
  /** Whether this is the playground's checker, which keeps drafts. */
  @property({ attribute: false }) keep = false;

  @state() private engineReady = false;
  @state() private notice = "";
  @state() private checking?: Checking;
  @state() private pastedVerdict?: Verdict;
  @state() private tab?: Tab;
  @state() private line = 0;
  @query("lifegate-elsewhere") private elsewhere?: ElsewhereRoute;

  readonly sheet = new Sheet(() => this.forget());

  /** Shows a solution, and never runs it. Whatever is not given stays as it is. */
  open(solution: LinkedSolution): void {
    if (this.keep) this.sheet.useDrafts();
    this.notice = this.sheet.open(solution);
    if (this.keep && solution.code !== undefined) {
      this.notice ||= "This code came with the link. It runs only when you press Check.";
    }
  }

  /** The fragment of an address that opens this solution. */
  async fragment(): Promise<string> {
    const { problem, language, code } = this.sheet;
    if (code.length > MOST_CODE) throw new RangeError(TOO_LONG);
    return `#${await writeSolution({ problem: problem.id, language, code })}`;
  }

  async check(): Promise<CheckResult> {
    await init();
    if (!this.sheet.runsHere) {
      await this.updateComplete;
      await this.elsewhere!.updateComplete;
      return summary(this.elsewhere!.verdict());
    }
    if (!this.checking?.progress) {
      const solution = this.solution();
      this.forget();
      this.checking = new Checking(this.sheet.problem, solution, () => this.requestUpdate());
      // Whatever goes wrong is on the screen.
      this.checking.done.then(
        (verdict) => this.announce(verdict),
        () => {},
      );
    }
    return summary(await this.checking.done);
  }

  async trace(matrix: Matrix): Promise<TraceResult> {
    await init();
    const solution = this.solution();
    try {
      return await traceOnce(
        this.sheet.problem,
        solution.runner(new AbortController().signal),
        matrix,
      );
    } finally {
      solution.release();
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.keep) this.sheet.useDrafts();
    init().then(
      () => (this.engineReady = true),
      (error: Error) => (this.notice = error.message),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A verdict is kept for the reader's return, but work in progress is not.
    if (this.checking?.progress) this.forget();
  }

  private announce(verdict?: Verdict): void {
    if (verdict) this.dispatchEvent(new CustomEvent("verdict", { detail: summary(verdict) }));
  }

  private edit({ detail }: EditEvent): void {
    this.sheet.edit(detail.code, detail.pasted);
    this.dispatchEvent(new Event("edit"));
  }

  private solution(): Solution {
    const { problem, language, code, tidied } = this.sheet;
    if (!isRunnable(language)) throw new Error("Only Python, C++ and JavaScript run here.");
    if (code.length > MOST_CODE) throw new RangeError(TOO_LONG);
    const folder = new URL(this.runtimes.replace(/\/?$/, "/"), document.baseURI).href;
    return new Solution(
      language,
      { code: tidied.code, names: problem.names },
      tidied.remarks,
      folder,
    );
  }

  /** A result goes when what it describes changes. */
  private forget(): void {
    this.checking?.cancel();
    this.checking = undefined;
    this.pastedVerdict = undefined;
    this.tab = undefined;
    this.line = 0;
    this.notice = this.sheet.code.length > MOST_CODE ? TOO_LONG : "";
    this.requestUpdate();
  }

  private async press({ detail }: Partial<UIEvent>): Promise<void> {
    // The second click of a double click would land on Stop.
    if (detail && detail > 1) return;
    if (this.checking?.progress) return detail === undefined ? undefined : this.forget();
    if (!this.sheet.runsHere) return this.elsewhere?.copy();
    const reveal = async () => {
      await this.updateComplete;
      this.renderRoot.querySelector(".side")?.scrollIntoView({ block: "nearest" });
    };
    // Whatever goes wrong is on the screen already.
    await this.check().then(reveal, () => {});
  }

  private renderLanguages() {
    const { sheet } = this;
    const options = (names: Record<string, string>) =>
      Object.entries(names).map(
        ([key, name]) =>
          html`<option value=${key} .selected=${live(key === sheet.language)}>${name}</option>`,
      );
    const choose = ({ target }: Event) =>
      sheet.chooseLanguage((target as HTMLSelectElement).value as Language);
    return html`<select aria-label="Language" @change=${choose}>
      <optgroup label="Runs here">${options(RUNNABLE)}</optgroup>
      <optgroup label="You run it">${options(ELSEWHERE)}</optgroup>
    </select>`;
  }

  private renderActions() {
    const { sheet } = this;
    const isBusy = Boolean(this.checking?.progress);
    const retry = html`<button class="quiet" @click=${() => sheet.runByHand(false)}>
      Try it here again
    </button>`;
    const go = html`<button
      class="go ${isBusy ? "" : "primary"}"
      title=${isBusy ? "Stop" : "Check (Ctrl+Enter)"}
      @click=${this.press}
    >
      ${icon(isBusy ? Square : Play)} ${isBusy ? "Stop" : "Check"}
    </button>`;
    return html`<div class="row">
      ${sheet.runsHere ? go : nothing} ${this.renderLanguages()}
      ${isRunnable(sheet.language) && !sheet.runsHere ? retry : nothing}
    </div>`;
  }

  private renderSide() {
    const { problem, language, code, tidied } = this.sheet;
    const shown =
      this.checking &&
      result(
        {
          problem,
          code,
          tab: this.tab,
          choose: (tab) => (this.tab = tab),
          light: (line) => (this.line = line),
          runElsewhere: () => this.sheet.runByHand(true),
        },
        this.checking,
      );
    if (!this.sheet.runsHere) {
      return html`<lifegate-elsewhere
        .problem=${problem}
        .language=${language}
        .code=${tidied.code}
        @verdict=${({ detail }: CustomEvent<Verdict | null>) => this.announce((this.pastedVerdict = detail ?? undefined))}
      ></lifegate-elsewhere>`;
    }
    const intro = html`<p class="prose">${problem.statement}</p>`;
    return html`<div class="top">
        <div class="status" role="status">${shown ? shown.status : intro}</div>
        ${shown?.tabs}
      </div>
      ${
        shown
          ? shown.body
          : html`${comparison(problem, problem.examples[0])}
              <p class="muted small">
                Paste a solution in Python, C++ or JavaScript and press Check, to watch every read
                and write that it makes. It runs in this browser, and is sent nowhere.
              </p>`
      }`;
  }

  protected override render() {
    const { sheet, notice } = this;
    if (!this.engineReady)
      return notice ? html`<p class="error problem" role="alert">${notice}</p>` : nothing;
    const verdict = this.checking?.verdict ?? this.pastedVerdict;
    return html`<div class="page" part="frame" role="group" aria-labelledby="title">
      <div class="heading">
        <h2 id="title">Check your solution</h2>
        <div class="choice" role="group" aria-label="Problem">
          ${PROBLEMS.map((one) => choice(one.title, one === sheet.problem, () => sheet.chooseProblem(one)))}
        </div>
      </div>
      <div class="columns">
        <div class="column code">
          ${notice ? html`<p class="small" role="alert">${notice}</p>` : nothing}
          <lifegate-code-editor
            .code=${sheet.code}
            .language=${sheet.language}
            .marks=${guard([verdict], () => marksOf(verdict))}
            .line=${this.tab === "Work" ? 0 : this.line}
            @edit=${this.edit}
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
