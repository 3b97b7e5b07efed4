import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { SoupRecipe } from "../../worker/studies.js";
import { NEXT_SOUP } from "../commands/actions.js";
import { numberBox } from "../controls/box.js";
import { button, menu } from "../controls/controls.js";
import { makeSoup, symmetriesOn } from "../study/soups.js";
import { Panel, nested } from "./panel.js";

const LONGEST_SIDE = 4096;

/** The recipe of a soup. */
@customElement("lifegate-soup")
export class Soup extends Panel {
  static override styles = [Panel.styles, nested];

  override render(): TemplateResult {
    const { app } = this;
    const { side, symmetry, density, seed } = app.soup;
    const change = (changes: Partial<SoupRecipe>): void =>
      app.update({ soup: { ...app.soup, ...changes } });
    return html`
      <h3>Soups</h3>
      <div class="row">
        ${numberBox({ label: "Side", value: side, min: 1, max: LONGEST_SIDE, commit: (side) => change({ side }) })}
        ${numberBox({ label: "Live, %", value: Math.round(100 * density), min: 1, max: 99, commit: (percent) => change({ density: percent / 100 }) })}
        ${numberBox({ label: "Seed", value: seed, min: 0, max: 2 ** 50, commit: (seed) => change({ seed }) })}
      </div>
      ${menu("Symmetry", symmetriesOn(app.board.status.hexagonal), symmetry, (symmetry) => change({ symmetry }))}
      <div class="row">
        ${this.action("soup", "Make this soup", () => makeSoup(app))} ${button(app, NEXT_SOUP, "")}
      </div>
      ${this.remarkAt("soup")}
    `;
  }
}
