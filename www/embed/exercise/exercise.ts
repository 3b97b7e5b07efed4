// What an exercise asks of each cell. Unless the author gives them, the answers come from the engine,
// on a copy of the board, so they hold for any rule, edges, moves and weights.
import type { Point } from "../../worker/commands.js";
import type { CellReport } from "../../worker/frame.js";
import { RemoteBoard } from "../../client/remote-board.js";
import { rangeError } from "../../lib/errors.js";
import type { Rect } from "../../lib/options.js";

export const EXERCISES = ["next", "distances", "marks"] as const;

/** Any more, and the cells are too small to press. */
const LONGEST_SIDE = 20;

/** The entry of a cell that the reader has marked. */
export const MARKED = "marked";

/** Ways to say that no gate can be reached. */
const ENDLESS = /^(|∞|inf|infinity|[x×-]|2147483647)$/i;

/** A number as people type it, or NaN. An empty entry is `Infinity`. */
export function numberIn(entry: string): number {
  const text = entry.trim();
  return ENDLESS.test(text) ? Infinity : Number(text.replace(",", ".").replace("−", "-"));
}

export interface Blank extends Point {
  /** What is there now, for those who cannot see it. */
  says: string;
  /** The right entry. A cell without one is not asked about. */
  answer?: string;
  /** Whether the answer is shown from the start. */
  given?: boolean;
  /** Why an entry is wrong, or "" if it is right. */
  fault?(entry: string): string;
}

export interface Exercise {
  /** What the reader puts in a cell. */
  takes: "marks" | "numbers";
  prompt: string;
  area: Rect;
  /** The cells of `area`, in row order. */
  blanks: Blank[];
}

/** Equal for questions that take the same entries. */
export const answersOf = ({ blanks }: Exercise): string =>
  JSON.stringify(blanks.map(({ x, y, answer }) => [x, y, answer]));

export const reportsOn = (board: RemoteBoard, cells: Point[]): Promise<(CellReport | null)[]> =>
  Promise.all(cells.map((cell) => board.ask("report", cell)));

export async function withCopy<T>(
  board: RemoteBoard,
  work: (copy: RemoteBoard) => Promise<T>,
): Promise<T> {
  const copy = new RemoteBoard();
  try {
    await copy.apply({ type: "open", text: await board.ask("save", "json") });
    return await work(copy);
  } finally {
    copy.free();
  }
}

/** The cells to ask about: those in `view`, or a bounded board, or all that a pattern can reach. */
export async function areaOf(board: RemoteBoard, view?: Rect): Promise<Rect> {
  const { size } = board.status;
  const whole = size ? { x: 0, y: 0, ...size } : await surroundings(board);
  const area = view ? wholeCells(view, size ? whole : view) : whole;
  const { width, height } = area;
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= LONGEST_SIDE) return area;
  throw rangeError(
    `An exercise takes from 1×1 to ${LONGEST_SIDE}×${LONGEST_SIDE} cells, and this has ${width}×${height}. Choose some with view.`,
  );
}

async function surroundings(board: RemoteBoard): Promise<Rect> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await board.ask("bounds")) ?? {};
  return {
    x: Number(x) - 1,
    y: Number(y) - 1,
    width: Number(width) + 2,
    height: Number(height) + 2,
  };
}

/** The cells that both rectangles touch. */
function wholeCells(one: Rect, other: Rect): Rect {
  const x = Math.floor(Math.max(one.x, other.x));
  const y = Math.floor(Math.max(one.y, other.y));
  const right = Math.ceil(Math.min(one.x + one.width, other.x + other.width));
  const bottom = Math.ceil(Math.min(one.y + one.height, other.y + other.height));
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}
