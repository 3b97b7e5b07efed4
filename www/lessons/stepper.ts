import { css, html, LitElement } from "lit";
import { property, state } from "lit/decorators.js";
import {
  ChevronLeft,
  ChevronRight,
  type IconNode,
  Pause,
  Play,
  SkipBack,
  SkipForward,
} from "lucide";
import { define } from "../view/define.js";
import { icon } from "../view/icon.js";
import { controls } from "../view/theme.js";

/** The reader, or playback, asks for the step with this index. */
export type SeekEvent = CustomEvent<number>;

/** Back, play, step and a slider. Its content is the commentary, which it has read aloud. */
@define("lifegate-stepper")
export class Stepper extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
      }
      .row {
        display: flex;
        align-items: center;
        gap: 6px;
      }
      input {
        flex: 1;
        width: 0;
        margin: 0 6px;
      }
      .count {
        min-width: 7ch;
        font: 12px var(--mono);
        text-align: right;
        white-space: nowrap;
      }
      [aria-disabled="true"] svg {
        opacity: 0.35;
      }
      button.primary[aria-disabled="true"] {
        border-color: var(--line);
        background: none;
        color: var(--muted);
      }
      @container (width < 520px) {
        .end,
        .count {
          display: none;
        }
      }
    `,
  ];

  @property({ type: Number }) index = 0;
  @property({ type: Number }) last = 0;
  /** Milliseconds a step, while playing. */
  @property({ type: Number }) pace = 500;
  /** How many steps playing takes at a time. */
  @property({ type: Number }) stride = 1;

  @state() private timer?: number;

  get playing(): boolean {
    return this.timer !== undefined;
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  play(): void {
    this.pause();
    this.seek(this.index < this.last ? this.index + 1 : 0);
    this.timer = window.setInterval(() => {
      if (this.index + this.stride >= this.last) this.pause();
      this.seek(this.index + this.stride);
    }, this.pace);
  }

  private seek(index: number): void {
    const detail = Math.max(0, Math.min(index, this.last));
    this.dispatchEvent(new CustomEvent("seek", { detail }));
  }

  private jump(index: number): void {
    this.pause();
    this.seek(index);
  }

  protected override render() {
    const { index, last, playing } = this;
    // Buttons at the end of their travel stay focusable, so the keyboard keeps its place.
    const jumper = (name: string, shape: IconNode, to: number, kind = "") =>
      html`<button
        class="icon ${kind}"
        aria-label=${name}
        title=${name}
        aria-disabled=${to === index || to < 0}
        @click=${() => this.jump(to)}
      >
        ${icon(shape)}
      </button>`;
    const toggle = playing ? "Pause" : "Play";
    return html`
      <div aria-live=${playing ? "off" : "polite"} aria-atomic="true"><slot></slot></div>
      <div class="row">
        ${jumper("First step", SkipBack, 0, "end")} ${jumper("Back", ChevronLeft, index - 1)}
        <button
          class="primary"
          aria-disabled=${index === last}
          @click=${() => this.jump(index + 1)}
        >
          Step ${icon(ChevronRight)}
        </button>
        ${jumper("Last step", SkipForward, last, "end")}
        <button
          class="icon"
          aria-label=${toggle}
          title=${toggle}
          @click=${() => (playing ? this.pause() : this.play())}
        >
          ${icon(playing ? Pause : Play)}
        </button>
        <input
          type="range"
          aria-label="Position"
          aria-valuetext="step ${index} of ${last}"
          .max=${`${last}`}
          .value=${`${index}`}
          @input=${(event: Event) => this.jump((event.target as HTMLInputElement).valueAsNumber)}
        />
        <span class="count muted" aria-hidden="true">${index} / ${last}</span>
      </div>
    `;
  }
}
