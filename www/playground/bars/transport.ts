import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Pause } from "lucide";
import { spellCount } from "../../view/describe.js";
import { TIME, setSpeed } from "../commands/actions.js";
import type { App } from "../app.js";
import { button, inputOf } from "../controls/controls.js";
import { SPEEDS, speedIndex, speedLabel } from "../commands/speeds.js";

const PAUSE = { ...TIME.play, label: "Pause", icon: Pause };

/** The bar under the board: running, speed, the timeline and the counts, which announce steps. */
export function transport(app: App): TemplateResult {
  const { generation, population } = app.board.status;
  const speed = speedIndex(app.player);
  return html`
    <div class="transport">
      ${button(app, TIME.reset)} ${button(app, TIME.back)}
      ${button(app, app.player.running ? PAUSE : TIME.play, "primary play")}
      ${button(app, TIME.step)} ${button(app, TIME.fill, "switch")}
    </div>
    <div class="time">
      <select
        aria-label="Speed"
        title="Speed, in generations (+ and -)"
        @change=${(event: Event) => setSpeed(app, Number(inputOf(event).value))}
      >
        ${speed in SPEEDS ? nothing : html`<option disabled selected>${speedLabel(app.player)}</option>`}
        ${guard([speed], () => SPEEDS.map(({ label }, index) => html`<option value=${index} .selected=${index === speed}>${label}</option>`))}
      </select>
      <lifegate-timeline .app=${app}></lifegate-timeline>
    </div>
    <p class="counts" aria-live=${app.player.running ? "off" : "polite"} aria-atomic="true">
      <span title=${String(generation)}>Generation <b>${spellCount(generation)}</b></span>
      <span title=${String(population)}>Population <b>${spellCount(population)}</b></span>
    </p>
  `;
}
