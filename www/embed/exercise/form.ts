import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { ARROWS } from "../../view/cursor.js";
import { define } from "../../view/define.js";
import type { BoardView } from "../../view/board-view.js";
import { extentOf } from "../../view/lattice.js";
import { controls } from "../../view/theme.js";
import { watch } from "../../view/watch.js";
import { many } from "../../lessons/words.js";
import { MARKED, type Blank, type Exercise } from "./exercise.js";
import { formStyles } from "./form.styles.js";

const RIGHT = "Right, every cell.";
/** In CSS pixels. A form whose cells would be smaller than this scrolls. */
const LEAST_CELL = { plain: 24, perDigit: 9, aroundDigits: 10 };

/** Entries outlast their form, which is made anew when a board has been out of the page. */
const ENTRIES = new WeakMap<Exercise, string[]>();

/**
 * An answer form: real buttons or text boxes, laid over the cells of the canvas that is its
 * content. The board itself never changes. It sits under a `theme`, and fires `checked`.
 */
@define("lifegate-exercise")
export class ExerciseForm extends LitElement {
  static override styles = [controls, formStyles];

  @property({ attribute: false }) exercise!: Exercise;
  @property({ attribute: false }) view!: BoardView;

  /** What the reader has put in each blank. */
  @state() private entries: string[] = [];
  /** Each wrong blank's reason and its number in the list, from the last check until it is changed. */
  @state() private faults = new Map<number, { number: number; reason: string }>();
  @state() private verdict = "";
  /** The one button that Tab stops at. */
  @state() private cursor = 0;

  @query(".board") private board!: HTMLElement;
  @query(".cells") private cells!: HTMLElement;
  /** What the mouse is drawing while its button is down. */
  #ink: string | undefined;

  constructor() {
    super();
    watch(
      this,
      () => this.view,
      (view, signal) => view.on("frame", () => this.#align(), signal),
    );
  }

  /** Marks the wrong cells, and says whether there are none. */
  check(): boolean {
    this.faults = new Map();
    this.exercise.blanks.forEach((blank, index) => {
      const reason = blank.fault?.(this.entries[index]);
      if (reason) this.faults.set(index, { number: this.faults.size + 1, reason });
    });
    const wrong = this.faults.size;
    this.verdict = wrong ? `${many(wrong, "cell")} to look at again.` : RIGHT;
    this.dispatchEvent(new CustomEvent("checked", { detail: { right: wrong === 0 } }));
    return wrong === 0;
  }

  #fill(entryOf: (blank: Blank) => string | undefined, verdict = ""): void {
    this.entries = this.exercise.blanks.map((blank) => entryOf(blank) ?? "");
    this.faults = new Map();
    this.verdict = verdict;
  }

  #startAgain(): void {
    this.#fill((blank) => (blank.given ? blank.answer : ""));
  }

  #enter(index: number, entry: string): void {
    this.entries = this.entries.with(index, entry);
    this.faults.delete(index);
    this.verdict = "";
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("exercise")) return;
    const kept = ENTRIES.get(this.exercise);
    this.#startAgain();
    this.entries = kept ?? this.entries;
    this.cursor = this.exercise.blanks.findIndex((blank) => blank.fault);
  }

  protected override updated(): void {
    const { area, blanks, takes } = this.exercise;
    ENTRIES.set(this.exercise, this.entries);
    const digits = Math.max(...blanks.map(({ answer = "" }) => answer.length));
    const needed = takes === "numbers" ? LEAST_CELL.aroundDigits + digits * LEAST_CELL.perDigit : 0;
    const least = Math.max(LEAST_CELL.plain, needed);
    const { width, height } = extentOf(this.view.camera.lattice, area);
    Object.assign(this.board.style, {
      minWidth: `${width * least}px`,
      minHeight: `${height * least}px`,
    });
    blanks.forEach(({ y }, index) => {
      const { style } = this.cells.children[index] as HTMLElement;
      style.setProperty("--row", String(y - area.y));
      style.setProperty("--length", String(this.entries[index].length || 1));
    });
    this.#align();
  }

  #align(): void {
    const { area } = this.exercise;
    const { camera } = this.view;
    const { lean, pitch } = camera.lattice;
    const { x, y, width, height } = camera.place(area.x, area.y);
    const lengths = {
      "--left": x,
      "--top": y + (height - pitch * width) / 2,
      "--cell": width,
      "--pitch": pitch * width,
      "--lean": lean * width,
    };
    for (const [name, pixels] of Object.entries(lengths))
      this.cells.style.setProperty(name, `${pixels}px`);
    this.cells.style.setProperty("--across", String(area.width));
  }

  /** Arrows go to the next cell that way that can be answered. */
  #key(event: KeyboardEvent, from: Blank): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    const { x: dx, y: dy } = arrow;
    const ahead = this.exercise.blanks.filter(
      ({ x, y, fault }) => fault && Math.sign(x - from.x) === dx && Math.sign(y - from.y) === dy,
    );
    const nearest = dx + dy > 0 ? ahead[0] : ahead.at(-1);
    if (nearest) this.#focus(this.exercise.blanks.indexOf(nearest));
  }

  #focus(index: number): void {
    this.cells.children[index].querySelector<HTMLElement>("button, input")?.focus();
  }

  #toggle(index: number): void {
    this.#enter(index, this.entries[index] ? "" : MARKED);
  }

  /** The mouse draws from its way down. A finger or a key presses with the click. */
  #down(event: PointerEvent, index: number): void {
    this.#ink = undefined;
    if (event.pointerType !== "mouse" || event.button !== 0) return;
    this.#toggle(index);
    this.#ink = this.entries[index];
  }

  #over(event: PointerEvent, index: number): void {
    if (event.buttons === 0) this.#ink = undefined;
    if (this.#ink !== undefined) this.#enter(index, this.#ink);
  }

  #click(event: MouseEvent, index: number): void {
    if (this.#ink === undefined || event.detail === 0) this.#toggle(index);
    this.#ink = undefined;
  }

  #control(blank: Blank, index: number, label: string): TemplateResult {
    const fault = this.faults.has(index) ? `fault-${index}` : nothing;
    if (this.exercise.takes === "numbers") {
      return html`<input
        aria-label=${label}
        aria-describedby=${fault}
        aria-invalid=${this.faults.has(index)}
        inputmode=${this.exercise.blanks.some(({ answer }) => answer?.startsWith("-")) ? "text" : "decimal"}
        autocomplete="off"
        maxlength="10"
        ?readonly=${blank.given}
        .value=${live(this.entries[index])}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        @input=${(event: Event) => this.#enter(index, (event.target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && this.check()}
      />`;
    }
    return html`<button
      aria-label=${label}
      aria-describedby=${fault}
      aria-pressed=${this.entries[index] === MARKED}
      tabindex=${index === this.cursor ? 0 : -1}
      @focus=${() => (this.cursor = index)}
      @pointerdown=${(event: PointerEvent) => this.#down(event, index)}
      @pointerenter=${(event: PointerEvent) => this.#over(event, index)}
      @click=${(event: MouseEvent) => this.#click(event, index)}
    ></button>`;
  }

  /** Rows and columns count from 1, as they do wherever a board is read aloud. */
  #nameOf({ x, y }: Blank): string {
    const { area } = this.exercise;
    return `row ${y - area.y + 1}, column ${x - area.x + 1}`;
  }

  #cell(blank: Blank, index: number): TemplateResult {
    const label = `${this.#nameOf(blank)}, ${blank.says}`;
    if (!blank.fault) return html`<div><span class="spoken">${label}</span></div>`;
    const fault = this.faults.get(index);
    return html`<div
      class=${fault ? "wrong" : ""}
      @keydown=${(event: KeyboardEvent) => this.#key(event, blank)}
    >
      ${this.#control(blank, index, label)}
      ${fault && html`<b class="badge" aria-hidden="true">${letters(fault.number)}</b>`}
    </div>`;
  }

  #reasons(): TemplateResult | typeof nothing {
    if (this.faults.size === 0) return nothing;
    return html`<ul aria-label="Wrong cells" tabindex="0">
      ${[...this.faults].map(
        ([index, { number, reason }]) =>
          html`<li>
            <b class="badge" aria-hidden="true">${letters(number)}</b>
            <span class="spoken">${this.#nameOf(this.exercise.blanks[index])}:</span>
            <span id="fault-${index}">${reason}</span>
          </li>`,
      )}
    </ul>`;
  }

  protected override render(): TemplateResult {
    const { prompt, blanks } = this.exercise;
    const reveal = () => this.#fill((blank) => blank.answer, "This is the answer.");
    return html`<p id="prompt" class="prompt"><slot name="prompt">${prompt}</slot></p>
      <div class="scroller">
        <div class="board ${this.view.board.status.hexagonal ? "" : "squares"}">
          <slot></slot>
          <div class="cells" role="group" aria-labelledby="prompt">
            ${blanks.map((blank, index) => this.#cell(blank, index))}
          </div>
        </div>
      </div>
      <div class="bar" part="controls">
        <button class="primary" part="button" @click=${this.check}>Check</button>
        <button class="quiet" part="button" @click=${this.#startAgain}>Start again</button>
        <button class="quiet" part="button" @click=${reveal}>Show answer</button>
        <p role="status" class=${this.verdict === RIGHT ? "right" : ""}>${this.verdict}</p>
      </div>
      ${this.#reasons()}`;
  }
}

/** A, B, … Z, AA, AB: numbers would be taken for distances or counts. */
function letters(number: number): string {
  const last = String.fromCharCode(65 + ((number - 1) % 26));
  return number > 26 ? letters(Math.floor((number - 1) / 26)) + last : last;
}
