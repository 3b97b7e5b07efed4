// Blank boards to start from.
import type { Tool } from "../../view/toolbox.js";
import type { Opening } from "../../worker/commands.js";
import type { App } from "../app.js";
import type { Offer } from "../question.js";

interface BlankBoard {
  label: string;
  about: string;
  setup: Omit<Opening, "text">;
  tool: Tool;
}

const NO_CELLS = "x = 0, y = 0, rule = B3/S23\n!";

export const BLANK_BOARDS: BlankBoard[] = [
  { label: "Life", about: "Cells on an infinite plane", setup: {}, tool: "cell" },
  {
    label: "Rooms",
    about: "Walls, gates and distances",
    setup: { size: { width: 16, height: 12 }, edges: "dead", fill: {} },
    tool: "gate",
  },
  {
    label: "Both",
    about: "Life inside the rooms",
    setup: { size: { width: 48, height: 32 }, edges: "dead", fill: {} },
    tool: "cell",
  },
];

export async function startBoard(
  app: App,
  { setup, tool }: Omit<BlankBoard, "label" | "about">,
): Promise<void> {
  await app.open({ text: NO_CELLS, ...setup });
  app.autosave.markDisposable();
  app.toolbox.choose({ tool, figure: "freehand", size: 1 });
  app.emit("toBoard");
}

/** A board for cells, walls and gates, in the screen's own shape and with cells to suit a finger. */
export function startDrawing(app: App): Promise<void> {
  const size = innerWidth < innerHeight ? { width: 14, height: 18 } : { width: 36, height: 18 };
  return startBoard(app, { setup: { size, edges: "dead", fill: {} }, tool: "cell" });
}

/** Empties the board, which keeps its shape and rule, and offers the blank ones. */
export async function clearBoard(app: App): Promise<void> {
  await app.apply({ type: "clear" });
  const offer = (blank: BlankBoard): Offer => ({ ...blank, take: () => startBoard(app, blank) });
  app.tell("Cleared. Draw here, or start a board for:", ...BLANK_BOARDS.map(offer));
  app.emit("toBoard");
}
