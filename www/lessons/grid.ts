import { html, LitElement, nothing, type PropertyValues, svg } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../view/define.js";
import { type CellView, MARKS } from "./cell-view.js";
import { gridStyles } from "./grid-styles.js";
import type { Point } from "./matrix.js";

/** The reader pressed a cell, or went on to it with the button held (`dragged`). */
export type PressEvent = CustomEvent<Point & { dragged: boolean }>;
/** The keyboard's cursor came to a cell. */
export type PointEvent = CustomEvent<Point>;

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/**
 * A small board as a real table, so that every cell can be read aloud.
 *
 * An `editable` one is a single tab stop, and fires `press` and `point`. A finger presses
 * by tapping, which leaves dragging to scroll the page.
 */
@define("lifegate-grid")
export class GridView extends LitElement {
  static override styles = gridStyles;

  @property({ attribute: false }) cells: CellView[][] = [];
  /** The coordinates of the top left cell. */
  @property({ attribute: false }) corner: Point = { x: 0, y: 0 };
  /** Cells to join with a line, in order. */
  @property({ attribute: false }) path: Point[] = [];
  @property() caption = "";
  @property({ type: Boolean, reflect: true }) editable = false;

  @state() private cursor: Point = { x: 0, y: 0 };
  /** Whether the button that is down went down on this board. */
  private drawing = false;

  private get columns(): number {
    return Math.max(1, ...this.cells.map((row) => row.length));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("cells")) return;
    this.style.setProperty("--columns", `${this.columns}`);
    if (!this.cells[this.cursor.y]?.[this.cursor.x]) this.cursor = { x: 0, y: 0 };
  }

  protected override render() {
    const { x: left, y: top } = this.corner;
    // Wide boards number every other column, or the numbers would run together.
    const every = Math.ceil((this.columns * Math.max(2, `${left + this.columns}`.length)) / 24);
    const header = (scope: string, name: string, number: number) =>
      html`<th scope=${scope}>
        <span class="spoken">${name} </span>
        <span class=${scope === "col" && number % every ? "spoken" : ""}>${number}</span>
      </th>`;
    return html`<table
        role=${this.editable ? "grid" : nothing}
        @pointerleave=${() => (this.drawing = false)}
      >
        <caption>
          ${this.caption}
        </caption>
        <tr>
          <th scope="col"><span class="spoken">row</span></th>
          ${Array.from({ length: this.columns }, (_, x) => header("col", "column", left + x))}
        </tr>
        ${this.cells.map(
          (row, y) =>
            html`<tr>
              ${header("row", "row", top + y)}${row.map((cell, x) => this.cell(cell, { x, y }))}
            </tr>`,
        )}
      </table>
      ${this.renderPath()}`;
  }

  private renderPath() {
    if (this.path.length === 0) return nothing;
    const { x: left, y: top } = this.corner;
    const [first] = this.path;
    const points = this.path.map(({ x, y }) => `${x - left},${y - top}`).join(" ");
    return html`<svg viewBox="-0.5 -0.5 ${this.columns} ${this.cells.length}" aria-hidden="true">
      ${svg`<polyline points=${points} /><circle cx=${first.x - left} cy=${first.y - top} r="0.16" />`}
    </svg>`;
  }

  private cell({ kind, says, value, text, note, marks = {}, badges = [] }: CellView, at: Point) {
    const names = (Object.keys(MARKS) as (keyof typeof MARKS)[]).filter((name) => marks[name]);
    const words = [says, ...names.map((name) => MARKS[name]), ...badges.map((one) => one.says)];
    const stop = at.x === this.cursor.x && at.y === this.cursor.y;
    return html`<td
      class=${[kind, ...names].join(" ")}
      data-value=${value ?? nothing}
      tabindex=${this.editable ? (stop ? 0 : -1) : nothing}
      @pointerdown=${(event: PointerEvent) => this.down(event, at)}
      @pointermove=${(event: PointerEvent) => this.move(event, at)}
      @click=${() => this.clicked(at)}
      @keydown=${(event: KeyboardEvent) => this.key(event, at)}
    >
      <div aria-hidden="true">${text}${note && html`<small>${note}</small>`}</div>
      ${badges.map(({ slot, text }) => html`<i class="badge slot-${slot}" aria-hidden="true">${text}</i>`)}
      <span class="spoken">${words.join(", ")}</span>
    </td>`;
  }

  private fire(type: "press" | "point", at: Point, dragged = false): void {
    if (!this.editable) return;
    this.cursor = at;
    this.dispatchEvent(new CustomEvent(type, { detail: { ...at, dragged }, bubbles: true }));
  }

  private down(event: PointerEvent, at: Point): void {
    this.drawing = event.pointerType === "mouse" && event.button === 0;
    if (this.drawing) this.fire("press", at);
  }

  private move(event: PointerEvent, at: Point): void {
    if (event.pointerType !== "mouse") return;
    this.drawing &&= event.buttons === 1;
    if (this.drawing) this.fire("press", at, true);
  }

  /** A tap, or a screen reader's click. The mouse has already pressed on its way down. */
  private clicked(at: Point): void {
    if (!this.drawing) this.fire("press", at);
    this.drawing = false;
  }

  private key(event: KeyboardEvent, { x, y }: Point): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const to = { x: x + arrow[0], y: y + arrow[1] };
      // At the board's edge the key stays the page's.
      if (!this.cells[to.y]?.[to.x]) return;
      this.fire("point", to);
      this.renderRoot.querySelectorAll("td")[to.y * this.columns + to.x].focus();
    } else if (event.key === " " || event.key === "Enter") {
      this.fire("press", { x, y });
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
