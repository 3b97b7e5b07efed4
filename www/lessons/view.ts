import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Dices, Eraser, type IconNode, RotateCcw } from "lucide";
import { define } from "../view/define.js";
import { icon } from "../view/icon.js";
import { controls } from "../view/theme.js";
import { Emitter } from "../client/emitter.js";
import { init } from "../lib/index.js";
import { figureStyles } from "./figure-styles.js";
import { choice } from "./figures.js";
import type { PointEvent, PressEvent } from "./grid.js";
import "./listing-view.js";
import { type Language, LANGUAGE_NAMES, languageCalled, LANGUAGES, listing } from "./listing.js";
import { build, EMPTY, GATE, type Matrix, randomMatrix, WALL, withCell } from "./matrix.js";
import { readMatrix } from "./read.js";
import { type Given, lessonCalled, partCalled, stepCalled } from "./settings.js";
import "./stepper.js";
import type { SeekEvent, Stepper } from "./stepper.js";
import { lessonStyles, pageStyles, syntaxStyles } from "./styles.js";
import { coloured } from "./syntax.js";
import type { LessonPart, Topic } from "./topic.js";
import { TOPICS } from "./topics/index.js";
import { LessonState, type Step, trace } from "./trace.js";

/** What each tool puts in a cell. `Point` goes to the step that decides it. */
const TOOLS = { Draw: 1, Wall: WALL, Gate: GATE, Point: undefined };
type Tool = keyof typeof TOOLS;

/** The reader chooses a language once, for every lesson on the page that does not name its own. */
let preferred: Language = "javascript";
const reader = new Emitter<{ language: void }>();

/**
 * Steps inside one algorithm, on a board that can be edited. It sits under a `theme`. Children in
 * the slots `title`, `prose` and `challenge` replace its words; `prose-2` is for the second part.
 * It fires `open` once it has a lesson and a board, and `move` when its `place` may have changed.
 */
@define("lifegate-lesson-view")
export class LessonView extends LitElement {
  static override styles = [controls, pageStyles, lessonStyles, syntaxStyles, figureStyles];

  @property() name = "";
  /** A board in any format, in place of the lesson's own. */
  @property() text = "";

  /** `text` is where the reader left off, so Restore goes back to the lesson's own board. */
  @property({ attribute: false }) resumes = false;

  // Where the lesson opens. The reader is free to go elsewhere.
  @property() language: Given;
  @property() algorithm: Given;
  @property() step: Given;

  @state() private engineReady = false;
  /** Why there is no lesson to show. */
  @state() private problem?: string;
  /** What is wrong with the settings that were ignored, by their names. */
  @state() private ignored: Record<string, string> = {};

  @state() private topic!: Topic;
  @state() private current!: LessonPart;
  @state() private board!: Matrix;
  @state() private index = 0;
  @state() private tool: Tool = "Draw";
  /** Undefined while the lesson follows the reader's preference. */
  @state() private ownLanguage?: Language;

  @query("lifegate-stepper") private stepper?: Stepper;

  private original!: Matrix;
  private steps: Step[] = [];
  /** What the stroke in progress puts down. */
  private ink = 0;
  private connection = new AbortController();

  /** The settings that would open this lesson as it is now. */
  get place(): Record<string, string> {
    if (!this.current) return {};
    const { topic, current, board, index } = this;
    const place: Record<string, string> = { language: this.ownLanguage ?? preferred };
    if (current !== topic.parts[0]) place.algorithm = current.algorithm;
    if (index > 0) place.step = String(index);
    if (board !== topic.board) place.board = JSON.stringify(board);
    return place;
  }

  get isAtEnd(): boolean {
    return this.current === this.topic.parts.at(-1) && this.index === this.steps.length - 1;
  }

  /** Goes to a step, or to the last if the run is shorter. */
  seek(step: Given): void {
    this.stepper?.pause();
    this.index = Math.min(stepCalled(step), this.steps.length - 1);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    reader.on("language", () => this.requestUpdate(), this.connection.signal);
    this.requestUpdate();
    init().then(
      () => (this.engineReady = true),
      (error: Error) => (this.problem = error.message),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.engineReady) return;
    const opens = ["engineReady", "name", "text"].some((key) => changed.has(key));
    if (opens) this.open();
    if (this.problem) return;
    const begins = opens || changed.has("algorithm");
    if (begins)
      this.applySetting("algorithm", () => this.begin(partCalled(this.topic, this.algorithm)));
    if (begins || changed.has("step")) this.applySetting("step", () => this.seek(this.step));
    if (!opens && !changed.has("language")) return;
    this.applySetting("language", () => {
      this.ownLanguage = this.language ? languageCalled(String(this.language)) : undefined;
    });
  }

  protected override updated(): void {
    if (this.current && !this.problem) this.dispatchEvent(new Event("move"));
  }

  /** A wrong setting is said and ignored, and the lesson goes on. */
  private applySetting(setting: string, apply: () => void): void {
    let fault = "";
    try {
      apply();
    } catch (error) {
      fault = (error as Error).message;
    }
    this.ignored = { ...this.ignored, [setting]: fault };
  }

  private open(): void {
    try {
      const topic = TOPICS[lessonCalled(this.name).name];
      this.board = this.text.trim() ? readMatrix(this.text, topic.reading) : topic.board;
      this.original = this.resumes ? topic.board : this.board;
      this.topic = topic;
      this.begin(topic.parts[0]);
      this.problem = undefined;
      this.dispatchEvent(new Event("open"));
    } catch (error) {
      this.problem = (error as Error).message;
    }
  }

  private chooseLanguage(language: Language): void {
    if (this.ownLanguage) this.ownLanguage = language;
    preferred = language;
    reader.emit("language");
  }

  private begin(part: LessonPart): void {
    this.current = part;
    this.steps = trace(part.algorithm, this.board);
    this.index = 0;
    this.tool = this.tools[0];
  }

  private get tools(): Tool[] {
    if (this.topic.reading === "rooms") return ["Wall", "Gate"];
    return this.current.stepAt ? ["Point", "Draw"] : ["Draw"];
  }

  /** Runs again on a new board, and keeps the reader's place: at the end, if they were there. */
  private edit(board: Matrix): void {
    const finished = this.index === this.steps.length - 1;
    this.board = board;
    this.steps = trace(this.current.algorithm, board);
    this.index = Math.min(finished ? Infinity : this.index, this.steps.length - 1);
  }

  private press(event: PressEvent): void {
    const { x, y, dragged } = event.detail;
    const value = TOOLS[this.tool];
    this.stepper?.pause();
    if (value === undefined) return this.point(event);
    if (!dragged) this.ink = this.board[y][x] === value ? EMPTY[this.topic.reading] : value;
    if (this.board[y][x] !== this.ink) this.edit(withCell(this.board, { x, y }, this.ink));
  }

  private point({ detail }: PointEvent): void {
    if (!this.stepper?.playing)
      this.index = this.current.stepAt?.(detail, this.steps) ?? this.index;
  }

  protected override render() {
    if (this.problem)
      return html`<p class="error problem" part="error" role="alert">${this.problem}</p>`;
    if (!this.engineReady) return nothing;
    const { current: part, index, steps } = this;
    const now = new LessonState(this.board, steps, index);
    const language = this.ownLanguage ?? preferred;
    const lines = listing(part.algorithm, language);
    const running = lines.find((line) => line.names.includes(now.step.line));
    const ignored = Object.values(this.ignored).join(" ").trim();
    return html`<div class="page" part="frame" role="group" aria-labelledby="title">
      ${ignored && html`<p class="error" part="error" role="alert">${ignored}</p>`}
      <div class="work">
        <div>
          <div class="heading">
            <h2 id="title"><slot name="title">${lessonCalled(this.name).title}</slot></h2>
            ${this.renderParts()}
          </div>
          <div class="prose">${this.replaceable("prose", part.explanation)}</div>
          ${this.renderTools()}
          <div class="figures" @press=${this.press} @point=${this.point}>${part.show(now)}</div>
          <div class="challenge">
            ${this.replaceable("challenge", html`<p><b>Try it.</b> ${part.challenge}</p>`)}
          </div>
        </div>
        <div class="code">
          <div class="tools choice" role="group" aria-label="Language">
            ${LANGUAGE_NAMES.map((key) =>
              choice(LANGUAGES[key].label, key === language, () => this.chooseLanguage(key)),
            )}
          </div>
          <lifegate-listing
            .language=${language}
            .lines=${lines}
            .current=${now.step.line}
          ></lifegate-listing>
        </div>
      </div>
      ${keyed(
        part,
        html`<lifegate-stepper
          .index=${index}
          .last=${steps.length - 1}
          .pace=${part.pace}
          @seek=${(event: SeekEvent) => (this.index = event.detail)}
        >
          <p class="commentary">${part.say(now)}</p>
          <code class="running" aria-hidden="true"
            >${coloured(running?.code.trim() ?? "", language)}</code
          >
        </lifegate-stepper>`,
      )}
    </div>`;
  }

  /** The author's words for this part, or else for the whole lesson, or else our own. */
  private replaceable(slot: string, words: unknown) {
    const number = this.topic.parts.indexOf(this.current) + 1;
    return html`<slot name="${slot}-${number}"><slot name=${slot}>${words}</slot></slot>`;
  }

  private renderParts() {
    const { parts } = this.topic;
    if (parts.length === 1) return nothing;
    return html`<div class="choice" role="group" aria-label="Part">
      ${parts.map((part, number) =>
        choice(`${number + 1}. ${part.title}`, part === this.current, () => this.begin(part)),
      )}
    </div>`;
  }

  private renderTools() {
    const { reading } = this.topic;
    const [width, height] = [this.board[0].length, this.board.length];
    const action = (name: string, shape: IconNode, board: () => Matrix) =>
      html`<button
        class="icon quiet"
        aria-label=${name}
        title=${name}
        @click=${() => this.edit(board())}
      >
        ${icon(shape)}
      </button>`;
    return html`<div class="tools">
      ${
        this.tools.length === 1
          ? html`<span class="muted">Draw on <b>${this.current.input ?? "Now"}</b>.</span>`
          : html`<div class="choice" role="group" aria-label="Tool">
              ${this.tools.map((tool) => choice(tool, tool === this.tool, () => (this.tool = tool)))}
            </div>`
      }
      <span class="spacer"></span>
      ${action("Random board", Dices, () => randomMatrix(reading, width, height, Date.now() >>> 1))}
      ${action("Clear board", Eraser, () => build(width, height, () => EMPTY[reading]))}
      ${action("Restore board", RotateCcw, () => this.original)}
    </div>`;
  }
}
