import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Note } from "../../lib/notes.js";
import { numberBox, optionalNumberBox } from "../controls/box.js";
import { menu } from "../controls/controls.js";
import { Panel } from "../panels/panel.js";
import { proseOf } from "./about.js";
import { noteTextBox } from "./bars.js";
import "./stops.js";

const MOST_LISTED = 100;
const FAR = 2 ** 53;

const COLOURS: [string, string][] = [
  ["accent", "The palette's"],
  ["bad", "Red"],
  ["orange", "Orange"],
  ["gold", "Yellow"],
  ["good", "Green"],
  ["royalblue", "Blue"],
  ["blueviolet", "Violet"],
  ["dimgray", "Grey"],
];

type Measure = "x" | "y" | "width" | "height" | "toX" | "toY";

const PLACE: [Measure, string][] = [
  ["x", "x"],
  ["y", "y"],
];
const MEASURES: Record<Note["kind"], [Measure, string][]> = {
  label: PLACE,
  mark: [...PLACE, ["width", "Width"], ["height", "Height"]],
  arrow: [...PLACE, ["toX", "To x"], ["toY", "To y"]],
  caption: [],
  polygon: PLACE,
};

/** What is said about the board: its title and comments, its tour, and its notes. */
@customElement("lifegate-notes-panel")
export default class NotesPanel extends Panel {
  static override styles = [
    Panel.styles,
    css`
      .comments {
        max-height: 16em;
        overflow-y: auto;
        white-space: pre-wrap;
      }
      li > button {
        display: block;
        width: 100%;
        padding: 0 8px;
        font-weight: 400;
        text-align: left;
        white-space: normal;
      }
      .form {
        display: grid;
        gap: 8px;
        padding: 8px 0;
      }
    `,
  ];

  #about(): TemplateResult | typeof nothing {
    const { board, tour } = this.app;
    const { name, comments, warnings, annotations } = board.status;
    const prose = proseOf(comments).join("\n").trim();
    const { restart, halt } = annotations.staging;
    if (!name && !prose && !annotations.scripted) return nothing;
    return html`<section>
      <h3>${name || "About this pattern"}</h3>
      ${prose ? html`<p class="muted comments" tabindex="0" .textContent=${prose}></p>` : nothing}
      ${warnings.map((warning) => html`<p>${warning}</p>`)}
      ${
        tour.followsScript
          ? html`<p class="muted">
                Its script has set how it looks or plays.
                ${restart ? `It starts again at generation ${restart}.` : nothing}
                ${halt ? `It pauses at generation ${halt}.` : nothing}
              </p>
              <button @click=${() => tour.dropScript()}>Use my own settings</button>`
          : nothing
      }
    </section>`;
  }

  #form(note: Note): TemplateResult {
    const { app } = this;
    const { noteTool } = app;
    const measure = ([key, label]: [Measure, string]): TemplateResult =>
      numberBox({
        label,
        value: note[key] ?? 1,
        min: key === "width" || key === "height" ? 1 : -FAR,
        fractions: true,
        commit: (value) => noteTool.edit({ [key]: value }),
      });
    const generation = (
      key: "from" | "until",
      label: string,
      placeholder: string,
    ): TemplateResult =>
      optionalNumberBox({
        label,
        placeholder,
        value: note[key],
        min: 0,
        commit: (value) => noteTool.edit({ [key]: value }),
      });
    const colour = note.colour ?? "accent";
    const paint = (colour: string): unknown =>
      this.attempt("notes", () =>
        noteTool.edit({ colour: colour === "accent" ? undefined : colour }),
      );
    return html`<div class="form">
      <div class="row">
        ${noteTextBox(app, "Words")} ${menu("Colour", COLOURS, colour, paint, colour)}
      </div>
      <div class="row">${MEASURES[note.kind].map(measure)}</div>
      <div class="row">
        ${generation("from", "From generation", "the start")}
        ${generation("until", "Until generation", "the end")}
        ${this.action("notes", "Delete", () => noteTool.remove())}
      </div>
    </div>`;
  }

  #item(note: Note, index: number): TemplateResult {
    const { noteTool, view } = this.app;
    const open = index === noteTool.index;
    const toggle = (): void => {
      noteTool.select(open ? -1 : index);
      if (!open && note.x !== undefined)
        view.framing.reveal({ x: Math.round(note.x), y: Math.round(note.y!) });
    };
    return html`<li>
      <button class="quiet" aria-expanded=${open} @click=${toggle}>
        ${noteTool.describe(note)}
      </button>
      ${open ? this.#form(note) : nothing}
    </li>`;
  }

  #notes(): TemplateResult {
    const { noteTool, toolbox } = this.app;
    const { notes, index, selected, isBlank } = noteTool;
    const unlisted = notes.length - MOST_LISTED;
    return html`<section>
      <h3>Labels, marks and arrows</h3>
      ${selected && (isBlank || index >= MOST_LISTED) ? this.#form(selected) : nothing}
      <ul>
        ${notes.slice(0, MOST_LISTED).map((note, index) => this.#item(note, index))}
      </ul>
      ${unlisted > 0 ? html`<p class="muted">${unlisted.toLocaleString("en")} more are on the board. Press one with the Note tool to change it.</p>` : nothing}
      ${this.remarkAt("notes")}
      ${toolbox.brush.tool === "note" ? nothing : this.action("notes", "Add one with the Note tool", () => toolbox.choose({ tool: "note" }))}
    </section>`;
  }

  override render(): TemplateResult {
    return html`${this.#about()}
      <section><lifegate-stops .app=${this.app}></lifegate-stops></section>
      ${this.#notes()}`;
  }
}
