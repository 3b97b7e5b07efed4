// Single routes beside PathFinding.js, and a short route on boards of two sizes.
import { existsSync, readFileSync } from "node:fs";
import PF from "pathfinding";
import { Board, Cell } from "../library.mjs";
import { contest, geometricMean, report } from "../contest.mjs";
import { boardOf, dice, open, scattered, weighted } from "./maps.mjs";

/** Moving AI's maps with their published routes, in the form that the conformance suites use. */
const SUITE = new URL("../../../shared/conformance/fields.json", import.meta.url);

function publishedRoutes() {
  if (!existsSync(SUITE)) return {};
  const suite = JSON.parse(readFileSync(SUITE, "utf8"));
  const cases = (suite.cases ?? suite).filter(({ routes }) => routes);
  return Object.fromEntries(cases.map((entry) => [entry.name.split(":")[0], entry]));
}

function assertLength(got, want) {
  // Some published lengths are rounded to two decimals.
  if (!(Math.abs(got - want) < 0.006)) throw new Error(`A route is ${got} long, not ${want}.`);
}

const MOVEMENT = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
};

/** Each contestant's best time for one route. A search spoils its grid, so each gets a copy. */
function race(board, grid, [x, y, goalX, goalY, length]) {
  const rival = (finder) => ({
    rival: true,
    prepare: () => grid.clone(),
    run: (fresh) => finder.findPath(x, y, goalX, goalY, fresh),
    check: (path) => assertLength(PF.Util.pathLength(path), length),
  });
  const lifegate = {
    run: () => board.route([x, y], [goalX, goalY], { moves: "octile" }),
    check: ({ cells }) => assertLength(PF.Util.pathLength(cells), length),
  };
  return contest(
    {
      Lifegate: lifegate,
      "A*": rival(new PF.AStarFinder(MOVEMENT)),
      "jump points": rival(new PF.JumpPointFinder(MOVEMENT)),
    },
    3,
  );
}

/** The ratio is taken for each route, against whichever rival is faster on it. */
export async function routes(chosen) {
  const maps = publishedRoutes();
  if (Object.keys(maps).length === 0) console.log("  Moving AI's maps are not in ../shared.");
  const means = [];
  for (const [name, { file, routes }] of chosen("route", maps)) {
    const board = Board.parse(readFileSync(new URL(file, SUITE), "utf8"));
    const grid = new PF.Grid(board.width, board.height);
    board.costs().forEach((cost, cell) => {
      grid.setWalkableAt(cell % board.width, Math.floor(cell / board.width), cost > 0);
    });
    // The longest route comes first and does not count, so that all code is compiled.
    await race(board, grid, routes.at(-1));
    const results = [];
    for (const route of routes) results.push(await race(board, grid, route));
    board.free();

    const ratios = results.map((ms) => Math.min(ms["A*"], ms["jump points"]) / ms.Lifegate);
    const mean = (who) => [who, geometricMean(results.map((ms) => ms[who]))];
    means.push(geometricMean(ratios));
    report(name, means.at(-1), { times: Object.fromEntries(Object.keys(results[0]).map(mean)) });
  }
  if (means.length > 1) report("route, geometric mean", geometricMean(means), { atLeast: 5 });
}

/** A thousand routes of about ten cells, from all over the board. */
function shortRoutes(board, { moves, reach }) {
  const roll = dice(5);
  const trips = [];
  while (trips.length < 1000) {
    const from = [roll(board.width - 7), roll(board.height - 3)];
    const to = [from[0] + 7, from[1] + 3];
    const isShort = board.route(from, to, { moves, limit: reach });
    if (board.get(...from) !== Cell.Wall && isShort) trips.push([from, to]);
  }
  return {
    run: () => trips.map(([from, to]) => board.route(from, to, { moves })),
    check(found) {
      if (!found.every(({ cost }) => cost <= reach)) throw new Error("A route is too long.");
    },
  };
}

const SHORT = {
  "open floor": [(side) => open(side, 0), { moves: "four", reach: 10 }],
  "open floor, octile": [(side) => open(side, 0), { moves: "octile", reach: 10 }],
  "25% walls, octile": [(side) => scattered(side, 0.25, 0), { moves: "octile", reach: 12 }],
  "weights 1–3": [(side) => weighted(open(side, 0), 3), { moves: "four", reach: 30 }],
};

export async function shortRouteGrowth(chosen) {
  for (const [name, [make, options]] of chosen("ten-cell route", SHORT)) {
    const [small, large] = [256, 4096].map((side) => boardOf(make(side)));
    const times = await contest(
      { "256²": shortRoutes(small, options), "4096²": shortRoutes(large, options) },
      9,
    );
    report(`${name}: 4096² / 256²`, times["4096²"] / times["256²"], { atMost: 2, times });
    small.free();
    large.free();
  }
}
