import { html, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { TAP_SLOP } from "../../view/gestures.js";
import "./census.js";
import "./go-to.js";
import "./identify.js";
import type { Identify } from "./identify.js";
import { Panel } from "./panel.js";
import "./soup.js";

/** What a pattern is, what it leaves, and soups to try that on. */
@customElement("lifegate-study-panel")
export default class StudyPanel extends Panel {
  @query("lifegate-identify") private identify!: Identify;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#borrowPan();
    this.#watchClicks();
  }

  /** Whoever opens this panel has come to look, so a click should not draw. */
  #borrowPan(): void {
    const { toolbox } = this.app;
    const { tool } = toolbox.brush;
    if (tool === "select") return;
    toolbox.choose({ tool: "pan" });
    this.signal.addEventListener("abort", () => {
      const usable = this.app.board.status.size ? tool : "cell";
      if (toolbox.brush.tool === "pan") toolbox.choose({ tool: usable });
    });
  }

  #watchClicks(): void {
    const { view, toolbox, selection } = this.app;
    const { signal } = this;
    let pressed: PointerEvent | undefined;
    const isOnBoard = (event: Event): boolean =>
      event.composedPath()[0] instanceof HTMLCanvasElement;
    const pick = (event: MouseEvent): void => {
      const cell = view.onBoard(view.hovered);
      if (!pressed || !cell || !isOnBoard(event)) return;
      const moved = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY);
      if (moved <= TAP_SLOP) void this.identify.ask(cell);
    };
    const press = (event: PointerEvent): void => {
      pressed = toolbox.brush.tool === "pan" && !selection.floating ? event : undefined;
    };
    addEventListener("pointerdown", press, { signal, capture: true });
    addEventListener("click", pick, { signal });
  }

  override render(): TemplateResult {
    const { app } = this;
    return html`
      <section><lifegate-identify .app=${app}></lifegate-identify></section>
      <section><lifegate-census .app=${app}></lifegate-census></section>
      <section><lifegate-go-to .app=${app}></lifegate-go-to></section>
      <section><lifegate-soup .app=${app}></lifegate-soup></section>
    `;
  }
}
