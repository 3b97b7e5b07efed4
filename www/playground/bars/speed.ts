import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { setSpeed } from "../commands/actions.js";
import { MENU_SPEEDS, readSpeed, speedLabel } from "../commands/speeds.js";
import type { App } from "../app.js";
import { textBox } from "../controls/box.js";
import { inputOf } from "../controls/controls.js";

const OTHER = "Other…";

function speedBox(app: App): TemplateResult {
  const commit = (text: string): void => {
    const speed = readSpeed(text);
    if (!speed) throw new Error("Type a speed such as 25, or 2^30/frame, up to 2^64/frame.");
    setSpeed(app, speed);
  };
  return textBox({ label: "Generations a second", value: speedLabel(app.player.speed), commit });
}

/** The usual speeds in a menu, and a box for any other. */
export function speedControl(app: App): TemplateResult {
  const present = speedLabel(app.player.speed);
  const labels = new Set([...MENU_SPEEDS.map(({ label }) => label), present, OTHER]);
  const chosen = app.speedBoxOpen ? OTHER : present;
  const choose = (event: Event): void => {
    const { value } = inputOf(event);
    setSpeed(app, readSpeed(value) ?? app.player.speed);
    app.update({ speedBoxOpen: value === OTHER });
  };
  return html`<div class="speed">
    <select aria-label="Speed" title="Speed, in generations (+ and -)" @change=${choose}>
      ${[...labels].map((label) => html`<option .selected=${live(label === chosen)} .text=${label}></option>`)}
    </select>
    ${app.speedBoxOpen ? speedBox(app) : nothing}
  </div>`;
}
