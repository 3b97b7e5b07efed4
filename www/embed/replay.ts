import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { ReplayView } from "../checker/debugger/replay-view.js";
import type { LifegateReplayElement } from "../checker/debugger/types.js";
import { stepCalled } from "../lessons/settings.js";
import { prefersStillness } from "../view/camera-paths.js";
import { define } from "../view/define.js";
import { LifegateBoard } from "./board.js";
import { lazyStyles } from "./lazy.styles.js";
import { OwnText } from "./own-text.js";
import type { Theme } from "./types.js";

async function fetchText(src: string): Promise<string> {
  const response = await fetch(src).catch((cause) => {
    throw new Error(`Could not fetch the recording ${src}.`, { cause });
  });
  if (!response.ok) throw new Error(`Could not fetch the recording ${src}: ${response.status}.`);
  return response.text();
}

/** A file may hold the recording alone, or all of the HTML that the checker wrote. */
const recordingIn = (text: string) =>
  (/<script type="text\/plain">([^<]*)/.exec(text)?.[1] ?? text).trim();

/** `<lifegate-replay>`: fetches the debugger's code on first use, and gives it a recording. */
@define("lifegate-replay")
export class LifegateReplay extends LitElement implements LifegateReplayElement {
  static override styles = lazyStyles;
  /** Defines `<lifegate-replay-view>`. Each entry point has its own way. */
  static loadView: () => Promise<unknown>;

  @property() src?: string;
  @property({ type: Boolean }) autoplay = false;
  @property({ reflect: true }) theme?: Theme;

  @state() private view?: ReplayView;
  @state() private trouble = "";
  readonly #ownText = new OwnText(this);
  readonly #watcher = new IntersectionObserver((entries) => this.#seen(entries.at(-1)!));
  /** What `#opening` was started from. */
  #source?: string;
  #opening: Promise<void> = Promise.resolve();
  #wantedStep: string | number = 0;
  #hasPlayed = false;

  @property()
  set step(step: string | number) {
    this.#wantedStep = step ?? 0;
    if (this.view) this.#goToWantedStep();
  }
  get step(): number {
    return this.view?.step ?? (Number(this.#wantedStep) || 0);
  }

  get length(): number {
    return this.view?.length ?? 0;
  }

  get ready(): Promise<void> {
    return this.updateComplete.then(async () => {
      const opening = this.#opening;
      await opening;
      await this.updateComplete;
      if (opening !== this.#opening) await this.ready;
    });
  }

  async seek(step: string | number): Promise<void> {
    const index = stepCalled(step);
    await this.ready;
    this.#hasPlayed = true;
    await this.view!.seek(index);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watcher.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher.disconnect();
  }

  /** `autoplay` starts it when it first comes into view, and it plays only while it is in view. */
  #seen({ isIntersecting }: IntersectionObserverEntry): void {
    if (!this.view) return;
    const starts = isIntersecting && this.autoplay && !this.#hasPlayed && !prefersStillness();
    this.#hasPlayed ||= starts;
    if (starts || !isIntersecting) void this.view.setPlaying(starts);
  }

  async #open(source: string): Promise<void> {
    const { src } = this;
    try {
      const [text] = await Promise.all([src ? fetchText(src) : source, LifegateReplay.loadView()]);
      const view = document.createElement("lifegate-replay-view");
      view.setAttribute("exportparts", "frame, sharing");
      view.site = LifegateBoard.playground || undefined;
      await view.open(recordingIn(text));
      if (source !== this.#source) return;
      this.view = view;
      this.#goToWantedStep();
      // Observing anew reports whether it is in view now.
      this.#watcher.unobserve(this);
      this.#watcher.observe(this);
    } catch (error) {
      if (source !== this.#source) return;
      this.view = undefined;
      this.trouble = (error as Error).message;
      throw error;
    }
  }

  /** A wrong step is said and ignored. */
  #goToWantedStep(): void {
    try {
      void this.view?.seek(stepCalled(this.#wantedStep));
      this.trouble = "";
    } catch (error) {
      this.trouble = (error as Error).message;
    }
  }

  protected override willUpdate(): void {
    const source = this.src || this.#ownText.value;
    if (source === this.#source) return;
    this.#opening = this.#open((this.#source = source));
    // The failure is shown.
    this.#opening.catch(() => {});
  }

  protected override render(): unknown {
    const alert = html`<p part="error" role="alert">${this.trouble}</p>`;
    return html`${this.trouble ? alert : nothing}${this.view}`;
  }
}
