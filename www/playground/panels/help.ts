import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { GROUPS } from "../commands/actions.js";
import { spellKey } from "../controls/spell-key.js";
import { Panel } from "./panel.js";

const ON_THE_BOARD = [
  ["Move the cursor", "Arrows"],
  ["Draw at the cursor", "D"],
  ["Pan", "Shift+Arrows"],
  ["Pan with a mouse", "Shift+drag"],
  ["Erase with a mouse", "Right-drag"],
  ["Zoom", "Wheel or pinch"],
];

@customElement("lifegate-help-panel")
export default class HelpPanel extends Panel {
  static override styles = [
    Panel.styles,
    css`
      dl {
        display: grid;
        grid-template-columns: 1fr auto;
        gap: 5px 8px;
        margin: 0;
      }
      dd {
        margin: 0;
        text-align: right;
      }
      kbd {
        padding: 1px 6px;
        border: 1px solid var(--line);
        border-radius: 5px;
        font: 12px var(--mono);
      }
    `,
  ];

  override render(): TemplateResult {
    const groups = Object.entries(GROUPS).map(([title, actions]): [string, string[][]] => [
      title,
      actions.flatMap(({ label, keys }) => (keys ? [[label, spellKey(keys[0])]] : [])),
    ]);
    groups.unshift(["On the board", ON_THE_BOARD]);
    return html`
      <section>
        <p>
          <b>Cells</b> play the Game of Life: one with two or three live neighbours survives, and an
          empty one with three is born.
        </p>
        <p>
          <b>Walls</b> and <b>gates</b> never change. With <b>Fill gates</b> on, each room shows how
          many steps it is from its nearest gate.
        </p>
        <p>
          <b>More</b> holds the other tools and panels. Where there is room, each stays out once you
          have used it.
        </p>
        <p>
          Drop or paste a pattern, matrix or map anywhere to open it. To put a board in a page of
          your own, see the <a href="tutorial.html">example tutorial</a>.
        </p>
      </section>
      ${groups.map(
        ([title, rows]) =>
          html`<section>
            <h3>${title}</h3>
            <dl>
              ${rows.map(
                ([what, key]) =>
                  html`<dt>${what}</dt>
                    <dd><kbd>${key}</kbd></dd>`,
              )}
            </dl>
          </section>`,
      )}
      <p>Lifegate is free software: see the <a href="licences.txt">licences</a>.</p>
    `;
  }
}
