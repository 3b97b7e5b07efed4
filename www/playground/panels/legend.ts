import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { Legend, ParseOptions, Reading, Terrain } from "../../lib/options.js";
import { inputOf, menu } from "../controls/controls.js";
import { revealed } from "../controls/revealed.js";
import { openText } from "../files/opening.js";
import { tilePictures, type TilePicture } from "../files/tilesets.js";
import { TERRAIN_WORDS, kindOf, type TerrainKind, type Value } from "./tile-picker.js";
import { READING_WORDS, type Source, type Survey } from "../files/source.js";
import { Panel, nested } from "./panel.js";

const FIRST_WEIGHT = 5;
/** Up to this many values each have a menu. More are picked from a list. */
const MOST_MENUS = 8;

/** Each value with what it stands for, where none has been `chosen` for it. */
function valuesOf({ values, complete, source }: Survey, chosen: Legend): Value[] {
  const listed = values.map(({ key, name, count, terrain }): Value => ({
    key,
    label: [key.trim(), name].filter(Boolean).join(" "),
    count,
    terrain: chosen[key] ?? (typeof terrain === "string" ? terrain : terrain.weight),
  }));
  // The rest of a matrix's numbers follow the convention that it is read by.
  if (complete || source === "matrix") return listed;
  return [...listed, { key: "*", label: "All others", terrain: chosen["*"] ?? "floor" }];
}

const allAs = ({ values }: Survey, terrain: Terrain): Legend =>
  Object.fromEntries(values.map(({ key }) => [key, terrain]));

/** A layer with a tile everywhere is the ground, and starts as floor. */
function firstChoices(survey: Survey): Legend {
  const isGround = survey.source === "level" && survey.values.every((it) => it.terrain === "wall");
  return isGround ? allAs(survey, "floor") : {};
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
        grid-template-columns: minmax(0, 1fr);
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
      /* A phone's panel is so low that it would cover the map. */
      @media (min-width: 821px) and (min-height: 501px) {
        form > .primary {
          position: sticky;
          bottom: 4px;
        }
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

  /** What a click on a tile makes of it. */
  @state() private brush: Terrain = "wall";
  @state() private pictures = new Map<string, TilePicture>();

  override willUpdate(): void {
    const source = this.app.sources.current;
    if (!source || source === this.#source) return;
    if (source.id !== this.#source?.id) this.pictures = new Map();
    this.#source = source;
    const { legend = firstChoices(source.survey), ...options } = source.options;
    const { walls } = source.survey;
    this.options = walls.length > 0 ? { ...options, walls } : options;
    this.chosen = legend;
    this.#show(source.survey);
  }

  #show(survey: Survey): void {
    this.survey = survey;
    // Without their pictures, tiles are still told apart by colour.
    tilePictures({ ...this.#source!, survey }).then(
      (pictures) => survey === this.survey && (this.pictures = pictures),
      () => {},
    );
  }

  /** Changes the level, the layers or the reading. The values that it then holds start afresh. */
  #choose(changes: ParseOptions): Promise<void> {
    const options = (this.options = { ...this.options, ...changes });
    return this.attempt("open", async () => {
      const survey = await this.app.board.ask("survey", this.#source!.text, options);
      if (!survey || options !== this.options) return;
      // With no layer ticked, the survey shows the one that would be guessed.
      const isUnticked = options.walls?.length === 0;
      this.#show(isUnticked ? { ...survey, values: [], map: undefined } : survey);
      if (!isUnticked && survey.source === "level") {
        this.options = { ...options, walls: survey.walls };
      }
      this.chosen = firstChoices(this.survey);
    });
  }

  #open(): Promise<void> {
    const { app, survey, chosen } = this;
    const { text, opened, pictures } = this.#source!;
    const isUnknown = survey.source === "characters" && !opened;
    const entries = valuesOf(survey, chosen).map(({ key, terrain }) => [key, terrain]);
    const hasLegend = isUnknown || Object.keys(chosen).length > 0;
    const legend = hasLegend ? Object.fromEntries(entries) : undefined;
    const options = { ...this.options, as: survey.meanings[0], legend };
    return openText(app, text, options, { earlier: app.sources.of(text), pictures });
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

  #terrainMenu(
    name: string,
    weightName: string,
    terrain: Terrain,
    set: (terrain: Terrain) => void,
  ): TemplateResult {
    const kind = kindOf(terrain);
    const setKind = (event: Event): void => {
      const value = inputOf(event).value as TerrainKind;
      set(value === "weight" ? FIRST_WEIGHT : value);
    };
    const weight = html`<input
      type="number"
      required
      min="1"
      max="255"
      aria-label=${weightName}
      .value=${String(terrain)}
      @input=${(event: Event) => inputOf(event).validity.valid && set(inputOf(event).valueAsNumber)}
    />`;
    return html`${kind === "weight" ? weight : nothing}
      <select aria-label=${name} @change=${setKind}>
        ${Object.entries(TERRAIN_WORDS).map(
          ([value, words]) =>
            html`<option value=${value} .selected=${live(value === kind)}>${words}</option>`,
        )}
      </select>`;
  }

  #set(key: string, terrain: Terrain): void {
    this.chosen = { ...this.chosen, [key]: terrain };
  }

  #row({ key, label, count, terrain }: Value): TemplateResult {
    const cells = count && `${count.toLocaleString("en")} ${count === 1 ? "cell" : "cells"}`;
    const set = (to: Terrain): void => this.#set(key, to);
    return html`<div class="row">
      <span class="grow">${label}<small>${cells}</small></span>
      ${this.#terrainMenu(`Meaning of ${label}`, `Weight of ${label}`, terrain, set)}
    </div>`;
  }

  #picker(values: Value[]): TemplateResult {
    const { survey, brush } = this;
    // A second click takes it back.
    const pick = ({ detail: key }: CustomEvent<string>): void =>
      this.#set(key, values.find((it) => it.key === key)?.terrain === brush ? "floor" : brush);
    return html`<div class="row">
        <span class="grow">A click makes it</span>
        ${this.#terrainMenu("A click makes it", "Weight that a click gives", brush, (to) => (this.brush = to))}
        <button type="button" @click=${() => (this.chosen = allAs(survey, brush))}>Set all</button>
      </div>
      <lifegate-tile-picker
        .values=${values}
        .map=${survey.map}
        .pictures=${this.pictures}
        .listed=${values.length > MOST_MENUS}
        @pick=${pick}
      ></lifegate-tile-picker>`;
  }

  #values(): TemplateResult {
    const { survey, chosen } = this;
    const values = valuesOf(survey, chosen);
    const hasMenus = values.length <= MOST_MENUS;
    return html`<fieldset>
      <legend>What ${survey.complete ? "each value" : "each of the commonest values"} is</legend>
      ${survey.map || !hasMenus ? this.#picker(values) : nothing}
      ${hasMenus ? values.map((value) => this.#row(value)) : nothing}
    </fieldset>`;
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
    const source = this.app.sources.current;
    if (!source) return nothing;
    const { levels, layers, meanings, values } = this.survey;
    const lacksLayer = this.survey.source === "level" && !this.options.walls?.length;
    return html`<form @submit=${this.submits("open", () => this.#open())}>
      <h3 ${revealed(source.id)}>How to read ${source.options.name ?? "the text"}</h3>
      ${levels.length > 1 ? this.#levels() : nothing}
      ${layers.length > 1 ? this.#layers() : nothing}
      ${meanings.length > 0 ? this.#readings() : nothing}
      ${values.length > 0 ? guard([this.survey, this.chosen, this.brush, this.pictures], () => this.#values()) : nothing}
      <button class="primary" ?disabled=${lacksLayer}>
        ${source.opened ? "Open it again" : "Open it"}
      </button>
      ${this.remarkAt("open")}
    </form>`;
  }
}
