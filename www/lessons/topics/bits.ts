import { html } from "lit";
import { digitCell, lifeCell } from "../cells.js";
import { grid } from "../figures.js";
import type { Topic } from "../topic.js";
import type { LessonState } from "../trace.js";
import { many } from "../words.js";

/** A word of the trace, by the name that it has in the listing, and what its bits mean. */
type Word = [name: string, meaning: string];

interface Stage {
  say(y: number): string;
  inputs: Word[];
  outputs: Word[];
}

const shifted = (row: string, middle: Word[]): Word[] => [
  [`${row} << 1`, "left neighbour"],
  ...middle,
  [`${row} >> 1`, "right neighbour"],
];
const sum = (letter: string): Word[] => [
  [`${letter}1`, "ones"],
  [`${letter}2`, "twos"],
];

const STAGES: Record<string, Stage | undefined> = {
  rows: {
    say: (y) => `Row ${y} depends on just three numbers: itself, the row above and the row below.`,
    inputs: [
      ["up", "above"],
      ["row", "this row"],
      ["down", "below"],
    ],
    outputs: [],
  },
  up: {
    say: () =>
      "Shift the row above each way, and every cell's three upper neighbours stand in its column. One addition counts them all, as a ones bit and a twos bit.",
    inputs: shifted("up", [["up", "straight up"]]),
    outputs: sum("u"),
  },
  sides: {
    say: () =>
      "The same for the row itself, but without the middle: a cell is not its own neighbour.",
    inputs: shifted("row", []),
    outputs: sum("s"),
  },
  down: {
    say: () => "And the same for the row below. All eight neighbours are now in three small sums.",
    inputs: shifted("down", [["down", "straight down"]]),
    outputs: sum("d"),
  },
  ones: {
    say: () =>
      "Add the three ones bits. That tells whether each count is odd, and may carry a fourth two.",
    inputs: [
      ["u1", "above"],
      ["s1", "beside"],
      ["d1", "below"],
    ],
    outputs: [
      ["odd", "ones"],
      ["carry", "twos"],
    ],
  },
  twos: {
    say: () =>
      "There is no need to finish the sum. A count is 2 or 3 just where exactly one of the four twos is set.",
    inputs: [
      ["u2", "above"],
      ["s2", "beside"],
      ["d2", "below"],
      ["carry", "carried"],
    ],
    outputs: [["oneTwo", "2 or 3"]],
  },
  decide: {
    say: (y) =>
      `An odd count there is 3, and the cell lives. An even one is 2, and it lives if it is alive now. That decides all of row ${y}, with no loop over its cells.`,
    inputs: [
      ["oneTwo", "2 or 3"],
      ["odd", "odd count"],
      ["row", "alive now"],
    ],
    outputs: [["next", "alive next"]],
  },
};

function say(state: LessonState): string {
  const { line, y } = state.step;
  if (line === "start") return "Each row is one number, and column c is its bit c. Press Step.";
  return (
    STAGES[line]?.say(y) ??
    `${many(state.height, "row")}, each in a few Boolean operations. Lifegate's kernel does the same to 128 cells at a time, and makes each row's sum only once.`
  );
}

/** The step's words, written under each other like a sum on paper. */
function working(state: LessonState, { inputs, outputs }: Stage) {
  const line = ([name, meaning]: Word) =>
    html`<tr>
      <th scope="row"><code>${name}</code> <small>${meaning}</small></th>
      ${state.entries(name).map(({ value }) => html`<td data-value=${value}>${value}</td>`)}
    </tr>`;
  return html`<table aria-label="Words">
    <thead>
      <tr>
        <th scope="col">column</th>
        ${state.board[0].map((_, x) => html`<th scope="col">${x}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${inputs.map(line)}
    </tbody>
    <tfoot>
      ${outputs.map(line)}
    </tfoot>
  </table>`;
}

function show(state: LessonState) {
  const { line, y: inHand } = state.step;
  const stage = STAGES[line];
  const read = inHand + (line === "up" ? -1 : line === "down" ? 1 : 0);
  const counted = (y: number) => (line === "rows" ? Math.abs(y - inHand) <= 1 : y === read);
  const now = (x: number, y: number) => digitCell(state.board[y][x], { near: stage && counted(y) });
  const next = (x: number, y: number) =>
    lifeCell(state.get("board", x, y), { near: stage && y === inHand });
  return html`${grid("Now", state, now, { editable: true })} ${grid("Next", state, next)}
    <div class="words">${stage && working(state, stage)}</div>`;
}

export const bits: Topic = {
  reading: "life",
  board: [
    [0, 1, 1, 0, 0, 1],
    [1, 1, 0, 1, 0, 1],
    [0, 1, 0, 0, 1, 1],
  ],
  parts: [
    {
      algorithm: "bits",
      explanation: html`<p>
        Pack a row into one number, a bit for each cell. Then <code>&</code>, <code>|</code> and
        <code>^</code> work on <b>all its cells at once</b>, and those are enough to add, as a
        circuit does. The values below come from Lifegate's own kernel. The lowest bit is drawn on
        the left, so <code>&lt;&lt; 1</code> moves cells to the right.
      </p>`,
      challenge: "Choose one column of row 1, count its neighbours, and follow it down the sums.",
      pace: 1500,
      say,
      show,
    },
  ],
};
