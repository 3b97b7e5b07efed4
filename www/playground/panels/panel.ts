import { css, html, nothing, type CSSResultGroup, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { controls } from "../../view/theme.js";
import { noticeOf, type Notice } from "../app.js";
import { offerButtons, singleClicks } from "../controls/offers.js";
import { afterBoxes } from "../controls/box.js";
import { writeClipboard } from "../files/clipboard.js";
import { field } from "../controls/controls.js";
import { controlStyles } from "../controls/controls.styles.js";
import { Part } from "../controls/part.js";
import { revealed } from "../controls/revealed.js";

const panelStyles = css`
  :host {
    display: block;
    padding: 0 16px 16px;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 4px 0 16px;
  }
  section + section {
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
  h3 {
    margin: 0;
    font-size: 14px;
  }
  p,
  ul {
    margin: 0;
    padding: 0;
    overflow-wrap: anywhere;
    list-style: none;
  }
  p.muted {
    font-size: 13px;
  }
  .row {
    display: flex;
    align-items: end;
    gap: 8px;
  }
  .row.wrap {
    flex-wrap: wrap;
  }
  .row:has(.refusal) {
    flex-wrap: wrap;
  }
  .row > :is(.field, .grow),
  .row > lifegate-box > .field {
    flex: 1;
  }
  .field {
    display: grid;
    gap: 4px;
    min-width: 0;
  }
  .field > span {
    color: var(--muted);
    font-size: 13px;
  }
  .field > :is(input, select, textarea) {
    width: 100%;
  }
  .question {
    display: grid;
    gap: 8px;
    padding: 8px 10px;
    border-radius: 8px;
    background: var(--tint);
  }
  .question button {
    background: var(--surface);
    white-space: normal;
  }
  progress {
    flex: 1;
    align-self: center;
    accent-color: var(--accent);
  }
`;

/** A side panel. What fails or succeeds in it is said beside the control that caused it. */
export class Panel extends Part {
  static override styles: CSSResultGroup = [controls, controlStyles, panelStyles];

  @state() private remark: ({ place: string } & Notice) | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add("panel");
    this.renderRoot.addEventListener("click", singleClicks, { capture: true, signal: this.signal });
    // What was said of the board as it was would mislead.
    this.app.board.on("command", () => (this.remark = null), this.signal);
  }

  /** Does some work. Its error, its question or the sentence it returns is shown by `remarkAt(place)`. */
  protected async attempt(place: string, work: () => unknown): Promise<void> {
    try {
      const text = await afterBoxes(work);
      this.remark = typeof text === "string" ? { place, text } : null;
    } catch (error) {
      this.fail(place, error, work);
    }
  }

  protected fail(place: string, error: unknown, retry: () => unknown): void {
    const notice = noticeOf(this.app.orQuestion(error, retry));
    // A text that needs a file or a legend is no matter for this panel alone.
    const isForPage = notice.question?.options.takeFiles || notice.offers?.length === 0;
    if (isForPage) this.app.update({ notice });
    this.remark = isForPage || (error as Error).name === "AbortError" ? null : { place, ...notice };
  }

  /** Takes back what was said at a place, once it no longer holds. */
  protected retract(place: string): void {
    if (this.remark?.place === place) this.remark = null;
  }

  protected remarkAt(place: string): TemplateResult | typeof nothing {
    if (this.remark?.place !== place) return nothing;
    const { text, error, question } = this.remark;
    if (question) {
      const cancel = { label: "Cancel", take: () => {} };
      return html`<div class="question" ${revealed(this.remark)}>
        <p role="alert" class=${error ? "error" : ""}>${text}</p>
        <div class="row wrap">
          ${offerButtons([...question.offers, cancel], ({ take }) => this.attempt(place, take))}
        </div>
      </div>`;
    }
    return html`<p
      class=${error ? "error" : ""}
      role=${error ? "alert" : "status"}
      ${revealed(this.remark)}
    >
      ${text}
    </p>`;
  }

  protected action(
    place: string,
    label: string,
    work: () => unknown,
    disabled = false,
  ): TemplateResult {
    return html`<button
      type="button"
      ?disabled=${disabled}
      @click=${() => this.attempt(place, work)}
    >
      ${label}
    </button>`;
  }

  /** A handler for a form's `submit`. */
  protected submits(
    place: string,
    work: (fields: Record<string, string>) => unknown,
  ): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault();
      const fields = Object.fromEntries(
        new FormData(event.target as HTMLFormElement, event.submitter),
      );
      void this.attempt(place, () => work(fields as Record<string, string>));
    };
  }
}

export { field };

/** A number in a form, which is read when the form is sent. For a setting, see `numberBox`. */
export const numberField = (
  label: string,
  name: string,
  value: number,
  min: number,
  max?: number,
): TemplateResult =>
  field(
    label,
    html`<input
      type="number"
      required
      name=${name}
      min=${min}
      max=${max ?? nothing}
      .value=${String(value)}
    />`,
  );

/** Pass a promise, and do not await it first: Safari lets a write begin only within the click. */
export const copyText = (text: string | Promise<string>): Promise<string> =>
  writeClipboard(text).then(() => "Copied.");

/** For a panel that is one section of another. */
export const nested = css`
  :host,
  form:not(.row) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 0;
  }
`;
