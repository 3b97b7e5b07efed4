import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { ChevronLeft, ChevronRight, Code, Link, X } from "lucide";
import { readSolution } from "../../checker/link.js";
import { checkerSnippets, lessonSnippets } from "../../checker/snippets.js";
import type { CheckerView } from "../../checker/view.js";
import "../../lessons/embed-code.js";
import type { Snippets } from "../../lessons/embed-code.js";
import { LessonView } from "../../lessons/view.js";
import { fragmentKeys } from "../../lib/link.js";
import { icon } from "../../view/icon.js";
import { controls } from "../../view/theme.js";
import { Part } from "../controls/part.js";
import { learnFragment, TRACKS_PAGE, turnTo } from "./learn-address.js";
import { CHECKER_PAGE, lessonFor, loadChecker, loadedChecker } from "./learn-pages.js";
import { type TrackItem, itemAfter, itemLabel, tracksView } from "./learn-tracks.js";
import { learnStyles } from "./learn.styles.js";
import { copyText } from "./panel.js";

type Content = LessonView | CheckerView;

/** The tracks, the lessons and the checker, in a sheet over the page. The address says which shows. */
@customElement("lifegate-learn-panel")
export default class LearnPanel extends Part {
  static override styles = [controls, learnStyles];

  @state() private page = "";
  @state() private content?: Content;
  @state() private remark = "";
  @state() private snippets?: Snippets;
  @query("dialog") private dialog!: HTMLDialogElement;
  /** The fragment that was last read. */
  #fragment = "";

  override willUpdate(): void {
    const keys = fragmentKeys(location.hash);
    const page = keys.get("learn");
    if (page === null || location.hash === this.#fragment) return;
    this.#fragment = location.hash;
    this.page = page || TRACKS_PAGE;
    this.#dismiss();
    if (this.page === TRACKS_PAGE) this.content = undefined;
    else this.content = page === CHECKER_PAGE ? loadedChecker() : lessonFor(page, keys);
    if (page === CHECKER_PAGE) void this.#openChecker(keys);
  }

  /** Shows the checker, with whatever solution the address carries. */
  async #openChecker(keys: URLSearchParams): Promise<void> {
    const fragment = this.#fragment;
    try {
      const view = await loadChecker();
      if (fragment !== this.#fragment) return;
      this.content = view;
      if (keys.size > 1) view.open(await readSolution(keys));
      this.requestUpdate();
    } catch (error) {
      if (fragment === this.#fragment) this.remark = (error as Error).message;
    }
  }

  override firstUpdated(): void {
    this.app.player.pause();
    this.dialog.showModal();
  }

  /** The button that turned the page has gone, so the keyboard starts from the top of the new one. */
  async #turnTo(page: string, keys?: Record<string, string>): Promise<void> {
    turnTo(page, keys);
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".page")!.focus();
  }

  #go({ kind, name }: TrackItem): void {
    void (kind === "lesson" ? this.#turnTo(name) : this.#turnTo(CHECKER_PAGE, { problem: name }));
  }

  async #copyLink(content: Content): Promise<void> {
    const { page } = this;
    const isLesson = content instanceof LessonView;
    const place = Promise.resolve(isLesson ? content.place : content.place());
    const address = place.then((keys) => new URL(learnFragment(page, keys), location.href).href);
    const explain = (error: Error) =>
      address.then(
        (href) => `${error.message} The link is ${href}`,
        ({ message }: Error) => message,
      );
    const what = isLesson ? "board and step" : content.replay ? "code, board and step" : "code";
    this.remark = await copyText(address).then(() => `Copied a link to this ${what}.`, explain);
  }

  #toggleSnippets(content: Content): void {
    const site = location.href;
    if (this.snippets) this.snippets = undefined;
    else if (content instanceof LessonView)
      this.snippets = lessonSnippets(site, this.page, content.place);
    else this.snippets = checkerSnippets(site, content.draft.problem.id, content.draft.language);
  }

  #dismiss(): void {
    this.remark = "";
    this.snippets = undefined;
  }

  /** The link and the snippets are out of date once the page has been touched. */
  #touched(event: Event): void {
    if (event.target !== this.content) return;
    this.#dismiss();
    this.requestUpdate();
  }

  #actions(content: Content): TemplateResult {
    const next =
      content instanceof LessonView
        ? itemAfter("lesson", this.page)
        : itemAfter("problem", content.draft.problem.id);
    const onward = (item: TrackItem) =>
      html`<button
        class="quiet onward"
        title="Next: ${itemLabel(item)}"
        @click=${() => this.#go(item)}
      >
        Next<span>: ${itemLabel(item)}</span>${icon(ChevronRight)}
      </button>`;
    return html`${next ? onward(next) : nothing}
      <button class="quiet" title="Copy link" @click=${() => this.#copyLink(content)}>
        ${icon(Link)}<span>Copy link</span>
      </button>
      <button
        class="quiet"
        title="Embed"
        aria-expanded=${Boolean(this.snippets)}
        @click=${() => this.#toggleSnippets(content)}
      >
        ${icon(Code)}<span>Embed</span>
      </button>`;
  }

  #head(): TemplateResult {
    const { content, page } = this;
    const back = html`<button class="quiet back" @click=${() => this.#turnTo(TRACKS_PAGE)}>
      ${icon(ChevronLeft)} Tracks
    </button>`;
    return html`<div class="head">
      ${page === TRACKS_PAGE ? html`<h2>Learn</h2>` : back}
      ${content ? this.#actions(content) : nothing}
      <button
        class="quiet icon"
        aria-label="Close lessons"
        title="Close (Escape)"
        autofocus
        @click=${() => this.dialog.close()}
      >
        ${icon(X)}
      </button>
    </div>`;
  }

  override render(): TemplateResult {
    const { page, content, remark, snippets } = this;
    const tracks = () =>
      tracksView(
        (item) => this.#go(item),
        () => this.#turnTo(CHECKER_PAGE),
      );
    return html`<dialog aria-label="Learn" @close=${() => this.app.update({ panel: null })}>
      ${this.#head()}
      <div class="notes">
        <p class="remark" role="status" ?hidden=${!remark}>${remark}</p>
        ${snippets ? html`<lifegate-embed-code .snippets=${snippets}></lifegate-embed-code>` : nothing}
      </div>
      ${keyed(
        page,
        html`<div class="page" tabindex="-1" @click=${this.#touched} @edit=${this.#touched}>
          ${page === TRACKS_PAGE ? tracks() : content}
        </div>`,
      )}
    </dialog>`;
  }
}
