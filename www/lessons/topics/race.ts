import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { INF } from "../../lib/index.js";
import { isAt, roomCell } from "../cells.js";
import { grid, legend } from "../figures.js";
import { GATE, WALL } from "../matrix.js";
import type { Topic } from "../topic.js";
import type { LessonState } from "../trace.js";
import { many, place } from "../words.js";
import { workPlot } from "./work-plot.js";

/** Rooms that each method has written so far. */
function written(state: LessonState) {
  const steps = state.past("first", "nearer", "wasted");
  const both = steps.filter((step) => step.writes.some(([table]) => table === "together"));
  return { together: both.length, apart: steps.length };
}

const OUTCOMES: Record<string, string> = {
  first: "the first to get there",
  nearer: "nearer than before, so an earlier write was wasted",
  wasted: "no nearer than before: a wasted visit",
};

function say(state: LessonState): string {
  const { step } = state;
  const { together, apart } = written(state);
  if (step.line === "start") return "At each step, both methods write one room. Press Play.";
  if (step.line === "done") {
    if (together === 0) return "No gate can reach a room here, so there is nothing to race for.";
    return apart === together
      ? "A draw: no room here can be reached from two gates. Add some."
      : `The same distances, from ${many(together, "write")} against ${apart}: ${(apart / together).toFixed(1)} times the work.`;
  }
  const lead = apart > together ? "The one queue has finished. " : "";
  return `${lead}The search from gate ${state.get("search", step.x, step.y)} reaches ${place(step)} in ${many(step.value, "move")}, ${OUTCOMES[step.line]}.`;
}

function show(state: LessonState) {
  const { step, working } = state;
  const counts = written(state);
  const [, x, y] = step.writes.find(([table]) => table === "together") ?? [];
  const search = working && state.get("search", step.x, step.y);
  const together = (column: number, row: number) =>
    roomCell(state.get("together", column, row), { current: working && column === x && row === y });
  const apart = (column: number, row: number) =>
    roomCell(state.get("apart", column, row), {
      current: working && isAt(step, column, row),
      searched: state.get("search", column, row) === search,
    });
  const counter = (name: string, count: number) =>
    html`<label>
      <span>${name}</span>
      <progress max=${Math.max(1, state.steps.length - 2)} value=${count}></progress>
      <b>${many(count, "write")}</b>
    </label>`;
  return html`<div class="counters">
      ${counter("One queue", counts.together)} ${counter("A search per gate", counts.apart)}
    </div>
    ${grid("One queue", state, together, { editable: true })}
    ${grid("A search per gate", state, apart, { editable: true })}
    ${legend({ current: "being written", searched: "seen by this gate's search" })}
    ${guard([state.board], () => workPlot(state.board))}`;
}

const [_, W, G] = [INF, WALL, GATE];

export const race: Topic = {
  reading: "rooms",
  board: [
    [G, _, _, W, _, G],
    [_, W, _, _, _, _],
    [_, _, _, W, W, _],
    [_, W, _, _, _, _],
    [G, _, _, W, _, G],
  ],
  parts: [
    {
      algorithm: "race",
      explanation: html`<p>
        Why not search from each gate in turn, and keep the smallest distance? It gives the same
        answer, but every search walks the whole floor again. On a board of m×n cells with k gates,
        that is <b>O(k·mn)</b> work. One queue for all the gates writes each room once, which is
        <b>O(mn)</b> however many gates there are.
      </p>`,
      challenge: "Go to the last step and add gates. One method slows down; the other speeds up.",
      pace: 160,
      say,
      show,
    },
  ],
};
