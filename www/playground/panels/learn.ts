import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Link, X } from "lucide";
import { icon } from "../../view/icon.js";
import { controls } from "../../view/theme.js";
import { readSolution } from "../../checker/link.js";
import type { CheckerView } from "../../checker/view.js";
import { LESSONS } from "../../lessons/catalogue.js";
import { LessonView } from "../../lessons/view.js";
import { fragmentKeys } from "../../lib/link.js";
import { Part } from "../controls/part.js";
import { learnFragment, turnTo } from "./learn-address.js";
import { learnStyles } from "./learn.styles.js";
import { copyText } from "./panel.js";

const CHECKER = {
  name: "check",
  title: "Check your solution",
  summary: "Watch your own code run on either problem.",
};
const PAGES = [CHECKER, ...LESSONS];

/** Each page's element outlives the sheet, and with it the reader's board, step and code. */
const lessons = new Map<string, LessonView>();
let checker: CheckerView | undefined;

/** The editor and the runners are large, so a reader of the lessons alone never fetches them. */
async function loadChecker(): Promise<CheckerView> {
  const { CheckerView } = await import("../../checker/view.js").catch((cause) => {
    throw new Error("The checker could not be loaded. Check the connection, and reload.", {
      cause,
    });
  });
  if (checker) return checker;
  checker = Object.assign(new CheckerView(), { keep: true });
  // Once the code has changed, a reload must not bring back the link's.
  checker.addEventListener("edit", () => {
    if (fragmentKeys(location.hash).size > 1) turnTo(CHECKER.name);
  });
  return checker;
}

/** The lesson as the reader left it, unless the address says how it should open. */
function lessonFor(name: string, keys: URLSearchParams): LessonView {
  const kept = lessons.get(name);
  if (kept && keys.size === 1) return kept;
  const lesson = Object.assign(new LessonView(), {
    name,
    text: keys.get("board") ?? "",
    language: keys.get("language"),
    algorithm: keys.get("algorithm"),
    step: keys.get("step"),
  });
  // One that came with a broken link should not stand in for the lesson afterwards.
  lesson.addEventListener("open", () => lessons.set(name, lesson));
  return lesson;
}

/** The lessons and the checker, in a sheet over the whole page. The address says which shows. */
@customElement("lifegate-learn-panel")
export default class LearnPanel extends Part {
  static override styles = [controls, learnStyles];

  @state() private page = "";
  @state() private content?: LessonView | CheckerView;
  @state() private remark = "";
  @query("dialog") private dialog!: HTMLDialogElement;
  /** The fragment that was last read. */
  #fragment = "";

  override willUpdate(): void {
    const keys = fragmentKeys(location.hash);
    const page = keys.get("learn");
    if (page === null || location.hash === this.#fragment) return;
    this.#fragment = location.hash;
    this.page = page;
    this.remark = "";
    this.content = page === CHECKER.name ? checker : lessonFor(page, keys);
    if (page === CHECKER.name) void this.#openChecker(keys);
  }

  /** Shows the checker, with whatever solution the address carries. */
  async #openChecker(keys: URLSearchParams): Promise<void> {
    const fragment = this.#fragment;
    try {
      const view = await loadChecker();
      if (fragment !== this.#fragment) return;
      this.content = view;
      if (keys.size > 1) view.open(await readSolution(keys));
    } catch (error) {
      if (fragment === this.#fragment) this.remark = (error as Error).message;
    }
  }

  override firstUpdated(): void {
    this.app.player.pause();
    this.dialog.showModal();
  }

  override updated(changed: Map<string, unknown>): void {
    if (!changed.has("page")) return;
    const chosen = this.renderRoot.querySelector('[aria-pressed="true"]');
    chosen?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  #turnTo(page: string): void {
    turnTo(page);
    this.requestUpdate();
  }

  async #copyLink(content: LessonView | CheckerView): Promise<void> {
    const isLesson = content instanceof LessonView;
    const fragment = isLesson ? learnFragment(this.page, content.place) : content.fragment();
    const address = Promise.resolve(fragment).then((hash) => new URL(hash, location.href).href);
    const explain = (error: Error) =>
      address.then(
        (href) => `${error.message} The link is ${href}`,
        ({ message }: Error) => message,
      );
    const copied = `Copied a link to this ${isLesson ? "board and step" : "code"}.`;
    this.remark = await copyText(address).then(() => copied, explain);
  }

  /** The link is out of date once the page has been touched. */
  #dismiss(event: Event): void {
    if (event.target === this.content) this.remark = "";
  }

  #head(): TemplateResult {
    const { content } = this;
    const copy = (shown: LessonView | CheckerView) =>
      html`<button class="quiet" title="Copy link" @click=${() => this.#copyLink(shown)}>
        ${icon(Link)}<span>Copy link</span>
      </button>`;
    return html`<div class="head">
      <h2 id="title">Learn</h2>
      ${content ? copy(content) : nothing}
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
    const { page, content, remark } = this;
    return html`<dialog aria-labelledby="title" @close=${() => this.app.update({ panel: null })}>
      ${this.#head()}
      <nav aria-label="Lessons">
        <a class="button quiet" href="tutorial.html">
          Read the tutorial<small>Both problems from the start, with exercises.</small>
        </a>
        ${PAGES.map(
          ({ name, title, summary }) =>
            html`<button
              class="quiet"
              aria-label=${title}
              title=${summary}
              aria-pressed=${name === page}
              @click=${() => this.#turnTo(name)}
            >
              ${title}<small>${summary}</small>
            </button>`,
        )}
      </nav>
      ${keyed(
        page,
        html`<div class="page" @click=${this.#dismiss}>
          <p class="remark" role="status" ?hidden=${!remark}>${remark}</p>
          ${content}
        </div>`,
      )}
    </dialog>`;
  }
}
