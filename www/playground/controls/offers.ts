import { html, nothing, type TemplateResult } from "lit";
import type { Offer } from "../question.js";

export const offerButtons = (offers: Offer[], take: (offer: Offer) => unknown): TemplateResult[] =>
  offers.map(
    (offer) =>
      html`<button type="button" title=${offer.about ?? nothing} @click=${() => take(offer)}>
        ${offer.label}
      </button>`,
  );

/**
 * A listener that makes one click of a double click, on the buttons in its own part of the page.
 * The second would open a board twice, or land on whatever button has taken the first one's place.
 * A button that is meant to be pressed over and over says so with `data-repeats`.
 */
export const singleClicks = {
  capture: true,
  handleEvent(event: Event): void {
    const isOwn = (event.target as Element).closest("button:not([data-repeats])");
    if ((event as MouseEvent).detail < 2 || !isOwn) return;
    event.preventDefault();
    event.stopPropagation();
  },
};
