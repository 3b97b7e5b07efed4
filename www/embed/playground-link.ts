import type { ReactiveElement } from "lit";
import { encodeLink, type LinkView } from "../lib/link.js";
import type { BoardView } from "../view/board-view.js";

/** Firefox opens no address longer than about a million characters. */
const LONGEST_LINK = 1e6;
/** A longer text will not deflate to a link. */
const LONGEST_TEXT = 20 * LONGEST_LINK;

/** The camera is left out, since the playground's canvas has another size. */
function shownBy(view: BoardView): LinkView {
  const { look, wavefront } = view.toLink();
  return { look, wavefront };
}

/** Where "Open in playground" leads: to an embedded board, as it is shown. */
export class PlaygroundLink {
  /** Empty while there is none. */
  fragment = "";

  readonly #host: ReactiveElement;
  readonly #isEdited: () => boolean;
  /** The board that the tour starts from, as `json`. */
  #tourStart: string | undefined;
  #shown = "";
  #latest = 0;

  constructor(host: ReactiveElement, isEdited: () => boolean) {
    this.#host = host;
    this.#isEdited = isEdited;
  }

  watch(view: BoardView): void {
    view.board.on("snapshot", ({ origin, text }) => {
      if (!this.#isEdited()) this.#tourStart = origin ?? text;
      void this.#update(view);
    });
    view.on("change", () => {
      if (!view.wavefront.spreading && JSON.stringify(shownBy(view)) !== this.#shown)
        void this.#update(view);
    });
  }

  /** A tour opens at its start, unless the reader has drawn: then it takes its start along. */
  async #update(view: BoardView): Promise<void> {
    const { snapshot } = view.board;
    if (!snapshot) return;
    const turn = ++this.#latest;
    const shown = shownBy(view);
    this.#shown = JSON.stringify(shown);
    const start = view.tour.stops.length > 0 ? this.#tourStart : undefined;
    const [text, tourStart] = this.#isEdited() ? [snapshot.text, start] : [start ?? snapshot.text];
    const link = text.length < LONGEST_TEXT ? await encodeLink(text, { ...shown, tourStart }) : "";
    if (turn !== this.#latest) return;
    this.fragment = link.length < LONGEST_LINK ? link : "";
    this.#host.requestUpdate();
  }
}
