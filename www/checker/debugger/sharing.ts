import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { Code, Film } from "lucide";
import "../../lessons/embed-code.js";
import { define } from "../../view/define.js";
import { icon } from "../../view/icon.js";
import { controls } from "../../view/theme.js";
import { writeReplay } from "../recording/stored.js";
import { replaySnippets } from "../snippets.js";
import { toGif } from "./gif.js";
import type { Clock } from "./clock.js";

/** The ways to take a replay elsewhere: as HTML, an iframe, a link or a GIF. */
@define("lifegate-replay-sharing")
export class ReplaySharing extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;
        font-size: 13px;
      }
      div {
        display: flex;
        flex-wrap: wrap;
        justify-content: end;
        gap: 2px;
      }
      button {
        color: var(--muted);
      }
      p {
        margin: 0;
      }
    `,
  ];

  @property({ attribute: false }) clock!: Clock;
  @property({ attribute: false }) step = 0;
  /** The address of a page of the site, if one is known. */
  @property({ attribute: false }) site?: string;

  @state() private isOpen = false;
  @state() private text?: string;
  /** How much of the GIF has been made, while one is being made. */
  @state() private done?: number;
  @state() private trouble = "";

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("clock")) [this.text, this.trouble] = [undefined, ""];
    if (this.isOpen && (changed.has("clock") || changed.has("isOpen"))) this.attempt(this.write());
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has("text")) return;
    // The boxes above it are drawn a moment later.
    requestAnimationFrame(() =>
      this.renderRoot.querySelector("p.muted")?.scrollIntoView({ block: "nearest" }),
    );
  }

  private attempt(work: Promise<void>): void {
    work.catch((error: Error) => (this.trouble = error.message));
  }

  private async write(): Promise<void> {
    const { clock } = this;
    const text = await writeReplay(clock.replay);
    if (clock === this.clock) this.text = text;
  }

  private async saveGif(): Promise<void> {
    if (this.done !== undefined) return;
    this.done = 0;
    const gif = await toGif(this.clock, (done) => (this.done = done)).finally(
      () => (this.done = undefined),
    );
    const href = URL.createObjectURL(gif);
    Object.assign(document.createElement("a"), { href, download: "replay.gif" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  protected override render() {
    const { isOpen, text, step, site, done, trouble } = this;
    const code = (packed: string) =>
      html`<lifegate-embed-code
          .snippets=${guard([packed, step], () => replaySnippets(packed, step, site))}
        ></lifegate-embed-code>
        <p class="muted">
          The code and its recording take ${Math.ceil(packed.length / 1000)} kB, and open at this
          step. Readers download no compiler.
        </p>`;
    return html`<div>
        <button class="quiet" aria-expanded=${isOpen} @click=${() => (this.isOpen = !isOpen)}>
          ${icon(Code)} Embed this run
        </button>
        <button class="quiet" @click=${() => this.attempt(this.saveGif())}>
          ${icon(Film)}
          ${done === undefined ? "Save as GIF" : `Making it: ${Math.round(100 * done)}%`}
        </button>
      </div>
      ${isOpen && text ? code(text) : nothing}
      ${trouble ? html`<p class="error" role="alert">${trouble}</p>` : nothing}`;
  }
}
