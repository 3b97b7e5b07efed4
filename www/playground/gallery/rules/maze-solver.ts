import { ruleScene } from "./scene.js";

const RULE = `@RULE MazeSolver
A wave leaves the start, and each cell keeps the side that it came from.
From the goal, the path follows those sides back.
@TABLE
n_states:12
neighborhood:vonNeumann
symmetries:none
var n={0,1,2,3,4,5,6,7,8,9,10,11}
var e=n
var s=n
var w=n
var reached={2,4,5,6,7}
${[0, 3].map(spreading).join("\n")}
${[4, 5, 6, 7].map(tracing).join("\n")}
@NAMES
0 floor
1 wall
2 start
3 goal
${sides(4, "reached from the")}
${sides(8, "path to the")}
@COLORS
1 125 133 148
2 30 160 90
3 194 24 91
${[4, 5, 6, 7].map((state) => `${state} 130 185 235`).join("\n")}
${[8, 9, 10, 11].map((state) => `${state} 245 160 30`).join("\n")}
`;

/** Floor that the wave reaches turns to face it, and the goal starts the path. */
function spreading(state: number): string {
  const first = state === 0 ? 4 : 8;
  return ["reached,e,s,w", "n,reached,s,w", "n,e,reached,w", "n,e,s,reached"]
    .map((around, side) => `${state}, ${around}, ${first + side}`)
    .join("\n");
}

/** A reached cell joins the path when a neighbour on the path faces it. */
function tracing(state: number): string {
  return ["10,e,s,w", "n,11,s,w", "n,e,8,w", "n,e,s,9"]
    .map((around) => `${state}, ${around}, ${state + 4}`)
    .join("\n");
}

function sides(first: number, words: string): string {
  const names = ["north", "east", "south", "west"];
  return names.map((name, side) => `${first + side} ${words} ${name}`).join("\n");
}

export const MAZE_SOLVER = ruleScene({
  name: "A rule that solves mazes",
  about:
    "Breadth-first search as a cellular automaton of twelve states. A wave spreads from the start, and the shortest path grows back from the goal. Reset, and move a wall.",
  family: "Rule table",
  rule: "MazeSolver:P37,21",
  ruleFile: RULE,
  marks: ".#SG",
  script: "GPS 15",
  picture: `
    #####################################
    #S....#.........#...........#.......#
    #.....#.#######.#.#######.#.#.#####.#
    #.....#.#.....#.#.#.....#.#...#...#.#
    ###.###.#.###.#.#.#.###.#.#####.#.#.#
    #.......#.#...#...#.#...#.......#.#.#
    #.#######.#.#######.#.###########.#.#
    #.#.......#.........#.............#.#
    #.#.#######.#####.#################.#
    #...#.......#...........#...........#
    #####.#####.#...........#.###########
    #.....#.....#....###....#...........#
    #.#####.#####....###....###########.#
    #.#.....#...................#.......#
    #.#.#####.###...........#.#.#.#######
    #.#.#...#...#############.#.#.#.....#
    #.#.#.#.###.#.............#.#.#.....#
    #.#...#...#.#.#############.#.#.....#
    #.#######.#.#.#...........#.#.#.....#
    #.........#.....#########.#........G#
    #####################################
  `,
});
