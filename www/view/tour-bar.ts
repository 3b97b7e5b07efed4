import { LitElement, css, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { ChevronLeft, ChevronRight, Pause, Play, X, type IconNode } from "lucide";
import { define } from "./define.js";
import type { BoardView } from "./board-view.js";
import { icon } from "./icon.js";
import { controls } from "./theme.js";
import { watch } from "./watch.js";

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

  @property({ attribute: false }) view!: BoardView;

  constructor() {
    super();
    watch(
      this,
      () => this.view,
      (view, signal) => view.on("change", () => this.requestUpdate(), signal),
    );
  }

  override willUpdate(): void {
    const { stops } = this.view.tour;
    this.hidden = stops.length < 2 && !stops.some(({ view, caption }) => view ?? caption);
  }

  override render(): TemplateResult | typeof nothing {
    const { tour } = this.view;
    const { index, playing, stops } = tour;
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
      <button class="quiet" @click=${() => (playing ? tour.pause() : tour.play())}>
        ${icon(playing ? Pause : Play)}${playing ? "Pause tour" : "Play tour"}
      </button>
      ${button("Previous stop", ChevronLeft, index > 0, () => tour.previous())}
      <span role="status"
        >${index < 0 ? `${stops.length} stop${stops.length > 1 ? "s" : ""}` : `Stop ${index + 1} of ${stops.length}`}</span
      >
      ${button("Next stop", ChevronRight, index < stops.length - 1, () => tour.next())}
      ${button("Leave the tour", X, index >= 0, () => tour.leave())}
    </div>`;
  }
}
