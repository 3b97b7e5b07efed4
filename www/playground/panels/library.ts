import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { until } from "lit/directives/until.js";
import { inputOf } from "../controls/controls.js";
import { thumbnail } from "../export/thumbnail.js";
import { search, type Entry } from "../gallery/search.js";
import { stamp } from "../files/paste.js";
import { Panel, field } from "./panel.js";

/** Each entry on show has its picture drawn, so the list grows only on request. */
const PAGE = 30;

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
  @state() private shown = PAGE;

  async #open({ name, about, text, crowd }: Entry): Promise<void> {
    const { app } = this;
    const titled = text.startsWith("{") ? text : `#N ${name}\n#C ${about}\n${text}`;
    await app.open({ text: titled });
    if (crowd) app.crowd.present = true;
    app.autosave.markDisposable();
  }

  #item(entry: Entry): TemplateResult {
    const { name, facts, about, text } = entry;
    const colours = this.app.view.colours;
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
    return guard([this.query, this.shown, this.app.view.colours], () => {
      const found = search(this.query);
      const type = (event: Event): void => {
        this.query = inputOf(event).value;
        this.shown = PAGE;
      };
      const input = html`<input
        type="search"
        placeholder="Snark, gun, p30, xq4_153…"
        @input=${type}
      />`;
      const rest = found.length - this.shown;
      return html`
        ${field("Search", input)}
        <ul>
          ${repeat(
            found.slice(0, this.shown),
            ({ name }) => name,
            (entry) => this.#item(entry),
          )}
        </ul>
        <button data-repeats ?hidden=${rest <= 0} @click=${() => (this.shown += PAGE)}>
          Show more, of ${rest}
        </button>
        ${found.length > 0 ? nothing : html`<section role="status">Nothing matches.</section>`}
      `;
    });
  }
}
