import { css, html, LitElement, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { pageStyles } from "../../lessons/styles.js";
import type { SeekEvent } from "../../lessons/stepper.js";
import { define } from "../../view/define.js";
import { readReplay } from "../recording/stored.js";
import "./debugger.js";
import type { Debugger } from "./debugger.js";
import { Clock } from "./clock.js";
import "./sharing.js";

/** A stored replay, with its listing. It sits under a `theme`, and runs none of the code in it. */
@define("lifegate-replay-view")
export class ReplayView extends LitElement {
  static override styles = [
    pageStyles,
    css`
      .page {
        gap: 0;
        padding-bottom: 6px;
      }
    `,
  ];

  @property({ attribute: false }) site?: string;

  @state() step = 0;
  @state() private clock?: Clock;
  @query("lifegate-debugger") private debuggerView?: Debugger;

  get length(): number {
    return this.clock ? this.clock.last + 1 : 0;
  }

  /** Rejects with a message for the reader if `text` is not a whole replay. */
  async open(text: string): Promise<void> {
    this.clock = new Clock(await readReplay(text));
  }

  /** Goes to a step, or to the last if the run is shorter. */
  async seek(step: number): Promise<void> {
    this.debuggerView?.stepper?.pause();
    this.step = Math.min(step, this.length - 1);
    await this.updateComplete;
    await this.debuggerView?.updateComplete;
  }

  async setPlaying(wanted: boolean): Promise<void> {
    await this.seek(this.step);
    if (wanted) this.debuggerView?.stepper?.play();
  }

  protected override render() {
    const { clock, step } = this;
    if (!clock) return nothing;
    return html`<div
      class="page"
      part="frame"
      role="group"
      aria-label="Replay: ${clock.replay.title}"
    >
      <lifegate-debugger
        listing
        .showsVariables=${clock.runs.length === 1}
        .clock=${clock}
        .step=${step}
        @seek=${({ detail }: SeekEvent) => (this.step = detail)}
      ></lifegate-debugger>
      <lifegate-replay-sharing
        part="sharing"
        .clock=${clock}
        .step=${step}
        .site=${this.site}
      ></lifegate-replay-sharing>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lifegate-replay-view": ReplayView;
  }
}
