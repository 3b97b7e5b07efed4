import { LitElement, css, html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../view/define.js";
import { theme } from "../view/theme.js";
import type { CheckResult, LifegateCheckerElement, TraceResult } from "../checker/types.js";
import type { CheckerView } from "../checker/view.js";
import { OwnText } from "./own-text.js";
import type { Theme } from "./types.js";

/** `<lifegate-checker>`: fetches the checker's code on first use, and gives it a solution. */
@define("lifegate-checker")
export class LifegateChecker extends LitElement implements LifegateCheckerElement {
  static override styles = [
    theme,
    css`
      :host(:not([hidden])) {
        display: block;
        min-width: 0;
        max-width: 100%;
      }
      p {
        color: var(--danger);
      }
    `,
  ];
  /** Defines `<lifegate-checker-view>`. Each entry point has its own way. */
  static loadView: () => Promise<unknown>;
  /** Where the runtimes are, unless an element says otherwise. */
  static runtimes = "runtimes/";

  @property() problem?: string;
  @property() language?: string;
  @property() runtimes?: string;
  @property({ reflect: true }) theme?: Theme;

  @state() private view?: CheckerView;
  @state() private trouble = "";
  readonly #ownText = new OwnText(this);
  #lastText = "";
  /** Code that has been set, and that the view has yet to be given. */
  #newCode?: string;
  #loading?: Promise<CheckerView>;

  @property({ attribute: false, hasChanged: () => true })
  set code(code: string) {
    this.#newCode = `${code ?? ""}`;
  }
  get code(): string {
    return this.#newCode ?? this.view?.sheet.code ?? this.#ownText.value;
  }

  async check(): Promise<CheckResult> {
    return (await this.#ready()).check();
  }

  async trace(matrix: number[][]): Promise<TraceResult> {
    return (await this.#ready()).trace(matrix);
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
    const text = this.#ownText.value;
    const code = this.#newCode ?? (text === this.#lastText ? undefined : text);
    this.#lastText = text;
    this.#newCode = undefined;
    if (code === undefined && !["view", "problem", "language"].some((key) => changed.has(key)))
      return;
    view.open({ problem: this.problem, language: this.language, code });
  }

  protected override render(): unknown {
    if (this.view) return this.view;
    return this.trouble ? html`<p part="error" role="alert">${this.trouble}</p>` : nothing;
  }
}
