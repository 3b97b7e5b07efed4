import { LitElement, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { controls } from "../../view/theme.js";
import type { Terrain } from "../../lib/options.js";
import type { Survey } from "../files/source.js";
import type { TilePicture } from "../files/tilesets.js";

export const TERRAIN_WORDS = {
  floor: "Floor",
  wall: "Wall",
  gate: "Gate",
  live: "Live cell",
  weight: "Weight",
};
export type TerrainKind = keyof typeof TERRAIN_WORDS;

export const kindOf = (terrain: Terrain): TerrainKind =>
  typeof terrain === "number" ? "weight" : terrain;

/** A value of a text, and what it is to stand for. */
export interface Value {
  key: string;
  label: string;
  /** Unset for the key that stands for all others. */
  count?: number;
  terrain: Terrain;
}

/** What is laid over a tile on the map, as red, green, blue and opacity. */
const TINTS: Record<TerrainKind, number[]> = {
  floor: [0, 0, 0, 0],
  wall: [22, 32, 46, 205],
  gate: [194, 24, 91, 220],
  live: [11, 110, 117, 220],
  weight: [190, 110, 0, 170],
};
/** A tile's side on the map, in CSS pixels. A map that is too large at the least scrolls. */
const TILE_SIDE = { least: 8, most: 32 };
const LONGEST_CANVAS = 4096;
const SWATCH_SIDE = 32;
/** The list grows by this many values, on request. */
const PAGE = 96;

/** A level's map and a list of its values. A click on either sends `pick`, with the value's key. */
@customElement("lifegate-tile-picker")
export class TilePicker extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
      }
      .window {
        max-height: 260px;
        overflow: auto;
        border: 1px solid var(--line);
        border-radius: 8px;
      }
      .map {
        display: grid;
        margin: auto;
        cursor: pointer;
      }
      canvas {
        image-rendering: pixelated;
      }
      .map canvas {
        grid-area: 1 / 1;
        width: 100%;
        height: 100%;
        min-height: 0;
      }
      .values {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(58px, 1fr));
        gap: 4px;
      }
      .values button {
        flex-direction: column;
        justify-content: start;
        gap: 2px;
        padding: 4px 2px;
        font-size: 11px;
        line-height: 1.15;
        overflow-wrap: anywhere;
        white-space: normal;
      }
    `,
  ];

  @property({ attribute: false }) values: Value[] = [];
  @property({ attribute: false }) map: Survey["map"];
  @property({ attribute: false }) pictures = new Map<string, TilePicture>();
  /** Whether the values are listed too. */
  @property({ type: Boolean }) listed = false;

  @state() private shown = PAGE;
  @query(".tiles") private tiles?: HTMLCanvasElement;
  @query(".tints") private tints?: HTMLCanvasElement;

  #pick(key: string): void {
    this.dispatchEvent(new CustomEvent("pick", { detail: key }));
  }

  #pickOnMap({ offsetX, offsetY }: MouseEvent): void {
    const { width, height, tiles } = this.map!;
    const { clientWidth, clientHeight } = this.tints!;
    const x = Math.min(width - 1, Math.floor((offsetX / clientWidth) * width));
    const y = Math.min(height - 1, Math.floor((offsetY / clientHeight) * height));
    this.#pick(String(tiles[y * width + x]));
  }

  /** A tile with no picture has a colour of its own. The golden angle keeps near numbers apart. */
  #drawTile(
    context: CanvasRenderingContext2D,
    key: string,
    x: number,
    y: number,
    side: number,
  ): void {
    const picture = this.pictures.get(key);
    if (picture) {
      const { image, width, height } = picture;
      context.drawImage(image, picture.x, picture.y, width, height, x, y, side, side);
    } else if (key !== "0") {
      context.fillStyle = `hsl(${(Number(key) || key.codePointAt(0)!) * 137.5} 45% 76%)`;
      context.fillRect(x, y, side, side);
    }
  }

  #drawTiles(canvas: HTMLCanvasElement): void {
    const { width, height, tiles } = this.map!;
    const side = Math.max(1, Math.min(32, Math.floor(LONGEST_CANVAS / Math.max(width, height))));
    Object.assign(canvas, { width: width * side, height: height * side });
    const context = Object.assign(canvas.getContext("2d")!, { imageSmoothingEnabled: false });
    tiles.forEach((tile, cell) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      this.#drawTile(context, String(tile), x * side, y * side, side);
    });
  }

  #drawTints(canvas: HTMLCanvasElement): void {
    const { width, height, tiles } = this.map!;
    const tints = new Map(this.values.map((it) => [Number(it.key), TINTS[kindOf(it.terrain)]]));
    const image = new ImageData(width, height);
    tiles.forEach((tile, cell) => image.data.set(tints.get(tile) ?? TINTS.floor, 4 * cell));
    Object.assign(canvas, { width, height });
    canvas.getContext("2d")!.putImageData(image, 0, 0);
  }

  override updated(changed: PropertyValues): void {
    if (!this.tiles || !this.tints) return;
    if (changed.has("map") || changed.has("pictures")) this.#drawTiles(this.tiles);
    this.#drawTints(this.tints);
  }

  #map(): TemplateResult | typeof nothing {
    if (!this.map) return nothing;
    const { width, height } = this.map;
    const size = `clamp(${TILE_SIDE.least * width}px, 100%, ${TILE_SIDE.most * width}px)`;
    return html`<div class="window" tabindex="0" role="img" aria-label="The map's tiles">
      <div class="map" ${ref((box) => (box as HTMLElement)?.style.setProperty("width", size))}>
        <canvas class="tiles"></canvas>
        <canvas class="tints" width=${width} height=${height} @click=${this.#pickOnMap}></canvas>
      </div>
    </div>`;
  }

  #value({ key, label, terrain }: Value): TemplateResult {
    const words = typeof terrain === "number" ? `Weight ${terrain}` : TERRAIN_WORDS[terrain];
    const draw = (canvas?: Element): void => {
      const context = (canvas as HTMLCanvasElement | undefined)?.getContext("2d");
      context?.reset();
      if (context) this.#drawTile(context, key, 0, 0, SWATCH_SIDE);
    };
    const swatch = guard([key, this.pictures], () => ref((canvas) => draw(canvas)));
    return html`<button
      type="button"
      aria-label="${label}: ${words}"
      aria-pressed=${terrain !== "floor"}
      @click=${() => this.#pick(key)}
    >
      <canvas width=${SWATCH_SIDE} height=${SWATCH_SIDE} ${swatch}></canvas>
      ${terrain === "floor" ? label : words}
    </button>`;
  }

  override render(): TemplateResult {
    const values = this.listed ? this.values : [];
    const rest = values.length - this.shown;
    return html`${this.#map()}
      <div class="values" ?hidden=${!this.listed}>
        ${values.slice(0, this.shown).map((value) => this.#value(value))}
      </div>
      <button type="button" ?hidden=${rest <= 0} @click=${() => (this.shown += PAGE)}>
        Show more, of ${rest}
      </button>`;
  }
}
