import { LitElement, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { ChevronLeft, ChevronRight, Pause, Play, X, type IconNode } from "lucide";
import { define } from "./define.js";
import type { Guide } from "./guide.js";
import { icon } from "./icon.js";
import { controls } from "./theme.js";

/** A tour's controls. It sits under a `theme`, and hides itself if there is nothing to see. */
@define("lifegate-tour")
export class TourBar extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        display: block;
      }
      div {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 2px;
        padding: 2px 6px;
      }
      span {
        min-width: 6.5em;
        color: var(--muted);
        font-variant-numeric: tabular-nums;
        text-align: center;
        white-space: nowrap;
      }
      [aria-disabled="true"] {
        opacity: 0.4;
        cursor: default;
      }
    `,
  ];

  @property({ attribute: false }) guide!: Guide;
  #watching: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watching?.abort();
    this.#watching = undefined;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (this.isConnected && (!this.#watching || changed.has("guide"))) {
      this.#watching?.abort();
      this.#watching = new AbortController();
      this.guide.on("change", () => this.requestUpdate(), this.#watching.signal);
    }
    const { stops } = this.guide;
    this.hidden = stops.length < 2 && !stops.some(({ view, caption }) => view ?? caption);
  }

  override render(): TemplateResult | typeof nothing {
    const { guide } = this;
    const { index, playing, stops } = guide;
    if (this.hidden) return nothing;
    // A button that is disabled outright would drop the keyboard's focus.
    const button = (
      label: string,
      picture: IconNode,
      enabled: boolean,
      act: () => unknown,
    ): TemplateResult =>
      html`<button
        class="quiet icon"
        aria-label=${label}
        title=${label}
        aria-disabled=${!enabled}
        @click=${() => enabled && act()}
      >
        ${icon(picture)}
      </button>`;
    return html`<div role="group" aria-label="Tour">
      <button class="quiet" @click=${() => (playing ? guide.pause() : guide.play())}>
        ${icon(playing ? Pause : Play)}${playing ? "Pause tour" : "Play tour"}
      </button>
      ${button("Previous stop", ChevronLeft, index > 0, () => guide.previous())}
      <span role="status"
        >${index < 0 ? `${stops.length} stop${stops.length > 1 ? "s" : ""}` : `Stop ${index + 1} of ${stops.length}`}</span
      >
      ${button("Next stop", ChevronRight, index < stops.length - 1, () => guide.next())}
      ${button("Leave the tour", X, index >= 0, () => guide.leave())}
    </div>`;
  }
}
