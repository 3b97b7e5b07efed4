import { html, nothing } from "lit";
import { around, isAt, lifeCell } from "../cells.js";
import { grid } from "../figures.js";
import type { Topic } from "../topic.js";
import type { LessonState } from "../trace.js";
import { many, explainRule } from "../words.js";

const RULES = {
  lonely: ["Loneliness", "A live cell with fewer than 2 live neighbours dies."],
  survives: ["Survival", "A live cell with 2 or 3 lives on."],
  crowded: ["Crowding", "A live cell with more than 3 dies."],
  born: ["Birth", "A dead cell with exactly 3 comes alive."],
};

function say(state: LessonState): string {
  if (state.working) return explainRule(state.step);
  if (state.step.line === "start")
    return "Press any cell, or step through them in order. A cell is named (row, column).";
  const [births, deaths] = [state.past("born"), state.past("lonely", "crowded")];
  return `That is one generation: ${many(births.length, "birth")} and ${many(deaths.length, "death")}, all decided from the old board.`;
}

function show(state: LessonState) {
  const { board, step } = state;
  const centre = state.working ? step : undefined;
  const now = (x: number, y: number) => ({
    ...lifeCell(board[y][x], around(centre, x, y)),
    text: isAt(centre, x, y) ? `${step.value}` : "",
  });
  const next = (x: number, y: number) =>
    lifeCell(state.get("board", x, y), { current: isAt(centre, x, y) });
  return html`${grid("Now", state, now, { editable: true })} ${grid("Next", state, next)}
    <ol class="rules" aria-label="Rules">
      ${Object.entries(RULES).map(
        ([line, [name, rule]]) =>
          html`<li aria-current=${line === step.line ? "true" : nothing}>
            <b>${name}.</b> ${rule}
          </li>`,
      )}
    </ol>`;
}

export const rules: Topic = {
  reading: "life",
  board: [
    [0, 0, 0, 0, 0, 0],
    [0, 0, 1, 1, 0, 0],
    [0, 1, 1, 0, 0, 1],
    [0, 0, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
  ],
  parts: [
    {
      algorithm: "rules",
      explanation: html`<p>
        Each cell is alive or dead, and has eight neighbours: beside it, above, below and at its
        corners. Count the live ones, and that number decides whether the cell is alive in the next
        generation. All cells change at the same moment, so the answers go on a second board.
      </p>`,
      challenge:
        "Clear the board and draw three in a row. Then find a shape of four that never changes.",
      pace: 700,
      say,
      show,
      stepAt: ({ x, y }, steps) => steps.findIndex((step, index) => index > 0 && isAt(step, x, y)),
    },
  ],
};
