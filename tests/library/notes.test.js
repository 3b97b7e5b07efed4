import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import init, { Board, decodeLink, encodeLink } from "../../dist/lifegate.js";
import { drawGlyphs } from "../../www/view/glyphs.ts";
import { SQUARES } from "../../www/view/lattice.ts";
import { DEFAULT_LOOK, readLook } from "../../www/view/look.ts";
import { stretches } from "../../www/view/route.ts";

await init();

const GLIDER = "bo$2bo$3o!";
const NOTES = [
  { kind: "label", x: 1, y: -2, text: '<b>"A" ]] glider</b>', colour: "teal", from: 2, until: 9 },
  { kind: "mark", x: 0, y: 0, width: 3, height: 3, text: "start" },
  { kind: "arrow", x: 4, y: 4, toX: 8, toY: 8 },
  { kind: "caption", text: "Off it goes" },
];

describe("board.notes", () => {
  test("are kept by clones, json, links and RLE", async () => {
    const board = Board.parse(GLIDER);
    board.notes = NOTES;
    const { text } = await decodeLink(await encodeLink(board.save("json")));
    for (const copy of [board, board.clone(), Board.parse(text), Board.parse(board.save("rle"))])
      expect(copy.notes).toStrictEqual(NOTES);
  });

  test.each([
    [{ kind: "lable" }, 'notes[0].kind must be one of "label"'],
    [{ kind: "mark", x: "1", y: 1 }, "notes[0].x must be a number"],
    [{ kind: "mark", x: NaN, y: 1 }, "notes[0].x must be a number"],
    [{ kind: "arrow", x: 1, y: 1 }, 'Note 1 needs "toX".'],
    [{ kind: "label", x: 1, y: 1 }, 'Note 1 needs "text".'],
    [{ kind: "mark", x: 1, y: 1, from: 5, until: 4 }, "would never show"],
    [{ kind: "mark", x: 1, y: 1, colour: "url(http://a)" }, "needs a colour"],
    [{ kind: "caption", text: "a".repeat(1001) }, "1000 characters"],
    [null, "notes[0] must be an object."],
  ])("refuse %j, and stay as they were", (note, message) => {
    const board = Board.parse(GLIDER);
    board.notes = NOTES;
    expect(() => (board.notes = [note])).toThrow(message);
    expect(board.notes).toStrictEqual(NOTES);
  });

  test("refuse a misspelt key", () => {
    const notes = [{ kind: "mark", x: 1, y: 1, color: "red" }];
    expect(() => (Board.parse(GLIDER).notes = notes)).toThrow('Did you mean "colour"?');
  });

  test("open whole from the frozen file", () => {
    const text = readFileSync("tests/frozen/board-v1-notes.json", "utf8");
    const board = Board.parse(text);
    expect([board.notes, board.tour]).toEqual([JSON.parse(text).notes, JSON.parse(text).tour]);
    expect(JSON.parse(board.save("json"))).toEqual(JSON.parse(text));
  });
});

describe("drawing a field", () => {
  test("a route runs out to a wrapping edge, and comes in at the other", () => {
    expect(stretches(Uint32Array.of(1, 2, 0, 2, 9, 3, 8, 3))).toEqual([
      [1, 2, 0, 2, 0, 2, -0.5, 2.5],
      [9.5, 2.5, 9, 3, 8, 3],
    ]);
  });

  test.each([
    [24, ["1.4", "12.7", "130"]],
    [16, ["1", "13", "130"]],
    [10, []],
  ])("cells of %i pixels show all their distances or none", (side, expected) => {
    const none = new Uint8Array(3);
    const distances = Float64Array.of(Math.SQRT2, 9 * Math.SQRT2, 130);
    const details = {
      marks: none,
      weights: none,
      arrows: none,
      crossed: none,
      inks: [],
      counts: [],
      distances,
    };
    const shown = [];
    drawGlyphs(
      details,
      DEFAULT_LOOK,
      { texel: side, ratio: 1, lattice: SQUARES },
      { number: (text) => shown.push(text) },
    );
    expect(shown).toEqual(expected);
  });

  test("the trail of a released link is history", () => {
    expect(readLook({ trail: true }).history).toBe(true);
  });
});
