import { creates, isOnBoard, type Point } from "../engine/commands.js";
import { Emitter } from "../engine/emitter.js";
import type { BigRect, Frame } from "../engine/frame.js";
import type { RemoteBoard } from "../engine/remote-board.js";
import { Camera, wholeBoard, type Layout } from "./camera.js";
import type { Colours } from "./colours.js";
import { Editor } from "./editor.js";
import { DEFAULT_LOOK, frameRequest, type Look } from "./look.js";
import { drawOverlay } from "./overlay.js";
import { Painter, type Context } from "./painter.js";

/** What an empty plane shows. */
const HOME: BigRect = { x: -4n, y: -4n, width: 8n, height: 8n };

/** A board as it is being looked at: camera, look and tools, and the frames that show them. */
export class Stage extends Emitter<{ change: void; frame: Frame }> {
  readonly board: RemoteBoard;
  readonly editor: Editor;
  readonly camera = new Camera();
  look = DEFAULT_LOOK;
  /** Only rooms this near to a gate are shown as reached. */
  wavefront = Infinity;
  /** Keeps the whole pattern in view as it runs. */
  follow = false;
  /** CSS pixels to keep free around a board that is fitted. */
  margin: Point = { x: 0, y: 0 };
  /** The cells under the pointer and under the keyboard's cursor. */
  hovered: Point | null = null;
  cursor: Point | null = null;
  colours: Colours | undefined;
  /** The frame on show. */
  frame: Frame | undefined;

  /** Each paints over the cells, and under the route, the selection and the cursor. */
  readonly layers = new Set<(context: Context, layout: Layout, colours: Colours) => void>();

  readonly #painter = new Painter();
  #context: CanvasRenderingContext2D | null = null;
  #state: "idle" | "drawing" | "stale" = "idle";
  /** Until the user moves the camera, it fits the board again whenever the canvas is resized. */
  fitted = true;
  #mustFit = true;
  #lastFailure = "";

  constructor(board: RemoteBoard) {
    super();
    this.board = board;
    this.editor = new Editor(board);
    this.editor.on("change", () => this.redraw());
    board.on("change", (command) => {
      const [before, now] = [this.camera.board, board.status.size];
      this.camera.board = now;
      const resized = before?.width !== now?.width || before?.height !== now?.height;
      if (resized) this.cursor = this.hovered = null;
      if (resized || (command && creates(command))) this.fit();
      // A pattern of the plane may outgrow the view, which fitting again would then move.
      else if (!now && !this.#mustFit) this.fitted = false;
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
    this.redraw();
  }

  update(changes: Partial<Pick<Stage, "wavefront" | "follow" | "colours">>): void {
    Object.assign(this, changes);
    this.emit("change");
    this.redraw();
  }

  restyle(changes: Partial<Look>): void {
    this.look = { ...this.look, ...changes };
    this.update({});
  }

  /** Shows the whole of a bounded board, or all live cells of the plane. */
  fit(): void {
    this.fitted = this.#mustFit = true;
    this.update({});
  }

  /** Moves the camera by hand, which ends fitting and following. */
  move(action: (camera: Camera) => void): void {
    action(this.camera);
    this.fitted = this.#mustFit = false;
    this.update({ follow: false });
  }

  onBoard(cell: Point | null): Point | null {
    return cell && isOnBoard(this.board.status.size, cell) ? cell : null;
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
    if (stale) this.redraw();
  }

  async #aim(): Promise<void> {
    const { camera, margin } = this;
    const { size } = this.board.status;
    const live = size ? null : await this.board.ask("bounds");
    if (!this.#mustFit && !this.follow) return;
    if (size) {
      camera.fit(wholeBoard(size), margin, 64);
    } else {
      const room = {
        x: Math.max(margin.x, camera.width / 8),
        y: Math.max(margin.y, camera.height / 8),
      };
      // Following only ever zooms out, so that an oscillating outline does not make it pump.
      camera.fit(live ?? HOME, room, this.#mustFit ? 20 : 2 ** camera.zoom);
    }
    if (!this.#mustFit) return;
    this.#mustFit = false;
    this.emit("change");
  }

  async #draw(): Promise<void> {
    const { board, camera, editor, colours, look } = this;
    if (!this.#context || !colours) return;
    if (this.#mustFit || this.follow) await this.#aim();
    const layout = camera.layout();
    const frame = await board.ask("frame", {
      ...frameRequest(layout, look, colours),
      wavefront: this.wavefront,
      hovering: true,
      probe: this.onBoard(this.cursor ?? this.hovered) ?? undefined,
      // A request that failed has taken the last frame's pixels with it.
      spare: this.frame?.pixels.length ? this.frame.pixels.buffer : undefined,
    });
    const context = this.#context as CanvasRenderingContext2D | null;
    if (!context) return;

    const [width, height] = [camera.width, camera.height].map((side) =>
      Math.round(side * camera.ratio),
    );
    const { canvas } = context;
    if (canvas.width !== width || canvas.height !== height)
      [canvas.width, canvas.height] = [width, height];
    this.#painter.paint(context, frame, layout, look, colours);
    for (const layer of this.layers) layer(context, layout, colours);
    const hovered = this.onBoard(this.hovered);
    drawOverlay(context, layout, colours, {
      status: board.status,
      route:
        look.route && !editor.pressed && !editor.selection.floating
          ? frame.report?.route
          : undefined,
      marquee: board.status.selection?.area ?? null,
      brush: hovered && editor.footprint(hovered),
      cursor: this.cursor && { ...this.cursor, width: 1, height: 1 },
    });
    this.frame = frame;
    this.emit("frame", frame);
  }
}
