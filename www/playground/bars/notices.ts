// What the page has to say about the board, and the long work that is under way.
import { html, nothing, type TemplateResult } from "lit";
import { X } from "lucide";
import { icon } from "../../canvas/icon.js";
import type { App, Notice, Offer } from "../app.js";
import type { Job } from "../jobs.js";

function noticeBar(app: App, notice: Notice, dismiss: () => void): TemplateResult {
  const take = (offer: Offer): void => {
    dismiss();
    void app.attempt(offer.take);
  };
  return html`<div class="bar notice ${notice.error ? "failed" : ""}">
    <p role=${notice.error ? "alert" : nothing}>${notice.text}</p>
    ${notice.offers?.map((offer) => html`<button @click=${() => take(offer)}>${offer.label}</button>`)}
    <button class="quiet icon" aria-label="Dismiss" title="Dismiss (Escape)" @click=${dismiss}>
      ${icon(X)}
    </button>
  </div>`;
}

const jobBar = ({ name, done, cancel }: Job): TemplateResult =>
  html`<div class="bar job">
    <p>Making the ${name}…</p>
    <progress aria-label="Progress of the ${name}" .value=${done}></progress>
    <button @click=${cancel}>Cancel</button>
  </div>`;

export function notices(app: App): TemplateResult {
  const { notice, jobs } = app;
  return html`${[...jobs.running.values()].map(jobBar)}
    <div aria-live="polite">
      ${notice ? noticeBar(app, notice, () => app.update({ notice: null })) : nothing}
    </div>`;
}
