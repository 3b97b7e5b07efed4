// What the page has to say about the board, and the long work that is under way.
import { html, nothing, type TemplateResult } from "lit";
import { TriangleAlert, X } from "lucide";
import { icon } from "../../view/icon.js";
import type { App, Notice } from "../app.js";
import { offerButtons, singleClicks } from "../controls/offers.js";
import type { Offer } from "../question.js";
import { saveBoard } from "../export/text.js";
import type { Job } from "../jobs.js";

function noticeBar(app: App, notice: Notice, dismiss: () => void): TemplateResult {
  const take = (offer: Offer): void => {
    if (notice === app.notice) dismiss();
    void app.attempt(offer.take);
  };
  return html`<div class="bar notice ${notice.error ? "failed" : ""}" @click=${singleClicks}>
    <p role=${notice.error || notice.question ? "alert" : nothing}>${notice.text}</p>
    <div class="offers">${offerButtons(notice.offers ?? [], take)}</div>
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

/** It stands beside other notices. Dismissed, it folds into the strip until saving works again. */
function autosaveWarning(app: App): TemplateResult {
  const warning: Notice = {
    text: "Autosave is off: this browser's storage is full or forbidden. Save a file or share a link to keep your work.",
    error: true,
    offers: [{ label: "Save a file", take: () => saveBoard(app.board) }],
  };
  return noticeBar(app, warning, () => app.update({ warningFolded: true }));
}

export function foldedWarning(app: App): TemplateResult | typeof nothing {
  if (!app.autosave.failing || !app.warningFolded) return nothing;
  const unfold = (): void => app.update({ warningFolded: false });
  return html`<button
    class="quiet folded error"
    aria-label="Autosave is off"
    title="Autosave is off"
    @click=${unfold}
  >
    ${icon(TriangleAlert)}<span class="caption">Autosave is off</span>
  </button>`;
}

/** Whether there is any notice, job or warning to show. */
export const hasNotices = ({ notice, jobs, autosave, warningFolded }: App): boolean =>
  notice !== null || jobs.running.size > 0 || (autosave.failing && !warningFolded);

export function notices(app: App): TemplateResult {
  const { notice, jobs, autosave, warningFolded } = app;
  return html`${autosave.failing && !warningFolded ? autosaveWarning(app) : nothing}
    ${[...jobs.running.values()].map(jobBar)}
    <div aria-live="polite">
      ${notice ? noticeBar(app, notice, () => app.update({ notice: null })) : nothing}
    </div>`;
}
