// Answers a frame request from the engine's memory.
import type { RawBoard, RawEditor, RawPicture } from "../../crate/pkg/lifegate.js";
import { viewDistances } from "../lib/distances.js";
import { INF } from "../lib/fill.js";
import { heap } from "../lib/init.js";
import { Cell } from "../lib/options.js";
import { isOnBoard, type Point } from "./commands.js";
import { SHADINGS, type CellReport, type Frame, type FrameRequest } from "./frame.js";

export function report(board: RawBoard, { x, y }: Point): CellReport | null {
  // The board may have shrunk since the page chose the cell.
  const size = board.edges() ? { width: board.width(), height: board.height() } : null;
  if (!isOnBoard(size, { x, y })) return null;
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
    weight: size ? board.weight(x, y) : 1,
    distance: distance < 0 ? null : distance === INF ? Infinity : distance,
    route: filled ? board.path(x, y) : undefined,
  };
}

export function render(
  picture: RawPicture,
  board: RawBoard,
  editor: RawEditor,
  request: FrameRequest,
): Frame {
  const { viewport, palette, shading, wavefront, trail, detailed, hovering, probe, spare } =
    request;
  const { x, y, cellLog2, columns, rows } = viewport;
  picture.set_style(palette, SHADINGS.indexOf(shading), wavefront, trail, detailed);
  picture.draw(board, x, y, cellLog2, columns, rows);
  if (hovering) picture.hover(editor, board);

  const bytes = 4 * columns * rows;
  const pixels = new Uint8ClampedArray(
    spare?.byteLength === bytes ? spare : new ArrayBuffer(bytes),
  );
  pixels.set(new Uint8ClampedArray(heap(), picture.pixels_address() >>> 0, bytes));
  return {
    pixels,
    details: detailed
      ? {
          marks: picture.marks(),
          weights: picture.weights(),
          arrows: picture.arrows(),
          distances: picture.distances(),
        }
      : null,
    farthest: picture.farthest(),
    span: picture.span(),
    report: probe ? report(board, probe) : null,
  };
}
