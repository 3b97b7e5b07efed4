import { Board, Cell } from "../lib/index.js";
import { longestSide } from "../lib/lessons.js";
import { build, EMPTY, GATE, type Matrix, type Reading, WALL } from "./matrix.js";

/** A pattern from the plane gets at least this much room. */
const MIN_SIDE = 6;

const VALUES: Record<Reading, Partial<Record<Cell, number>>> = {
  life: { [Cell.Empty]: EMPTY.life, [Cell.Live]: 1 },
  rooms: { [Cell.Empty]: EMPTY.rooms, [Cell.Wall]: WALL, [Cell.Gate]: GATE },
};

/** The part of `board` to show: all of a bounded one, or a pattern with a margin. */
function shownArea(board: Board) {
  if (Number.isFinite(board.width)) return { x: 0, y: 0, width: board.width, height: board.height };
  const { x, y, width, height } = board.bounds() ?? { x: 0, y: 0, width: 0, height: 0 };
  const pad = (side: number) => Math.max(side, MIN_SIDE, Math.min(side + 2, longestSide()));
  const before = (side: number) => Math.floor((pad(side) - side) / 2);
  return { x: x - before(width), y: y - before(height), width: pad(width), height: pad(height) };
}

function toMatrix(board: Board, reading: Reading): Matrix {
  const { x: left, y: top, width, height } = shownArea(board);
  const most = longestSide();
  if (Math.min(width, height) < 1 || Math.max(width, height) > most) {
    throw new Error(
      `This board is ${width}×${height}; a lesson takes from 1×1 to ${most}×${most} cells.`,
    );
  }
  if (board.rule !== "B3/S23") {
    throw new Error(`The lessons teach B3/S23, and this board's rule is ${board.rule}.`);
  }
  if (board.edges === "wrap") throw new Error("The lessons need a board that does not wrap.");
  return build(width, height, (x, y) => {
    const value = VALUES[reading][board.get(left + x, top + y)];
    if (value === undefined) {
      const [takes, not] = ["live cells", "walls and gates"];
      const [good, bad] = reading === "life" ? [takes, not] : [not, takes];
      throw new Error(`This lesson's board can hold ${good}, but not ${bad}.`);
    }
    if (reading === "rooms" && Number.isFinite(board.width) && board.weight(x, y) !== 1) {
      throw new Error("This lesson's board cannot hold weights.");
    }
    return value;
  });
}

/** Reads any text that `Board.parse` reads. Throws if a lesson could not show it truthfully. */
export function readMatrix(text: string, reading: Reading): Matrix {
  const board = Board.parse(text, { as: reading });
  try {
    return toMatrix(board, reading);
  } finally {
    board.free();
  }
}
