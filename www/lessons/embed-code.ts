import { css, html, LitElement, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../view/define.js";
import { controls } from "../view/theme.js";

/** Texts to paste into another page, by their labels. */
export type Snippets = Record<string, string>;

/** A box and a Copy button for each snippet. It sits under a `theme`. */
@define("lifegate-embed-code")
export class EmbedCode extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) auto;
        align-items: center;
        gap: 4px 8px;
        font-size: 13px;
      }
      label {
        display: contents;
      }
      textarea {
        height: 34px;
        min-height: 0;
        padding: 3px 8px;
        overflow: hidden;
        font: 12px/26px var(--mono);
        resize: none;
      }
      button {
        min-width: 76px;
      }
      p {
        grid-column: 1 / -1;
        margin: 0;
      }
    `,
  ];

  @property({ attribute: false }) snippets: Snippets = {};

  /** The label of the snippet that was copied last. */
  @state() private copied = "";
  @state() private trouble = "";

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("snippets")) this.copied = this.trouble = "";
  }

  private async copy(label: string, index: number): Promise<void> {
    this.renderRoot.querySelectorAll("textarea")[index].select();
    try {
      await navigator.clipboard.writeText(this.snippets[label]);
      this.copied = label;
    } catch {
      this.trouble = "This page may not use the clipboard. The text is selected, for you to copy.";
    }
  }

  protected override render() {
    const select = ({ target }: Event) => (target as HTMLTextAreaElement).select();
    const isLocal = Object.values(this.snippets).some((text) =>
      /\/\/(?:127\.0\.0\.1|localhost|\[::1\])[:/]|file:\/\//.test(text),
    );
    const local = "These name this computer: for other readers, copy them from a hosted site.";
    return html`${Object.entries(this.snippets).map(
        ([label, text], index) =>
          html`<label
              >${label} <textarea readonly wrap="off" .value=${text} @focus=${select}></textarea>
            </label>
            <button aria-label="Copy the ${label}" @click=${() => this.copy(label, index)}>
              ${label === this.copied ? "Copied" : "Copy"}
            </button>`,
      )}
      <p class="muted" role="status">${this.trouble || (isLocal ? local : "")}</p>`;
  }
}
