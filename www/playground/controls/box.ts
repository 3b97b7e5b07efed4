// Boxes for settings. A box shows its setting, except while someone types in it. What is typed
// takes effect on Enter, on leaving the box, and before any other action; Escape takes it back.
// What is refused does not stay on show once the box is left.
import { LitElement, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { revealed } from "./revealed.js";

interface Setting<Value> {
  label: string;
  value: Value;
  /** Makes it the setting. To refuse it, throw: the message is shown under the box. */
  commit(value: Value): unknown;
  placeholder?: string;
}

export interface TextSetting extends Setting<string> {
  /** Objects to a text as it is typed, by throwing. */
  check?(text: string): unknown;
  /** Any text will do, so each key takes effect at once. */
  instant?: boolean;
}

interface Range {
  min: number;
  max?: number;
  /** Whether it takes more than whole numbers. */
  fractions?: boolean;
  /** Takes the nearest number in range, in place of refusing. */
  clamps?: boolean;
}

/** The boxes that hold something typed, and what is on its way to taking effect. */
const unsent = new Set<Box>();
const commits = new Set<Promise<void>>();

/** Does `work` once all that has been typed has taken effect: at once, unless something has not. */
export function afterBoxes<Result>(work: () => Result): Result | Promise<Result> {
  for (const box of unsent) box.leave();
  return commits.size === 0 ? work() : Promise.all(commits).then(work);
}

// What has been typed is not lost to a reload. The autosave listens later, and so hears of it.
addEventListener("beforeunload", () => afterBoxes(() => {}));

@customElement("lifegate-box")
class Box extends LitElement {
  @property({ attribute: false }) setting!: TextSetting;
  @property({ attribute: false }) range?: Range;

  /** What has been typed, until it takes effect or is taken back. */
  @state() private draft: string | null = null;
  @state() private refusal = "";
  @query("input") private input!: HTMLInputElement;
  #edits = 0;
  /** The setting as it was when the typing began, and when the refusal was made. */
  #before = "";
  #refusedAt = "";

  /** The styles and labels around the box reach into it. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("pointerdown", this.#onPointer, { capture: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("pointerdown", this.#onPointer, { capture: true });
    unsent.delete(this);
  }

  /** A refusal is about a setting that has since been changed in some other way. */
  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has("refusal")) this.#refusedAt = this.setting.value;
    else if (this.draft === null && this.setting.value !== this.#refusedAt) this.refusal = "";
  }

  /** A tap elsewhere may act before the box loses focus, or never take the focus at all. */
  readonly #onPointer = (event: PointerEvent): void => {
    if (!event.composedPath().includes(this)) this.leave();
  };

  leave(): void {
    this.#submit({ leaving: true });
  }

  #submit({ leaving }: { leaving: boolean }): void {
    if (!unsent.delete(this)) return;
    const commit = this.#commit(leaving).finally(() => commits.delete(commit));
    commits.add(commit);
  }

  async #commit(leaving: boolean): Promise<void> {
    const { value, placeholder = "empty" } = this.setting;
    const edit = ++this.#edits;
    let refusal = "";
    try {
      // A number box gives "" for a text that is no number, as it does for no text.
      await this.setting.commit(this.input.validity.badInput ? "NaN" : this.input.value);
    } catch (error) {
      refusal = (error as Error).message;
    }
    if (edit !== this.#edits) return;
    if (refusal && !leaving && this.input.matches(":focus")) {
      unsent.add(this);
      this.refusal = refusal;
      return;
    }
    this.draft = null;
    this.refusal = refusal && `${refusal} It is still ${value || placeholder}.`;
    if (refusal) this.input.value = value;
  }

  async #onInput(): Promise<void> {
    const edit = ++this.#edits;
    if (!unsent.has(this)) this.#before = this.setting.value;
    unsent.add(this);
    this.draft = this.input.value;
    let refusal = "";
    try {
      await (this.setting.instant ? this.setting.commit : this.setting.check)?.(this.draft);
    } catch (error) {
      refusal = (error as Error).message;
    }
    if (edit === this.#edits) this.refusal = refusal;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !unsent.delete(this)) return;
    event.preventDefault();
    this.#edits++;
    this.draft = null;
    this.refusal = "";
    this.input.value = this.setting.value;
    if (this.setting.instant) this.setting.commit(this.#before);
  }

  override render(): TemplateResult {
    const { setting, range, draft, refusal } = this;
    // A look at another window is not the end of typing.
    const ifHere = (then: () => void) => (): unknown => document.hasFocus() && then();
    return html`<label class="field">
        <span>${setting.label}</span>
        <input
          type=${range ? "number" : "text"}
          min=${range?.min ?? nothing}
          max=${range?.max ?? nothing}
          step=${range?.fractions ? "any" : nothing}
          placeholder=${setting.placeholder ?? nothing}
          spellcheck="false"
          autocapitalize="off"
          autocomplete="off"
          aria-invalid=${draft !== null && refusal !== ""}
          .value=${live(draft ?? setting.value)}
          @input=${this.#onInput}
          @keydown=${this.#onKey}
          @change=${ifHere(() => this.#submit({ leaving: false }))}
          @blur=${ifHere(() => this.leave())}
        />
      </label>
      ${refusal ? html`<p class="refusal error" role="alert" ${revealed(refusal)}>${refusal}</p>` : nothing}`;
  }
}

export const textBox = (setting: TextSetting): TemplateResult =>
  html`<lifegate-box .setting=${setting}></lifegate-box>`;

function readNumber(label: string, text: string, range: Range): number {
  const { min, max = Infinity, fractions, clamps } = range;
  const typed = text === "" ? NaN : Number(text);
  const number = clamps ? Math.min(Math.max(typed, min), max) : typed;
  if (number >= min && number <= max && (fractions || Number.isInteger(number))) return number;
  const kind = fractions ? "a number" : "a whole number";
  const span = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  throw new Error(`The ${label.toLowerCase()} must be ${kind} ${span}.`);
}

export const numberBox = (setting: Setting<number> & Range): TemplateResult =>
  boxForNumber(setting, (text) => setting.commit(readNumber(setting.label, text, setting)));

/** A number box that may be left empty, which is `undefined`. */
export const optionalNumberBox = (setting: Setting<number | undefined> & Range): TemplateResult =>
  boxForNumber(setting, (text) =>
    setting.commit(text === "" ? undefined : readNumber(setting.label, text, setting)),
  );

function boxForNumber(
  { label, value, placeholder, ...range }: Omit<Setting<number | undefined>, "commit"> & Range,
  commit: (text: string) => unknown,
): TemplateResult {
  const setting: TextSetting = { label, placeholder, value: String(value ?? ""), commit };
  return html`<lifegate-box .setting=${setting} .range=${range}></lifegate-box>`;
}
