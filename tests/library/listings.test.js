// Runs every listing as the reader sees it, and compares it with the steps that it illustrates.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import init from "lifegate";
import { afterAll, describe, expect, test } from "vitest";
import { LANGUAGE_NAMES, LANGUAGES, listing } from "../../www/lessons/listing.js";
import { build, randomMatrix } from "../../www/lessons/matrix.js";
import { TOPICS } from "../../www/lessons/topics/index.js";
import { LessonState, trace } from "../../www/lessons/trace.js";
import { testWith } from "./support/needs.js";
import { RUNNERS } from "./support/run-listings.js";

await init();

const folder = mkdtempSync(join(tmpdir(), "lifegate-listings-"));
afterAll(() => rmSync(folder, { recursive: true }));

const TICKS = 24;

const table = (name) => (end) => build(end.width, end.height, (x, y) => end.get(name, x, y));
const liveIn = (board) => board.flatMap((row, r) => row.flatMap((on, c) => (on ? [[r, c]] : [])));
const words = (board) => board.map((row) => row.reduce((word, on, c) => word | (on << c), 0));
const inPlace = (name, answer) => ({ name, inPlace: true, answer });

/** Each listing's function, its arguments for a board, and where its trace has the answer. */
const CALLS = {
  rules: { name: "nextGeneration", answer: table("board") },
  overwrite: inPlace("gameOfLife", table("board")),
  "two-bits": inPlace("gameOfLife", table("board")),
  edges: {
    name: "threeEdges",
    given: (board) => [board, TICKS],
    answer(end) {
      const world = (name, margin) =>
        build(end.width + 2 * margin, end.height + 2 * margin, (x, y) => {
          return end.get(name, x - margin, y - margin) ?? 0;
        });
      return [world("dead", 0), world("wrap", 0), world("plane", TICKS)];
    },
    // The growing board makes each run long.
    boards: 8,
  },
  "live-set": {
    name: "nextGeneration",
    given: (board) => [new Set(liveIn(board))],
    answer: (end) => end.entries("next").map(({ x, y }) => [y, x]),
    unordered: true,
  },
  "one-queue": inPlace("wallsAndGates", table("board")),
  race: inPlace("wallsAndGates", table("apart")),
  bits: {
    name: "nextGeneration",
    given: (board) => [words(board), board[0].length],
    answer: (end) => words(table("board")(end)),
  },
};

const PARTS = Object.values(TOPICS).flatMap((topic) =>
  topic.parts.map(({ algorithm }) => {
    const { given = (board) => [board], boards: length = 30, ...call } = CALLS[algorithm];
    const random = (_, seed) => randomMatrix(topic.reading, 1 + (seed % 8), 1 + (seed % 5), seed);
    const boards = [topic.board, ...Array.from({ length }, random)];
    const runs = boards.map((board) => new LessonState(board, trace(algorithm, board)));
    return { ...call, algorithm, runs, calls: boards.map(given) };
  }),
);

describe.each(LANGUAGE_NAMES)("in %s", (language) => {
  const { installed, run } = RUNNERS[language];
  const linesOf = ({ algorithm }) => listing(algorithm, language);

  testWith(language, installed)(
    "every listing ends as its trace does",
    { timeout: 120_000 },
    () => {
      const codeOf = (part) => linesOf(part).map((line) => line.code);
      const programs = PARTS.map((part) => ({ ...part, code: codeOf(part).join("\n") }));
      const results = run(programs, folder);
      PARTS.forEach(({ algorithm, runs, answer, unordered }, index) => {
        const tidy = (result) => (unordered ? result.toSorted() : result);
        expect(results[index].map(tidy), algorithm).toEqual(runs.map(answer).map(tidy));
      });
    },
  );

  test.each(PARTS)("$algorithm has a line for every step, and no name to spare", (part) => {
    const stepped = part.runs.flatMap((end) => end.steps.map((step) => step.line));
    expect(new Set(linesOf(part).flatMap((line) => line.names))).toEqual(new Set(stepped));
  });
});

test("every listing is shown by a lesson", () => {
  const files = readdirSync(new URL("../../www/lessons/listings", import.meta.url));
  const shown = PARTS.flatMap(({ algorithm }) =>
    Object.values(LANGUAGES).map(({ extension }) => `${algorithm}.${extension}`),
  );
  expect(files.filter((file) => !file.startsWith(".")).sort()).toEqual(shown.sort());
});
