import { LitElement, css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { failure } from "../lib/errors.js";
import { prefersStillness } from "../view/camera-paths.js";
import { define } from "../view/define.js";
import { theme } from "../view/theme.js";
import { readCue } from "./cue.js";
import type { LifegateBoardElement, LifegateLessonElement, LifegateLinkElement } from "./types.js";

/** `<lifegate-link>`: words in a sentence that drive a board, a lesson or a replay. */
@define("lifegate-link")
export class LifegateLink extends LitElement implements LifegateLinkElement {
  static override styles = [
    theme,
    css`
      :host {
        color: inherit;
        color-scheme: inherit;
        font: inherit;
      }
      /* A real button would not break across lines. */
      [role="button"] {
        border-radius: 3px;
        background: var(--tint);
        text-decoration: underline dotted var(--accent) 2px;
        text-underline-offset: 0.2em;
        box-decoration-break: clone;
        -webkit-box-decoration-break: clone;
        cursor: pointer;
      }
      [role="button"]:is(:hover, [aria-current]) {
        background: color-mix(in srgb, var(--accent) 26%, transparent);
        text-decoration-style: solid;
      }
      :host([hidden]),
      ::slotted(lifegate-note) {
        display: none;
      }
      :focus-visible {
        outline: 2px solid var(--accent);
      }
      [role="alert"] {
        color: var(--danger);
      }
    `,
  ];

  @property() for?: string;
  @property() generation?: string | number;
  @property() mark?: string;
  @property() route?: string;
  @property() live?: string;
  @property() wall?: string;
  @property() gate?: string;
  @property() empty?: string;
  @property({ type: Boolean }) play = false;
  @property() view?: string;
  @property() wavefront?: string | number;
  @property() show?: string;
  @property() stop?: string | number;
  @property() step?: string | number;

  /** Whether the board shows what these words asked for. */
  @state() private current = false;
  @state() private problem = "";

  constructor() {
    super();
    this.addEventListener("click", () => this.#follow());
  }

  get #target(): LifegateBoardElement | LifegateLessonElement {
    const root = this.getRootNode() as Document | ShadowRoot;
    const target = root.getElementById(this.for ?? "");
    if (target?.matches("lifegate-board, lifegate-lesson, lifegate-replay"))
      return target as LifegateBoardElement;
    throw failure(
      "invalid",
      `for must be the id of a board, a lesson or a replay, not "${this.for ?? ""}".`,
    );
  }

  async #follow(): Promise<void> {
    try {
      const target = this.#target;
      this.problem = "";
      bringIntoView(target);
      if (!("cue" in target)) return await target.seek(this.step ?? 0);
      const arrival = target.cue(readCue(this));
      target.preview([]);
      this.current = true;
      target.addEventListener("cueend", () => (this.current = false), { once: true });
      await arrival;
    } catch (error) {
      this.problem = (error as Error).message;
      this.current = false;
    }
  }

  /** Pointing shows the notes alone, and only on the cells that they are about. */
  #preview(pointing: boolean): void {
    try {
      const target = this.#target;
      if (!("cue" in target)) return;
      const { generation = target.generation, cells = [], notes = [] } = readCue(this);
      const applies = Number(generation) === target.generation && cells.length === 0;
      target.preview(pointing && applies && !this.current ? notes : []);
    } catch {
      // A fault is said when the words are pressed.
    }
  }

  #key(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    this.click();
  }

  protected override render(): TemplateResult {
    const fault = this.problem ? html` <span role="alert">(${this.problem})</span>` : nothing;
    return html`<span
        part="words"
        role="button"
        tabindex="0"
        aria-current=${this.current ? "true" : nothing}
        @keydown=${this.#key}
        @pointerenter=${() => this.#preview(true)}
        @pointerleave=${() => this.#preview(false)}
        @focus=${() => this.#preview(true)}
        @blur=${() => this.#preview(false)}
        ><slot></slot></span
      >${fault}`;
  }
}

/** A board that is mostly in view is left where it is, so that the words stay under the pointer. */
function bringIntoView(element: Element): void {
  const { top, bottom, height } = element.getBoundingClientRect();
  const shown = Math.min(bottom, innerHeight) - Math.max(top, 0);
  if (shown >= 0.6 * Math.min(height, innerHeight)) return;
  element.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "instant" : "smooth" });
}
