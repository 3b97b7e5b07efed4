import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { guard } from "lit/directives/guard.js";
import { X } from "lucide";
import "../canvas/board-canvas.js";
import type { BoardCanvas } from "../canvas/board-canvas.js";
import { icon } from "../canvas/icon.js";
import { controls, theme } from "../canvas/theme.js";
import { EDIT, PANELS, TOOLS, VIEW } from "./actions.js";
import { App, type PanelName } from "./app.js";
import { contextBar } from "./bars/context.js";
import { notices } from "./bars/notices.js";
import "./bars/readout.js";
import "./bars/timeline.js";
import { transport } from "./bars/transport.js";
import { pasteText } from "./clipboard.js";
import { buttons } from "./controls.js";
import { controlStyles } from "./controls.styles.js";
import { handleShortcut, isTyping } from "./keys.js";
import { openFile, start } from "./opening.js";
import { Part } from "./part.js";
import { barStyles } from "./bars/bars.styles.js";
import { layoutStyles } from "./playground.styles.js";

/** Each panel's code is fetched when it is first opened. */
const LOADERS: Record<PanelName, () => Promise<{ default: new () => Part }>> = {
  library: () => import("./panels/library.js"),
  setup: () => import("./panels/setup.js"),
  field: () => import("./panels/field.js"),
  learn: () => import("./panels/learn.js"),
  files: () => import("./panels/files.js"),
  share: () => import("./panels/share.js"),
  help: () => import("./panels/help.js"),
};

const CURSORS: Record<string, string> = { pan: "grab", select: "cell" };

/** The page: the board, the bars around it, and one panel at a time. */
@customElement("lifegate-playground")
export class Playground extends Part {
  static override styles = [theme, controls, controlStyles, layoutStyles, barStyles];

  override app = new App();
  /** Null while starting; then "" if the engine runs, or else why it cannot. */
  @state() private obstacle: string | null = null;
  @query("lifegate-canvas") private canvas!: BoardCanvas;
  #shownPanel: PanelName | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    const { app, signal } = this;
    app.stage.margin = { x: 8, y: 8 };
    start(app).then(
      () => (this.obstacle = ""),
      (error: Error) => (this.obstacle = error.message),
    );
    addEventListener(
      "keydown",
      (event) => this.obstacle === "" && handleShortcut(app, event, this.canvas.onKey),
      { signal },
    );
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
  }

  #receive(event: Event, data: DataTransfer | null): void {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (!(event.type === "drop" && file) && (isTyping(event) || this.app.panel === "learn")) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture.
    const useText = text && (!file || file.type.startsWith("image/"));
    void this.app.attempt(() =>
      useText ? pasteText(this.app, text) : file && openFile(this.app, file),
    );
  }

  override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { panel, editor, selection, board } = this.app;
    this.canvas?.style.setProperty(
      "--cursor",
      selection.floating ? "move" : (CURSORS[editor.brush.tool] ?? "crosshair"),
    );
    this.toggleAttribute("paneled", panel !== null && panel !== "learn");
    const title = board.status.name ? `${board.status.name} · Lifegate` : "Lifegate";
    if (document.title !== title) document.title = title;
    // Focus follows a panel in, and comes back to the board when it was in the one that closed.
    if (panel !== this.#shownPanel) {
      if (panel) this.renderRoot.querySelector<HTMLElement>("aside")?.focus();
      else if (!this.shadowRoot!.activeElement) this.canvas.focus();
    }
    this.#shownPanel = panel;
  }

  #panel(name: PanelName): unknown {
    const load = async (): Promise<Part> =>
      Object.assign(new (await LOADERS[name]()).default(), { app: this.app });
    const content = guard([name], () =>
      until(
        load().catch(() => html`<p class="error">This panel could not be loaded.</p>`),
        nothing,
      ),
    );
    if (name === "learn") return content;
    return html`<aside aria-labelledby="panel-title" tabindex="-1">
      <div class="panel-head">
        <h2 id="panel-title">${PANELS[name].label}</h2>
        <button
          class="quiet icon"
          aria-label="Close panel"
          title="Close (Escape)"
          @click=${() => this.app.update({ panel: null })}
        >
          ${icon(X)}
        </button>
      </div>
      ${content}
    </aside>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { app, obstacle } = this;
    if (obstacle === null) return nothing;
    if (obstacle)
      return html`<main class="obstacle">
        <h1>Lifegate</h1>
        <p role="alert">${obstacle}</p>
      </main>`;
    return html`
      <header>
        <h1><img src="icon.svg" alt="" width="26" height="26" /><span>Lifegate</span></h1>
        <div class="edit" role="group" aria-label="Edit and view">
          ${buttons(app, EDIT)}<span class="rule"></span>${buttons(app, VIEW)}
        </div>
        <nav aria-label="Panels">${buttons(app, PANELS, "quiet")}</nav>
      </header>
      <main>
        <div class="tools" role="group" aria-label="Tools">${buttons(app, TOOLS, "quiet")}</div>
        <div class="stage">
          <lifegate-canvas editable .stage=${app.stage}></lifegate-canvas>
          <div class="over">${contextBar(app)}${notices(app)}</div>
          <lifegate-readout .app=${app}></lifegate-readout>
        </div>
      </main>
      ${app.panel ? this.#panel(app.panel) : nothing}
      <footer>${transport(app)}</footer>
    `;
  }
}
