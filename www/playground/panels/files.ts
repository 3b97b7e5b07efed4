import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Format } from "../../lib/options.js";
import { menu } from "../controls.js";
import { compose, develop, type Shot } from "../export/shot.js";
import { toSvg } from "../export/svg.js";
import {
  TEXT_FORMATS,
  boardText,
  download,
  downloadTileset,
  leavesOut,
  saveBoard,
} from "../export/text.js";
import { chooseFile, openFile, openText } from "../opening.js";
import { sourceOf } from "../source.js";
import "./legend.js";
import { Panel, copyText, field, numberField } from "./panel.js";
import "./recent.js";

/** The longest side of a GIF, in pixels. */
const GIF_SIDE = 720;

/** Opening, saving and exporting. */
@customElement("lifegate-files-panel")
export default class FilesPanel extends Panel {
  @state() private format: Format = "json";

  /** What is in view, at `ratio` pixels to a CSS pixel. */
  #shot(ratio: number): Shot {
    const { camera, look, colours } = this.app.stage;
    return compose(camera.copy(ratio), look, colours!);
  }

  async #png(): Promise<void> {
    const { canvas } = await develop(this.app.board, this.#shot(Math.max(2, devicePixelRatio)));
    download(this.app.board, "png", await canvas.convertToBlob());
  }

  #gif(frames: number): void {
    const { board, player, jobs } = this.app;
    const { width, height } = this.#shot(1);
    const shot = this.#shot(Math.min(2, GIF_SIDE / Math.max(width, height)));
    const { speed } = player;
    void jobs.run("GIF", async (signal, onShare) => {
      const { toGif } = await import("../export/gif.js");
      const onProgress = (done: number): void => onShare(done / frames);
      download(board, "gif", await toGif(board, shot, { frames, speed, signal, onProgress }));
    });
  }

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
      ${sourceOf(app) ? html`<section><lifegate-legend .app=${app}></lifegate-legend></section>` : nothing}
      <section>
        <button
          @click=${() => chooseFile((file) => this.attempt("file", () => openFile(app, file)))}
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
          ${this.action("save", "Copy text", () => copyText(boardText(app.board, format)))}
          ${format === "tiled" ? this.action("save", "Tileset picture", downloadTileset) : nothing}
        </div>
        ${this.remarkAt("save")}
      </section>
      <section>
        <h3>Save a picture of the view</h3>
        <form
          class="row"
          @submit=${this.submits("picture", ({ frames }) => this.#gif(Number(frames)))}
        >
          ${this.action("picture", "PNG", () => this.#png())}
          ${this.action("picture", "SVG", async () => download(app.board, "svg", await toSvg(app.board, this.#shot(1))))}
          <button ?disabled=${app.jobs.running.has("GIF")}>GIF</button>
          ${numberField("GIF frames", "frames", 60, 2, 1000)}
        </form>
        ${this.remarkAt("picture")}
      </section>
      <section><lifegate-recent .app=${app}></lifegate-recent></section>
    `;
  }
}
