// The keyboard's way of drawing: arrows move a cursor, and D presses the tool there.
import type { Point } from "../worker/commands.js";
import { describeCell } from "./describe.js";
import { latinKey } from "./latin-key.js";
import { touches } from "./notes/words.js";
import type { BoardView } from "./board-view.js";

/** The step that each arrow key asks for. */
export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_PIXELS = 60;

/** Where the cursor is, or where it first appears: the middle of the view. */
export function cursorCell(view: BoardView): Point {
  const { camera, board } = view;
  const { size } = board.status;
  const middle = size ? { x: size.width >> 1, y: size.height >> 1 } : { x: 0, y: 0 };
  return view.cursor ?? view.onBoard(camera.cellAt(camera.middle)) ?? middle;
}

function moveCursor(view: BoardView, by: Point): void {
  const from = cursorCell(view);
  const cell = (view.cursor && view.onBoard({ x: from.x + by.x, y: from.y + by.y })) ?? from;
  view.cursor = cell;
  view.framing.reveal(cell);
  view.toolbox.drag(cell);
}

/** A line, rectangle or selection takes two presses, one for each end. */
function pressAtCursor(view: BoardView): void {
  const { toolbox } = view;
  view.cursor = cursorCell(view);
  if (toolbox.pressed) return toolbox.release();
  toolbox.press(view.cursor);
  if (!toolbox.spans) toolbox.release();
}

/** A cell in words, with the notes that are on it. */
async function describe(view: BoardView, cell: Point): Promise<string> {
  const report = await view.board.ask("report", cell);
  if (!report) return "";
  const { status } = view.board;
  const notes = view.notes.filter((note) => touches(note, cell, Number(status.generation)));
  const words = notes.map(({ kind, text }) => (text ? `${kind}: ${text}` : kind));
  return [describeCell(report, status), ...words].join(". ");
}

/** Acts on a key that belongs to the board, and says whether it was one. */
export function handleKey(
  view: BoardView,
  event: KeyboardEvent,
  editable: boolean,
  announce: (text: string) => void,
): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const arrow = ARROWS[event.key];
  if (arrow && event.shiftKey) {
    view.framing.move((camera) => camera.pan(-arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS));
    return true;
  }
  if (arrow && editable && view.board.status.selection && !view.toolbox.pressed) {
    view.toolbox.selection.nudge(arrow);
    return true;
  }
  if (arrow) moveCursor(view, arrow);
  else if (editable && latinKey(event).toLowerCase() === "d") pressAtCursor(view);
  else return false;

  const cell = view.onBoard(view.cursor);
  if (cell) describe(view, cell).then(announce, view.board.report);
  view.redraw();
  return true;
}
