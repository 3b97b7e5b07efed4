import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Legend, ParseOptions, Reading, Terrain } from "../../lib/options.js";
import { inputOf, menu } from "../controls/controls.js";
import { revealed } from "../controls/revealed.js";
import { READING_WORDS, sourceOf, type Source, type Survey } from "../files/source.js";
import { Panel, nested } from "./panel.js";

const KINDS = { floor: "Floor", wall: "Wall", gate: "Gate", live: "Live cell", weight: "Weight" };
const FIRST_WEIGHT = 5;

interface Row {
  key: string;
  label: string;
  note: string;
  usual: Terrain;
}

function rowsOf({ values, complete, source }: Survey): Row[] {
  const rows = values.map(({ key, name, count, terrain }): Row => ({
    key,
    label: [key.trim(), name].filter(Boolean).join(" "),
    note: `${count.toLocaleString("en")} ${count === 1 ? "cell" : "cells"}`,
    usual: typeof terrain === "string" ? terrain : terrain.weight,
  }));
  // The rest of a matrix's numbers follow the convention that it is read by.
  if (complete || source === "matrix") return rows;
  const usual = source === "level" ? "wall" : "floor";
  return [...rows, { key: "*", label: "All others", note: "", usual }];
}

/** Asks how to read a level, a matrix or a map: which level and layers, and what each value is. */
@customElement("lifegate-legend")
export class LegendPanel extends Panel {
  static override styles = [
    Panel.styles,
    nested,
    css`
      fieldset {
        display: grid;
        gap: 6px;
        min-width: 0;
        margin: 0;
        padding: 0;
        border: 0;
      }
      legend {
        padding: 0 0 4px;
        color: var(--muted);
        font-size: 13px;
      }
      h3,
      label {
        overflow-wrap: anywhere;
      }
      .row {
        align-items: center;
      }
      .row small {
        margin-left: 6px;
        color: var(--muted);
        white-space: nowrap;
      }
      .row input {
        width: 64px;
      }
    `,
  ];

  /** What the form was last filled in from. */
  #source: Source | null = null;
  @state() private options: ParseOptions = {};
  @state() private survey!: Survey;
  /** The values whose meaning has been chosen. */
  @state() private chosen: Legend = {};

  override willUpdate(): void {
    const source = sourceOf(this.app);
    if (!source || source === this.#source) return;
    this.#source = source;
    const { legend = {}, ...options } = source.options;
    const { walls } = source.survey;
    this.options = walls.length > 0 ? { ...options, walls } : options;
    this.survey = source.survey;
    this.chosen = legend;
  }

  /** Changes a choice, and looks at what the text then holds. */
  #choose(changes: ParseOptions): Promise<void> {
    const options = (this.options = { ...this.options, ...changes });
    return this.attempt("open", async () => {
      const survey = await this.app.board.ask("survey", this.#source!.text, options);
      if (!survey || options !== this.options) return;
      // With no layer ticked, the survey shows the one that would be guessed.
      const isUnticked = options.walls?.length === 0;
      this.survey = isUnticked ? { ...survey, values: [] } : survey;
      if (!isUnticked && survey.source === "level") {
        this.options = { ...options, walls: survey.walls };
      }
      if ("as" in changes) this.chosen = {};
    });
  }

  #open(): Promise<boolean> {
    const { reopen, opened } = this.#source!;
    const { survey, chosen } = this;
    const isUnknown = survey.source === "characters" && !opened;
    if (!isUnknown && Object.keys(chosen).length === 0) {
      return reopen({ ...this.options, as: survey.meanings[0] });
    }
    const rows = rowsOf(survey).map(({ key, usual }) => [key, chosen[key] ?? usual]);
    const legend: Legend = Object.fromEntries(rows);
    return reopen({ ...this.options, as: survey.meanings[0], legend });
  }

  #layers(): TemplateResult {
    const walls = [this.options.walls ?? []].flat();
    const tick = (name: string, event: Event): Promise<void> => {
      const others = walls.filter((other) => other !== name);
      return this.#choose({ walls: inputOf(event).checked ? [...others, name] : others });
    };
    return html`<fieldset>
      <legend>Layers that hold the walls</legend>
      ${[...new Set(this.survey.layers)].map(
        (name) =>
          html`<label class="check">
            <input
              type="checkbox"
              .checked=${live(walls.includes(name))}
              @change=${(event: Event) => tick(name, event)}
            />${name || "(no name)"}
          </label>`,
      )}
    </fieldset>`;
  }

  #row({ key, label, note, usual }: Row): TemplateResult {
    const terrain = this.chosen[key] ?? usual;
    const kind = typeof terrain === "number" ? "weight" : terrain;
    const set = (to: Terrain): void => void (this.chosen = { ...this.chosen, [key]: to });
    const setKind = (event: Event): void => {
      const value = inputOf(event).value as keyof typeof KINDS;
      set(value === "weight" ? FIRST_WEIGHT : value);
    };
    const weight = html`<input
      type="number"
      required
      min="1"
      max="255"
      aria-label="Weight of ${label}"
      .value=${String(terrain)}
      @input=${(event: Event) => inputOf(event).validity.valid && set(inputOf(event).valueAsNumber)}
    />`;
    return html`<div class="row">
      <span class="grow">${label}<small>${note}</small></span>
      ${kind === "weight" ? weight : nothing}
      <select aria-label="Meaning of ${label}" @change=${setKind}>
        ${Object.entries(KINDS).map(
          ([value, words]) =>
            html`<option value=${value} .selected=${live(value === kind)}>${words}</option>`,
        )}
      </select>
    </div>`;
  }

  #levels(): TemplateResult {
    const levels = this.survey.levels.map((name): [string, string] => [name, name]);
    const choose = (level: string): Promise<void> => this.#choose({ level, walls: undefined });
    return menu("Level", levels, this.options.level ?? "", choose, "Choose one");
  }

  #readings(): TemplateResult {
    const { meanings } = this.survey;
    const readings = Object.entries(READING_WORDS)
      .filter(([reading]) => meanings.includes(reading as Reading))
      .map(([reading, { name, means }]): [Reading, string] => [
        reading as Reading,
        `${name}: ${means}`,
      ]);
    return menu("Read the numbers as", readings, meanings[0], (as) => this.#choose({ as }));
  }

  override render(): TemplateResult | typeof nothing {
    const source = sourceOf(this.app);
    if (!source) return nothing;
    const { levels, layers, meanings, values, complete } = this.survey;
    const lacksLayer = this.survey.source === "level" && !this.options.walls?.length;
    return html`<form @submit=${this.submits("open", () => this.#open())}>
      <h3 ${revealed(source)}>How to read ${source.options.name ?? "the text"}</h3>
      ${levels.length > 1 ? this.#levels() : nothing}
      ${layers.length > 1 ? this.#layers() : nothing}
      ${meanings.length > 0 ? this.#readings() : nothing}
      ${
        values.length > 0
          ? html`<fieldset>
              <legend>What ${complete ? "each value" : "each of the commonest values"} is</legend>
              ${rowsOf(this.survey).map((row) => this.#row(row))}
            </fieldset>`
          : nothing
      }
      <button ?disabled=${lacksLayer}>${source.opened ? "Open it again" : "Open it"}</button>
      ${this.remarkAt("open")}
    </form>`;
  }
}
