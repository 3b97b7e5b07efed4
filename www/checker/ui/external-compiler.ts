// The route for code that cannot run here: take a program or the inputs away, and paste the output.
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Check, ChevronRight, Copy, Download } from "lucide";
import { define } from "../../view/define.js";
import { icon } from "../../view/icon.js";
import { choice } from "../../lessons/figures.js";
import { answerOf } from "../answers.js";
import { describeOutput } from "../diagnosis/output.js";
import { judgeAll, judgeOne, judgeProgram } from "../external-compilers/output.js";
import { FILES, program } from "../external-compilers/programs.js";
import type { Wrappable } from "../external-compilers/wrappers.js";
import type { Verdict } from "../judge.js";
import { LANGUAGES } from "../languages.js";
import { cases, readInput, sizeOf } from "../problems/inputs.js";
import type { Problem } from "../problems/problem.js";
import type { Input, Remark } from "../run.js";
import { comparison } from "./boards.js";
import { faultText, remarkList, verdictHeadline, withLine } from "./report.js";
import { externalCompilerStyles } from "./styles.js";

/** A larger example is too much to copy by hand. */
const MOST_CELLS_BY_HAND = 64;

/** The same board as each family of languages writes it. */
const NOTATIONS: Record<string, (board: Input) => string> = {
  "[[ ]] JSON": (board) => JSON.stringify(board),
  "{{ }} Braces": (board) => JSON.stringify(board).replaceAll("[", "{").replaceAll("]", "}"),
  "Plain rows": (board) => `${board.map((row) => row.join(" ")).join("\n")}\n`,
};

interface Export {
  text: string;
  remarks: Remark[];
}

function readSingle(problem: Problem, text: string): Input {
  try {
    return readInput(problem, text);
  } catch (error) {
    throw new Error(`The input cannot be read. ${(error as Error).message}`, { cause: error });
  }
}

/** Fires `verdict`, whose detail is the verdict on what has been pasted, if there is one. */
@define("lifegate-external-compiler")
export class ExternalCompiler extends LitElement {
  static override styles = externalCompilerStyles;

  /** An author's problem is undefined until the reader lets `prepare` run its reference. */
  @property({ attribute: false }) problem?: Problem;
  @property({ attribute: false }) prepare!: () => Promise<Problem>;
  @property({ attribute: false }) language: Wrappable | "other" = "other";
  @property({ attribute: false }) code = "";

  @state() private notation = Object.keys(NOTATIONS)[0];
  /** The one board that is being tried, as text, or undefined for all of them. */
  @state() private single?: string;
  @state() private output = "";
  @state() private copied = false;
  @query("#exported") private exportBox!: HTMLTextAreaElement;

  /** The program or the inputs, or the reason why there is no program. */
  @state() private exported?: Export | Error;
  @state() private result?: Verdict | Error;

  private example = 0;
  private exporting?: Promise<unknown>;
  private judging?: Promise<Verdict>;

  /** The verdict on the output that has been pasted. */
  async verdict(): Promise<Verdict> {
    await this.updateComplete;
    if (!this.judging) throw new Error("This language does not run here. Paste its output first.");
    return this.judging;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { problem } = this;
    const isNew = (...keys: string[]) => keys.some((key) => changed.has(key));
    if (isNew("problem", "language")) this.single = undefined;
    if (isNew("problem", "language", "code")) this.output = "";
    if (!problem) return;
    if (isNew("problem", "language", "code", "notation", "single")) void this.showExport(problem);
    if (isNew("problem", "language", "code", "single", "output")) void this.showVerdict(problem);
  }

  private async showExport(problem: Problem): Promise<void> {
    const { language } = this;
    this.copied = false;
    if (language === "other") {
      const text = this.single ?? cases(problem).map(NOTATIONS[this.notation]).join("\n");
      [this.exported, this.exporting] = [{ text, remarks: [] }, undefined];
      return;
    }
    const exporting = (this.exporting = program(problem, language, this.code));
    const exported = await exporting.catch((error: Error) => error);
    if (exporting === this.exporting) this.exported = exported;
  }

  private async showVerdict(problem: Problem): Promise<void> {
    const judging = (this.judging = this.output.trim() ? this.judge(problem) : undefined);
    const result = await judging?.catch((error: Error) => error);
    if (judging !== this.judging) return;
    this.result = result;
    this.dispatchEvent(
      new CustomEvent("verdict", { detail: result instanceof Error ? undefined : result }),
    );
  }

  private async judge(problem: Problem): Promise<Verdict> {
    const { output, single } = this;
    if (this.language !== "other") return judgeProgram(problem, this.code, output);
    if (single === undefined) return judgeAll(problem, output);
    return judgeOne(problem, readSingle(problem, single), output);
  }

  private makeBoards(): void {
    this.prepare().then(
      (problem) => (this.problem = problem),
      (error: Error) => (this.exported = error),
    );
  }

  private showExample(index: number | undefined): void {
    const isSmall = (input: Input, at: number) => at === 0 || sizeOf(input) <= MOST_CELLS_BY_HAND;
    const examples = this.problem!.examples.filter(isSmall);
    this.example = (index ?? 0) % examples.length;
    this.single =
      index === undefined ? undefined : NOTATIONS[this.notation](examples[this.example]);
    this.output = "";
  }

  private renotate({ target }: Event): void {
    this.notation = (target as HTMLSelectElement).value;
    if (this.single !== undefined) this.showExample(this.example);
  }

  /** Where the clipboard is forbidden, the text is left selected for the reader to copy. */
  async copy(): Promise<void> {
    if (!this.exported || this.exported instanceof Error) return;
    this.exportBox.select();
    this.copied = await navigator.clipboard?.writeText(this.exported.text).then(
      () => true,
      () => false,
    );
  }

  private download(name: string): void {
    const href = URL.createObjectURL(new Blob([this.exportBox.value]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  private renderExport(text: string) {
    const { language, single } = this;
    const file = language === "other" ? undefined : FILES[language];
    const isSingle = single !== undefined;
    const what = file ? "Program" : "Input";
    const notations = html`<select aria-label="Notation" @change=${this.renotate}>
      ${Object.keys(NOTATIONS).map((name) => html`<option ?selected=${name === this.notation}>${name}</option>`)}
    </select>`;
    const boards = html`<div class="segments" role="group" aria-label="Inputs">
      ${choice("All boards", !isSingle, () => this.showExample(undefined))}
      ${choice("One board", isSingle, () => this.showExample(0))}
    </div>`;
    const ask = isSingle
      ? "on this board, and print the result."
      : "on each of these boards, and print the results in order.";
    return html`${file ? nothing : html`<div class="row">${boards} ${notations}</div>`}
      <p>
        <b>1.</b>
        ${
          file
            ? html`Run this ${LANGUAGES[language]} program, online or with
                <code>${file.command}</code>. It holds your code and every board.`
            : `Run your solution ${ask}`
        }
      </p>
      <textarea
        id="exported"
        aria-label=${what}
        rows="3"
        wrap="off"
        spellcheck="false"
        ?readonly=${!isSingle}
        .value=${live(text)}
        @input=${() => (this.single = this.exportBox.value)}
      ></textarea>
      <div class="row">
        <button class="primary" @click=${this.copy}>
          ${icon(this.copied ? Check : Copy)}
          ${this.copied ? "Copied" : `Copy the ${what.toLowerCase()}`}
        </button>
        ${file ? html`<button @click=${() => this.download(file.name)}>${icon(Download)} ${file.name}</button>` : nothing}
        ${isSingle ? html`<button @click=${() => this.showExample(this.example + 1)}>Next input ${icon(ChevronRight)}</button>` : nothing}
      </div>`;
  }

  private renderResult(result: Verdict | Error) {
    if (result instanceof Error) return html`<p class="error">${result.message}</p>`;
    const { failure, expected, remarks, total } = result;
    if (!failure) return html`${verdictHeadline(result)} ${remarkList(remarks)}`;
    const { input, fault } = failure;
    const problem = this.problem!;
    const got = answerOf(problem, failure);
    const texts = fault
      ? [faultText(fault, failure)]
      : describeOutput(problem, input, got, expected!).map(({ message }) => message);
    return html`${verdictHeadline(result)}
      <p class="finding">
        ${texts.join(" ")}
        ${total > 1 && !fault?.early ? "This is the smallest board that failed." : ""}
      </p>
      ${remarkList(remarks)}
      ${fault?.early ? nothing : comparison(problem, input, expected, fault ? undefined : { value: got })}`;
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has("result") || !this.result) return;
    this.renderRoot.querySelector(".result")?.scrollIntoView({ block: "nearest" });
  }

  protected override render() {
    const { exported, result } = this;
    if (exported instanceof Error) return html`<p class="finding">${withLine(exported)}</p>`;
    if (!this.problem)
      return html`<div><button @click=${this.makeBoards}>Make the boards</button></div>`;
    if (!exported) return nothing;
    return html`${this.renderExport(exported.text)} ${remarkList(exported.remarks)}
      <label for="output"><b>2.</b> Paste its output.</label>
      <textarea
        id="output"
        rows="2"
        wrap="off"
        spellcheck="false"
        .value=${live(this.output)}
        @input=${({ target }: Event) => (this.output = (target as HTMLTextAreaElement).value)}
      ></textarea>
      <div class="result" role="status">${result ? this.renderResult(result) : nothing}</div>`;
  }
}
