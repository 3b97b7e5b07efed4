// Blank boards to start from.
import type { Tool } from "../../view/toolbox.js";
import type { Opening } from "../../worker/commands.js";
import type { App, Offer } from "../app.js";

interface Start {
  label: string;
  about: string;
  setup: Omit<Opening, "text">;
  tool: Tool;
}

const NO_CELLS = "x = 0, y = 0, rule = B3/S23\n!";

export const STARTS: Start[] = [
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

export async function startBoard(app: App, { setup, tool }: Start): Promise<void> {
  await app.open({ text: NO_CELLS, ...setup });
  app.autosave.markDisposable();
  app.toolbox.choose({ tool, figure: "freehand", size: 1 });
  app.emit("toBoard");
}

/** Empties the board, which keeps its shape and rule, and offers the blank ones. */
export async function clearBoard(app: App): Promise<void> {
  await app.apply({ type: "clear" });
  const offer = (start: Start): Offer => ({ ...start, take: () => startBoard(app, start) });
  app.tell("Cleared. Draw here, or start a new board for:", ...STARTS.map(offer));
  app.emit("toBoard");
}
