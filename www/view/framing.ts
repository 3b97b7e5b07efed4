// What points the camera. It is in one mode at a time, and its place follows from that mode, the
// canvas's size and the board.
import type { RemoteBoard } from "../client/remote-board.js";
import type { View } from "../lib/notes.js";
import { creates, type Command, type Point } from "../worker/commands.js";
import type { BigRect } from "../worker/frame.js";
import { at, ease, prefersStillness, type CameraPath } from "./camera-paths.js";
import { Camera, wholeBoard } from "./camera.js";

const FLIGHT_MS = 900;
/** What an empty plane shows. */
const AROUND_ORIGIN: BigRect = { x: -4n, y: -4n, width: 8n, height: 8n };
/** The widest that fitting makes a cell, in CSS pixels. */
const LARGEST_CELL = { bounded: 64, plane: 20 };
/** How many times over a fit that travels may double its view. */
const MOST_DOUBLINGS = 1.5;

/** On the plane, a stroke drawn from farther out than this could cover millions of cells. */
const LEAST_DRAWING_ZOOM = -2;

type Mode =
  /** On the plane, `firstZoom` is unset until the engine has said where the live cells are. */
  | { kind: "fit" | "follow"; firstZoom?: number }
  /** A flight's path changes with the clock `until` then. */
  | { kind: "path"; path: CameraPath; until?: number }
  | { kind: "manual" };

export interface FramingOptions {
  /** CSS pixels to keep free around a board that is fitted. */
  margin: Point;
  /**
   * Whether a fit on the plane goes along with the pattern. It travels with a spaceship for ever,
   * but stops before a gun has shrunk to a speck, and holds still for drawing.
   */
  travels: boolean;
}

export class Framing {
  readonly camera = new Camera();

  readonly #board: RemoteBoard;
  readonly #options: FramingOptions;
  readonly #changed: () => void;
  #mode: Mode = { kind: "fit" };
  /** Where a script or a page wants the camera. Without one, a board opens fitted. */
  #home: CameraPath | null = null;

  constructor(board: RemoteBoard, options: FramingOptions, changed = (): void => {}) {
    this.#board = board;
    this.#options = options;
    this.#changed = changed;
  }

  /** Whether it keeps the whole pattern in view as that runs. */
  get follows(): boolean {
    return this.#mode.kind === "follow";
  }

  get isTooFarToDraw(): boolean {
    return this.camera.board === null && this.camera.zoom < LEAST_DRAWING_ZOOM;
  }

  get isOnPath(): boolean {
    return this.#mode.kind === "path";
  }

  get isFlying(): boolean {
    return this.#mode.kind === "path" && performance.now() < (this.#mode.until ?? 0);
  }

  /** Whether opening the board afresh would put the camera where it is. */
  get isHome(): boolean {
    const mode = this.#mode;
    return this.#home ? mode.kind === "path" && mode.path === this.#home : mode.kind === "fit";
  }

  /** Shows the whole of a bounded board, or all live cells of the plane. Following goes on. */
  fit(): void {
    this.#enter({ kind: this.follows && !this.#board.status.size ? "follow" : "fit" });
  }

  /** A bounded board has nothing to follow, and is fitted. */
  follow(follows: boolean): void {
    if (follows === this.follows) return;
    const isPlaced = !this.#awaitsBounds;
    if (this.#board.status.size || !(follows || isPlaced)) this.#enter({ kind: "fit" });
    else if (!follows) this.#enter({ kind: "manual" });
    else this.#enter({ kind: "follow", firstZoom: isPlaced ? this.camera.zoom : undefined });
  }

  /** Moves the camera by hand. */
  move(action: (camera: Camera) => void): void {
    action(this.camera);
    this.#enter({ kind: "manual" });
  }

  /** Pans no more than it takes to bring a cell into view. */
  reveal(cell: Point): void {
    const moved = this.camera.copy();
    moved.reveal(cell);
    if (!moved.isAt(this.camera)) this.move((camera) => camera.goTo(moved));
  }

  setPath(path: CameraPath): void {
    this.#enter({ kind: "path", path });
  }

  /** Eases the camera to some cells, and keeps it on them through resizes. */
  async flyTo(area: View, { ms = FLIGHT_MS } = {}): Promise<void> {
    const start = this.camera.copy();
    const goal = this.camera.copy();
    goal.show(area);
    if (ms <= 0 || goal.isAt(start) || !start.hasCanvas || prefersStillness())
      return this.setPath(at(area));
    const until = performance.now() + ms;
    const path: CameraPath = (camera) => {
      camera.show(area);
      camera.glideFrom(start, ease(1 - (until - performance.now()) / ms));
    };
    const flight: Mode = { kind: "path", path, until };
    this.#enter(flight);
    await new Promise((resolve) => setTimeout(resolve, ms));
    if (this.#mode === flight) this.setPath(at(area));
  }

  /** It lasts until another board opens. */
  setHome(home: CameraPath | null): void {
    this.#home = home;
  }

  goHome(): void {
    this.#enter(this.#home ? { kind: "path", path: this.#home } : { kind: "fit" });
  }

  resize(width: number, height: number, ratio: number): void {
    Object.assign(this.camera, { width, height, ratio });
    this.#enter(this.#mode.kind === "fit" ? { kind: "fit" } : this.#mode);
  }

  boardChanged(command: Command | null): void {
    const { status } = this.#board;
    const isNew = command !== null && creates(command);
    if (isNew) this.#home = null;
    if (this.camera.adopt(status) || isNew) return this.fit();
    // A board is cleared to be drawn on, and a cell must be large enough to see and to reach.
    const isOutOfReach = this.camera.zoom < 1 || !this.camera.cellAt(this.camera.middle);
    if (command?.type === "clear" && isOutOfReach) return this.fit();
    if (this.#mode.kind !== "fit" || status.size || this.#awaitsBounds) return this.#place();
    // The pattern may outgrow the view, which fitting again at a resize would then move.
    if (!this.#options.travels) this.#mode = { kind: "manual" };
    else if (command) this.#mode = { kind: "fit", firstZoom: this.camera.zoom };
    else if (status.generation === status.origin) this.fit();
  }

  /** Points the camera for a picture of the board as it is now. */
  async update(): Promise<void> {
    const live = this.#needsBounds && (await this.#board.ask("bounds"));
    const mode = this.#mode;
    if (live === false || !this.#needsBounds || mode.kind === "path") return this.#place();
    const { camera } = this;
    const { margin } = this.#options;
    const room = {
      x: Math.max(margin.x, camera.width / 8),
      y: Math.max(margin.y, camera.height / 8),
    };
    // Following only ever zooms out, so that an oscillating outline does not make it pump.
    const largest = this.#awaitsBounds ? LARGEST_CELL.plane : 2 ** camera.zoom;
    camera.fit(live ?? AROUND_ORIGIN, room, largest);
    if (this.#awaitsBounds) this.#enter({ kind: mode.kind, firstZoom: camera.zoom });
  }

  /** A framing that goes on as this one would, for another board and picture. */
  copy(board = this.#board, ratio = this.camera.ratio): Framing {
    const copy = new Framing(board, this.#options);
    Object.assign(copy.camera, this.camera, { ratio });
    copy.restore(this);
    return copy;
  }

  restore(other: Framing): void {
    this.camera.goTo(other.camera);
    this.#home = other.#home;
    this.#enter(other.#mode.kind === "fit" ? { kind: "fit" } : other.#mode);
  }

  get #awaitsBounds(): boolean {
    const mode = this.#mode;
    return (mode.kind === "fit" || mode.kind === "follow") && mode.firstZoom === undefined;
  }

  get #needsBounds(): boolean {
    const mode = this.#mode;
    const { size, generation, origin } = this.#board.status;
    if (size || mode.kind === "path" || mode.kind === "manual") return false;
    if (mode.kind === "follow" || mode.firstZoom === undefined) return true;
    const hasRoom = this.camera.zoom > mode.firstZoom - MOST_DOUBLINGS;
    return this.#options.travels && generation > origin && hasRoom;
  }

  #enter(mode: Mode): void {
    this.#mode = mode;
    this.#place();
    this.#changed();
  }

  /** As much of `update` as needs no answer from the engine. */
  #place(): void {
    const mode = this.#mode;
    const { size, generation } = this.#board.status;
    if (mode.kind === "path") mode.path(this.camera, Number(generation));
    else if (mode.kind === "fit" && size)
      this.camera.fit(wholeBoard(size), this.#options.margin, LARGEST_CELL.bounded);
  }
}
