import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { until } from "lit/directives/until.js";
import { inputOf } from "../controls.js";
import { thumbnail } from "../export/thumbnail.js";
import { PATTERNS, type Pattern } from "../gallery/patterns.js";
import { SCENES } from "../gallery/scenes.js";
import { stamp } from "../paste.js";
import { Panel, field } from "./panel.js";

interface Entry {
  name: string;
  facts: string;
  about: string;
  text: string;
}

function factsOf({ kind, speed, period, lifespan, discoverer, year, rle }: Pattern): string {
  const rule = /rule = (.+)/.exec(rle)![1];
  const facts = [
    kind[0].toUpperCase() + kind.slice(1),
    speed,
    period && period > 1 && `period ${period}`,
    lifespan && `${lifespan.toLocaleString("en")} generations`,
    rule !== "B3/S23" && rule,
    [discoverer, year].filter(Boolean).join(", "),
  ];
  return facts.filter(Boolean).join(" · ");
}

const ENTRIES: Entry[] = [
  ...SCENES.map((scene) => ({ ...scene, facts: "Scene with walls and gates" })),
  ...PATTERNS.map((pattern) => ({ ...pattern, facts: factsOf(pattern), text: pattern.rle })),
];

function search(query: string): Entry[] {
  const words = query.toLowerCase().split(/\s+/);
  const holdsAll = (text: string): boolean =>
    words.every((word) => text.toLowerCase().includes(word));
  const rank = ({ name, facts }: Entry): number =>
    [name, `${name} ${facts}`].filter(holdsAll).length;
  return ENTRIES.filter(({ name, facts, about }) => holdsAll(`${name} ${facts} ${about}`)).sort(
    (a, b) => rank(b) - rank(a),
  );
}

/** The gallery of scenes and classic patterns. */
@customElement("lifegate-library-panel")
export default class LibraryPanel extends Panel {
  static override styles = [
    Panel.styles,
    css`
      li {
        display: grid;
        grid-template-columns: 96px minmax(0, 1fr);
        align-items: start;
        gap: 4px 12px;
        padding: 12px 0;
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      .picture {
        grid-row: span 4;
        height: 80px;
        overflow: hidden;
        border: 1px solid var(--line);
        border-radius: 8px;
        background: var(--board);
      }
      img {
        width: 100%;
        height: 100%;
        object-fit: contain;
      }
      li p {
        font-size: 13px;
      }
    `,
  ];

  @state() private query = "";

  async #open({ name, about, text }: Entry): Promise<void> {
    const { app } = this;
    const titled = text.startsWith("{") ? text : `#N ${name}\n#C ${about}\n${text}`;
    await app.open({ text: titled });
    app.autosave.markDisposable();
  }

  #item(entry: Entry): TemplateResult {
    const { name, facts, about, text } = entry;
    const colours = this.app.stage.colours;
    const picture = async (): Promise<TemplateResult> =>
      html`<img alt="" src=${await thumbnail(text, colours!)} />`;
    return html`<li>
      <div class="picture">${guard([colours], () => colours && until(picture()))}</div>
      <h3>${name}</h3>
      <p class="muted">${facts}</p>
      <p>${about}</p>
      <div class="row">
        <button aria-label="Open ${name}" @click=${() => this.app.attempt(() => this.#open(entry))}>
          Open
        </button>
        <button
          aria-label="Stamp ${name}"
          title="Place it on this board"
          @click=${() => this.app.attempt(() => stamp(this.app, text, true))}
        >
          Stamp
        </button>
      </div>
    </li>`;
  }

  /** Running the board changes nothing here, and the list is long. */
  override render(): unknown {
    return guard([this.query, this.app.stage.colours], () => {
      const found = search(this.query);
      const type = (event: Event): void => void (this.query = inputOf(event).value);
      const input = html`<input type="search" placeholder="Glider, gun, Conway…" @input=${type} />`;
      return html`
        ${field("Search", input)}
        <ul>
          ${repeat(
            found,
            ({ name }) => name,
            (entry) => this.#item(entry),
          )}
        </ul>
        ${found.length > 0 ? nothing : html`<section role="status">Nothing matches.</section>`}
      `;
    });
  }
}
