import { LitElement, html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../view/define.js";
import type { ProblemText } from "../checker/problems/authored.js";
import type {
  CheckResult,
  InspectResult,
  LifegateCheckerElement,
  MeasureResult,
  TraceResult,
} from "../checker/types.js";
import type { CheckerView } from "../checker/view.js";
import { LifegateBoard } from "./board.js";
import { dedent } from "./dedent.js";
import { lazyStyles } from "./lazy.styles.js";
import { OwnText } from "./own-text.js";
import type { Theme } from "./types.js";

type Matrix = (number | string)[][];

/** `<lifegate-checker>`: fetches the checker's code on first use, and gives it a solution. */
@define("lifegate-checker")
export class LifegateChecker extends LitElement implements LifegateCheckerElement {
  static override styles = lazyStyles;
  /** Defines `<lifegate-checker-view>`. Each entry point has its own way. */
  static loadView: () => Promise<unknown>;
  /** Where the runtimes are, unless an element says otherwise. */
  static runtimes = "runtimes/";

  @property() problem?: string;
  @property() function?: string;
  @property({ type: Boolean, attribute: "examples-only" }) examplesOnly = false;
  @property() input?: string | Matrix;
  @property() language?: string;
  @property() runtimes?: string;
  @property({ reflect: true }) theme?: Theme;

  @state() private view?: CheckerView;
  @state() private trouble = "";
  readonly #ownText = new OwnText(this);
  readonly #statement = Object.assign(document.createElement("slot"), {
    name: "statement",
    slot: "statement",
  });
  #lastText = "";
  #lastSettings = "";
  /** Code that has been set, and that the view has yet to be given. */
  #newCode?: string;
  #loading?: Promise<CheckerView>;

  @property({ attribute: false, hasChanged: () => true })
  set code(code: string) {
    this.#newCode = `${code ?? ""}`;
  }
  get code(): string {
    return this.#newCode ?? this.view?.draft.code ?? this.#ownText.value;
  }

  async check(): Promise<CheckResult> {
    return (await this.#ready()).check();
  }

  async trace(input: Matrix): Promise<TraceResult> {
    return (await this.#ready()).trace(input);
  }

  async inspect(input: Matrix): Promise<InspectResult> {
    return (await this.#ready()).inspect(input);
  }

  async measure(): Promise<MeasureResult> {
    return (await this.#ready()).measure();
  }

  async embed(input?: Matrix, options = {}): Promise<string> {
    return (await this.#ready()).embed(input, options);
  }

  get #ownProblem(): ProblemText | undefined {
    if (!this.function?.trim()) return undefined;
    const children = (slot: string) => [...this.children].filter((child) => child.slot === slot);
    const texts = (slot: string) => children(slot).map((child) => dedent(child.textContent));
    return {
      name: this.function.trim(),
      statement: texts("statement").join("\n"),
      reference: texts("reference").join("\n"),
      language: children("reference")[0]?.getAttribute("language") ?? undefined,
      examples: texts("example"),
      examplesOnly: this.examplesOnly,
    };
  }

  async #ready(): Promise<CheckerView> {
    if (!this.isConnected) throw new Error("Put the checker in the page first.");
    const view = await (this.#loading ??= this.#load());
    await this.updateComplete;
    return view;
  }

  async #load(): Promise<CheckerView> {
    try {
      await LifegateChecker.loadView();
    } catch (error) {
      this.#loading = undefined;
      this.trouble = (error as Error).message;
      throw error;
    }
    this.view = document.createElement("lifegate-checker-view");
    this.view.setAttribute("exportparts", "frame");
    this.view.addEventListener("verdict", (event) => {
      const { detail } = event as CustomEvent<CheckResult>;
      this.dispatchEvent(new CustomEvent("verdict", { detail }));
    });
    return this.view;
  }

  protected override firstUpdated(): void {
    // The failure is shown.
    this.#ready().catch(() => {});
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { view } = this;
    if (!view) return;
    view.runtimes = this.runtimes || LifegateChecker.runtimes;
    view.site = LifegateBoard.playground || undefined;
    // An empty slot that is passed on would still displace the problem's own statement.
    const hasStatement = [...this.children].some(({ slot }) => slot === "statement");
    view.replaceChildren(...(hasStatement ? [this.#statement] : []));
    const text = this.#ownText.value;
    const code = this.#newCode ?? (text === this.#lastText ? undefined : text);
    this.#lastText = text;
    this.#newCode = undefined;
    const input = Array.isArray(this.input) ? JSON.stringify(this.input) : this.input;
    const settings = { problem: this.problem, language: this.language, input };
    const own = this.#ownProblem;
    const before = this.#lastSettings;
    this.#lastSettings = JSON.stringify([settings, own]);
    if (code === undefined && this.#lastSettings === before) return;
    // The reader may have chosen another language since.
    const isLanguageNew = code !== undefined || changed.has("view") || changed.has("language");
    view.open({ ...settings, language: isLanguageNew ? this.language : undefined, code }, own);
  }

  protected override render(): unknown {
    if (this.view) return this.view;
    return this.trouble ? html`<p part="error" role="alert">${this.trouble}</p>` : nothing;
  }
}
