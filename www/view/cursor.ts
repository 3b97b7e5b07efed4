// The keyboard's way of drawing: arrows move a cursor, and D presses the tool there.
import type { Point } from "../worker/commands.js";
import { describeCell } from "./describe.js";
import { latinKey } from "./latin-key.js";
import { touches } from "./notes/words.js";
import type { Stage } from "./stage.js";

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_PIXELS = 60;

/** Where the cursor is, or where it first appears: the middle of the view. */
export function cursorCell(stage: Stage): Point {
  const { camera, board } = stage;
  const { size } = board.status;
  const middle = size ? { x: size.width >> 1, y: size.height >> 1 } : { x: 0, y: 0 };
  return stage.cursor ?? stage.onBoard(camera.cellAt(camera.middle)) ?? middle;
}

function moveCursor(stage: Stage, by: Point): void {
  const from = cursorCell(stage);
  const cell = (stage.cursor && stage.onBoard({ x: from.x + by.x, y: from.y + by.y })) ?? from;
  stage.cursor = cell;
  stage.reveal(cell);
  stage.editor.drag(cell);
}

/** A line, rectangle or selection takes two presses, one for each end. */
function pressAtCursor(stage: Stage): void {
  const { editor } = stage;
  stage.cursor = cursorCell(stage);
  if (editor.pressed) return editor.release();
  editor.press(stage.cursor);
  if (!editor.spans) editor.release();
}

/** A cell in words, with the notes that are on it. */
async function describe(stage: Stage, cell: Point): Promise<string> {
  const report = await stage.board.ask("report", cell);
  if (!report) return "";
  const { status } = stage.board;
  const notes = stage.notes.filter((note) => touches(note, cell, Number(status.generation)));
  const words = notes.map(({ kind, text }) => (text ? `${kind}: ${text}` : kind));
  return [describeCell(report, status), ...words].join(". ");
}

/** Acts on a key that belongs to the board, and says whether it was one. */
export function handleKey(
  stage: Stage,
  event: KeyboardEvent,
  editable: boolean,
  announce: (text: string) => void,
): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const arrow = ARROWS[event.key];
  if (arrow && event.shiftKey) {
    stage.move((camera) => camera.pan(-arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS));
    return true;
  }
  if (arrow && editable && stage.board.status.selection && !stage.editor.pressed) {
    stage.editor.selection.nudge(arrow);
    return true;
  }
  if (arrow) moveCursor(stage, arrow);
  else if (editable && latinKey(event).toLowerCase() === "d") pressAtCursor(stage);
  else return false;

  const cell = stage.onBoard(stage.cursor);
  if (cell) describe(stage, cell).then(announce, stage.board.report);
  stage.redraw();
  return true;
}
