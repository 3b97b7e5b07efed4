// The settings and actions of the tool in hand, for the strip beside the board.
import { html, nothing, type TemplateResult } from "lit";
import {
  Brush,
  Expand,
  FolderOpen,
  PaintBucket,
  RectangleHorizontal,
  Slash,
  X,
  type IconNode,
} from "lucide";
import { offersStates } from "../../view/state-palette.js";
import type { Figure } from "../../worker/commands.js";
import { BRUSH, EDIT, PLACE, SELECTION, TURNS, type Action } from "../commands/actions.js";
import type { App } from "../app.js";
import { numberBox } from "../controls/box.js";
import { button, buttons, slider } from "../controls/controls.js";
import { noteBar } from "../notes/bars.js";
import { openText } from "../files/opening.js";

const figure = (name: Figure, label: string, picture: IconNode): Action => ({
  ...{ label, icon: picture },
  run: (app) => app.toolbox.choose({ figure: name }),
  pressed: (app) => app.toolbox.brush.figure === name,
});

const FIGURES: Record<Figure, Action> = {
  freehand: figure("freehand", "Freehand", Brush),
  line: figure("line", "Line", Slash),
  rectangle: figure("rectangle", "Rectangle", RectangleHorizontal),
  block: figure("block", "Filled rectangle", [
    ["rect", { x: 2, y: 6, width: 20, height: 12, rx: 2, fill: "currentColor" }],
  ]),
  flood: figure("flood", "Flood fill", PaintBucket),
};

const OPEN: Action = {
  label: "Open instead",
  icon: FolderOpen,
  async run(app) {
    const { text, options } = app.pasted!;
    await app.apply({ type: "deselect" });
    await openText(app, text, options);
  },
};
const GROW: Action = {
  label: "Grow the board",
  icon: Expand,
  run: (app) => app.selection.grow(),
  enabled: (app) => app.selection.overhangs,
};
const CANCEL: Action = {
  label: "Cancel",
  icon: X,
  keys: ["Escape"],
  run: (app) => app.selection.dismiss(),
};

const bar = (name: string, content: unknown): TemplateResult =>
  html`<div class="bar" role="group" aria-label=${name}>${content}</div>`;

/** A bar keeps its size while a piece is dragged, or the board would move under the pointer. */
export function contextBar(app: App): unknown[] {
  if (app.selection.floating) {
    const piece = bar("Piece to place", [
      button(app, PLACE, "primary place"),
      buttons(app, TURNS),
      app.board.status.size ? button(app, GROW, "primary icon") : nothing,
      button(app, CANCEL),
    ]);
    return [piece, button(app, OPEN, "quiet")];
  }
  const states = html`<lifegate-states .view=${app.view}></lifegate-states>`;
  const showsBrush = app.brushOpen || app.used.has(BRUSH);
  return [
    showsBrush ? button(app, BRUSH, app.brushOpen ? "quiet" : "quiet spare") : nothing,
    toolBar(app),
    offersStates(app.view) ? states : nothing,
  ];
}

function toolBar(app: App): TemplateResult | typeof nothing {
  const { toolbox, selection, brushOpen } = app;
  const { tool, size, weight } = toolbox.brush;
  if (tool === "select") {
    const randomise = {
      ...EDIT.random,
      label: "Randomise selection",
      enabled: SELECTION.cut.enabled,
    };
    return bar("Selection", [
      buttons(app, SELECTION),
      buttons(app, TURNS),
      selection.overhangs ? button(app, GROW, "primary icon") : button(app, randomise),
    ]);
  }
  if (tool === "note") return bar("Notes", noteBar(app));
  if (!brushOpen && tool !== "weight") return nothing;
  const shapes = [
    buttons(app, FIGURES),
    slider("Size", size, [1, 16], (size) => toolbox.choose({ size })),
  ];
  const cost = numberBox({
    label: "Cost to cross",
    value: weight,
    min: 1,
    max: 255,
    clamps: true,
    commit: (weight) => toolbox.choose({ weight }),
  });
  return bar("Brush settings", [brushOpen ? shapes : nothing, tool === "weight" ? cost : nothing]);
}
