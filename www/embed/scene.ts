import { Guide } from "../view/guide.js";
import { DEFAULT_LOOK } from "../view/look.js";
import type { Point } from "../worker/commands.js";
import { Emitter } from "../client/emitter.js";
import type { FillOptions } from "../lib/fill.js";
import type { Rect } from "../lib/options.js";
import { readGeneration, type Given } from "./attributes.js";
import { CellEvents, checkCell, setCell } from "./cells.js";
import { readPalette, readShow, readSwitch, readView, readWavefront } from "./display.js";
import { showsField, unshown } from "./display.js";
import { follow } from "./follow.js";
import type { Seat } from "./guest.js";
import type { Cue } from "./types.js";
import { Wave } from "./wave.js";

/** The properties that a scene obeys, in the order in which it does. */
export const SETTINGS = [
  "palette",
  "grid",
  "history",
  "show",
  "wavefront",
  "view",
  "givenGeneration",
] as const;
export type Setting = (typeof SETTINGS)[number];

/** A seat with all that points things out on it: a tour, a wavefront, and the page's directions. */
export class Scene extends Emitter<{ change: void }> implements Seat {
  readonly board: Seat["board"];
  readonly player: Seat["player"];
  readonly stage: Seat["stage"];
  readonly guide: Guide;
  readonly wave: Wave;
  readonly cellEvents: CellEvents;
  /** What the `view` attribute asks for. */
  view: Rect | undefined;
  /** The options of a field that has to be turned on. Null keeps it off, as an exercise must. */
  field: FillOptions | null = {};

  /** The room whose route a cue shows. */
  #routed: Point | null = null;

  /** Events about cells are fired at `element`. */
  constructor(seat: Seat, element: EventTarget) {
    super();
    this.board = seat.board;
    this.player = seat.player;
    this.stage = seat.stage;
    // Room for the line around a bounded board.
    this.stage.margin = { x: 1, y: 1 };
    // Before the guide, whose doings would be taken for the reader's.
    follow(seat, () => this.guide.index >= 0);
    this.guide = new Guide(this.stage, this.player);
    // The director starts a script playing, once its board is in view.
    this.guide.autoplays = false;
    this.wave = new Wave(this.stage);
    this.cellEvents = new CellEvents(element, this.stage);
    const changed = (): void => this.emit("change");
    this.stage.editor.on("change", changed);
    this.player.on("change", changed);
    this.guide.on("change", changed);
    this.wave.on("change", changed);
  }

  /** Obeys an attribute, or goes back to the default without one. `ms: 0` moves the camera at once. */
  async set(setting: Setting, value: Given | boolean, flight: { ms?: number }): Promise<void> {
    const { stage } = this;
    const text = value === undefined || value === null ? undefined : String(value);
    switch (setting) {
      case "palette":
        return stage.restyle({ palette: readPalette(text) ?? DEFAULT_LOOK.palette });
      case "grid":
      case "history":
        return stage.restyle({ [setting]: readSwitch(setting, text) ?? DEFAULT_LOOK[setting] });
      case "show":
        return this.#show(text);
      case "wavefront":
        return this.#moveWave(readWavefront(text));
      case "view":
        this.view = readView(text);
        return this.#look(this.view, flight);
      case "givenGeneration": {
        const generation = readGeneration("generation", text);
        return generation === undefined ? undefined : this.seek(generation);
      }
    }
  }

  /** All of a cue that lasts. */
  async cue({ generation, cells = [], view, wavefront, route, show, stop }: Cue): Promise<void> {
    const { board } = this;
    if (stop !== undefined) await this.#goToStop(stop);
    if (show !== undefined) await this.#show(show);
    if (wavefront !== undefined) await this.#moveWave(wavefront);
    if (view) this.#look(view, {});
    if (generation !== undefined) await this.seek(BigInt(generation));
    for (const { x, y } of route ? [...cells, route] : cells) checkCell(board, x, y);
    await Promise.all(cells.map(({ x, y, cell }) => setCell(board, x, y, cell)));
    if (route) await this.showField();
  }

  /** The passing part of a cue, in place of the last one's. The reader's pointer overrules a route. */
  pointOut({ notes = [], route }: Cue): void {
    const { stage } = this;
    if (route || stage.hovered === this.#routed) stage.hovered = route ?? null;
    this.#routed = route ?? null;
    stage.showNotes("cue", notes);
    stage.redraw();
  }

  /** Goes back to the last edit, and to the page's view. */
  reset(): Promise<void> {
    if (this.view) this.#look(this.view, {});
    return this.player.reset();
  }

  async seek(generation: bigint): Promise<void> {
    const { origin } = await this.board.ask("status");
    if (generation < origin) {
      throw new RangeError(
        `This board's run starts at generation ${origin}, so it cannot go back to ${generation}.`,
      );
    }
    await this.player.goTo(generation);
  }

  async showField(): Promise<void> {
    const { fill, size } = this.board.status;
    if (fill || !this.field) return;
    if (!size) throw new Error("Distances need a board with edges: give it a size.");
    await this.board.apply({ type: "fill", options: this.field });
  }

  async spread(): Promise<void> {
    await this.showField();
    void this.wave.spread();
  }

  /** Stops whatever is moving the board by itself. */
  rest(): void {
    this.guide.pause();
    this.wave.hold();
    this.player.pause();
  }

  async #show(show: Given): Promise<void> {
    this.stage.restyle({ ...unshown(), ...readShow(show) });
    if (showsField(show)) await this.showField();
  }

  async #moveWave(distance: number | undefined): Promise<void> {
    this.wave.moveTo(distance ?? Infinity);
    if (distance !== undefined) await this.showField();
  }

  /** Nothing waits for the camera to land. */
  #look(view: Rect | undefined, flight: { ms?: number }): void {
    if (view) this.stage.flyTo(view, flight).catch(this.board.report);
    else this.stage.fit();
  }

  async #goToStop(stop: number): Promise<void> {
    const { length } = this.guide.stops;
    if (stop > length) throw new RangeError(`There is no stop ${stop}: the tour has ${length}.`);
    await this.guide.goTo(stop - 1);
  }
}
