import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { BoardView } from "../board-view.js";
import { isDue } from "./arrange.js";
import { describeCoverage, describeNote } from "./words.js";

/** A list longer than this helps nobody. The keyboard's cursor reads any note that it comes to. */
const MOST_LISTED = 100;

/** What a canvas says in text: its notes for screen readers, and for all, what its history lacks. */
export class SpokenNotes {
  readonly #host: ReactiveControllerHost;
  #words = { captions: "", notes: [] as string[], coverage: "" };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  watch(view: BoardView, signal: AbortSignal): void {
    const listen = (): void => this.#listen(view);
    view.on("change", listen, signal);
    view.on("frame", listen, signal);
    queueMicrotask(listen);
  }

  #listen({ notes, board, frame, look }: BoardView): void {
    const generation = Number(board.status.generation);
    const due = notes.filter((note) => !note.plain && isDue(note, generation));
    const captions = due.filter(({ kind }) => kind === "caption");
    const others = due.filter(({ kind }) => kind !== "caption");
    const bounded = board.status.size !== null;
    const listed = others.slice(0, MOST_LISTED).map((it) => describeNote(it, generation, bounded));
    if (others.length > MOST_LISTED) listed.push(`${others.length - MOST_LISTED} more notes`);
    const words = {
      captions: captions.map(({ text }) => text).join(" "),
      notes: listed,
      coverage: look.history && frame?.coverage ? describeCoverage(frame.coverage) : "",
    };
    if (JSON.stringify(words) === JSON.stringify(this.#words)) return;
    this.#words = words;
    this.#host.requestUpdate();
  }

  render(): TemplateResult {
    const { captions, notes, coverage } = this.#words;
    return html`
      <span class="spoken" aria-live="polite">${captions}</span>
      <span aria-live="polite"
        >${coverage ? html`<span class="coverage">${coverage}</span>` : nothing}</span
      >
      ${
        notes.length > 0
          ? html`<ul class="spoken" aria-label="Notes on the board">
              ${notes.map((note) => html`<li>${note}</li>`)}
            </ul>`
          : nothing
      }
    `;
  }
}
