import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Format } from "../../lib/options.js";
import { menu } from "../controls/controls.js";
import "../export/pictures.js";
import { TEXT_FORMATS, downloadTileset, leavesOut, saveBoard } from "../export/text.js";
import { earlierStopsWarning } from "../notes/about.js";
import { openFiles } from "../files/dropped.js";
import { chooseFiles } from "../files/file-kinds.js";
import { openText } from "../files/opening.js";
import { withChoices } from "../question.js";
import "./legend.js";
import { Panel, copyText, field } from "./panel.js";
import "./recent.js";

/** Opening, saving and exporting. */
@customElement("lifegate-files-panel")
export default class FilesPanel extends Panel {
  @state() private format: Format = "json";

  #chooseFormat(format: Format): void {
    this.format = format;
    this.retract("save");
  }

  override render(): TemplateResult {
    const { app, format } = this;
    const formats = Object.entries(TEXT_FORMATS).map(([value, { label }]): [Format, string] => [
      value as Format,
      label,
    ]);
    return html`
      ${app.sources.current ? html`<section><lifegate-legend .app=${app}></lifegate-legend></section>` : nothing}
      <section>
        <button
          @click=${() => chooseFiles((files) => this.attempt("file", () => openFiles(app, files)))}
        >
          Open a file…
        </button>
        ${this.remarkAt("file")}
        <form class="row" @submit=${this.submits("text", ({ text }) => openText(app, text))}>
          ${field("Or paste a pattern, matrix or map", html`<textarea name="text" rows="2" required spellcheck="false"></textarea>`)}
          <button>Open text</button>
        </form>
        ${this.remarkAt("text")}
      </section>
      <section>
        <h3>Save as text</h3>
        ${menu("Format", formats, format, (chosen) => this.#chooseFormat(chosen))}
        <p class="muted" aria-live="polite">
          Holds ${TEXT_FORMATS[format].holds}. ${leavesOut(app.board.status, format)}
        </p>
        <div class="row wrap">
          ${this.action("save", "Download", () => saveBoard(app.board, format))}
          ${this.action("save", "Copy text", () => withChoices((options) => copyText(app.board.ask("save", format, options)), {}))}
          ${format === "tiled" ? this.action("save", "Tileset picture", downloadTileset) : nothing}
        </div>
        ${this.remarkAt("save")} ${earlierStopsWarning(app)}
      </section>
      <section>
        <lifegate-pictures .app=${app}></lifegate-pictures>
      </section>
      <section><lifegate-recent .app=${app}></lifegate-recent></section>
    `;
  }
}
