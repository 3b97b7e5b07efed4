import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { encodeLink } from "../../lib/link.js";
import { inputOf, menu } from "../controls/controls.js";
import { saveBoard } from "../export/text.js";
import "./embed.js";
import "./learn-embed.js";
import { Panel, copyText, field } from "./panel.js";

/** Browsers take far longer links, but mail, chat and forum software cuts them off. */
const LONGEST_LINK = 8000;
const LONGEST_IN_CHAT = 2000;
/** A board whose text is longer than this is not even tried. */
const LONGEST_TEXT = 1e6;

const TABS = ["Link", "Embed"] as const;
type Tab = (typeof TABS)[number];

type Embedded = "board" | "lesson" | "checker" | "replay";
const EMBEDDED: [Embedded, string][] = [
  ["board", "This board, or an exercise on it"],
  ["lesson", "A lesson"],
  ["checker", "The checker"],
  ["replay", "A replay of my code"],
];

/** The link that holds the board, and the HTML that embeds it. */
@customElement("lifegate-share-panel")
export default class SharePanel extends Panel {
  /** Null if it would be too long. */
  @state() private link: string | null | undefined;
  /** The board to embed, as `json`: one with a tour is at the tour's start. */
  @state() private text = "";
  @state() private tab: Tab = "Link";
  @state() private embedded: Embedded = "board";
  /** The view that `link` holds, or is about to. */
  #view = "";
  /** Kept until the board changes, since a large one is slow to save and the view moves often. */
  #saving: Promise<string> | null = null;
  #latest = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const { app, signal } = this;
    const refresh = (): unknown => this.#refresh().catch(app.board.report);
    // Following moves the view at every frame. A running board's link keeps up with its snapshots.
    const viewMoved = (): boolean =>
      !app.player.running && JSON.stringify(app.linkView) !== this.#view;
    refresh();
    app.board.on("snapshot", refresh, signal);
    const outdate = (): void => {
      this.#saving = null;
      this.retract("link");
    };
    app.board.on("command", outdate, signal);
    app.board.on("change", outdate, signal);
    app.on("change", () => viewMoved() && refresh(), signal);
    app.view.on("frame", () => viewMoved() && refresh(), signal);
  }

  /** The link to what is on screen now; null if it would be too long. */
  async #refresh(): Promise<string | null> {
    const turn = ++this.#latest;
    const { linkView: view, board } = this.app;
    if (JSON.stringify(view) !== this.#view) this.retract("link");
    this.#view = JSON.stringify(view);
    const text = await (this.#saving ??= board.ask("save", "json"));
    const whole =
      text.length > LONGEST_TEXT
        ? null
        : new URL(`#${await encodeLink(text, view)}`, location.href).href;
    const link = whole && whole.length <= LONGEST_LINK ? whole : null;
    if (turn === this.#latest) {
      this.text = this.app.tourStart.rewind(text);
      this.link = link;
    }
    return link;
  }

  /** The box may be a moment behind, so the link is made anew. */
  #copy(): Promise<string> {
    const link = this.#refresh().then((link) => {
      if (link === null) throw new Error("The board has grown too large for a link.");
      return link;
    });
    return copyText(link);
  }

  /** A link that is copied by hand must hold still. */
  async #select(event: Event): Promise<void> {
    const box = inputOf(event);
    box.select();
    this.app.player.pause();
    await this.#refresh().catch(this.app.board.report);
    await this.updateComplete;
    if (box.matches(":focus")) box.select();
  }

  #choose(tab: Tab): void {
    this.tab = tab;
    // The preview starts again whenever the board changes.
    if (tab === "Embed") this.app.player.pause();
  }

  /** Left and right go to the other tab. */
  #key(event: KeyboardEvent): void {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    event.stopPropagation();
    const other = this.renderRoot.querySelector<HTMLElement>('[aria-selected="false"]')!;
    other.focus();
    other.click();
  }

  override render(): TemplateResult {
    return html`<section>
      <div class="row" role="tablist" aria-label="Ways to share" @keydown=${this.#key}>
        ${TABS.map((tab) => html`<button class="grow" role="tab" aria-selected=${tab === this.tab} tabindex=${tab === this.tab ? 0 : -1} @click=${() => this.#choose(tab)}>${tab}</button>`)}
      </div>
      <div role="tabpanel">${this.tab === "Link" ? this.#linkTab() : this.#embedTab()}</div>
    </section>`;
  }

  #embedTab(): TemplateResult {
    const { embedded } = this;
    const panel =
      embedded === "board"
        ? html`<lifegate-embed-panel .app=${this.app} .text=${this.text}></lifegate-embed-panel>`
        : html`<lifegate-learn-embed .what=${embedded}></lifegate-learn-embed>`;
    return html`<section>
      ${menu("What to embed", EMBEDDED, embedded, (value) => (this.embedded = value))} ${panel}
    </section>`;
  }

  #linkTab(): TemplateResult | typeof nothing {
    const { link } = this;
    if (link === undefined) return nothing;
    if (link === null) {
      return html`<section>
        <p role="status">
          This board is too large for a link: past ${LONGEST_LINK} characters, links get cut off on
          their way. Send it as a file instead.
        </p>
        ${this.action("link", "Download the file", () => saveBoard(this.app.board))}
        ${this.remarkAt("link")}
      </section>`;
    }
    return html`<section>
      <div class="row">
        ${field("Link", html`<input readonly .value=${link} @focus=${this.#select} />`)}
        <button class="primary" @click=${() => this.attempt("link", () => this.#copy())}>
          Copy
        </button>
      </div>
      ${this.remarkAt("link")}
      <p class="muted">
        The board, its rule and this view are all in the link (${link.length} characters). Nothing
        is sent to a server.
        ${link.length > LONGEST_IN_CHAT ? "Some chat apps cut off a link this long." : nothing}
      </p>
    </section>`;
  }
}
