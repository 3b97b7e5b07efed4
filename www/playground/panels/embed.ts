import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import "../../embed/board.js";
import { displayAttributes, speedAttribute } from "../../embed/display.js";
import { encodeLink } from "../../lib/link.js";
import { checkbox, inputOf, menu, segments } from "../controls/controls.js";
import { Panel, copyText, field, nested } from "./panel.js";
import { elementSnippet, frameSnippet, type Attributes } from "../../view/snippets.js";

/** A board whose text is longer than this belongs in a file of its own. */
const LONGEST_TEXT = 100_000;
const CONTROLS = { none: "None", play: "Play", edit: "Edit" };
const EXERCISES: [string, string][] = [
  ["", "None"],
  ["next", "The next generation"],
  ["distances", "The distances"],
  ["marks", "My own question"],
];

/** Share's Embed tab: a live preview, and the HTML that puts it in another page. */
@customElement("lifegate-embed-panel")
export class EmbedPanel extends Panel {
  static override styles = [
    Panel.styles,
    nested,
    css`
      input[readonly],
      textarea {
        font: 12px var(--mono);
      }
    `,
  ];

  /** The board as `json`; empty until it has been saved. */
  @property({ attribute: false }) text = "";

  @state() private link = "";
  @state() private controls: keyof typeof CONTROLS = "play";
  @state() private autoplay = false;
  @state() private readonly = false;
  @state() private exercise = "";
  @state() private prompt = "";
  @state() private answer = "";

  protected override async willUpdate(changed: Map<string, unknown>): Promise<void> {
    const { text } = this;
    if (!changed.has("text") || !text || text.length > LONGEST_TEXT) return;
    const link = await encodeLink(text);
    if (text === this.text) this.link = link;
  }

  get #attributes(): Attributes {
    const { name } = this.app.board.status;
    const shown = { ...(name && { label: name }), ...displayAttributes(this.app.view) };
    if (this.exercise) return { ...shown, exercise: this.exercise };
    return {
      ...shown,
      ...(this.controls !== "play" && { controls: this.controls }),
      ...(this.autoplay && { autoplay: "" }),
      ...(this.readonly && { readonly: "" }),
      ...speedAttribute(this.app.view),
    };
  }

  get #slots(): Attributes {
    const { exercise, prompt, answer } = this;
    return {
      ...(exercise && prompt && { prompt }),
      ...(exercise === "marks" && answer && { answer }),
    };
  }

  #exerciseFields(): TemplateResult {
    const prompt = html`<input
      .value=${this.prompt}
      @input=${(event: Event) => (this.prompt = inputOf(event).value)}
    />`;
    const answer = html`<textarea
      rows="4"
      placeholder=${".x.\nx.x"}
      .value=${this.answer}
      @input=${(event: Event) => (this.answer = inputOf(event).value)}
    ></textarea>`;
    return html`${field("Question", prompt)}
    ${this.exercise === "marks" ? field("Answer: a grid of marks or of numbers", answer) : nothing}`;
  }

  #playFields(): TemplateResult {
    return html`${segments("Controls", CONTROLS, this.controls, (value) => (this.controls = value))}
      <div class="row wrap">
        ${checkbox("Autoplay", this.autoplay, (checked) => (this.autoplay = checked))}
        ${checkbox("Read-only", this.readonly, (checked) => (this.readonly = checked))}
      </div>`;
  }

  #snippet(label: string, snippet: string): TemplateResult {
    const select = (event: Event): void => inputOf(event).select();
    return html`<div class="row">
        ${field(label, html`<input readonly .value=${snippet} @focus=${select} />`)}
        <button
          aria-label="Copy the ${label.toLowerCase()}"
          @click=${() => this.attempt(label, () => copyText(snippet))}
        >
          Copy
        </button>
      </div>
      ${this.remarkAt(label)}`;
  }

  override render(): TemplateResult | typeof nothing {
    const { text, link, controls, autoplay, readonly } = this;
    if (text.length > LONGEST_TEXT) {
      return html`<p role="status">
        This board is too large to go in a page's HTML. Save it as a file beside your page, and name
        that file in <code>&lt;lifegate-board src="…"&gt;</code>.
      </p>`;
    }
    if (!link) return nothing;
    const attributes = this.#attributes;
    const slots = this.#slots;
    const local = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
    return html`
      <lifegate-board
        label="Preview"
        playground=${location.href}
        .pattern=${text}
        .speed=${attributes.speed}
        .view=${attributes.view}
        .palette=${attributes.palette}
        .grid=${attributes.grid}
        .history=${attributes.history}
        .wavefront=${attributes.wavefront}
        .show=${attributes.show}
        .controls=${controls}
        .autoplay=${autoplay}
        .readonly=${readonly}
        .exercise=${attributes.exercise}
        >${Object.entries(slots).map(([slot, words]) => html`<span slot=${slot}>${words}</span>`)}</lifegate-board
      >
      ${menu("Exercise", EXERCISES, this.exercise, (value) => (this.exercise = value))}
      ${this.exercise ? this.#exerciseFields() : this.#playFields()}
      ${this.#snippet("Script tag", elementSnippet(location.href, text, attributes, slots))}
      ${this.#snippet("Iframe", frameSnippet(location.href, link, { ...attributes, ...slots }))}
      <p class="muted">
        Paste either into HTML or Markdown. Both keep this view, its colours and the board's notes.
        The iframe is for sites that allow no scripts.
        ${local ? "Both name this computer: for other readers, copy them from a hosted site." : nothing}
      </p>
    `;
  }
}
