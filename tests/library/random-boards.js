// Seeded random boards and options, for the property tests of fields and routes.
import fc from "fast-check";
import { Board, Cell } from "lifegate";
import { places } from "./plain-field.js";

export const pick = fc.constantFrom;
/** A place as two large numbers, to be folded onto a board of any size. */
export const spots = fc.tuple(fc.noBias(fc.nat(9999)), fc.noBias(fc.nat(9999)));
export const fold = (board, [x, y, ...rest]) => [x % board.width, y % board.height, ...rest];

const plans = fc.record({
  width: pick(1, 2, 3, 17, 63, 64, 65, 129),
  height: pick(1, 2, 3, 8, 9, 17),
  edges: pick("dead", "wrap"),
  seed: fc.nat(),
  density: pick(0, 0.01, 0.1, 0.25),
  heaviest: pick(1, 1, 4, 255),
  gates: fc.array(spots, { maxLength: 5 }),
});
export const fillOptions = fc.record({
  moves: pick("four", "six", "eight", "octile"),
  live: pick("block", "pass"),
  cutCorners: fc.boolean(),
  limit: pick(undefined, undefined, undefined, 0, 2.5, 7, 40),
});
export function build({ width, height, edges, seed, density, heaviest, gates }) {
  const board = new Board(width, height, { edges });
  board.randomize({ seed, density });
  board.liveToWalls();
  board.randomize({ seed: seed + 1, density });
  const weights = fc.noBias(fc.integer({ min: 1, max: heaviest }));
  const costs = fc.sample(weights, { seed, numRuns: width * height });
  places(board).forEach((at, cell) => board.weigh(...at, costs[cell]));
  for (const spot of gates) board.set(...fold(board, spot), Cell.Gate);
  return board;
}

/** Runs `check(board, ...others)` on seeded random boards. */
export function forBoards(numRuns, others, check) {
  const property = fc.property(plans, ...others, (plan, ...rest) => {
    const board = build(plan);
    check(board, ...rest);
    board.free();
  });
  fc.assert(property, { seed: 1, numRuns });
}
