// Answers a frame request from the engine's memory.
import type { RawBoard, RawEditor, RawPicture } from "../../crate/pkg/lifegate.js";
import { viewDistances } from "../lib/distances.js";
import { INF } from "../lib/fill.js";
import { heap } from "../lib/init.js";
import { Cell } from "../lib/options.js";
import type { Point } from "./commands.js";
import { contains, areaOfBoard } from "./extent.js";
import type { CellReport, Frame, FrameRequest } from "./frame.js";

export function report(board: RawBoard, { x, y }: Point): CellReport | null {
  // The board may have shrunk since the page chose the cell.
  const size = board.edges() ? { width: board.width(), height: board.height() } : null;
  if (!contains(areaOfBoard({ size, tube: board.tube() ?? null }), { x, y })) return null;
  const filled = board.shows_field();
  const kinds = {
    [Cell.Live]: "live",
    [Cell.Wall]: "wall",
    [Cell.Gate]: "gate",
    [Cell.Empty]: filled ? "room" : "dead",
  } as const;
  const distance = filled ? viewDistances(board)[y * board.width() + x] : -1;
  return {
    x,
    y,
    kind: kinds[board.get(x, y) as Cell],
    state: board.state(x, y),
    neighbours: board.live_neighbours(x, y) ?? null,
    weight: size ? board.weight(x, y) : 1,
    distance: distance < 0 ? null : distance === INF ? Infinity : distance,
    pastLimit: distance >= INF && board.is_past_limit(x, y),
    route: filled ? board.path(x, y) : undefined,
  };
}

export function render(
  picture: RawPicture,
  board: RawBoard,
  editor: RawEditor,
  request: FrameRequest,
): Frame {
  const { viewport, history, probe, spare } = request;
  // An engine that has been restarted was never told to record.
  if (history) editor.record_cell_history(board, true);
  const drawn = picture.draw(board, editor, request);
  const bytes = 4 * viewport.columns * viewport.rows;
  const pixels = new Uint8ClampedArray(
    spare?.byteLength === bytes ? spare : new ArrayBuffer(bytes),
  );
  pixels.set(new Uint8ClampedArray(heap(), picture.pixels_address() >>> 0, bytes));
  return { ...drawn, pixels, report: probe ? report(board, probe) : null };
}
