import { LitElement, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../view/define.js";
import type { LessonView } from "../lessons/view.js";
import { lazyStyles } from "./lazy.styles.js";
import { OwnText } from "./own-text.js";
import type { LifegateLessonElement, Theme } from "./types.js";

/** `<lifegate-lesson>`: fetches the lessons' code on first use, and gives it a name and a board. */
@define("lifegate-lesson")
export class LifegateLesson extends LitElement implements LifegateLessonElement {
  static override styles = lazyStyles;
  /** Defines `<lifegate-lesson-view>`. Each entry point has its own way. */
  static loadView: () => Promise<unknown>;
  private static loading: Promise<unknown> | undefined;

  @property() name = "";
  @property() language?: string;
  @property() algorithm?: string;
  @property() step?: string | number;
  @property({ reflect: true }) theme?: Theme;

  @state() private loaded = false;
  @state() private problem = "";
  readonly #ownText = new OwnText(this);

  /** Goes to a step, even if `step` names it already. */
  async seek(step: string | number): Promise<void> {
    this.step = step;
    await this.updateComplete;
    const view = this.renderRoot.querySelector<LessonView>("lifegate-lesson-view");
    await view?.updateComplete;
    view?.seek(step);
  }

  protected override async firstUpdated(): Promise<void> {
    try {
      await (LifegateLesson.loading ??= LifegateLesson.loadView());
      this.loaded = true;
    } catch (error) {
      LifegateLesson.loading = undefined;
      this.problem = (error as Error).message;
    }
  }

  protected override render(): unknown {
    if (this.problem) return html`<p part="error" role="alert">${this.problem}</p>`;
    if (!this.loaded) return nothing;
    // An empty slot that is passed on would still displace the lesson's own words.
    const slots = new Set([...this.children].map((child) => child.slot).filter(Boolean));
    return html`<lifegate-lesson-view
      exportparts="frame, error"
      .name=${this.name}
      .text=${this.#ownText.value}
      .language=${this.language}
      .algorithm=${this.algorithm}
      .step=${this.step}
      >${[...slots].map((name) => html`<slot name=${name} slot=${name}></slot>`)}</lifegate-lesson-view
    >`;
  }
}
