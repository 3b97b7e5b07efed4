import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Panel, nested, numberField } from "../panels/panel.js";
import { MOST_FRAMES } from "./film.js";
import { develop, shoot } from "./shot.js";
import { toSvg } from "./svg.js";
import { download } from "./text.js";

/** Saves the view as a PNG, an SVG or a GIF. */
@customElement("lifegate-pictures")
export class Pictures extends Panel {
  static override styles = [Panel.styles, nested];

  async #png(): Promise<void> {
    const { board, stage } = this.app;
    const { canvas } = await develop(board, shoot(stage, Math.max(2, devicePixelRatio)));
    download(board, "png", await canvas.convertToBlob());
  }

  async #svg(): Promise<void> {
    const { board, stage } = this.app;
    download(board, "svg", await toSvg(board, shoot(stage, 1)));
  }

  /** It goes on when the panel closes. */
  #gif(length: number | "period"): void {
    const { app } = this;
    void app.jobs.run("GIF", async (signal, onProgress) => {
      const { toGif } = await import("./encode.js");
      download(app.board, "gif", await toGif(app, length, signal, onProgress));
    });
  }

  override render(): TemplateResult {
    const { jobs, selection } = this.app;
    const filming = jobs.running.has("GIF");
    return html`<h3>Save a picture of the view</h3>
      <form
        class="row"
        @submit=${this.submits("picture", ({ frames }) => this.#gif(Number(frames)))}
      >
        ${this.action("picture", "PNG", () => this.#png())}
        ${this.action("picture", "SVG", () => this.#svg())}
        <button ?disabled=${filming}>GIF</button>
        ${numberField("GIF frames", "frames", 60, 2, MOST_FRAMES)}
      </form>
      ${this.action("picture", "GIF that loops over one period", () => this.#gif("period"), filming)}
      <p class="muted">
        ${selection.area ? "A GIF shows the selection only." : "A GIF follows the camera. Select cells to crop it."}
      </p>
      ${this.remarkAt("picture")}`;
  }
}
