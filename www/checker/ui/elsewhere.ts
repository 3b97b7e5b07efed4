// The route for code that cannot run here: take a program or the inputs away, and paste the output.
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Check, ChevronRight, Copy, Download } from "lucide";
import { define } from "../../view/define.js";
import { icon } from "../../view/icon.js";
import { choice } from "../../lessons/figures.js";
import type { Matrix } from "../../lessons/matrix.js";
import { readMatrix } from "../../lessons/read.js";
import { readOutput } from "../diagnose.js";
import { judgeAll, judgeOne, judgeProgram } from "../elsewhere/output.js";
import { FILES, program } from "../elsewhere/programs.js";
import type { Verdict } from "../judge.js";
import type { Wrappable } from "../elsewhere/wrappers.js";
import { LANGUAGES } from "../languages.js";
import { cases, type Problem } from "../problems.js";
import { CodeError, type Remark } from "../run.js";
import { comparison } from "./boards.js";
import { faultText, remarkList, verdictHeadline, withLine } from "./report.js";
import { elsewhereStyles } from "./styles.js";

/** The same board as each family of languages writes it. */
const NOTATIONS: Record<string, (board: Matrix) => string> = {
  "[[ ]] JSON": (board) => JSON.stringify(board),
  "{{ }} Braces": (board) => JSON.stringify(board).replaceAll("[", "{").replaceAll("]", "}"),
  "Rows of numbers": (board) => `${board.map((row) => row.join(" ")).join("\n")}\n`,
};

/** Fires `verdict`, whose detail is the verdict on what has been pasted, if there is one. */
@define("lifegate-elsewhere")
export class ElsewhereRoute extends LitElement {
  static override styles = elsewhereStyles;

  @property({ attribute: false }) problem!: Problem;
  @property({ attribute: false }) language: Wrappable | "other" = "other";
  @property({ attribute: false }) code = "";

  @state() private notation = Object.keys(NOTATIONS)[0];
  /** The one board that is being tried, as text, or undefined for all of them. */
  @state() private single?: string;
  @state() private output = "";
  @state() private copied = false;
  @query("#take") private takeBox!: HTMLTextAreaElement;

  private example = 0;
  /** The program or the inputs, or the reason why there is no program. */
  private take: { text: string; remarks: Remark[] } | CodeError = { text: "", remarks: [] };
  private result?: Verdict | Error;

  /** The verdict on the output that has been pasted. */
  verdict(): Verdict {
    if (!this.result) throw new Error("This language does not run here. Paste its output first.");
    if (this.result instanceof Error) throw this.result;
    return this.result;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isNew = (...keys: string[]) => keys.some((key) => changed.has(key));
    if (isNew("problem", "language")) this.single = undefined;
    if (isNew("problem", "language", "code")) this.output = "";
    if (isNew("problem", "language", "code", "notation", "single")) {
      this.copied = false;
      this.take = this.prepare();
    }
    if (!isNew("problem", "language", "code", "single", "output")) return;
    this.result = this.output.trim() ? this.judge() : undefined;
    const detail = this.result instanceof Error ? undefined : this.result;
    void this.updateComplete.then(() => this.dispatchEvent(new CustomEvent("verdict", { detail })));
  }

  private prepare(): typeof this.take {
    const { problem, language } = this;
    if (language === "other") {
      const text = this.single ?? cases(problem).map(NOTATIONS[this.notation]).join("\n");
      return { text, remarks: [] };
    }
    try {
      return program(problem, language, this.code);
    } catch (error) {
      if (error instanceof CodeError) return error;
      throw error;
    }
  }

  private judge(): Verdict | Error {
    const { problem, output, single } = this;
    try {
      if (this.language !== "other") return judgeProgram(problem, this.code, output);
      if (single === undefined) return judgeAll(problem, output);
      return judgeOne(problem, this.readInput(single), output);
    } catch (error) {
      return error as Error;
    }
  }

  private readInput(text: string): Matrix {
    try {
      return readMatrix(text, this.problem.reading);
    } catch (error) {
      throw new Error(`The input cannot be read. ${(error as Error).message}`, { cause: error });
    }
  }

  private showExample(index: number | undefined): void {
    // The last example is too large to copy by hand.
    const examples = this.problem.examples.slice(0, -1);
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
    if (this.take instanceof CodeError) return;
    this.takeBox.select();
    this.copied = await navigator.clipboard?.writeText(this.take.text).then(
      () => true,
      () => false,
    );
  }

  private download(name: string): void {
    const href = URL.createObjectURL(new Blob([this.takeBox.value]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  private renderTake(text: string) {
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
        id="take"
        aria-label=${what}
        rows="3"
        wrap="off"
        spellcheck="false"
        ?readonly=${!isSingle}
        .value=${live(text)}
        @input=${() => (this.single = this.takeBox.value)}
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
    const { failure, remarks, total } = result;
    if (!failure) return html`${verdictHeadline(result)} ${remarkList(remarks)}`;
    const { input, board, fault } = failure;
    const texts = fault
      ? [faultText(fault, failure)]
      : readOutput(this.problem, input, board).map(({ message }) => message);
    return html`${verdictHeadline(result)}
      <p class="finding">
        ${total > 1 ? "This is the smallest board that failed." : ""} ${texts.join(" ")}
      </p>
      ${remarkList(remarks)} ${comparison(this.problem, input, fault ? undefined : board)}`;
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has("output") || !this.result) return;
    this.renderRoot.querySelector(".result")!.scrollIntoView({ block: "nearest" });
  }

  protected override render() {
    const { take, result } = this;
    if (take instanceof CodeError) return html`<p class="finding">${withLine(take)}</p>`;
    return html`${this.renderTake(take.text)} ${remarkList(take.remarks)}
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
