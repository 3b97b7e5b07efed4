import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { textBox } from "../box.js";
import { menu, slider } from "../controls.js";
import { STARTS, startBoard } from "../new-board.js";
import { proseOf } from "../notes/about.js";
import { lookControls } from "../notes/look.js";
import { Panel } from "./panel.js";
import "./reshape.js";

const PRESETS = {
  Life: "B3/S23",
  HighLife: "B36/S23",
  "Day & Night": "B3678/S34678",
  Seeds: "B2/S",
  "Life without death": "B3/S012345678",
  Morley: "B368/S245",
  "2×2": "B36/S125",
  Diamoeba: "B35678/S5678",
  Replicator: "B1357/S1357",
  Maze: "B3/S12345",
  Caves: "B678/S345678",
  "Smooth caves": "B5678/S45678",
  tlife: "B3/S2-i34q",
  "Just Friends": "B2-a/S12",
  "Hexagonal B2/S34": "B2/S34H",
};

/** A preset's rule, or else what was typed. */
const byName = (typed: string): string =>
  Object.entries(PRESETS).find(
    ([name]) => name.toLowerCase() === typed.trim().toLowerCase(),
  )?.[1] ?? typed;

const PRESET_LABELS = Object.entries(PRESETS).map(([name, rule]): [string, string] => [rule, name]);

/** The board's rule, shape and name. */
@customElement("lifegate-setup-panel")
export default class SetupPanel extends Panel {
  static override styles = [
    Panel.styles,
    css`
      .starts {
        align-items: stretch;
      }
      .starts button {
        flex-direction: column;
        justify-content: start;
        gap: 0;
        padding: 6px;
        white-space: normal;
      }
      small {
        color: var(--muted);
        font-weight: 400;
        line-height: 1.25;
      }
    `,
  ];

  #starts(): TemplateResult {
    return html`<section>
      <h3>New board</h3>
      <div class="row starts">
        ${STARTS.map(
          (start) =>
            html`<button
              class="grow"
              aria-label="New board: ${start.label}"
              @click=${() => this.attempt("start", () => startBoard(this.app, start))}
            >
              ${start.label}<small>${start.about}</small>
            </button>`,
        )}
      </div>
      ${this.remarkAt("start")}
    </section>`;
  }

  #rule(): TemplateResult {
    const { app } = this;
    const { rule } = app.board.status;
    const commit = (typed: string): Promise<void> =>
      app.apply({ type: "rule", rule: byName(typed) });
    const check = (typed: string): Promise<unknown> => app.board.ask("spell", byName(typed));
    const choose = (preset: string): Promise<void> => this.attempt("rule", () => commit(preset));
    return html`<section>
      <div class="row">
        ${textBox({ label: "Rule", value: rule, commit, check })}
        ${menu("Preset", PRESET_LABELS, rule, choose, "Custom")}
      </div>
      ${this.remarkAt("rule")}
    </section>`;
  }

  override render(): TemplateResult {
    const { app } = this;
    const { density } = app;
    const { name, comments } = app.board.status;
    const percent = Math.round(100 * density);
    const rename = (name: string): Promise<void> => app.apply({ type: "rename", name });
    return html`
      ${this.#starts()} ${this.#rule()}
      <section><lifegate-reshape .app=${app}></lifegate-reshape></section>
      <section>
        ${slider("Random fill density", percent, [1, 99], (percent) => app.update({ density: percent / 100 }), `${percent}%`)}
        ${lookControls(app)}
      </section>
      <section>
        ${textBox({ label: "Name", value: name, commit: rename })}
        ${proseOf(comments)
          .slice(0, 200)
          .map((comment) => html`<p class="muted">${comment}</p>`)}
      </section>
    `;
  }
}
