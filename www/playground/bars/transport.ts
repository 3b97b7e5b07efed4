// The bar under the board: running, speed, the timeline and the counts.
import { html, type TemplateResult } from "lit";
import { Pause } from "lucide";
import { spellCount } from "../../view/describe.js";
import { TIME } from "../commands/actions.js";
import type { App } from "../app.js";
import { button } from "../controls/controls.js";
import { speedControl } from "./speed.js";
import "./timeline.js";

const PAUSE = { ...TIME.play, label: "Pause", icon: Pause };

export function transport(app: App): TemplateResult {
  const { generation, population, origin, furthest } = app.board.status;
  return html`
    <div class="transport">
      ${button(app, TIME.reset)} ${button(app, TIME.back)}
      ${button(app, app.player.running ? PAUSE : TIME.play, "primary play")}
      ${button(app, TIME.step)} ${button(app, TIME.fill, "switch")}
    </div>
    <div class="time" ?hidden=${app.welcoming}>
      ${app.welcoming ? "" : speedControl(app)}
      <lifegate-timeline .app=${app} ?hidden=${furthest === origin}></lifegate-timeline>
    </div>
    <p class="counts" aria-live=${app.player.running ? "off" : "polite"} aria-atomic="true">
      <span title=${String(generation)}>Generation <b>${spellCount(generation)}</b></span>
      <span title=${String(population)}>Population <b>${spellCount(population)}</b></span>
    </p>
  `;
}
