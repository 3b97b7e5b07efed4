import type { PropertyValues, TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { prefersStillness } from "../view/camera-paths.js";
import { define } from "../view/define.js";
import { controls, theme } from "../view/theme.js";
import { failure } from "../lib/errors.js";
import { REACH, count, real, text as checkText } from "../lib/check.js";
import { checkOptions } from "../lib/check-options.js";
import { FILL_KEYS, type FillOptions } from "../lib/fill.js";
import type { Note } from "../lib/notes.js";
import type { Cell, Format, ParseOptions, Rect, SaveOptions } from "../lib/options.js";
import { PARSE_KEYS } from "../lib/reading.js";
import { readPlayback, readSetup } from "./attributes.js";
import { boardStyles } from "./board.styles.js";
import { getCell, setCell } from "./cells.js";
import { BoardController } from "./controller.js";
import { checkView } from "./display.js";
import type { ExerciseForm } from "./exercise/form.js";
import { figure } from "./figure.js";
import "./link.js";
import { BoardProperties } from "./properties.js";
import type { Cue, LifegateBoardElement } from "./types.js";

/** `<lifegate-board>`: a live board for any page. docs/embedding.md describes it. */
@define("lifegate-board")
export class LifegateBoard extends BoardProperties implements LifegateBoardElement {
  static override styles = [theme, controls, boardStyles];
  /** The playground that this script came from, if it came from one. */
  static playground: string | undefined;

  @state() private fingers = false;

  readonly #controller = new BoardController(this);
  readonly #lifecycle = this.#controller.lifecycle;
  readonly #visibility = new IntersectionObserver((entries) => {
    const onScreen = entries.at(-1)!.isIntersecting;
    this.#lifecycle.setOnScreen(onScreen);
    if (!onScreen) this.#lifecycle.view?.tour.pause();
    this.requestUpdate();
  });
  #playback = readPlayback({});

  get ready(): Promise<void> {
    const ready = this.#controller.sync().then(() => this.#layOut());
    // A failure is shown and announced, whether or not anyone waits for it.
    ready.catch(() => {});
    return ready;
  }

  /** Brings the picture's shape and camera up to date without waiting for a frame, for `place`. */
  async #layOut(): Promise<void> {
    if (!this.isConnected) return;
    await this.updateComplete;
    await this.#form?.updateComplete;
    this.#measure();
    await this.#lifecycle.view?.framing.update().catch(() => {});
  }

  /** The canvas's box, which the camera is told of if it is new. */
  #measure(): DOMRect | undefined {
    const canvas = this.renderRoot?.querySelector("lifegate-canvas");
    const view = this.#lifecycle.view;
    if (!canvas || !view) return undefined;
    const { clientWidth, clientHeight } = canvas;
    const resized = clientWidth !== view.camera.width || clientHeight !== view.camera.height;
    if (resized && clientWidth > 0 && clientHeight > 0)
      view.framing.resize(clientWidth, clientHeight, devicePixelRatio);
    return canvas.getBoundingClientRect();
  }

  get #form(): ExerciseForm | null {
    return this.renderRoot?.querySelector<ExerciseForm>("lifegate-exercise");
  }

  get generation(): number {
    return Number(this.#lifecycle.status?.generation ?? 0);
  }

  /** Frameworks set a property where there is one, in place of the attribute. */
  set generation(generation: string | number | undefined) {
    this.givenGeneration = generation;
    this.#controller.repeat("givenGeneration");
  }

  get population(): number {
    return Number(this.#lifecycle.status?.population ?? 0);
  }

  get notes(): Note[] {
    return structuredClone(this.#lifecycle.status?.annotations.notes ?? []);
  }

  get warnings(): string[] {
    return [...(this.#lifecycle.status?.warnings ?? [])];
  }

  async tick(n: number | bigint = 1): Promise<void> {
    const generations = count("n", n);
    this.#stopPlaying();
    await this.#use(async ({ board, player }) => {
      // A step that was played just before the pause may still be on its way.
      const { generation } = await board.ask("status");
      await player.goTo(generation + generations);
    });
  }

  async seek(generation: number | bigint): Promise<void> {
    const target = count("generation", generation);
    this.#stopPlaying();
    await this.#use(() => this.#controller.settings.seek(target));
  }

  get(x: number, y: number): Promise<Cell> {
    return this.#use(({ board }) => getCell(board, x, y));
  }

  set(x: number, y: number, cell: Cell): Promise<void> {
    return this.#use(({ board }) => setCell(board, x, y, cell));
  }

  async flyTo(area: Rect): Promise<void> {
    const checked = checkView(area);
    // Other calls need not wait for the camera to land.
    const { flight } = await this.#use(async ({ framing }) => ({ flight: framing.flyTo(checked) }));
    await flight;
  }

  place(x: number, y: number): DOMRect {
    real("x", x, -REACH, REACH);
    real("y", y, -REACH, REACH);
    const box = this.#measure();
    const { view } = this.#lifecycle;
    if (!box || !view)
      throw failure("invalid", "The board is not on the page yet: await its `ready`.");
    const cell = view.camera.place(x, y);
    return new DOMRect(box.x + cell.x, box.y + cell.y, cell.width, cell.height);
  }

  cue(cue: Cue): Promise<void> {
    return this.#controller.cues.play(cue);
  }

  preview(notes: Note[]): void {
    this.#lifecycle.view?.showNotes("preview", notes);
  }

  async check(): Promise<boolean> {
    await this.#use(async () => {});
    await this.ready;
    const form = this.#form;
    if (!form) throw failure("invalid", "This board has no exercise to check.");
    return form.check();
  }

  async fill_gates(options: FillOptions = {}): Promise<Int32Array | Float64Array> {
    checkOptions("fill_gates", options, FILL_KEYS);
    return this.#use(async ({ board }) => {
      const all = { moves: readSetup(this).moves, ...options };
      await board.apply({ type: "fill", options: all });
      return board.ask("distances", all);
    });
  }

  async load(text: string, options?: ParseOptions): Promise<void> {
    checkOptions("load", options, PARSE_KEYS);
    await this.#controller.load({ text: checkText("text", text), options });
  }

  save(format: Format, options?: SaveOptions): Promise<string> {
    return this.#use(({ board }) => board.ask("save", format, options));
  }

  play(): void {
    this.#lifecycle.play(true);
  }

  pause(): void {
    this.#controller.pause();
  }

  /** Unlike `pause`, this lets a run that was asked for earlier finish. */
  #stopPlaying(): void {
    if (this.#lifecycle.playing || this.#lifecycle.view?.tour.playing) this.pause();
  }

  #use: BoardController["use"] = (work) => {
    void this.#controller.sync();
    return this.#controller.use(work);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#lifecycle.setInDocument(true);
    this.#visibility.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#lifecycle.setInDocument(false);
    this.#visibility.disconnect();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const controller = this.#controller;
    if (this.isConnected) void controller.sync();
    if (changed.has("speed") || changed.has("loop") || changed.has("controls"))
      void controller.errors.attempt("playback", () => (this.#playback = readPlayback(this)));
    if (changed.has("autoplay") && (this.autoplay || this.hasUpdated)) {
      this.#lifecycle.play(this.autoplay && !prefersStillness());
    }
    controller.pace(this.#playback);
  }

  protected override render(): TemplateResult {
    const playground = this.playground || LifegateBoard.playground;
    const { fragment } = this.#controller.link;
    return figure({
      element: this,
      controller: this.#controller,
      controls: this.#playback.controls,
      address: playground && fragment ? `${playground.split("#")[0]}#${fragment}` : undefined,
      fingers: this.fingers,
      toggleFingers: () => (this.fingers = !this.fingers),
    });
  }

  protected override updated(): void {
    const { width, height } = this.#controller.shape;
    const { style } = this.renderRoot.querySelector<HTMLElement>(".frame")!;
    style.setProperty("--columns", `${width || 1}`);
    style.setProperty("--rows", `${height || 1}`);
  }
}
