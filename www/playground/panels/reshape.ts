import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Rect } from "../../lib/options.js";
import { creates } from "../../worker/commands.js";
import { numberBox } from "../controls/box.js";
import { inputOf, menu, segments } from "../controls/controls.js";
import { revealed } from "../controls/revealed.js";
import { areaAround } from "../commands/shape.js";
import { KINDS, TO_PLANE, VARIANTS, axisOf, changeTo, kindOf, shapeOf } from "./grids.js";
import { shiftOf, shifted, type Change, type Shape } from "./grids.js";
import { Panel, field, nested } from "./panel.js";

const LIST = new Intl.ListFormat("en-GB");
const LONGEST_SHIFT = 2 ** 28;

/** A change of shape, and what it would drop. */
interface Plan extends Change {
  shape: Shape;
  losses: string[];
}

/** The board's edges and size. Every change here goes by what the boxes show at that moment. */
@customElement("lifegate-reshape")
export class Reshape extends Panel {
  static override styles = [Panel.styles, nested];

  /** A plan that waits for the user's word. */
  @state() private question: Plan | null = null;
  /** On the plane, a box that is left empty means enough for the pattern. */
  @state() private typed = { width: "", height: "" };
  @query("form") private form!: HTMLFormElement;
  #shownSize: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.app.board.on("command", () => (this.question = null), this.signal);
    // What was typed for one board does not stand for another that happens to have its size.
    this.app.board.on(
      "change",
      (command) => command && creates(command) && this.#showBoardSize(),
      this.signal,
    );
  }

  /** Undefined where the board is endless. */
  get #sides(): { width?: number; height?: number } {
    const { size, tube } = this.app.board.status;
    return size ?? (tube ? { [tube.axis === "x" ? "width" : "height"]: tube.size } : {});
  }

  protected override willUpdate(): void {
    if (JSON.stringify(this.#sides) !== this.#shownSize) this.#showBoardSize();
  }

  #showBoardSize(): void {
    const { width = "", height = "" } = this.#sides;
    this.#shownSize = JSON.stringify(this.#sides);
    this.typed = { width: String(width), height: String(height) };
  }

  /** A side that is bounded keeps its start, and an endless one is cut around the pattern. */
  async #area(shape: Shape): Promise<Rect> {
    const { app, typed } = this;
    const sides = this.#sides;
    const fitting = await areaAround(app);
    let width = Number(typed.width || fitting.width);
    let height = Number(typed.height || fitting.height);
    if (shape === "sphere" && app.board.status.edges !== "sphere")
      width = height = Math.max(width, height);
    const { x, y } = await areaAround(app, { width, height });
    return { x: sides.width ? 0 : x, y: sides.height ? 0 : y, width, height };
  }

  async #plan(shape: Shape): Promise<Plan> {
    const change = shape === "plane" ? TO_PLANE : changeTo(shape, await this.#area(shape));
    const losses = await Promise.all(
      change.keeps.map((area) => this.app.board.ask("losses", area)),
    );
    return { ...change, shape, losses: [...new Set(losses.flat())] };
  }

  /** Asks first, unless all that would be dropped has been `agreed` to. */
  async #reshape(shape: Shape, agreed: string[] = []): Promise<void> {
    // The radio buttons go back to the board's own edges.
    if (shape !== "plane" && !this.form.reportValidity()) return this.requestUpdate();
    const plan = await this.#plan(shape);
    if (plan.losses.every((loss) => agreed.includes(loss))) await this.app.apply(plan.command);
    else this.question = plan;
  }

  /** An open question follows the boxes. */
  async #type(side: "width" | "height", text: string): Promise<void> {
    const typed = (this.typed = { ...this.typed, [side]: text });
    if (!this.question || !this.form.checkValidity()) return;
    const plan = await this.#plan(this.question.shape).catch(() => null);
    if (typed === this.typed && this.question) this.question = plan?.losses.length ? plan : null;
  }

  #cancel(): void {
    this.question = null;
    this.#showBoardSize();
  }

  #side(label: string, side: "width" | "height"): TemplateResult {
    return field(
      label,
      html`<input
        type="number"
        min="1"
        placeholder="To fit"
        ?required=${side in this.#sides}
        .value=${live(this.typed[side])}
        @input=${(event: Event) => this.#type(side, inputOf(event).value)}
      />`,
    );
  }

  #ask({ shape, words, losses }: Plan): TemplateResult {
    return html`<div class="question" ${revealed(shape)}>
      <p role="alert">${words} drops ${LIST.format(losses)}. Undo brings them back.</p>
      <div class="row">
        ${this.action("shape", "Drop them", () => this.#reshape(shape, losses))}
        ${this.action("shape", "Cancel", () => this.#cancel())}
      </div>
    </div>`;
  }

  #variants(shape: Shape, choose: (shape: Shape) => unknown): TemplateResult | typeof nothing {
    const variants = VARIANTS[kindOf(shape)];
    if (!variants) return nothing;
    const shift = shiftOf(shape);
    const shiftBox =
      shift &&
      numberBox({
        label: "Shift",
        value: shift.by,
        min: -LONGEST_SHIFT,
        max: LONGEST_SHIFT,
        commit: (by) => this.#reshape(shifted(shift.axis, by)),
      });
    return html`${menu("Grid", variants, shift ? shifted(shift.axis, 1) : shape, choose)}
    ${shiftBox ?? nothing}`;
  }

  override render(): TemplateResult {
    const { status } = this.app.board;
    const shown = this.question?.shape ?? shapeOf(status);
    const choose = (shape: Shape): Promise<void> =>
      this.attempt("shape", () => this.#reshape(shape));
    const axis = axisOf(shown);
    return html`
      ${segments("Edges", KINDS, kindOf(shown), choose)} ${this.#variants(shown, choose)}
      <form
        class="row"
        @submit=${this.submits("shape", () => this.#reshape(shown === "plane" ? (status.edges ?? "dead") : shown))}
      >
        ${axis === "y" ? nothing : this.#side("Width", "width")}
        ${axis === "x" ? nothing : this.#side("Height", "height")}
        <button>${status.size || status.tube ? "Resize" : "Bound"}</button>
      </form>
      ${this.question ? this.#ask(this.question) : nothing} ${this.remarkAt("shape")}
    `;
  }
}
