import { css, html, LitElement, nothing } from "lit";
import { property, query } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { define } from "../view/define.js";
import { controls } from "../view/theme.js";
import type { Line } from "./listing.js";
import { syntaxStyles } from "./styles.js";
import { coloured } from "./syntax.js";

/**
 * Code, with the lines of one step lit. Where it has to scroll, it keeps them in view.
 * The attribute `numbered` adds line numbers.
 */
@define("lifegate-listing")
export class ListingView extends LitElement {
  static override styles = [
    controls,
    syntaxStyles,
    css`
      div {
        position: relative;
        max-height: var(--listing-height, none);
        padding: 10px 0;
        overflow-y: auto;
        border: 1px solid var(--line);
        border-radius: 8px;
        background: var(--board);
      }
      code {
        position: relative;
        display: block;
        min-height: 1lh;
        padding: 0 6px 0 calc(18px + 8ch);
        font: 12px/1.55 var(--mono);
        text-indent: -8ch;
        white-space: pre-wrap;
      }
      [aria-current] {
        background: color-mix(in srgb, var(--ring) 16%, var(--board));
      }
      [aria-current]::before {
        content: "";
        position: absolute;
        top: 0.4em;
        left: 5px;
        border: 0.4em solid transparent;
        border-left: 0.6em solid var(--ring);
      }
      :host([numbered]) div {
        counter-reset: line;
      }
      :host([numbered]) code {
        padding-left: calc(18px + 12ch);
        counter-increment: line;
      }
      :host([numbered]) code::after {
        content: counter(line);
        position: absolute;
        top: 0;
        left: 12px;
        width: 3ch;
        color: var(--muted);
        text-align: right;
        text-indent: 0;
      }
      @container (width < 520px) {
        code {
          font-size: 11px;
        }
      }
    `,
  ];

  @property({ attribute: false }) lines: Line[] = [];
  @property() language = "";
  /** The name of the lines to light. */
  @property() current = "";

  @query("div") private box!: HTMLElement;

  override connectedCallback(): void {
    super.connectedCallback();
    // A box that has been out of the page has lost its scroll position.
    this.requestUpdate();
  }

  /** Scrolls the box alone, where `scrollIntoView` would move the page too. */
  protected override updated(): void {
    const { box } = this;
    const lit = [...box.querySelectorAll<HTMLElement>("[aria-current]")];
    if (lit.length === 0) return;
    const [first, last] = [lit[0], lit[lit.length - 1]];
    const top = first.offsetTop - first.offsetHeight;
    const bottom = last.offsetTop + 2 * last.offsetHeight;
    if (top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight) return;
    box.scrollTop = (top + bottom - box.clientHeight) / 2;
  }

  protected override render() {
    const line = ({ code, names }: Line) =>
      html`<code aria-current=${names.includes(this.current) ? "step" : nothing}
        >${guard([code, this.language], () => coloured(code, this.language))}</code
      >`;
    return html`<div role="group" aria-label="Code" translate="no" tabindex="0">
      ${this.lines.map(line)}
    </div>`;
  }
}
