// Far jumps of boards that are bounded on one side or both, once they only repeat.
import assert from "node:assert/strict";
import { Board } from "./library.mjs";
import { contest, report } from "./contest.mjs";

const PENTADECATHLON = "10o!";
const BOARDS = {
  "an oscillator on a 1024² board": `x = 10, y = 1, rule = B3/S23:P1024,1024\n${PENTADECATHLON}`,
  "a glider round a 256² torus": "x = 3, y = 3, rule = B3/S23:T256,256\nbo$2bo$3o!",
  "a block in a tube 64 wide": "x = 2, y = 2, rule = B3/S23:T64,0\n2o$2o!",
  "an oscillator in a tube 64 high": `x = 10, y = 1, rule = B3/S23:T0,64\n${PENTADECATHLON}`,
};

export default async function periodic(only) {
  for (const [name, text] of Object.entries(BOARDS)) {
    if (!name.includes(only)) continue;
    const Lifegate = {
      prepare: () => Board.parse(text),
      run: (board) => board.tick(2 ** 40),
      check: (_, board) => assert.ok(board.generation === 2 ** 40 && board.population > 0),
    };
    const times = await contest({ Lifegate }, 3);
    report(`${name}, to 2^40`, times.Lifegate, { unit: " ms", atMost: 1000 });
  }
}
