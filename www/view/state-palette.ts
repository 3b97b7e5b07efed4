import { LitElement, css, html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { styleMap } from "lit/directives/style-map.js";
import { isDark, spellPixel } from "./colours.js";
import { define } from "./define.js";
import { describeState } from "./describe.js";
import type { BoardView } from "./board-view.js";
import { watch } from "./watch.js";

/** Whether the tool in hand has states to choose from. */
export const offersStates = ({ board, toolbox }: BoardView): boolean =>
  toolbox.brush.tool === "cell" && board.status.stateCount > 2;

/** The states that the Cell tool can paint, in the colours that they have on the board. */
@define("lifegate-states")
export class StatePalette extends LitElement {
  static override styles = css`
    :host {
      display: flex;
      align-items: center;
      gap: 8px;
      min-width: 0;
      padding: 0 6px;
      font-size: 13px;
    }
    div {
      display: flex;
      overflow-x: auto;
      scrollbar-width: thin;
    }
    label {
      position: relative;
      flex: none;
      padding: 4px;
    }
    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      margin: 0;
      opacity: 0;
      cursor: pointer;
    }
    span {
      display: block;
      min-width: 26px;
      border-radius: 6px;
      font-weight: 600;
      line-height: 26px;
      text-align: center;
      forced-color-adjust: none;
    }
    :checked + span {
      outline: 2px solid var(--accent);
      outline-offset: 2px;
    }
    :focus-visible + span {
      outline-color: var(--text);
    }
    p {
      flex: none;
      width: 8em;
      margin: 0;
      color: var(--muted);
      line-height: 1.1;
      overflow-wrap: anywhere;
    }
    @media (pointer: coarse) {
      label {
        padding: 9px;
      }
    }
  `;

  @property({ attribute: false }) view!: BoardView;
  @state() protected shown = "";

  constructor() {
    super();
    watch(
      this,
      () => this.view,
      (view, signal) => view.on("frame", () => this.#refresh(), signal),
    );
  }

  /** Most frames change nothing here. */
  #refresh(): void {
    const { board, toolbox, frame } = this.view;
    this.shown = [board.status.stateNames, frame?.stateColours, toolbox.brush.state].join();
  }

  #swatch(state: number): TemplateResult {
    const { board, toolbox, frame } = this.view;
    const pixel = frame?.stateColours[state] ?? 0;
    const colours = { background: spellPixel(pixel), color: isDark(pixel) ? "white" : "black" };
    const words = describeState(state, board.status);
    return html`<label title=${words}>
      <input
        type="radio"
        name="state"
        aria-label=${words}
        .checked=${live(state === toolbox.brush.state)}
        @change=${() => toolbox.choose({ state })}
      /><span aria-hidden="true" style=${styleMap(colours)}>${state}</span>
    </label>`;
  }

  override render(): TemplateResult {
    const { board, toolbox } = this.view;
    const { stateCount, stateNames } = board.status;
    const states = Array.from({ length: stateCount - 1 }, (_, index) => index + 1);
    return html`<div role="radiogroup" aria-label="State to draw">
        ${states.map((state) => this.#swatch(state))}
      </div>
      <p ?hidden=${!stateNames.some(Boolean)} aria-hidden="true">
        ${stateNames[toolbox.brush.state]}
      </p>`;
  }
}
