import { html } from "lit";
import type { CellView, Marks } from "../cell-view.js";
import { around, digitCell } from "../cells.js";
import { grid, legend } from "../figures.js";
import type { LessonPart, Topic } from "../topic.js";
import type { LessonState } from "../trace.js";
import { many, place, explainRule } from "../words.js";

/** The board as it was, for comparison and for editing, beside the one array that the code has. */
function boards(state: LessonState, stored: (x: number, y: number, marks: Marks) => CellView) {
  const { line } = state.step;
  const centre = state.working ? state.step : undefined;
  const counting = line !== "bury" && line !== "wake";
  const marks = (x: number, y: number) => {
    const { current, near } = around(centre, x, y);
    return { current, near: near && counting };
  };
  const before = (x: number, y: number) => digitCell(state.board[y][x], marks(x, y));
  return html`${grid("Before", state, before, { editable: true })}
  ${grid("The array", state, (x, y) => stored(x, y, marks(x, y)))}`;
}

const overwrite: LessonPart = {
  title: "Overwrite",
  algorithm: "overwrite",
  input: "Before",
  explanation: html`<p>
    Can we do without a second board? The tempting way is to write each cell's new state straight
    into the array. But the cells after it still need its <em>old</em> state, which is now gone.
    Step until the first ✕, and compare that cell's neighbours on the two boards.
  </p>`,
  challenge: "Find a board that this code gets right by luck. Then go on to part 2.",
  pace: 600,
  say(state) {
    const { step } = state;
    const truly = state.get("wrong", step.x, step.y);
    if (step.line === "start")
      return "One array, walked row by row. A cell is named (row, column).";
    if (step.line === "done") {
      const wrong = state.entries("wrong").length;
      return wrong
        ? `${many(wrong, "cell")} came out wrong, by counting neighbours that had already changed.`
        : "Right, but only by luck: on this board no early change tipped a later count.";
    }
    if (truly === undefined) return explainRule(step);
    return `${explainRule(step)} Wrong! It really had ${truly}, but the array has been overwritten.`;
  },
  show: (state) =>
    html`${boards(state, (x, y, marks) => {
      const value = state.get("board", x, y);
      const wrong = state.get("wrong", x, y) !== undefined;
      return digitCell(value, { ...marks, wrong, changed: value !== state.board[y][x] });
    })}
    ${legend({ near: "counted", changed: "overwritten", wrong: "wrong" })}`,
};

const STATES = [
  ["dead", "dead"],
  ["live", "alive"],
  ["newborn", "2, newborn"],
  ["dying", "3, dying"],
] as const;

const twoBits: LessonPart = {
  title: "Two bits",
  algorithm: "two-bits",
  input: "Before",
  explanation: html`<p>
    A cell needs one bit, and a number has many. Leave the low bit alone, and set the next one to
    mean “will change”: a dying cell becomes <b>3</b> (binary 11) and a newborn <b>2</b> (binary
    10). Neighbours read <code>cell & 1</code> and still get the old state. A second pass then turns
    3 into 0 and 2 into 1. That takes O(mn) time and no extra board.
  </p>`,
  challenge: "Stop halfway and read only the right-hand digits: they still spell the old board.",
  pace: 600,
  say({ step }) {
    const suffix: Record<string, string> = {
      lonely: " Store 3, whose low bit still says alive.",
      crowded: " Store 3, whose low bit still says alive.",
      born: " Store 2, whose low bit still says dead.",
    };
    switch (step.line) {
      case "start":
        return "The small digits are each number in binary: “will change”, then the old state.";
      case "bury":
        return `Second pass: all the counting is over, so the dying 3 at ${place(step)} becomes 0.`;
      case "wake":
        return `Second pass: all the counting is over, so the newborn 2 at ${place(step)} becomes 1.`;
      case "done":
        return "Only 0 and 1 remain: the true next generation, in the array that we started with.";
      default:
        return explainRule(step) + (suffix[step.line] ?? "");
    }
  },
  show: (state) =>
    boards(state, (x, y, marks) => {
      const value = state.get("board", x, y) ?? 0;
      const [kind, says] = STATES[value];
      const note = value.toString(2).padStart(2, "0");
      return { kind, says, value, text: `${value}`, note, marks };
    }),
};

export const inPlace: Topic = {
  reading: "life",
  board: [
    [0, 0, 1, 0, 0],
    [1, 0, 1, 0, 0],
    [0, 1, 1, 0, 0],
    [0, 0, 0, 0, 0],
  ],
  parts: [overwrite, twoBits],
};
