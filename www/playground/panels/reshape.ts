import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Command } from "../../engine/commands.js";
import type { Edges, Rect } from "../../lib/options.js";
import { inputOf, segments } from "../controls.js";
import { revealed } from "../revealed.js";
import { areaAround } from "../shape.js";
import { Panel, field, nested } from "./panel.js";

const EDGE_LABELS = { dead: "Dead", wrap: "Wrapping", none: "Infinite" };
const LIST = new Intl.ListFormat("en-GB");

/** A change of shape, and what it would drop. */
interface Plan {
  edges: Edges | "none";
  area: Rect | null;
  losses: string[];
}

const commandFor = ({ edges, area }: Plan): Command =>
  area && edges !== "none" ? { type: "bound", area, edges } : { type: "unbound" };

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
  }

  protected override willUpdate(): void {
    if (JSON.stringify(this.app.board.status.size) !== this.#shownSize) this.#showBoardSize();
  }

  #showBoardSize(): void {
    const { size } = this.app.board.status;
    this.#shownSize = JSON.stringify(size);
    this.typed = { width: String(size?.width ?? ""), height: String(size?.height ?? "") };
  }

  async #area(): Promise<Rect> {
    const { app, typed } = this;
    const present = app.board.status.size ?? (await areaAround(app));
    const width = Number(typed.width || present.width);
    const height = Number(typed.height || present.height);
    return app.board.status.size
      ? { x: 0, y: 0, width, height }
      : areaAround(app, { width, height });
  }

  async #plan(edges: Plan["edges"]): Promise<Plan> {
    const area = edges === "none" ? null : await this.#area();
    return { edges, area, losses: await this.app.board.ask("losses", area) };
  }

  /** Asks first, unless all that would be dropped has been `agreed` to. */
  async #reshape(edges: Plan["edges"], agreed: string[] = []): Promise<void> {
    // The radio buttons go back to the board's own edges.
    if (edges !== "none" && !this.form.reportValidity()) return this.requestUpdate();
    const plan = await this.#plan(edges);
    if (plan.losses.every((loss) => agreed.includes(loss))) await this.app.apply(commandFor(plan));
    else this.question = plan;
  }

  /** An open question follows the boxes. */
  async #type(side: "width" | "height", text: string): Promise<void> {
    const typed = (this.typed = { ...this.typed, [side]: text });
    if (!this.question || !this.form.checkValidity()) return;
    const plan = await this.#plan(this.question.edges).catch(() => null);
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
        ?required=${this.app.board.status.size !== null}
        .value=${live(this.typed[side])}
        @input=${(event: Event) => this.#type(side, inputOf(event).value)}
      />`,
    );
  }

  #ask({ edges, area, losses }: Plan): TemplateResult {
    const change = area ? `A size of ${area.width}×${area.height}` : "The infinite plane";
    return html`<div class="question" ${revealed(edges)}>
      <p role="alert">${change} drops ${LIST.format(losses)}. Undo brings them back.</p>
      <div class="row">
        ${this.action("shape", "Drop them", () => this.#reshape(edges, losses))}
        ${this.action("shape", "Cancel", () => this.#cancel())}
      </div>
    </div>`;
  }

  override render(): TemplateResult {
    const { size, edges } = this.app.board.status;
    const shown = this.question?.edges ?? edges ?? "none";
    const choose = (edges: Plan["edges"]): Promise<void> =>
      this.attempt("shape", () => this.#reshape(edges));
    return html`
      ${segments("Edges", EDGE_LABELS, shown, choose)}
      <form
        class="row"
        @submit=${this.submits("shape", () => this.#reshape(shown === "none" ? (edges ?? "dead") : shown))}
      >
        ${this.#side("Width", "width")} ${this.#side("Height", "height")}
        <button>${size ? "Resize" : "Bound"}</button>
      </form>
      ${this.question ? this.#ask(this.question) : nothing} ${this.remarkAt("shape")}
    `;
  }
}
