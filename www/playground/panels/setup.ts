import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { textBox } from "../controls/box.js";
import { slider } from "../controls/controls.js";
import { BLANK_BOARDS, startBoard } from "../commands/new-board.js";
import { proseOf } from "../notes/about.js";
import { lookControls } from "../notes/look.js";
import { Panel } from "./panel.js";
import "./reshape.js";
import "./rule-picker.js";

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
        ${BLANK_BOARDS.map(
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

  override render(): TemplateResult {
    const { app } = this;
    const { density } = app;
    const { name, comments } = app.board.status;
    const percent = Math.round(100 * density);
    const rename = (name: string): Promise<void> => app.apply({ type: "rename", name });
    return html`
      ${this.#starts()}
      <section><lifegate-rule-picker .app=${app}></lifegate-rule-picker></section>
      <section><lifegate-reshape .app=${app}></lifegate-reshape></section>
      <section>
        ${slider("Random fill density", percent, [1, 99], (percent) => app.update({ density: percent / 100 }), `${percent}%`)}
        ${lookControls(app)}
      </section>
      <section>
        ${textBox({ label: "Name", value: name, commit: rename, instant: true })}
        ${proseOf(comments)
          .slice(0, 200)
          .map((comment) => html`<p class="muted">${comment}</p>`)}
      </section>
    `;
  }
}
