import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { guard } from "lit/directives/guard.js";
import { X } from "lucide";
import "../view/board-canvas.js";
import type { BoardCanvas } from "../view/board-canvas.js";
import { icon } from "../view/icon.js";
import { controls, theme } from "../view/theme.js";
import { NOTES_PANEL, PANELS } from "./commands/actions.js";
import { App, type PanelName } from "./app.js";
import "./bars/announcer.js";
import { contextBar } from "./bars/context.js";
import { foldedWarning, hasNotices, notices } from "./bars/notices.js";
import "./bars/readout.js";
import { header, tools } from "./bars/toolbars.js";
import { toolbarStyles } from "./bars/toolbars.styles.js";
import { transport } from "./bars/transport.js";
import { pasteText } from "./files/clipboard.js";
import { controlStyles } from "./controls/controls.styles.js";
import { focused, returnFocusAfterPointer } from "./controls/focus.js";
import { handleShortcut, isTyping } from "./commands/keys.js";
import { focusNoteText, storyBars } from "./notes/bars.js";
import { noteBarStyles } from "./notes/bars.styles.js";
import { openFiles } from "./files/dropped.js";
import { start } from "./files/start.js";
import { followLearnAddress } from "./panels/learn-address.js";
import { Part } from "./controls/part.js";
import { barStyles } from "./bars/bars.styles.js";
import { phoneStyles } from "./phone.styles.js";
import { layoutStyles } from "./playground.styles.js";
import { welcome, welcomeStyles } from "./welcome.js";

/** Each panel's code is fetched when it is first opened. */
const LOADERS: Record<PanelName, () => Promise<{ default: new () => Part }>> = {
  library: () => import("./panels/library.js"),
  study: () => import("./panels/study.js"),
  setup: () => import("./panels/setup.js"),
  field: () => import("./panels/field.js"),
  notes: () => import("./notes/panel.js"),
  learn: () => import("./panels/learn.js"),
  files: () => import("./panels/files.js"),
  share: () => import("./panels/share.js"),
  help: () => import("./panels/help.js"),
};

const UNLOADED = html`<p class="unloaded error" role="alert">
  This panel could not be loaded. Check the connection, or reload the page for a newer release.
</p>`;

const CURSORS: Record<string, string> = { pan: "grab", select: "cell" };

/** The page: the board, the bars around it, and one panel at a time. */
@customElement("lifegate-playground")
export class Playground extends Part {
  static override styles = [
    theme,
    controls,
    controlStyles,
    layoutStyles,
    toolbarStyles,
    barStyles,
    welcomeStyles,
    phoneStyles,
    noteBarStyles,
  ];

  override app = new App();
  /** Null while starting; then "" if the engine runs, or else why it cannot. */
  @state() private failure: string | null = null;
  @query("lifegate-canvas") private canvas!: BoardCanvas;
  #shownPanel: PanelName | null = null;
  #wasPlacing = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { app, signal } = this;
    followLearnAddress(app, signal);
    start(app).then(
      () => (this.failure = ""),
      (error: Error) => (this.failure = error.message),
    );
    addEventListener(
      "keydown",
      (event) => this.failure === "" && handleShortcut(app, event, this.canvas.onKey),
      { signal },
    );
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    app.on("toBoard", this.#focusBoard, signal);
    app.noteTool.on("write", focusNoteText, signal);
    returnFocusAfterPointer(this.#focusBoard, signal);
  }

  readonly #focusBoard = (): void => this.canvas?.focus({ preventScroll: true });

  #receive(event: Event, data: DataTransfer | null): void {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
    const [file] = files;
    if (!(event.type === "drop" && file) && (isTyping(event) || this.app.panel === "learn")) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture.
    const useText = text && (!file || (event.type === "paste" && file.type.startsWith("image/")));
    void this.app.attempt(() => (useText ? pasteText(this.app, text) : openFiles(this.app, files)));
  }

  override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { panel, toolbox, selection, board } = this.app;
    this.canvas?.style.setProperty(
      "--cursor",
      selection.floating ? "move" : (CURSORS[toolbox.brush.tool] ?? "crosshair"),
    );
    this.toggleAttribute("paneled", panel !== null && panel !== "learn");
    const title = board.status.name ? `${board.status.name} · Lifegate` : "Lifegate";
    if (document.title !== title) document.title = title;
    // Focus follows a panel in, and comes back to the board when it was in the one that closed.
    if (panel !== this.#shownPanel) {
      if (panel) this.renderRoot.querySelector<HTMLElement>("aside")?.focus();
      else if (focused() === document.body) this.#focusBoard();
    }
    this.#shownPanel = panel;
    // A piece is placed with the arrows and Enter, wherever it came from.
    const placing = selection.floating !== null;
    if (placing && !this.#wasPlacing) this.#focusBoard();
    this.#wasPlacing = placing;
  }

  #panel(name: PanelName): unknown {
    const load = async (): Promise<Part> =>
      Object.assign(new (await LOADERS[name]()).default(), { app: this.app });
    const content = guard([name], () =>
      until(
        load().catch(() => UNLOADED),
        nothing,
      ),
    );
    if (name === "learn") return content;
    return html`<aside aria-labelledby="panel-title" tabindex="-1">
      <div class="panel-head">
        <h2 id="panel-title">${{ ...PANELS, notes: NOTES_PANEL }[name].label}</h2>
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
    const { app, failure } = this;
    if (failure === null) return nothing;
    if (failure)
      return html`<main class="failure">
        <h1>Lifegate</h1>
        <p role="alert">${failure}</p>
      </main>`;
    return html`
      ${header(app)} ${app.welcoming ? welcome(app) : nothing}
      <main>
        ${tools(app)}
        <div class="stage">
          <div class="strip">
            ${contextBar(app)}
            <div class="status">
              <lifegate-readout .app=${app} ?brief=${hasNotices(app)}></lifegate-readout>
              <div class="notices">${notices(app)}</div>
            </div>
            ${foldedWarning(app)}
          </div>
          <lifegate-canvas editable .view=${app.view}></lifegate-canvas>
          <div class="story">${storyBars(app)}${app.crowd.bar()}</div>
          <lifegate-announcer .app=${app}></lifegate-announcer>
        </div>
      </main>
      ${app.panel ? this.#panel(app.panel) : nothing}
      <footer>${transport(app)}</footer>
    `;
  }
}
