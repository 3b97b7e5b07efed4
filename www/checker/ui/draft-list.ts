// The way back to the reader's other drafts of a problem.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Trash2 } from "lucide";
import { icon } from "../../view/icon.js";
import type { Draft } from "../drafts.js";
import { LANGUAGES } from "../languages.js";
import type { OpenDraft } from "../open-draft.js";

const dates = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

function describe({ language, code, time, linked }: Draft): string {
  const lines = code.trim().split("\n").length;
  const when = time > 1 && dates.format(time);
  const length = `${lines} ${lines === 1 ? "line" : "lines"}`;
  return [LANGUAGES[language], length, when, linked && "from a link"].filter(Boolean).join(", ");
}

/** Nothing, while there is no draft but the one in the editor. */
export function draftList(open: OpenDraft, change: (make: () => void) => void) {
  const { all, stored } = open;
  if (all.every(({ key }) => key === stored?.key)) return nothing;
  const choose = ({ target }: Event) => {
    change(() => open.chooseDraft(all[(target as HTMLSelectElement).selectedIndex - 1]));
  };
  const option = (draft: Draft) =>
    html`<option>${describe(draft)}${draft.key === stored?.key ? " (open)" : ""}</option>`;
  const remove = html`<button
    class="quiet icon"
    aria-label="Delete this draft"
    title="Delete this draft. Undo in the editor brings it back."
    @click=${() => change(() => open.deleteDraft())}
  >
    ${icon(Trash2)}
  </button>`;
  return html`<select
      class="drafts"
      aria-label="Drafts"
      .selectedIndex=${live(0)}
      @change=${choose}
    >
      <option hidden>Drafts (${all.length})</option>
      ${all.map(option)}
    </select>
    ${stored ? remove : nothing}`;
}
