// A board of proxies, which report each access to a meter and otherwise act as arrays.
import { MOST_SIDE, type Output } from "../../run.js";
import type { Meter } from "../meter.js";

type List = unknown[];

const isList = (value: unknown): value is List => Array.isArray(value) || ArrayBuffer.isView(value);
const indexIn = (key: string | symbol) => (typeof key === "string" ? Number(key) : NaN);

/** Set while the checker itself looks at a board, as it does to print one. */
let unwatched = false;

export function describe(value: unknown): string {
  unwatched = true;
  try {
    const listed = value instanceof Set || value instanceof Map ? [...value] : value;
    const isData = typeof listed === "object" && !(listed instanceof Error);
    return isData ? JSON.stringify(listed) : String(listed);
  } catch {
    return "[object]";
  } finally {
    unwatched = false;
  }
}

function plain(cell: unknown): number | string {
  if (typeof cell === "number") return cell;
  return (typeof cell === "string" ? `"${cell}"` : describe(cell)).slice(0, 40);
}

/** A copy that can be posted, if `board` is a list of lists. */
export function snapshot(board: unknown): Output | undefined {
  const copy = <T>(list: unknown, each: (item: unknown) => T) => {
    const items = isList(list) ? list : [];
    return Array.from({ length: Math.min(items.length, MOST_SIDE) }, (_, at) => each(items[at]));
  };
  unwatched = true;
  const isBoard = isList(board) && isList(board[0]);
  const rows = isBoard ? copy(board, (row) => copy(row, (cell) => cell)) : undefined;
  unwatched = false;
  return rows?.map((row) => row.map(plain));
}

export function watch(board: List, meter: Meter): List {
  const proxies = new WeakMap<List, List>();
  const targets = new WeakMap<object, List>();

  function outside(what: string, index: number, length: number, effect: string): void {
    meter.remark(`There is no ${what} ${index}: the last is ${length - 1}. ${effect}`);
  }

  function watchRow(cells: List, place: number): List {
    let row = place;
    /** Rows can be moved, or taken out of the board, after which they are only arrays. */
    const isInBoard = () =>
      !unwatched && (board[row] === cells || (row = board.indexOf(cells)) >= 0);
    const proxy = new Proxy(cells, {
      get(_, key) {
        const column = indexIn(key);
        const value = Reflect.get(cells, key);
        if (Number.isNaN(column) || !isInBoard()) return value;
        if (!(column in cells)) {
          outside("column", column, cells.length, "Reading it gives undefined.");
          return value;
        }
        const given = meter.oldValue(row, column) ?? value;
        meter.access("read", row, column, plain(given), meter.line());
        return given;
      },
      set(_, key, value) {
        const column = indexIn(key);
        if (!Number.isNaN(column) && isInBoard()) {
          if (column < 0 || column >= cells.length) {
            outside("column", column, cells.length, "This line writes to it.");
          }
          meter.access("write", row, column, plain(value), meter.line());
        }
        return Reflect.set(cells, key, value);
      },
    });
    proxies.set(cells, proxy);
    targets.set(proxy, cells);
    return proxy;
  }

  return new Proxy(board, {
    get(_, key) {
      const row = indexIn(key);
      const value = Reflect.get(board, key);
      if (Number.isNaN(row) || unwatched) return value;
      if (!(row in board)) outside("row", row, board.length, "Reading it gives undefined.");
      return Array.isArray(value) ? (proxies.get(value) ?? watchRow(value, row)) : value;
    },
    set(_, key, value) {
      const row = indexIn(key);
      const cells = targets.get(value) ?? value;
      if (row >= 0 && isList(cells) && cells !== board[row]) {
        const line = meter.line();
        cells.forEach((cell, column) => meter.access("write", row, column, plain(cell), line));
      }
      return Reflect.set(board, key, cells);
    },
  });
}
