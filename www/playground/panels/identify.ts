import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Layout } from "../../view/lattice.js";
import type { Colours } from "../../view/colours.js";
import type { Context } from "../../view/painter.js";
import { fillCells } from "../study/paint.js";
import { cardStyles, identityCard } from "./identity-card.js";
import { StudySection } from "./study-section.js";
import { Panel, nested } from "./panel.js";

/** Says what the board, the selection or a clicked object is, and colours its rotor and stator. */
@customElement("lifegate-identify")
export class Identify extends StudySection<"identify"> {
  static override styles = [Panel.styles, nested, cardStyles];

  protected readonly question = "identify";

  protected get lasts(): boolean {
    return false;
  }

  protected paint(context: Context, layout: Layout, colours: Colours): void {
    if (!this.answer) return;
    const placing = { origin: this.origin, inset: 0.3 };
    const isPicked = typeof this.subject === "object";
    if (this.answer.kind !== "oscillator" && !isPicked) return;
    fillCells(context, layout, this.answer.rotor, colours.gate, 1, placing);
    fillCells(context, layout, this.answer.stator, colours.accent, 1, placing);
  }

  override render(): TemplateResult {
    const { selection, toolbox } = this.app;
    const picks = toolbox.brush.tool === "pan";
    return html`
      ${this.askButton(selection.area ? "Identify the selection" : "Identify", "Stop identifying")}
      <div role="status">${this.answer ? identityCard(this.answer) : nothing}</div>
      ${this.remarkAt("identify")}
      <p class="muted" ?hidden=${Boolean(this.answer)}>
        ${picks ? "Or click one object on the board." : "To name one object, click it with Pan."}
      </p>
    `;
  }
}
