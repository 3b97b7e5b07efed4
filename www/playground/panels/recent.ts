import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Trash2 } from "lucide";
import { icon } from "../../view/icon.js";
import { openSaved } from "../files/start.js";
import { DAYS_IN_BIN, listBoards, otherTabs, type SavedBoard } from "../storage/store.js";
import { Question } from "../question.js";
import { Panel, nested } from "./panel.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const nameOf = ({ name }: SavedBoard): string => name || "Untitled";

const describe = ({ summary, saved }: SavedBoard, title: string): TemplateResult =>
  html`<span>${title}</span><small>${summary}</small><small>${WHEN.format(saved)}</small>`;

/** The autosaved boards. None is deleted but by the user, and then it goes to the bin first. */
@customElement("lifegate-recent")
export class Recent extends Panel {
  static override styles = [
    Panel.styles,
    nested,
    css`
      li {
        display: flex;
        align-items: center;
        margin: 0 -8px;
      }
      .board {
        display: grid;
        flex: 1;
        justify-content: stretch;
        gap: 0;
        padding: 6px 8px;
        text-align: left;
      }
      .board > * {
        overflow-wrap: anywhere;
        white-space: normal;
      }
      /* As high as the row that it replaces, with nothing where a second click on the bin lands. */
      .gone {
        padding-right: 52px;
      }
      div.board {
        min-width: 0;
        border: 1px solid transparent;
      }
      .gone .board {
        color: var(--muted);
      }
      summary {
        padding: 12px 0;
        cursor: pointer;
      }
      details > :is(button, .question) {
        margin-top: 8px;
      }
      small {
        color: var(--muted);
        font-weight: 400;
      }
    `,
  ];

  @state() private boards: SavedBoard[] = [];
  /** Whether the browser has promised not to clear its storage. */
  @state() private persistent = true;
  /** Boards deleted since the panel was opened keep their rows, with Undo. */
  readonly #justDeleted = new Set<string>();

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#list();
    this.app.autosave.on("change", () => this.#list(), this.signal);
    otherTabs.addEventListener("message", () => this.#list(), { signal: this.signal });
  }

  async #list(): Promise<void> {
    this.boards = await listBoards().catch(() => []);
    this.persistent = (await navigator.storage?.persisted().catch(() => false)) ?? false;
  }

  async #open(about: SavedBoard): Promise<void> {
    if (!(await openSaved(this.app, about)))
      throw new Error("That board has been deleted in another tab.");
  }

  async #delete({ id }: SavedBoard): Promise<void> {
    const { autosave, player } = this.app;
    // Were it to run on, it would be saved again.
    if (id === autosave.id) player.pause();
    this.#justDeleted.add(id);
    await autosave.bin(id);
  }

  #item(about: SavedBoard): TemplateResult {
    const current = about.id === this.app.autosave.id;
    return html`<li>
      <button
        class="quiet board"
        aria-current=${current}
        @click=${() => current || this.attempt("recent", () => this.#open(about))}
      >
        ${describe(about, `${nameOf(about)}${current ? " (open)" : ""}`)}
      </button>
      <button
        class="quiet icon"
        aria-label="Delete ${nameOf(about)}"
        title="Delete"
        @click=${() => this.attempt("recent", () => this.#delete(about))}
      >
        ${icon(Trash2)}
      </button>
    </li>`;
  }

  #restoreButton(about: SavedBoard, caption: string, label: string): TemplateResult {
    const restore = (): Promise<void> => this.app.autosave.restore(about.id);
    return html`<button
      aria-label="${label} ${nameOf(about)}"
      @click=${() => this.attempt("recent", restore)}
    >
      ${caption}
    </button>`;
  }

  #deletedItem(about: SavedBoard): TemplateResult {
    return html`<li class="gone">
      <div class="board" role="status">${describe(about, `Deleted ${nameOf(about)}`)}</div>
      ${this.#restoreButton(about, "Undo", "Undo deleting")}
    </li>`;
  }

  #askToEmpty(count: number): never {
    const boards = count === 1 ? "1 board" : `${count} boards`;
    throw new Question(`This deletes ${boards}, and cannot be undone.`, [
      { label: "Delete for good", take: () => this.app.autosave.emptyBin() },
    ]);
  }

  #bin(binned: SavedBoard[]): TemplateResult {
    const item = (about: SavedBoard): TemplateResult =>
      html`<li>
        <div class="board">${describe(about, nameOf(about))}</div>
        ${this.#restoreButton(about, "Restore", "Restore")}
      </li>`;
    return html`<details>
      <summary>Bin (${binned.length}), kept for ${DAYS_IN_BIN} days</summary>
      <ul>
        ${binned.map(item)}
      </ul>
      ${this.action("bin", "Empty the bin", () => this.#askToEmpty(binned.length))}
      ${this.remarkAt("bin")}
    </details>`;
  }

  override render(): TemplateResult {
    const rows = this.boards.filter(({ id, binned }) => !binned || this.#justDeleted.has(id));
    const binned = this.boards.filter(({ binned }) => binned);
    const risk =
      "It may clear them when it runs short of space, so save a file of any that matter.";
    return html`
      <h3>Recent boards</h3>
      ${this.remarkAt("recent")}
      <ul>
        ${rows.map((about) => (about.binned ? this.#deletedItem(about) : this.#item(about)))}
      </ul>
      <p class="muted">
        ${
          this.app.autosave.failing
            ? "This browser is not keeping your changes."
            : `Boards are kept in this browser as you work on them. ${this.persistent ? "" : risk}`
        }
      </p>
      ${binned.length > 0 ? this.#bin(binned) : nothing}
    `;
  }
}
