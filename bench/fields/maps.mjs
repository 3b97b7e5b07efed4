// Square maps made from seeds: `{ width, rooms, weights? }`, with `rooms` a flat array in the
// encoding of Walls and Gates.
import { Board, INF } from "../library.mjs";

/** Whole numbers below a bound, the same on every run. */
export function dice(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/** Takes the board's walls, less any sealed pockets, and puts gates in random rooms. */
function finish(board, gates) {
  board.keepLargestRegion();
  const map = { width: board.width, rooms: board.fill_gates().slice() };
  board.free();
  const roll = dice(gates);
  for (let placed = 0; placed < gates;) {
    const cell = roll(map.rooms.length);
    if (map.rooms[cell] === INF) [map.rooms[cell], placed] = [0, placed + 1];
  }
  return map;
}

export function scattered(side, density, gates) {
  const board = new Board(side, side);
  board.randomize({ seed: 1, density });
  board.liveToWalls();
  return finish(board, gates);
}

export const open = (side, gates) => finish(new Board(side, side), gates);
export const maze = (side, gates) => finish(Board.maze(side, side, { seed: 1 }), gates);
export const cave = (side, gates) => finish(Board.cave(side, side, { seed: 1 }), gates);

/** The same map with a random weight on each cell. */
export function weighted(map, heaviest) {
  const roll = dice(heaviest);
  return { ...map, weights: Uint8Array.from(map.rooms, () => 1 + roll(heaviest)) };
}

export function boardOf({ width, rooms, weights }) {
  const board = Board.from(rooms, width, width, { as: "rooms" });
  if (weights) board.setCosts(weights.map((cost, cell) => (rooms[cell] < 0 ? 0 : cost)));
  return board;
}
