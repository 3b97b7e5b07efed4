// Golly must run a saved file as Lifegate runs the board: each family, on each grid, in each format.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import init, { Board } from "lifegate";
import { expect } from "vitest";
import { collected, hasGolly, withFile } from "../../bench/golly.mjs";
import { testWith } from "./support/needs.js";

await init();

const test = testWith("bgolly", hasGolly);

const STEPS = 8;
const TABLE = `@RULE Embers
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute
0,1,0,0,0,2
0,1,2,0,0,1
2,0,0,0,0,1
1,2,2,0,0,0
`;

/** A rule, Golly's algorithm for it, and the formats that take it on the plane. */
const FAMILIES = [
  ["B3/S23", "QuickLife", "rle macrocell life106 cells"],
  ["B3/S2-i34q", "QuickLife", "rle macrocell"],
  ["B2/S34H", "QuickLife", "rle macrocell"],
  ["B2/S013V", "QuickLife", "rle macrocell"],
  ["MAPBkyKIA", "QuickLife", "rle"],
  ["W110", "QuickLife", "rle macrocell"],
  ["B03/S23", "QuickLife", "rle"],
  ["B0123478/S01234678", "QuickLife", "rle macrocell"],
  ["345/2/4", "Generations", "rle macrocell"],
  ["LifeHistory", "RuleLoader", "rle macrocell"],
  ["WireWorld", "RuleLoader", "rle macrocell"],
  [TABLE, "RuleLoader", "rle macrocell"],
  ["R2,C0,M1,S7..12,B7..9,NM", "Larger than Life", "rle"],
  ["R1,C3,M1,S0..4,B3..3,NN", "Larger than Life", "rle"],
];

const bounded = (edges) => (rule) => new Board(18, edges === "sphere" ? 18 : 13, { rule, edges });
const GRIDS = {
  plane: (rule) => Board.unbounded({ rule }),
  dead: bounded("dead"),
  wrap: bounded("wrap"),
  "wrap x+5": bounded("wrap x+5"),
  "klein y": bounded("klein y"),
  "cross-surface": bounded("cross-surface"),
  sphere: bounded("sphere"),
  tube: (rule) => Board.unbounded({ rule, tube: { axis: "y", size: 13 } }),
};

/** A soup at generation 3, off the origin, with comments that would mislead a careless reader. */
function soup(board) {
  const area = board.edges
    ? undefined
    : { x: -1000, y: board.tube ? 0 : 77, width: 30, height: 13 };
  board.randomize({ seed: 5, area, density: 0.4 });
  const live = board.live();
  for (let at = 0; at < live.length; at += 6) {
    board.setState(live[at], live[at + 1], 1 + ((at / 6) % Math.min(board.stateCount - 1, 5)));
  }
  board.tick(3);
  board.name = "x = 1, y = 1";
  board.comments = ["3o!\n#R B2/S", "o".repeat(30_000)];
  return board;
}

/** What Golly saves after running `text` up to `generation`: as macrocell, which holds the place. */
const throughGolly = (text, algorithm, generation, rule) =>
  withFile(text, (path) => {
    const folder = dirname(path);
    writeFileSync(join(folder, "Embers.rule"), TABLE);
    const rules = rule === TABLE ? folder : collected("../Rules");
    const canHash = algorithm !== "Larger than Life" && !/^(B03|MAP)/.test(rule);
    const output = `${path}.${canHash ? "mc" : "rle"}`;
    const chosen = canHash && algorithm === "QuickLife" ? "HashLife" : algorithm;
    const options = ["-q", "-q", "-s", `${rules}/`, "-a", chosen, "-m", generation, "-o", output];
    execFileSync("bgolly", [...options.map(String), path], { stdio: "pipe" });
    const board = Board.parse(readFileSync(output, "utf8"), { rules: [TABLE] });
    return { board, hasPlace: canHash };
  });

/** `x, y, state` for each cell, from the origin or from the first of them. */
function cells(board, hasPlace) {
  const states = [...board.states()];
  const from = hasPlace ? [0, 0, 0] : [states[0], states[1], 0];
  return states.map((number, index) => number - from[index % 3]);
}

function saved(board, format) {
  try {
    return board.save(format);
  } catch (error) {
    expect(error).toMatchObject({ code: "lossy", message: expect.stringContaining('"json"') });
  }
}

test.for(FAMILIES.map((family) => [family[0].split("\n")[0], ...family]))(
  "Golly runs %s as it runs here",
  async ([, rule, algorithm, onPlane]) => {
    for (const [grid, make] of Object.entries(GRIDS)) {
      const board = soup(make(rule));
      // Golly has no edges for plaintext, and passes over the comment that gives them.
      const formats = ["rle", "macrocell", "life106", ...(grid === "dead" ? [] : ["cells"])];
      const files = formats.map((format) => [format, saved(board, format)]).filter((it) => it[1]);
      const isRefused = algorithm === "Larger than Life" && !/^(plane|dead|wrap)$/.test(grid);
      const onGrid = isRefused ? "" : onPlane.replace(" life106 cells", "");
      expect(files.map(([format]) => format).join(" ")).toBe(grid === "plane" ? onPlane : onGrid);

      board.tick(STEPS);
      expect(board.states().length, grid).toBeGreaterThan(0);
      for (const [format, text] of files) {
        const generation = /rle|macrocell/.test(format) ? board.generation : STEPS;
        const back = await throughGolly(text, algorithm, generation, rule);
        const hasPlace = back.hasPlace && format !== "cells";
        expect(cells(back.board, hasPlace), `${grid}, ${format}`).toEqual(cells(board, hasPlace));
        expect([back.board.rule, back.board.edges]).toEqual([board.rule, board.edges]);
      }
    }
  },
);
