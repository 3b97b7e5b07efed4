import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import "../../lessons/grid.js";
import type { PressEvent } from "../../lessons/grid.js";
import { define } from "../../view/define.js";
import type { Place } from "../recording/snapshot.js";
import { overview } from "./overview.js";
import { type Area, areaAround, areaOf, cellViews, contains, focusOf } from "./diagram.js";
import type { Diagram } from "./diagram.js";

/** A board with a longer side is shown as an overview, and a close-up of `CLOSE_SIDE`. */
const MOST_SIDE = 16;
const CLOSE_SIDE = 9;

export type OnPress = (place: Place, dragged: boolean) => void;

export const shownArea = (whole: Area, centre: Place): Area =>
  Math.max(whole.rows, whole.columns) > MOST_SIDE ? areaAround(whole, centre, CLOSE_SIDE) : whole;

/** A board of any size. The close-up of a large one follows the action, or a press on the overview. */
@define("lifegate-diagram")
export class DiagramView extends LitElement {
  static override styles = css`
    :host {
      display: flex;
      flex: 1 1 calc(var(--columns) * var(--smallest-cell, 26px) + 18px + var(--map));
      align-items: start;
      gap: 8px;
      min-width: min(100%, 88px);
      max-width: calc(var(--columns) * var(--largest-cell) + 18px + var(--map));
      --largest-cell: clamp(22px, 34vh / var(--rows), 44px);
    }
    lifegate-grid {
      flex: 1 1 0;
    }
    figure {
      flex: 0 1 min(var(--map), 40%);
      margin: 0;
      color: var(--muted);
      font-size: 12px;
    }
    div {
      position: relative;
      outline: 1px solid var(--line);
      background: var(--board);
      cursor: crosshair;
    }
    canvas {
      display: block;
      width: 100%;
      min-height: 16px;
      max-height: 200px;
      image-rendering: pixelated;
    }
    i {
      position: absolute;
      outline: 2px solid var(--ring);
      pointer-events: none;
    }
  `;

  @property({ attribute: false }) diagram!: Diagram;
  @property({ attribute: false }) onPress?: OnPress;

  @state() private area?: Area;
  @query("canvas") private canvas?: HTMLCanvasElement;

  private whole!: Area;
  private focusText = "";

  private get isLarge(): boolean {
    return Math.max(this.whole.rows, this.whole.columns) > MOST_SIDE;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("diagram")) return;
    const before = this.area;
    const focus = focusOf(this.diagram);
    const hasMoved = JSON.stringify(focus) !== this.focusText;
    this.focusText = JSON.stringify(focus);
    this.whole = areaOf(this.diagram);
    const middle = before && {
      row: before.row + (before.rows >> 1),
      column: before.column + (before.columns >> 1),
    };
    const follows = focus && hasMoved && !(before && contains(before, focus));
    this.area = shownArea(this.whole, follows ? focus : (middle ?? this.whole));
    this.style.setProperty("--columns", `${this.area.columns}`);
    this.style.setProperty("--rows", `${this.area.rows}`);
    this.style.setProperty("--map", this.isLarge ? "var(--overview, 190px)" : "0px");
  }

  protected override updated(changed: PropertyValues): void {
    const { canvas } = this;
    if (!canvas || !changed.has("diagram")) return;
    const image = overview(this.diagram);
    [canvas.width, canvas.height] = [image.width, image.height];
    canvas.getContext("2d")!.putImageData(image, 0, 0);
  }

  private lookAt({ offsetX, offsetY }: MouseEvent): void {
    const { whole, canvas } = this;
    const row = whole.row + Math.floor((offsetY / canvas!.clientHeight) * whole.rows);
    const column = whole.column + Math.floor((offsetX / canvas!.clientWidth) * whole.columns);
    this.area = shownArea(whole, { row, column });
  }

  /** An arrow key that the close-up left alone, at its edge, moves the close-up. */
  private scrollOn(event: KeyboardEvent): void {
    const down = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
    const right = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
    if (!this.isLarge || (down === 0 && right === 0)) return;
    const { row, column, rows, columns } = this.area!;
    const centre = { row: row + (rows >> 1) + down, column: column + (columns >> 1) + right };
    this.area = shownArea(this.whole, centre);
    event.preventDefault();
  }

  private press({ detail: { x, y, dragged } }: PressEvent): void {
    this.onPress?.({ row: this.area!.row + y, column: this.area!.column + x }, dragged);
  }

  private renderOverview(area: Area) {
    const { row, column, rows, columns } = this.whole;
    const percent = (part: number, all: number) => `${(100 * part) / all}%`;
    const frame = {
      top: percent(area.row - row, rows),
      left: percent(area.column - column, columns),
      height: percent(area.rows, rows),
      width: percent(area.columns, columns),
    };
    return html`<figure>
      <figcaption>All ${rows}×${columns}</figcaption>
      <div>
        <canvas aria-hidden="true" @click=${this.lookAt}></canvas>
        <i
          .style=${Object.entries(frame)
            .map((pair) => pair.join(":"))
            .join(";")}
        ></i>
      </div>
    </figure>`;
  }

  protected override render() {
    const { diagram } = this;
    const area = this.area!;
    return html`<lifegate-grid
        caption=${diagram.name}
        ?editable=${Boolean(this.onPress)}
        .corner=${{ x: area.column, y: area.row }}
        .cells=${cellViews(diagram, area)}
        .path=${diagram.path?.map(({ row, column }) => ({ x: column, y: row })) ?? []}
        @press=${this.press}
        @keydown=${this.scrollOn}
      ></lifegate-grid>
      ${this.isLarge ? this.renderOverview(area) : nothing}`;
  }
}

export const diagramView = (diagram: Diagram, onPress?: OnPress): TemplateResult =>
  html`<lifegate-diagram .diagram=${diagram} .onPress=${onPress}></lifegate-diagram>`;
