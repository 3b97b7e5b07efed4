import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { textBox } from "../controls/box.js";
import { inputOf } from "../controls/controls.js";
import type { LifegateError } from "../../lib/errors.js";
import { openFiles } from "../files/dropped.js";
import { chooseFiles } from "../files/file-kinds.js";
import { Question } from "../question.js";
import { setRule } from "../files/rule-files.js";
import { Panel, field, nested } from "./panel.js";

/** Each rule by its name, in the spelling that a board reads back. */
type Family = Record<string, string>;

const FAMILIES: Record<string, Family> = {
  "Life-like": {
    Life: "B3/S23",
    HighLife: "B36/S23",
    "Day & Night": "B3678/S34678",
    Seeds: "B2/S",
    "Life without death": "B3/S012345678",
    Morley: "B368/S245",
    "2×2": "B36/S125",
    Diamoeba: "B35678/S5678",
    Replicator: "B1357/S1357",
    Maze: "B3/S12345",
    Caves: "B678/S345678",
    "Smooth caves": "B5678/S45678",
  },
  "Other neighbourhoods": {
    tlife: "B3/S2-i34q",
    "Just Friends": "B2-a/S12",
    "Hexagonal B2/S34": "B2/S34H",
    "Von Neumann B2/S013": "B2/S013V",
  },
  Generations: {
    "Brian's Brain": "/2/3",
    "Star Wars": "345/2/4",
    Frogs: "12/34/3",
    Fireworks: "2/13/21",
  },
  "History and Super": { LifeHistory: "LifeHistory", LifeSuper: "LifeSuper" },
  "Rule tables": { WireWorld: "WireWorld", "Langton's ant": "Langtons-Ant" },
  "Larger than Life": {
    "Bosco's rule": "R5,C0,M1,S34..58,B34..45,NM",
    Majority: "R4,C0,M1,S41..81,B41..81,NM",
    Waffle: "R7,C0,M1,S100..200,B75..170,NM",
  },
  Wolfram: { "Rule 30": "W30", "Rule 90": "W90", "Rule 110": "W110" },
};

const PRESETS = Object.values(FAMILIES).flatMap((family) => Object.entries(family));

/** A preset's rule, or else what was typed. */
const byName = (typed: string): string =>
  PRESETS.find(([name]) => name.toLowerCase() === typed.trim().toLowerCase())?.[1] ?? typed;

/** The board's rule: typed, chosen from a family, or taken from a `.rule` file. */
@customElement("lifegate-rule-picker")
export class RulePicker extends Panel {
  static override styles = [Panel.styles, nested];

  /** The names of the visitor's files. */
  @state() private stored: string[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    const list = async (): Promise<unknown> => (this.stored = await this.app.rules.names());
    this.app.rules.on("change", list, this.signal);
    void list();
  }

  #presets(): TemplateResult {
    const { app, stored } = this;
    const { rule } = app.board.status;
    const own = Object.fromEntries(stored.map((name) => [name, name]));
    const families = Object.entries({
      ...FAMILIES,
      ...(stored.length > 0 && { "Your files": own }),
    });
    const isListed = families.some(([, family]) => Object.values(family).includes(rule));
    const option = ([name, value]: [string, string]): TemplateResult =>
      html`<option value=${value} .selected=${live(value === rule)}>${name}</option>`;
    const choose = (event: Event): Promise<void> => {
      const { value } = inputOf(event);
      return this.attempt("rule", () => setRule(app, value));
    };
    return field(
      "Preset",
      html`<select @change=${choose}>
        ${isListed ? nothing : html`<option disabled .selected=${live(true)}>Custom</option>`}
        ${families.map(
          ([label, family]) =>
            html`<optgroup label=${label}>${Object.entries(family).map(option)}</optgroup>`,
        )}
      </select>`,
    );
  }

  override render(): TemplateResult {
    const { app } = this;
    const { rule } = app.board.status;
    const commit = (typed: string): Promise<void> =>
      setRule(app, byName(typed)).catch((error: LifegateError) => {
        if (!(error instanceof Question) && error.code !== "floating") throw error;
        this.fail("rule", error, () => setRule(app, byName(typed)));
      });
    // A grid, after the colon, is checked when it is set.
    const check = (typed: string): Promise<unknown> =>
      app.rules.withFile((rules) => app.board.ask("spell", byName(typed).split(":")[0], rules));
    const choose = (): void =>
      chooseFiles((files) => this.attempt("rule", () => openFiles(app, files)));
    const forget = (): Promise<string> =>
      app.rules.forget(rule).then(() => `${rule} is forgotten. This board keeps its own copy.`);
    return html`
      <div class="row">
        ${textBox({ label: "Rule", value: rule, commit, check })} ${this.#presets()}
      </div>
      <div class="row wrap">
        <button @click=${choose}>Use a .rule file…</button>
        ${this.stored.includes(rule) ? this.action("rule", "Forget this file", forget) : nothing}
      </div>
      ${this.remarkAt("rule")}
    `;
  }
}
