import { html, type TemplateResult } from "lit";
import { PALETTES, PALETTE_LABELS, type PaletteName } from "../../view/palettes.js";
import type { App } from "../app.js";
import { checkbox, menu } from "../controls/controls.js";

const CHOICES = PALETTES.map((name): [PaletteName, string] => [name, PALETTE_LABELS[name]]);

/** How cells are shown. */
export function lookControls({ view }: App): TemplateResult {
  const { palette, tints, grid, history, counts } = view.look;
  const choose = (palette: PaletteName): void => view.restyle({ palette, tints: null });
  return html`${menu("Palette", CHOICES, tints ? "" : palette, choose, "The pattern's own")}
    <div>
      ${checkbox("Grid lines", grid, (grid) => view.restyle({ grid }))}
      ${checkbox("History: ages, and all cells that have lived", history, (history) => view.restyle({ history }))}
      ${checkbox("Neighbour counts, on large cells", counts, (counts) => view.restyle({ counts }))}
    </div>`;
}
