import { html } from "lit";
import { INF } from "../../lib/index.js";
import { isAt, roomCell } from "../cells.js";
import { chips, grid, legend } from "../figures.js";
import { GATE, WALL } from "../matrix.js";
import type { Topic } from "../topic.js";
import type { LessonState } from "../trace.js";
import { many, place } from "../words.js";

function summary(state: LessonState): string {
  if (state.past("seed").length === 0) return "With no gate the queue stays empty. Add a gate.";
  const sealed = state.entries("board").filter((room) => room.value === INF).length;
  const rest = sealed ? ` ${many(sealed, "room")} that no gate can reach kept ∞.` : "";
  return `The queue is empty, after ${many(state.past("write").length, "write")}: one for each room reached.${rest}`;
}

function say(state: LessonState): string {
  const { step } = state;
  const [at, distance] = [place(step), step.value];
  const known = state.get("board", step.x, step.y);
  switch (step.line) {
    case "start":
      return "Gates hold 0, walls −1, and rooms ∞ until a route is found. A cell is named (row, column).";
    case "seed":
      return `The gate at ${at} joins the queue. Every gate goes in before any search begins.`;
    case "pop":
      return `Take ${at} from the front. It is ${distance} from a gate, so it offers each neighbour ${distance + 1}.`;
    case "wall":
      return `${at} is a wall. No route goes through it.`;
    case "skip":
      return known === GATE
        ? `${at} is a gate, and nothing beats 0. Skip it.`
        : `${at} already has ${known}, so the offer of ${distance} is no better. Skip it: it has been queued once, and that is enough.`;
    case "write":
      return `${at} had ∞. It takes ${distance} and joins the back of the queue. No later offer can be lower.`;
    default:
      return summary(state);
  }
}

function show(state: LessonState) {
  const { step } = state;
  const looking = ["wall", "skip", "write"].includes(step.line);
  const popped = looking ? state.past("pop").at(-1) : state.working ? step : undefined;
  const room = (x: number, y: number) =>
    roomCell(state.get("board", x, y), {
      current: isAt(popped, x, y),
      near: looking && isAt(step, x, y),
      queued: state.get("queue", x, y) !== undefined,
    });
  const queue = state.entries("queue").map((cell) => html`${place(cell)} <b>${cell.value}</b>`);
  return html`${grid("Rooms", state, room, { editable: true })}
    <div class="beside">
      ${chips("Queue, front first", queue)}
      ${legend({ current: "taken from the queue", near: "its neighbour", queued: "waiting" })}
    </div>`;
}

const [_, W, G] = [INF, WALL, GATE];

export const gates: Topic = {
  reading: "rooms",
  board: [
    [_, _, W, _, _, G],
    [G, _, _, _, W, _],
    [_, W, W, _, _, _],
    [_, _, _, _, W, W],
    [_, _, W, _, W, _],
  ],
  parts: [
    {
      algorithm: "one-queue",
      explanation: html`<p>
        How far is each room from its nearest gate? Search from the gates, not from the rooms, and
        put <b>all the gates in one queue</b>. First in, first out: every room at distance 1 is
        handled before any at distance 2, like ripples that spread from all the gates together. So
        the first offer that a room gets is its best, and it is written just once.
      </p>`,
      challenge:
        "Go to the last step, then add walls and gates. On the way back, watch the queue: it never holds more than two different distances.",
      pace: 450,
      say,
      show,
    },
  ],
};
