// The header and the tools. The rarer actions start folded away in the More menu. On a screen with
// room, each comes out onto its bar once it has been used.
import { html, nothing, type TemplateResult } from "lit";
import { Ellipsis } from "lucide";
import { icon } from "../../view/icon.js";
import { BRUSH, EDIT, PANELS, TOOLS, VIEW, type Action } from "../commands/actions.js";
import type { App } from "../app.js";
import { button } from "../controls/controls.js";
import { speedControl } from "./speed.js";

const FOLDED: Record<string, Action[]> = {
  Open: [PANELS.library, PANELS.setup, PANELS.field, PANELS.study, PANELS.files, PANELS.help],
  Tools: [TOOLS.weight, TOOLS.select, TOOLS.pan, TOOLS.note, BRUSH],
  Edit: [EDIT.redo, EDIT.random],
  View: Object.values(VIEW),
};

/** A folded action's button. One that is `needed` now shows on any screen, and a `spare` on a large one. */
function unfolded(app: App, action: Action, style: string, needed = false): unknown {
  if (needed) return button(app, action, style);
  return app.used.has(action) ? button(app, action, `${style} spare`) : nothing;
}

function viewButtons(app: App): unknown {
  const isWanted = FOLDED.View.some((action) => app.used.has(action));
  if (!isWanted && app.view.framing.isHome) return nothing;
  const shown = FOLDED.View.filter((action) => action.enabled?.(app) !== false);
  return html`<span class="rule"></span>
    ${shown.map((action) => button(app, action, "quiet icon spare"))}`;
}

function moreMenu(app: App): TemplateResult {
  return html`<div class="backdrop" @click=${() => app.update({ menuOpen: false })}></div>
    <div class="menu" id="menu">
      ${Object.entries(FOLDED).map(
        ([title, actions]) =>
          html`<div role="group" aria-label=${title}>
            <p aria-hidden="true">${title}</p>
            ${actions.map((action) => button(app, action, "quiet"))}
          </div>`,
      )}
      ${app.welcoming ? speedControl(app) : nothing}
    </div>`;
}

export function header(app: App): TemplateResult {
  const { menuOpen, board } = app;
  return html`<header>
    <h1><img src="icon.svg" alt="" width="26" height="26" /><span>Lifegate</span></h1>
    <div class="edit" role="group" aria-label="Edit and view">
      ${button(app, EDIT.clear)} ${button(app, EDIT.undo)}
      ${unfolded(app, EDIT.redo, "quiet icon", board.status.canRedo)}
      ${unfolded(app, EDIT.random, "quiet icon")} ${viewButtons(app)}
    </div>
    <nav aria-label="Panels">
      ${app.welcoming ? nothing : button(app, PANELS.learn, "quiet")}
      ${FOLDED.Open.map((action) => unfolded(app, action, "quiet"))}
      ${button(app, PANELS.share, "quiet")}
      <button
        class="quiet"
        title="More tools and panels"
        aria-expanded=${menuOpen}
        aria-controls=${menuOpen ? "menu" : nothing}
        @click=${() => app.update({ menuOpen: !menuOpen })}
      >
        ${icon(Ellipsis)}<span class="caption">More</span>
      </button>
      ${menuOpen ? moreMenu(app) : nothing}
    </nav>
  </header>`;
}

export function tools(app: App): TemplateResult {
  const tool = (action: Action): unknown =>
    FOLDED.Tools.includes(action)
      ? unfolded(app, action, "quiet", action.pressed!(app))
      : button(app, action, "quiet");
  return html`<div class="tools" role="group" aria-label="Tools">
    ${Object.values(TOOLS).map(tool)}
  </div>`;
}
