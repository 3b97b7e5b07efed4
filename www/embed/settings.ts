// Carries out what a page says about how its board is shown, by attributes or by links.
import { failure, rangeError } from "../lib/errors.js";
import type { FillOptions } from "../lib/fill.js";
import type { Rect } from "../lib/options.js";
import type { BoardView } from "../view/board-view.js";
import { at } from "../view/camera-paths.js";
import { DEFAULT_LOOK } from "../view/look.js";
import { readGeneration, type AttributeValue } from "./attributes.js";
import { readPalette, readShow, readSwitch, readView, readWavefront } from "./display.js";
import { showsField, unshown } from "./display.js";
import type { Lifecycle } from "./lifecycle.js";

/** The properties that act on a board as it is, in the order in which they are applied. */
export const DISPLAY_SETTINGS = [
  "palette",
  "grid",
  "history",
  "show",
  "wavefront",
  "view",
  "givenGeneration",
] as const;
export type DisplaySetting = (typeof DISPLAY_SETTINGS)[number];

export class DisplaySettings {
  /** What the `view` attribute asks for. */
  area: Rect | undefined;
  /** The options of a field that has to be turned on. */
  field: FillOptions = {};
  /** An exercise that asks for the distances keeps the field off. */
  hidesField = false;

  readonly #lifecycle: Lifecycle;

  constructor(lifecycle: Lifecycle) {
    this.#lifecycle = lifecycle;
  }

  get #view(): BoardView {
    return this.#lifecycle.view!;
  }

  /** Applies an attribute, or goes back to the default without one. `ms: 0` moves the camera at once. */
  async apply(
    setting: DisplaySetting,
    value: AttributeValue | boolean,
    flight: { ms?: number },
  ): Promise<void> {
    const view = this.#view;
    const text = value === undefined || value === null ? undefined : String(value);
    switch (setting) {
      case "palette":
        return view.restyle({ palette: readPalette(text) ?? DEFAULT_LOOK.palette });
      case "grid":
      case "history":
        return view.restyle({ [setting]: readSwitch(setting, text) ?? DEFAULT_LOOK[setting] });
      case "show":
        return this.show(text);
      case "wavefront":
        return this.moveWavefront(readWavefront(text));
      case "view":
        this.area = readView(text);
        view.framing.setHome(this.area ? at(this.area) : null);
        // Nothing waits for the camera to land.
        return this.area ? void view.framing.flyTo(this.area, flight) : view.framing.fit();
      case "givenGeneration": {
        const generation = readGeneration("generation", text);
        return generation === undefined ? undefined : this.seek(generation);
      }
    }
  }

  /** Goes back to the last edit, and to the page's view. */
  reset(): Promise<void> {
    if (this.area) void this.#view.framing.flyTo(this.area);
    return this.#view.player.reset();
  }

  async seek(generation: bigint): Promise<void> {
    const { board, player } = this.#view;
    const { origin } = await board.ask("status");
    if (generation < origin) {
      throw rangeError(
        `This board's run starts at generation ${origin}, so it cannot go back to ${generation}.`,
      );
    }
    await player.goTo(generation);
  }

  async showField(): Promise<void> {
    const { board } = this.#view;
    if (board.status.fill || this.hidesField) return;
    if (!board.status.size)
      throw failure("invalid", "Distances need a board with edges: give it a size.");
    await board.apply({ type: "fill", options: this.field });
  }

  async show(show: AttributeValue): Promise<void> {
    this.#view.restyle({ ...unshown(), ...readShow(show) });
    if (showsField(show)) await this.showField();
  }

  async moveWavefront(distance: number | undefined): Promise<void> {
    this.#view.wavefront.moveTo(distance ?? Infinity);
    if (distance !== undefined) await this.showField();
  }
}
