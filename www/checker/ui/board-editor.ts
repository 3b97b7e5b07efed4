import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { define } from "../../view/define.js";
import { diagramView } from "../debugger/diagram-view.js";
import { checkInput, readInput } from "../problems/inputs.js";
import type { Problem } from "../problems/problem.js";
import type { Place } from "../recording/snapshot.js";
import type { Cell, Input } from "../run.js";
import { inputFigure, inputDiagram } from "./boards.js";
import { boardEditorStyles } from "./styles.js";

/** A problem with more kinds of cell than this has a list of them, and not a row of buttons. */
const MOST_BUTTONS = 4;

/** The reader's own input, drawn or pasted. Fires `draw` with each that the problem allows. */
@define("lifegate-board-editor")
export class BoardEditor extends LitElement {
  static override styles = boardEditorStyles;

  @property({ attribute: false }) problem!: Problem;
  @property({ attribute: false }) input!: Input;

  /** The index of the kind of cell that a press puts down. */
  @state() private tool = 1;
  /** What is in the box while the reader types in it. */
  @state() private typed?: string;
  @state() private trouble = "";
  /** What the stroke in progress puts down. */
  private ink: Cell = 0;

  private get takesCells(): boolean {
    return this.problem.signature.takes === "cells";
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("problem")) this.tool = Math.min(1, this.problem.kinds.length - 1);
  }

  /** An input that is refused leaves the board as it was. */
  private offer(read: () => Input): void {
    try {
      const detail = read();
      this.trouble = "";
      this.dispatchEvent(new CustomEvent("draw", { detail }));
    } catch (error) {
      this.trouble = (error as Error).message;
    }
  }

  private draw(input: Input): void {
    this.typed = undefined;
    this.offer(() => checkInput(this.problem, input));
  }

  private type({ target }: Event): void {
    const typed = (this.typed = (target as HTMLTextAreaElement).value);
    if (typed.trim()) this.offer(() => readInput(this.problem, typed));
    else this.trouble = "";
  }

  private readonly press = ({ row, column }: Place, dragged: boolean): void => {
    const { input, problem } = this;
    if (this.takesCells) {
      const others = input.filter(([y, x]) => y !== row || x !== column);
      const isAlive = others.length < input.length;
      if (!dragged) this.ink = Number(!isAlive);
      if (Number(isAlive) !== this.ink) this.draw(isAlive ? others : [...input, [row, column]]);
      return;
    }
    const { value } = problem.kinds[this.tool];
    if (!dragged) this.ink = input[row][column] === value ? problem.kinds[0].value : value;
    if (input[row][column] !== this.ink)
      this.draw(input.with(row, input[row].with(column, this.ink)));
  };

  private resize(side: "rows" | "columns", { target }: Event): void {
    const { input, problem } = this;
    const size = { rows: input.length, columns: input[0].length };
    const wanted = Math.round((target as HTMLInputElement).valueAsNumber) || size[side];
    size[side] = Math.max(1, Math.min(wanted, problem.limits[side]));
    if (problem.limits.square) size.rows = size.columns = size[side];
    const rowAt = (y: number) =>
      Array.from({ length: size.columns }, (_, x) => input[y]?.[x] ?? problem.kinds[0].value);
    this.draw(Array.from({ length: size.rows }, (_, y) => rowAt(y)));
    this.requestUpdate();
  }

  private renderTools() {
    const { kinds } = this.problem;
    const tools = [...kinds.entries()].slice(1);
    if (tools.length < 2) return nothing;
    if (tools.length > MOST_BUTTONS) {
      const choose = ({ target }: Event) =>
        (this.tool = Number((target as HTMLSelectElement).value));
      return html`<select aria-label="Tool" @change=${choose}>
        ${tools.map(([at, { name }]) => html`<option value=${at} ?selected=${at === this.tool}>${name}</option>`)}
      </select>`;
    }
    return html`<div class="segments" role="group" aria-label="Tool">
      ${tools.map(
        ([at, { name }]) =>
          html`<button aria-pressed=${at === this.tool} @click=${() => (this.tool = at)}>
            ${name[0].toUpperCase() + name.slice(1)}
          </button>`,
      )}
    </div>`;
  }

  private renderSize(label: string, side: "rows" | "columns", length: number) {
    return html`<label
      >${label}
      <input
        type="number"
        min="1"
        max=${this.problem.limits[side]}
        .value=${live(`${length}`)}
        @change=${(event: Event) => this.resize(side, event)}
    /></label>`;
  }

  protected override render() {
    const { problem, input } = this;
    const diagram = inputDiagram(problem, input);
    const tools = () =>
      html`<div class="row">
        ${this.renderTools()} ${this.renderSize("Rows", "rows", input.length)}
        ${this.renderSize("Columns", "columns", input[0].length)}
      </div>`;
    return html`<div class="boards">
      ${diagram ? diagramView(diagram, this.press) : inputFigure(problem, input)}
      <div class="beside">
        <label for="test">Draw on it, or paste a test</label>
        <textarea
          id="test"
          rows="2"
          spellcheck="false"
          aria-invalid=${Boolean(this.trouble)}
          .value=${live(this.typed ?? JSON.stringify(input))}
          @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
          @input=${this.type}
        ></textarea>
        ${this.takesCells ? nothing : tools()}
        <p class="error small" role="status">${this.trouble}</p>
      </div>
    </div>`;
  }
}
