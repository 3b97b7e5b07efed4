import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import type { App } from "../app.js";

/** An element that shows the app, and is drawn again whenever that changes. */
export class Part extends LitElement {
  @property({ attribute: false }) app!: App;
  #connection = new AbortController();

  /** Aborts when the element leaves the page. */
  protected get signal(): AbortSignal {
    return this.#connection.signal;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    this.app.on("change", () => this.requestUpdate(), this.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }
}
