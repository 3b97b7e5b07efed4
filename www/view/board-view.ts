// A board as it is being looked at. The playground and each embedded board have one, and links,
// autosaves and exports read theirs from it.
//
//     BoardView ─┬─ board, player   the cells in the engine, and their passage through time
//                ├─ framing         the camera, and whether it fits, follows, flies or is moved
//                ├─ look            palette, grid, numbers and history
//                ├─ wavefront       how far the search is shown to have come
//                ├─ tour            the board's script and stops
//                └─ toolbox         the tool in hand, and the selection
//
// One `change` event tells of them all, and `frame` of each picture that has been drawn.
import { Emitter } from "../client/emitter.js";
import { Player } from "../client/player.js";
import { RemoteBoard } from "../client/remote-board.js";
import type { LinkView } from "../lib/link.js";
import type { Note, Stop } from "../lib/notes.js";
import type { Rect } from "../lib/options.js";
import { replaces, type Point } from "../worker/commands.js";
import { areaOfBoard, contains } from "../worker/extent.js";
import type { Frame } from "../worker/frame.js";
import type { Camera } from "./camera.js";
import { chooseColours, type Colours, type ThemeColours } from "./colours.js";
import { Framing } from "./framing.js";
import type { Layout } from "./lattice.js";
import { DEFAULT_LOOK, readLook, writeLook, type Look } from "./look.js";
import type { PlacedNote, ShownNote } from "./notes/arrange.js";
import { drawOverlay } from "./overlay.js";
import { Painter, type Context } from "./painter.js";
import { pictureOf, requestFrame, type PictureStyle } from "./picture.js";
import { Toolbox } from "./toolbox.js";
import { Tour } from "./tour.js";
import { Wavefront } from "./wavefront.js";

/** Room around a fitted board. An embedded one needs only enough for the line around it. */
const MARGINS = { page: { x: 8, y: 8 }, embed: { x: 1, y: 1 } };

/** A long run is drawn this seldom. At every frame, drawing would take half of its time. */
const JOURNEY_FRAME_MS = 100;

/** How a board was being looked at, to carry on from. */
export interface ViewState {
  framing: Framing;
  look: Look;
  wavefront: number;
}

export class BoardView extends Emitter<{ change: void; frame: Frame }> {
  readonly board = new RemoteBoard();
  readonly player = new Player(this.board);
  readonly toolbox = new Toolbox(this.board);
  readonly wavefront = new Wavefront(this);
  readonly framing: Framing;
  readonly tour: Tour;
  /** Change it with `restyle`. */
  look = DEFAULT_LOOK;
  /** The cells under the pointer and under the keyboard's cursor. */
  hovered: Point | null = null;
  cursor: Point | null = null;
  /** Where the pointer is on the canvas. */
  pointer: Point | null = null;
  /** The theme's colours under the look's palette. */
  colours: Colours | undefined;
  /** The frame on show, and the notes on it. */
  frame: Frame | undefined;
  placed: PlacedNote[] = [];
  /** Each paints over the cells and notes, and under the selection and the cursor. */
  readonly layers = new Set<(context: Context, layout: Layout, colours: Colours) => void>();

  readonly #painter = new Painter();
  readonly #passingNotes = new Map<string, ShownNote[]>();
  #draftNotes: Note[] | null = null;
  #theme: ThemeColours | undefined;
  #context: CanvasRenderingContext2D | null = null;
  #drawing: "idle" | "busy" | "stale" = "idle";
  #lastFailure = "";
  #journeyTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(place: "page" | "embed") {
    super();
    const { board } = this;
    const options = { margin: MARGINS[place], travels: place === "embed" };
    this.framing = new Framing(board, options, this.changed);
    // An embedded board starts to play only once it is in sight.
    this.tour = new Tour(this, { autoplays: place === "page" });
    this.toolbox.on("change", this.changed);
    this.player.on("change", () => {
      this.tour.playerChanged();
      this.emit("change");
    });
    board.on("change", (command) => {
      if (!this.camera.suits(board.status)) this.cursor = this.hovered = null;
      if (command && replaces(command)) this.wavefront.moveTo(Infinity);
      this.framing.boardChanged(command);
      this.tour.boardChanged(command);
      const { journey } = this.player;
      if (!command && journey?.slow && board.status.generation < journey.to) this.#changedSoon();
      else this.changed();
    });
  }

  #changedSoon(): void {
    if (this.#journeyTimer !== undefined) return;
    this.#journeyTimer = setTimeout(() => {
      this.#journeyTimer = undefined;
      this.changed();
    }, JOURNEY_FRAME_MS);
  }

  /** Tells whoever shows this view, and draws it again. */
  readonly changed = (): void => {
    this.emit("change");
    this.redraw();
  };

  get camera(): Camera {
    return this.framing.camera;
  }

  /** The cells in sight, but no more than `margin` of them beyond a bounded board. */
  visibleArea(margin = 0): Rect {
    const { visible } = this.camera;
    const { size } = this.board.status;
    if (!size) return visible;
    const x = Math.max(-margin, visible.x);
    const y = Math.max(-margin, visible.y);
    const width = Math.min(size.width + margin, visible.x + visible.width) - x;
    const height = Math.min(size.height + margin, visible.y + visible.height) - y;
    return { x, y, width, height };
  }

  onBoard(cell: Point | null): Point | null {
    return cell && contains(areaOfBoard(this.board.status), cell) ? cell : null;
  }

  setTheme(theme: ThemeColours): void {
    // Sprites and thumbnails are kept for as long as the colours are the same object.
    if (JSON.stringify(theme) === JSON.stringify(this.#theme)) return;
    this.#theme = theme;
    this.colours = chooseColours(theme, this.look);
    this.changed();
  }

  restyle(changes: Partial<Look>): void {
    const { board, look: before } = this;
    const look = (this.look = { ...before, ...changes });
    if (this.#theme && (look.palette !== before.palette || look.tints !== before.tints))
      this.colours = chooseColours(this.#theme, look);
    // At once, and not with the next frame: the board may run first, or be out of sight.
    if (look.history !== before.history)
      board.ask("recordHistory", look.history).catch(board.report);
    this.changed();
  }

  /** Shows notes that are no part of the board, in place of those last shown under `key`. */
  showNotes(key: string, notes: ShownNote[]): void {
    if (notes.length === 0 && !this.#passingNotes.get(key)?.length) return;
    this.#passingNotes.set(key, notes);
    this.changed();
  }

  /** Shows these in place of the board's notes, while one of them is being changed. */
  showDraftNotes(notes: Note[] | null): void {
    this.#draftNotes = notes;
    this.changed();
  }

  /** All that may show. The board's own come last, and so are the first to give way. */
  get notes(): ShownNote[] {
    const own = this.#draftNotes ?? this.board.status.annotations.notes;
    return [...this.#passingNotes.values()].flat().concat(own);
  }

  /** What a picture of this view shows, wherever its camera is. */
  get style(): PictureStyle {
    const { look, colours, notes, wavefront } = this;
    return { look, colours: colours!, notes, wavefront: wavefront.distance };
  }

  get state(): ViewState {
    return { framing: this.framing.copy(), look: this.look, wavefront: this.wavefront.distance };
  }

  /** Shows the board as `state` says through some work, which may open another board. */
  async keep({ framing, look, wavefront }: ViewState, work: () => Promise<void>): Promise<void> {
    const restore = (): void => {
      this.framing.restore(framing);
      this.restyle(look);
      this.wavefront.moveTo(wavefront);
    };
    const working = new AbortController();
    this.board.on("change", restore, working.signal);
    await work().finally(() => working.abort());
  }

  /** As links and autosaves store it. What opening the board gives anyway is left out. */
  toLink(): LinkView {
    const { framing, wavefront } = this;
    return {
      camera: framing.isHome ? undefined : this.camera.pose,
      follow: framing.follows || undefined,
      look: writeLook(this.look),
      wavefront: wavefront.partWay,
    };
  }

  /** What is on screen, as a stop of a tour. Every key is there, so that it can replace a stop's. */
  toStop(): Pick<Stop, "generation" | "view" | "follow" | "wavefront"> {
    const { follows } = this.framing;
    // On a screen of another shape, the space beside a bounded board is not worth keeping in view.
    const { x, y, width, height } = this.visibleArea(1);
    const cut = (cells: number): number => Math.trunc(cells * 100) / 100;
    const area = { x: cut(x), y: cut(y), width: cut(width), height: cut(height) };
    return {
      generation: Number(this.board.status.generation),
      view: follows ? undefined : area,
      follow: follows || undefined,
      wavefront: this.wavefront.partWay,
    };
  }

  /** For the board that has just opened. Whatever is missing or wrong is passed over. */
  fromLink({ camera, follow, look, wavefront }: LinkView): void {
    if (look || !this.board.status.annotations.scripted) this.restyle(readLook(look));
    if (this.camera.restore(camera)) this.framing.move(() => {});
    if (follow === true) this.framing.follow(true);
    if (typeof wavefront === "number" && wavefront >= 0) this.wavefront.moveTo(wavefront);
  }

  /** Frames go to this canvas; with none, nothing is drawn. */
  attach(canvas: HTMLCanvasElement | null): void {
    this.#context = canvas?.getContext("2d", { alpha: false }) ?? null;
    this.redraw();
  }

  /** Asks for a frame. At most one is under way, and none while nothing changes. */
  redraw(): void {
    if (this.#drawing !== "idle") {
      this.#drawing = "stale";
    } else if (this.#context) {
      this.#drawing = "stale";
      requestAnimationFrame(() => void this.#drawNow());
    }
  }

  async #drawNow(): Promise<void> {
    this.#drawing = this.framing.isFlying ? "stale" : "busy";
    try {
      await this.#draw();
      this.#lastFailure = "";
    } catch (error) {
      // The same frame would fail at every move of the pointer.
      if (String(error) !== this.#lastFailure) this.board.report(error);
      this.#lastFailure = String(error);
    }
    const stale = this.#drawing === "stale";
    this.#drawing = "idle";
    if (stale) this.redraw();
  }

  async #draw(): Promise<void> {
    const { board, toolbox } = this;
    if (!this.#context || !this.colours) return;
    await this.framing.update();
    const picture = pictureOf(this.camera, this.style);
    const { layout, look, colours, width, height } = picture;
    const [frame, placed] = await requestFrame(board, picture, {
      hovering: true,
      probe: this.onBoard(this.cursor ?? this.hovered) ?? undefined,
      // A request that failed has taken the last frame's pixels with it.
      spare: this.frame?.pixels.length ? this.frame.pixels.buffer : undefined,
    });
    const context = this.#context;
    if (!context) return;
    if (context.canvas.width !== width) context.canvas.width = width;
    if (context.canvas.height !== height) context.canvas.height = height;

    const showsRoute = look.route && !toolbox.pressed && !toolbox.selection.floating;
    this.#painter.paint(
      context,
      picture,
      frame,
      placed,
      showsRoute ? frame.report?.route : undefined,
    );
    this.placed = placed;
    for (const layer of this.layers) layer(context, layout, colours);
    const hovered = this.onBoard(this.hovered);
    drawOverlay(context, layout, colours, {
      status: board.status,
      marquee: board.status.selection?.area ?? null,
      brush: hovered && toolbox.footprint(hovered),
      cursor: this.cursor && { ...this.cursor, width: 1, height: 1 },
    });
    const isFieldNew = frame.farthest !== this.frame?.farthest;
    this.frame = frame;
    this.emit("frame", frame);
    if (isFieldNew) this.emit("change");
  }
}
