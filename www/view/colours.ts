// The board's colours: the theme's, which hosts can restyle with CSS, under those of a palette.
import type { Palette } from "../worker/frame.js";
import type { Look } from "./look.js";
import { COMMON, FORMS, type Swatches } from "./palettes.js";

const THEMED = ["board", "live", "wall", "gate", "accent", "backdrop"] as const;

export type ThemeColours = Pick<Swatches, (typeof THEMED)[number]>;

export interface Colours extends Swatches {
  /** As the engine takes them. */
  palette: Palette;
}

let scratch: OffscreenCanvasRenderingContext2D | undefined;

/** Colours as a canvas holds them, whatever syntax they were written in. What is no colour is 0. */
export function toPixels(colours: string[]): number[] {
  const context = (scratch ??= new OffscreenCanvas(32, 1).getContext("2d", {
    willReadFrequently: true,
  })!);
  context.clearRect(0, 0, colours.length, 1);
  colours.forEach((colour, x) => {
    context.fillStyle = "transparent";
    context.fillStyle = colour;
    context.fillRect(x, 0, 1, 1);
  });
  return [...new Uint32Array(context.getImageData(0, 0, colours.length, 1).data.buffer)];
}

const channels = (pixel: number): number[] => [0, 8, 16].map((shift) => (pixel >> shift) & 255);

export const spellPixel = (pixel: number): string => `rgb(${channels(pixel).join()})`;

/** Whether white stands out on it more than black does. */
export function isDark(pixel: number): boolean {
  const [red, green, blue] = channels(pixel).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.18;
}

/** `probe` is an element under the theme, whose colour is free to change. */
export function readTheme(probe: HTMLElement): ThemeColours {
  const entries = THEMED.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  return Object.fromEntries(entries);
}

/** The colours in which a board with this look is drawn. */
export function chooseColours(theme: ThemeColours, look: Pick<Look, "palette" | "tints">): Colours {
  // A script's colours are spelled anew, so that nothing but a colour reaches a picture.
  const tint = (colour?: string): string | undefined => {
    const [pixel] = colour ? toPixels([colour]) : [];
    return pixel ? spellPixel(pixel) : undefined;
  };
  const tints = look.tints ?? {};
  const background = tint(tints.background);
  const form = isDark(toPixels([background ?? theme.board])[0]) ? "dark" : "light";
  // The theme's cells may not show on a background that is not the theme's.
  const base = background ? { ...theme, ...FORMS.print[form] } : theme;
  const worn = { ...base, ...COMMON[form], ...FORMS[look.palette][form] };
  const swatches: Swatches = {
    ...worn,
    board: background ?? worn.board,
    live: tint(tints.live) ?? worn.live,
    young: tint(tints.live) ?? worn.young,
    trail: tint(tints.trail) ?? worn.trail,
    envelope: tint(tints.envelope) ?? worn.envelope,
  };
  return { ...swatches, palette: toPalette(swatches, tint(tints.old) ?? swatches.live) };
}

function toPalette(swatches: Swatches, old: string): Palette {
  const named = { ...swatches, old };
  const names = [
    ...(["board", "live", "wall", "gate", "accent", "mud"] as const),
    ...(["young", "old", "trail", "envelope"] as const),
  ];
  const pixels = toPixels([...names.map((name) => named[name]), ...named.heat, ...named.regions]);
  const singles = Object.fromEntries(names.map((name) => [name, pixels.shift()]));
  const heat = pixels.splice(0, named.heat.length);
  return { ...singles, heat, regions: pixels } as Palette;
}
