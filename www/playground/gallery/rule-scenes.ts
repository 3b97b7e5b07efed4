import type { Scene } from "./room-scene.js";
import { MAZE_SOLVER } from "./rules/maze-solver.js";
import { ruleScene } from "./rules/scene.js";
import { WIREWORLD } from "./rules/wireworld.js";

const GLIDER = ".O. ..O OOO";

/** One or two scenes for each family of rules, and for the stranger grids. */
export const RULE_SCENES: Scene[] = [
  ...WIREWORLD,
  MAZE_SOLVER,
  ruleScene({
    name: "Brian's Brain",
    about:
      "A cell fires when two neighbours do, and must then rest for a generation. Four cells are enough to fill the board with ships.",
    family: "Generations",
    rule: "BriansBrain:T160,100",
    marks: ".Oo",
    picture: "OO.. .O.O",
  }),
  ruleScene({
    name: "Star Wars",
    about:
      "Cells take two generations to fade. Lattices stand still, while ships run along them and stream away.",
    family: "Generations",
    rule: "345/2/4:T160,100",
    marks: ".Oo_",
    picture: ".OO.O OOOOO .OOO. O.O.O",
  }),
  ruleScene({
    name: "Langton's ant",
    about:
      "It turns right on white and left on black, and flips each cell that it leaves. After 10,000 steps of disorder, it builds a road.",
    family: "Rule table",
    rule: "Langtons-Ant",
    marks: ".O^",
    picture: "^",
    script: "ZOOM 6 STEP 16",
  }),
  ruleScene({
    name: "Bosco's bug",
    about:
      "Each cell counts all that lies within five cells of it. This ring is that rule's glider.",
    family: "Larger than Life",
    rule: "R5,C0,M1,S34..58,B34..45,NM:T80,60",
    picture: `
      ...OOOO...
      ..OO..OO..
      .OO....OO.
      OOO....OOO
      OOO....OOO
      OOOOOOOOOO
      .OOOOOOOO.
      .OOOOOOOO.
      ..OOOOOO..
      ..OOOOOO..`,
  }),
  ruleScene({
    name: "Where the R-pentomino has been",
    about:
      "LifeHistory runs as Life does, and keeps a mark on each cell that has ever lived. The five first cells stay marked in a colour of their own.",
    family: "History",
    rule: "LifeHistory",
    marks: ".OoM",
    picture: ".MM MM. .M.",
    script: "ZOOM 4",
  }),
  ruleScene({
    name: "Snowflake",
    about: "On hexagons, a cell freezes when exactly one of its six neighbours is frozen.",
    family: "Hexagonal",
    rule: "B1/S0123456H",
    picture: "O",
    script: "ZOOM 7 GPS 6 STOP 30",
  }),
  ruleScene({
    name: "Rule 30",
    about:
      "Each row follows from the one above it, three cells at a time. The left side is regular, and the middle column passes for random.",
    family: "Wolfram",
    rule: "W30",
    picture: "O",
    script: "ZOOM 4 Y 60 GPS 30",
  }),
  ruleScene({
    name: "Glider on a Klein bottle",
    about:
      "The top is joined to the bottom with a twist, so the glider comes back as its own mirror image.",
    family: "Grid",
    rule: "B3/S23:K30*,20",
    picture: GLIDER,
  }),
  ruleScene({
    name: "Glider on a sphere",
    about:
      "The top is joined to the left side and the bottom to the right, so each edge turns the glider through a right angle.",
    family: "Grid",
    rule: "B3/S23:S24",
    picture: `
      ...............O.
      ................O
      ..............OOO`,
  }),
];
