import init, { Board, Cell } from "lifegate";
import { expect, test } from "vitest";
import { ABSENT, stepCrowd } from "../../www/worker/crowd.js";
import { CROWD } from "../../www/playground/gallery/crowd-scene.js";

await init();

const OPTIONS = { moves: "octile" };
const nobody = (count) => new Int32Array(count).fill(ABSENT);

test("a thousand units keep to the floor, one to a room, and many arrive", () => {
  const board = Board.parse(CROWD.text);
  const { values } = board.field(OPTIONS);
  let units = nobody(1000);
  let arrivals = 0;
  for (let turn = 0; turn < 60; turn++) {
    const moved = stepCrowd(board, OPTIONS, units).units;
    const walking = moved.filter((cell) => values[cell] > 0);
    const arrived = moved.filter((cell) => values[cell] === 0);
    expect([new Set(walking).size + arrived.length, walking.length > 900]).toEqual([1000, true]);
    const climbs = (cell, unit) => values[units[unit]] > 0 && values[cell] > values[units[unit]];
    expect(moved.some(climbs)).toBe(false);
    arrivals += arrived.length;
    units = moved;
  }
  expect(arrivals).toBeGreaterThan(150);
});

test("units that are built over start again, as far as there is room", () => {
  const board = new Board(4, 1);
  const units = stepCrowd(board, OPTIONS, nobody(6)).units;
  expect([...units].sort()).toEqual([ABSENT, ABSENT, 0, 1, 2, 3]);
  board.set(2, 0, Cell.Wall);
  expect([...stepCrowd(board, OPTIONS, units).units].sort()).toEqual([
    ABSENT,
    ABSENT,
    ABSENT,
    0,
    1,
    3,
  ]);
});

test("units that no gate reaches are counted", () => {
  const board = Board.parse("G.#...\n######");
  expect(stepCrowd(board, OPTIONS, Int32Array.of(1, 3, 4)).stranded).toBe(2);
});
