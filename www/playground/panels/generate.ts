import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Command } from "../../worker/commands.js";
import { inputOf, menu } from "../controls/controls.js";
import { CAVE_RULES, freshRecipe, type Recipe } from "../recipe.js";
import { randomSeed } from "../commands/shape.js";
import { Panel, field, nested } from "./panel.js";

/** A square of this side is the largest that holds a distance field. */
const LONGEST_SIDE = 8192;
const MOST_COUNTED_CELLS = 2 ** 22;
const RULE_LABELS = CAVE_RULES.map((rule): [string, string] => [rule, rule]);

/** Empty for none. */
function counted(count: number, thing: string): string {
  if (count === 0) return "";
  return count === 1 ? `1 ${thing}` : `${count.toLocaleString("en")} ${thing}s`;
}

/** A recipe as it stands in the form. */
type Typed = Record<keyof Recipe, string | number>;

/** New caves and mazes, and tidying their sealed regions. */
@customElement("lifegate-generate")
export class Generate extends Panel {
  static override styles = [Panel.styles, nested];

  @state() private typed: Typed = freshRecipe();
  @state() private regions: number | null = null;
  /** What the form has just made. Asking for that again rolls a new seed. */
  #made = "";
  #serial = -1;

  override connectedCallback(): void {
    super.connectedCallback();
    const { board } = this.app;
    void this.#countRegions();
    board.on("change", () => (this.regions = null), this.signal);
    board.on("snapshot", () => this.#countRegions(), this.signal);
  }

  /** The form shows the recipe of each cave or maze that comes onto the page. */
  protected override willUpdate(): void {
    const { serial } = this.app.board.status;
    const recipe = this.app.recipes.get(serial);
    if (!recipe || serial === this.#serial) return;
    this.#serial = serial;
    this.typed = recipe;
  }

  async #countRegions(): Promise<void> {
    const { board, player } = this.app;
    const { size } = board.status;
    if (!size || size.width * size.height > MOST_COUNTED_CELLS || player.running) return;
    this.regions = await board.ask("countRegions", this.app.fillOptions).catch(() => null);
  }

  async #generate(type: "cave" | "maze"): Promise<void> {
    const { app, typed } = this;
    const recipe: Recipe = {
      width: Number(typed.width),
      height: Number(typed.height),
      seed: Number(typed.seed),
      rule: String(typed.rule),
      rock: Number(typed.rock),
    };
    if (type + JSON.stringify(recipe) === this.#made) recipe.seed = randomSeed();
    const { rock, ...settings } = recipe;
    await app.apply({ type, ...settings, density: rock / 100, fill: app.fillOptions });
    app.recipes.set(app.board.status.serial, recipe);
    this.#made = type + JSON.stringify(recipe);
    app.toolbox.choose({ tool: "gate", figure: "freehand", size: 1 });
  }

  async #keepLargestRegion(): Promise<void> {
    const { app } = this;
    const options = app.fillOptions;
    const { gates, live } = await app.board.ask("outsideLargestRegion", options);
    await app.apply({ type: "keepLargestRegion", options });
    const lost = [counted(gates, "gate"), counted(live, "live cell")].filter(Boolean);
    if (lost.length === 0) return;
    app.tell(`That walled in ${lost.join(" and ")}, outside the largest region.`, {
      label: "Bring back",
      about: "Undo",
      take: () => app.apply({ type: "undo" }),
    });
  }

  #type(key: keyof Recipe, text: string): void {
    this.typed = { ...this.typed, [key]: text };
    this.#made = "";
  }

  #number(label: string, key: keyof Recipe, min: number, max?: number): TemplateResult {
    return field(
      label,
      html`<input
        type="number"
        required
        min=${min}
        max=${max ?? nothing}
        .value=${live(String(this.typed[key]))}
        @input=${(event: Event) => this.#type(key, inputOf(event).value)}
      />`,
    );
  }

  override render(): TemplateResult {
    const { app, regions } = this;
    const { size, population } = app.board.status;
    const rework = (label: string, command: () => Command): TemplateResult =>
      this.action("regions", label, () => app.apply(command()));
    return html`
      <div class="row">
        <h3 class="grow">Caves and mazes</h3>
        <p class="muted" role="status">
          ${regions === null ? nothing : `${regions} open ${regions === 1 ? "region" : "regions"}`}
        </p>
      </div>
      <form
        @submit=${this.submits("generate", ({ type }) => this.#generate(type === "maze" ? type : "cave"))}
      >
        <div class="row">
          ${this.#number("Columns", "width", 3, LONGEST_SIDE)}
          ${this.#number("Rows", "height", 3, LONGEST_SIDE)} ${this.#number("Seed", "seed", 0)}
        </div>
        <div class="row">
          ${menu("Cave rule", RULE_LABELS, String(this.typed.rule), (rule) => this.#type("rule", rule))}
          ${this.#number("Rock, %", "rock", 0, 100)}
        </div>
        <div class="row">
          <button class="grow" data-repeats name="type" value="cave">New cave</button>
          <button class="grow" data-repeats name="type" value="maze">New maze</button>
        </div>
      </form>
      ${this.#made ? html`<p class="muted">Press it again for another seed.</p>` : nothing}
      ${this.remarkAt("generate")}
      ${
        size
          ? html`<div class="row wrap">
              ${this.action("regions", "Keep largest region", () => this.#keepLargestRegion())}
              ${rework("Connect regions", () => ({ type: "connectRegions", options: app.fillOptions }))}
              ${population > 0n ? rework("Turn live cells to walls", () => ({ type: "liveToWalls" })) : nothing}
            </div>`
          : nothing
      }
      ${this.remarkAt("regions")}
    `;
  }
}
