import fc from "fast-check";
import init, { fill_gates, INF, tick } from "lifegate";
import { describe, expect, test } from "vitest";
import { dedent } from "../../www/embed/dedent.js";
import { build } from "../../www/lessons/matrix.js";
import { readMatrix } from "../../www/lessons/read.js";
import { TOPICS } from "../../www/lessons/topics/index.js";
import { LessonState, trace } from "../../www/lessons/trace.js";

await init();

const VALUES = { life: [0, 0, 1], rooms: [INF, INF, INF, -1, 0] };
const boardsOf = (reading, side) =>
  fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side }))
    .chain(([width, height]) => {
      const row = fc.array(fc.constantFrom(...VALUES[reading]), {
        minLength: width,
        maxLength: width,
      });
      return fc.array(row, { minLength: height, maxLength: height });
    });
const forBoards = (reading, side, numRuns, check) =>
  fc.assert(fc.property(boardsOf(reading, side), check), { seed: 6, numRuns });

test.each([
  ["rules", "board", "life", tick],
  ["two-bits", "board", "life", tick],
  ["bits", "board", "life", tick],
  ["one-queue", "board", "rooms", fill_gates],
  ["race", "together", "rooms", fill_gates],
  ["race", "apart", "rooms", fill_gates],
])("the %s trace leaves the engine's answer in %s", (algorithm, table, reading, solve) => {
  forBoards(reading, 16, 30, (board) => {
    const end = new LessonState(board, trace(algorithm, board));
    const answer = structuredClone(board);
    solve(answer);
    expect(build(end.width, end.height, (x, y) => end.get(table, x, y))).toEqual(answer);
  });
});

test.each(Object.keys(TOPICS))("%s has something to say and show at every step", (name) => {
  const { reading, parts } = TOPICS[name];
  forBoards(reading, 4, 25, (board) => {
    for (const part of parts) {
      const steps = trace(part.algorithm, board);
      for (const index of steps.keys()) {
        const frame = new LessonState(board, steps, index);
        expect(part.say(frame)).toMatch(/^(?!.*(undefined|NaN|Infinity|2147483647)).{20,}\.$/);
        expect(part.show(frame).values.length).toBeGreaterThan(0);
      }
    }
  });
});

describe("a board given as text", () => {
  test("keeps a bounded board's size, and its leading spaces once dedented", () => {
    expect(readMatrix("[[0,1],[1,0]]", "life")).toEqual([
      [0, 1],
      [1, 0],
    ]);
    expect(readMatrix(dedent("\n     G#\n    #..\n  "), "rooms")).toEqual([
      [INF, 0, -1],
      [-1, INF, INF],
    ]);
  });

  test("gives a pattern from the plane a margin", () => {
    const rows = readMatrix("x = 3, y = 3\nbo$2bo$3o!", "life").map((row) => row.join(""));
    expect(rows).toEqual(["000000", "001000", "000100", "011100", "000000", "000000"]);
    expect(readMatrix("16o!", "life")[2]).toEqual(Array(16).fill(1));
  });

  test.each([
    ["17o!", "life", /17×6.*16×16/],
    ["o9000000000bo!", "life", /16×16/],
    ["[[]]", "life", /from 1×1/],
    ["x = 3, y = 1, rule = B36/S23\n3o!", "life", /B36\/S23/],
    ["x = 3, y = 1, rule = B3/S23:T5,5\n3o!", "life", /wrap/],
    ["3o!", "rooms", /not live cells/],
    ['{"lifegate":1,"width":2,"height":1,"walls":"o"}', "life", /not walls and gates/],
    ['{"lifegate":1,"width":2,"height":1,"weights":"2*3"}', "rooms", /weights/],
    ["[[0,1],[1]]", "life", /row 2/],
  ])("%j is refused for %s", (text, reading, message) => {
    expect(() => readMatrix(text, reading)).toThrow(message);
  });
});
