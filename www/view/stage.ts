import { creates, type Point } from "../worker/commands.js";
import { Emitter } from "../client/emitter.js";
import { contains, areaOfBoard } from "../worker/extent.js";
import type { Frame } from "../worker/frame.js";
import type { RemoteBoard } from "../client/remote-board.js";
import type { Note, View } from "../lib/notes.js";
import { at, ease, fitLive, prefersStillness, type Aim } from "./aim.js";
import { Camera, wholeBoard } from "./camera.js";
import { chooseColours, type Colours, type Theme } from "./colours.js";
import { Editor } from "./editor.js";
import type { Layout } from "./lattice.js";
import { DEFAULT_LOOK, frameRequest, type Look } from "./look.js";
import { arrange, type Placed, type ShownNote } from "./notes/arrange.js";
import { paintNotes } from "./notes/draw.js";
import { drawOverlay } from "./overlay.js";
import { Painter, type Context } from "./painter.js";

const FLIGHT_MS = 900;

/** A board as it is being looked at: camera, look and tools, and the frames that show them. */
export class Stage extends Emitter<{ change: void; frame: Frame }> {
  readonly board: RemoteBoard;
  readonly editor: Editor;
  readonly camera = new Camera();
  /** Change it with `restyle`. */
  look = DEFAULT_LOOK;
  /** Only rooms this near to a gate are shown as reached. */
  wavefront = Infinity;
  /** Keeps the whole pattern in view as it runs. */
  follow = false;
  /** Until the user moves the camera, it fits the board again whenever the canvas is resized. */
  fitted = true;
  /** What points the camera, if it is neither fitted, following nor moved by hand. */
  aim: Aim | null = null;
  /** CSS pixels to keep free around a board that is fitted. */
  margin: Point = { x: 0, y: 0 };
  /** The cells under the pointer and under the keyboard's cursor. */
  hovered: Point | null = null;
  cursor: Point | null = null;
  /** Where the pointer is on the canvas. */
  pointer: Point | null = null;
  /** The theme's colours under the look's palette. */
  colours: Colours | undefined;
  /** The frame on show, and the notes on it. */
  frame: Frame | undefined;
  placed: Placed[] = [];
  /** Shown in place of the board's notes, while one of them is being changed. */
  draft: Note[] | null = null;

  /** Each paints over the cells and notes, and under the selection and the cursor. */
  readonly layers = new Set<(context: Context, layout: Layout, colours: Colours) => void>();

  readonly #painter = new Painter();
  readonly #passingNotes = new Map<string, ShownNote[]>();
  #theme: Theme | undefined;
  #context: CanvasRenderingContext2D | null = null;
  #state: "idle" | "drawing" | "stale" = "idle";
  #mustFit = true;
  #scriptsAim: Aim | null = null;
  #flight: Aim | null = null;
  #lastFailure = "";

  constructor(board: RemoteBoard) {
    super();
    this.board = board;
    this.editor = new Editor(board);
    this.editor.on("change", () => this.redraw());
    board.on("change", (command) => {
      const resized = this.camera.adopt(board.status);
      if (resized) this.cursor = this.hovered = null;
      if (command && creates(command)) this.#scriptsAim = null;
      if (resized || (command && creates(command))) this.fit();
      // A pattern of the plane may outgrow the view, which fitting again would then move.
      else if (!board.status.size && !this.#mustFit) this.fitted = false;
      this.#applyAim();
      this.redraw();
    });
  }

  /** Frames go to this canvas; with none, nothing is drawn. */
  attach(canvas: HTMLCanvasElement | null): void {
    this.#context = canvas?.getContext("2d", { alpha: false }) ?? null;
    this.redraw();
  }

  resize(width: number, height: number, ratio: number): void {
    Object.assign(this.camera, { width, height, ratio });
    if (this.fitted) this.fit();
    this.#applyAim();
    this.redraw();
  }

  update(changes: Partial<Pick<Stage, "wavefront" | "follow" | "draft">>): void {
    Object.assign(this, changes);
    if (changes.follow) this.aim = null;
    this.emit("change");
    this.redraw();
  }

  setTheme(theme: Theme): void {
    // Sprites and thumbnails are kept for as long as the colours are the same object.
    if (JSON.stringify(theme) === JSON.stringify(this.#theme)) return;
    this.#theme = theme;
    this.colours = chooseColours(theme, this.look);
    this.update({});
  }

  restyle(changes: Partial<Look>): void {
    const { board, look: before } = this;
    const look = (this.look = { ...before, ...changes });
    if (this.#theme && (look.palette !== before.palette || look.tints !== before.tints))
      this.colours = chooseColours(this.#theme, look);
    // At once, and not with the next frame: the board may run first, or be out of sight.
    if (look.history !== before.history)
      board.ask("recordHistory", look.history).catch(board.report);
    this.update({});
  }

  /** Shows notes that are no part of the board, in place of those last shown under `key`. */
  showNotes(key: string, notes: ShownNote[]): void {
    if (notes.length === 0 && !this.#passingNotes.get(key)?.length) return;
    this.#passingNotes.set(key, notes);
    this.update({});
  }

  /** All that may show. The board's own come last, and so are the first to give way. */
  get notes(): ShownNote[] {
    const own = this.draft ?? this.board.status.annotations.notes;
    return [...this.#passingNotes.values()].flat().concat(own);
  }

  /** Shows the whole of a bounded board, or all live cells of the plane. */
  fit(): void {
    const { size } = this.board.status;
    if (size) this.camera.fit(wholeBoard(size), this.margin, 64);
    this.aim = null;
    this.fitted = true;
    this.#mustFit = !size;
    this.update({});
  }

  /** Moves the camera by hand, which ends fitting, following and any aim. */
  move(action: (camera: Camera) => void): void {
    action(this.camera);
    this.steer(null);
  }

  /** Hands the camera to `aim`. A board opens with its script's. */
  steer(aim: Aim | null, source?: "script"): void {
    this.aim = aim;
    if (source) this.#scriptsAim = aim;
    this.fitted = this.#mustFit = false;
    this.#applyAim();
    this.update({ follow: false });
  }

  /** Whether opening the board afresh would put the camera where it is. */
  get isAsOpened(): boolean {
    return this.#scriptsAim ? this.aim === this.#scriptsAim : this.fitted && !this.follow;
  }

  /** Eases the camera to a view, and keeps it there through resizes. It ends early if overruled. */
  async flyTo(view: View, { ms = FLIGHT_MS } = {}): Promise<void> {
    const start = this.camera.copy();
    const goal = this.camera.copy();
    goal.show(view);
    const isThere = JSON.stringify(goal.pose) === JSON.stringify(start.pose);
    if (ms <= 0 || isThere || !this.frame || prefersStillness()) return this.steer(at(view));
    const began = performance.now();
    const flight: Aim = (camera) => {
      camera.show(view);
      camera.glideFrom(start, ease((performance.now() - began) / ms));
    };
    this.steer((this.#flight = flight));
    await new Promise((resolve) => setTimeout(resolve, ms));
    if (this.aim === flight) this.steer(at(view));
  }

  /** Pans no more than it takes to bring a cell into view. */
  reveal(cell: Point): void {
    const before = JSON.stringify(this.camera.pose);
    this.camera.reveal(cell);
    if (JSON.stringify(this.camera.pose) !== before) this.steer(null);
  }

  #applyAim(): void {
    this.aim?.(this.camera, Number(this.board.status.generation));
  }

  /** Points the camera as the next frame will, whether or not there is a canvas. */
  async settle(): Promise<void> {
    const seeks = (): boolean => !this.board.status.size && (this.#mustFit || this.follow);
    const live = seeks() && (await this.board.ask("bounds"));
    if (live === false || !seeks()) return this.#applyAim();
    fitLive(this.camera, live, this.margin, this.#mustFit ? "afresh" : "following");
    if (!this.#mustFit) return;
    this.#mustFit = false;
    this.emit("change");
  }

  onBoard(cell: Point | null): Point | null {
    return cell && contains(areaOfBoard(this.board.status), cell) ? cell : null;
  }

  /** Asks for a frame. At most one is under way, and none while nothing changes. */
  redraw(): void {
    if (this.#state !== "idle") {
      this.#state = "stale";
    } else if (this.#context) {
      this.#state = "stale";
      requestAnimationFrame(() => void this.#drawNow());
    }
  }

  async #drawNow(): Promise<void> {
    this.#state = "drawing";
    try {
      await this.#draw();
      this.#lastFailure = "";
    } catch (error) {
      // The same frame would fail at every move of the pointer.
      if (String(error) !== this.#lastFailure) this.board.report(error);
      this.#lastFailure = String(error);
    }
    const stale = (this.#state as string) === "stale";
    this.#state = "idle";
    if (stale || (this.aim && this.aim === this.#flight)) this.redraw();
  }

  async #draw(): Promise<void> {
    const { board, camera, colours, look } = this;
    if (!this.#context || !colours) return;
    await this.settle();
    const layout = camera.layout();
    const frame = await board.ask("frame", {
      ...frameRequest(layout, look, colours),
      wavefront: this.wavefront,
      hovering: true,
      probe: this.onBoard(this.cursor ?? this.hovered) ?? undefined,
      // A request that failed has taken the last frame's pixels with it.
      spare: this.frame?.pixels.length ? this.frame.pixels.buffer : undefined,
    });
    if (this.#context) this.#paint(this.#context, frame, layout, look, colours);
  }

  #paint(
    context: CanvasRenderingContext2D,
    frame: Frame,
    layout: Layout,
    look: Look,
    colours: Colours,
  ): void {
    const { board, editor } = this;
    const { width, height, ratio } = this.camera;
    const { canvas } = context;
    if (canvas.width !== Math.round(width * ratio)) canvas.width = Math.round(width * ratio);
    if (canvas.height !== Math.round(height * ratio)) canvas.height = Math.round(height * ratio);

    const showsRoute = look.route && !editor.pressed && !editor.selection.floating;
    const route = showsRoute ? frame.report?.route : undefined;
    this.#painter.paint(context, frame, layout, look, colours, route);
    this.placed = arrange(this.notes, {
      layout,
      width,
      height,
      generation: Number(frame.generation),
    });
    paintNotes(context, this.placed, colours, layout.ratio);
    for (const layer of this.layers) layer(context, layout, colours);
    const hovered = this.onBoard(this.hovered);
    drawOverlay(context, layout, colours, {
      status: board.status,
      marquee: board.status.selection?.area ?? null,
      brush: hovered && editor.footprint(hovered),
      cursor: this.cursor && { ...this.cursor, width: 1, height: 1 },
    });
    this.frame = frame;
    this.emit("frame", frame);
  }
}
