import { html } from "lit";
import type { CellView } from "../cell-view.js";
import { around, isAt, lifeCell } from "../cells.js";
import { type Area, chips, grid, legend } from "../figures.js";
import type { LessonPart, Topic } from "../topic.js";
import type { LessonState } from "../trace.js";
import { many, place, explainRule } from "../words.js";

const isOutside = ({ board }: LessonState, x: number, y: number) => board[y]?.[x] === undefined;

const startingBoard = (
  state: LessonState,
  caption: string,
  cell: (x: number, y: number) => CellView,
) => grid(caption, state, cell, { editable: true });

/** The board, grown to hold every cell that the whole run writes in `table`. */
function reach({ steps, width, height }: LessonState, table: string): Area {
  let [x, y, right, bottom] = [0, 0, width, height];
  for (const [name, column, row] of steps.flatMap((step) => step.writes)) {
    if (name !== table) continue;
    [x, right] = [Math.min(x, column), Math.max(right, column + 1)];
    [y, bottom] = [Math.min(y, row), Math.max(bottom, row + 1)];
  }
  return { x, y, width: right - x, height: bottom - y };
}

/** Whether a bounded world has stopped matching the plane. */
function differs(state: LessonState, table: string): boolean {
  const [ours, plane] = [state.entries(table), state.entries("plane")];
  return ours.length !== plane.length || ours.some(({ x, y }) => !state.get("plane", x, y));
}

const edges: LessonPart = {
  title: "Three edges",
  algorithm: "edges",
  input: "Start",
  explanation: html`<p>
    Life is played on an endless plane, but an array has to stop somewhere. At a <b>dead</b> edge,
    everything beyond counts as dead for ever. A <b>wrapping</b> edge joins each side to the
    opposite one. With <b>no edge</b>, the board grows as it must. Here one start runs under all
    three.
  </p>`,
  challenge: "Draw three in a row along the top edge. Which edges let it go on blinking?",
  pace: 300,
  say(state) {
    if (state.step.line === "start") return "Generation 0: the same cells in all three worlds.";
    const generation = `Generation ${state.past("generation").length}`;
    if (!differs(state, "dead") && !differs(state, "wrap")) {
      return `${generation}: the three worlds agree. The edge has made no difference.`;
    }
    const count = (table: string) => state.entries(table).length;
    return `${generation}: the edge has made a difference. ${many(count("dead"), "cell")} alive with dead edges, ${count("wrap")} with wrapping, and ${count("plane")} with none.`;
  },
  show(state) {
    const world = (table: string) => (x: number, y: number) =>
      lifeCell(state.get(table, x, y) ?? 0, { outside: isOutside(state, x, y) });
    return html`<div class="worlds">
        ${grid("Dead edge", state, world("dead"))} ${grid("Wrapping", state, world("wrap"))}
        ${grid("No edge", reach(state, "plane"), world("plane"))}
      </div>
      ${startingBoard(state, "Start", (x, y) => lifeCell(state.board[y][x]))}`;
  },
};

const liveSet: LessonPart = {
  title: "A set of cells",
  algorithm: "live-set",
  explanation: html`<p>
    To have no edge, drop the array and keep only the <b>set of live cells</b>. Each one adds 1 to a
    count for its eight neighbours. Only a cell with a count can be alive next time, so the rest of
    the plane is never looked at. The work follows the population, however far apart the cells are.
  </p>`,
  challenge: "Draw three in a row along the top edge, and watch a cell be born in row\u00a0−1.",
  pace: 700,
  say(state) {
    const { step } = state;
    const live = many(state.board.flat().filter(Boolean).length, "live cell");
    if (step.line === "start") return `The whole board is a set of ${live}. No counts yet.`;
    if (step.line === "tally") return `${place(step)} adds 1 to each of its eight neighbours.`;
    if (state.working) return explainRule(step);
    return `From ${live} to ${state.entries("next").length}, by looking at only ${many(state.entries("counts").length, "cell")} of an endless plane.`;
  },
  show(state) {
    const { board, step } = state;
    const tallying = step.line === "tally" ? step : undefined;
    const live = board.flatMap((row, y) =>
      row.flatMap((alive, x) => (alive ? place({ x, y }) : [])),
    );
    const counted = (x: number, y: number): CellView => {
      const count = state.get("counts", x, y);
      const cell = lifeCell(state.get("next", x, y) ?? 0, {
        near: around(tallying, x, y).near,
        current: state.working && isAt(step, x, y),
        outside: isOutside(state, x, y),
      });
      const says = `count ${count ?? 0}${cell.value ? ", alive next" : ""}`;
      return {
        ...cell,
        says,
        text: `${count ?? ""}`,
        kind: count && !cell.value ? "room" : cell.kind,
      };
    };
    const now = (x: number, y: number) =>
      lifeCell(board[y][x], { current: state.working && isAt(step, x, y) });
    return html`${startingBoard(state, "Now", now)}
    ${grid("Counts, and who lives next", reach(state, "counts"), counted)}
    ${legend({ near: "counted", outside: "beyond the array" })} ${chips("Live", live)}
    ${chips("Next", state.entries("next").map(place))}`;
  },
};

export const infinite: Topic = {
  reading: "life",
  board: [
    [0, 1, 0, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [1, 1, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
  ],
  parts: [edges, liveSet],
};
