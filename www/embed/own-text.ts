import type { ReactiveController, ReactiveElement } from "lit";
import { dedent } from "./dedent.js";

/** Children that say something about the board, and are no part of its text. */
const OTHER_CONTENT = "[slot], lifegate-note, lifegate-stop";

function textOf(parent: Element): string {
  const texts = [...parent.childNodes].map((node) => {
    if (node instanceof Text) return node.data;
    return node instanceof Element && !node.matches(OTHER_CONTENT) ? textOf(node) : "";
  });
  return texts.join("");
}

/**
 * The text that a page wrote inside an element. The element is updated when it changes, which it
 * also does when the parser connects the element before it has read that far.
 */
export class OwnText implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #observer = new MutationObserver(() => this.#touched());
  #revision = 0;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  get value(): string {
    const script = this.#host.querySelector('script[type="text/plain"]:not([slot])');
    return dedent(script ? script.textContent : textOf(this.#host));
  }

  /** Stays the same for as long as the content is known to. */
  get revision(): number {
    if (!this.#host.isConnected) return ++this.#revision;
    if (this.#observer.takeRecords().length > 0) this.#touched();
    return this.#revision;
  }

  #touched(): void {
    this.#revision++;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, {
      childList: true,
      characterData: true,
      attributes: true,
      subtree: true,
    });
    this.#touched();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
