import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Panel, nested, numberField } from "../panels/panel.js";
import { MOST_FRAMES } from "./animation.js";
import { croppedPictureOf, drawOffscreen, type Picture } from "../../view/picture.js";
import { toSvg } from "./svg.js";
import { download } from "./text.js";

/** Saves the view as a PNG, an SVG or a GIF. */
@customElement("lifegate-pictures")
export class Pictures extends Panel {
  static override styles = [Panel.styles, nested];

  /** At `ratio` pixels to a CSS pixel. */
  #picture(ratio: number): Picture {
    const { camera, style } = this.app.view;
    return croppedPictureOf(camera.copy(ratio), style);
  }

  async #png(): Promise<void> {
    const { board } = this.app;
    const { canvas } = await drawOffscreen(board, this.#picture(Math.max(2, devicePixelRatio)));
    download(board, "png", await canvas.convertToBlob());
  }

  async #svg(): Promise<void> {
    const { board } = this.app;
    download(board, "svg", await toSvg(board, this.#picture(1)));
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
    const recording = jobs.running.has("GIF");
    return html`<h3>Save a picture of the view</h3>
      <form
        class="row"
        @submit=${this.submits("picture", ({ frames }) => this.#gif(Number(frames)))}
      >
        ${this.action("picture", "PNG", () => this.#png())}
        ${this.action("picture", "SVG", () => this.#svg())}
        <button ?disabled=${recording}>GIF</button>
        ${numberField("GIF frames", "frames", 60, 2, MOST_FRAMES)}
      </form>
      ${this.action("picture", "GIF that loops over one period", () => this.#gif("period"), recording)}
      <p class="muted">
        ${selection.area ? "A GIF shows the selection only." : "A GIF follows the camera. Select cells to crop it."}
      </p>
      ${this.remarkAt("picture")}`;
  }
}
