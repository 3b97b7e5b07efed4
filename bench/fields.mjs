// Distance fields: full fills beside JavaScript, then repair, growth, limits, flows and routes.
import { breadthFirst, dijkstra, textbook } from "./fields/baselines.mjs";
import { flow } from "./fields/flow.mjs";
import { routes, shortRouteGrowth } from "./fields/routes.mjs";
import { boardOf, cave, dice, maze, open, scattered, weighted } from "./fields/maps.mjs";
import { Board, Cell, INF, NO_COPY, init } from "./library.mjs";
import { contest, geometricMean, report } from "./contest.mjs";

const SIDE = 1024;

function assertSame(got, want) {
  const wrong = want.findIndex((value, cell) => !(Math.abs(got[cell] - value) < 1e-6));
  if (wrong >= 0) throw new Error(`Cell ${wrong} is ${got[wrong]}, not ${want[wrong]}.`);
}

/** A fresh board's first fill, which allocates its own memory. The baselines are given theirs. */
function lifegate(map, options, want) {
  return {
    prepare: () => boardOf(map),
    run: (board) => board.fill_gates({ ...options, ...NO_COPY }),
    check: (got) => assertSame(got, want),
  };
}

function baseline(allocate, want) {
  return {
    rival: true,
    prepare: allocate,
    run: (search) => search(),
    check: (got) => assertSame(got, want),
  };
}

const FOUR_MOVES = {
  "open floor": (side) => open(side, 1),
  "25% walls, 1 gate": (side) => scattered(side, 0.25, 1),
  "25% walls, 64 gates": (side) => scattered(side, 0.25, 64),
  maze: (side) => maze(side, 1),
};

async function fourMoves(chosen) {
  const ratios = [];
  for (const [name, make] of chosen("four moves", FOUR_MOVES)) {
    const map = make(SIDE);
    const want = breadthFirst(map)();
    const row = (_, y) => [...map.rooms.subarray(y * SIDE, (y + 1) * SIDE)];
    const slow = {
      rival: true,
      prepare: () => Array.from({ length: SIDE }, row),
      run: textbook,
      check: (rooms) => assertSame(rooms.flat(), want),
    };
    const fast = {
      Lifegate: lifegate(map, {}, want),
      "typed JS": baseline(() => breadthFirst(map), want),
    };
    const times = { ...(await contest(fast, 15)), ...(await contest({ textbook: slow }, 2)) };
    ratios.push(times["typed JS"] / times.Lifegate);
    const atLeast = name.includes("open") ? 5 : name.includes("walls") ? 3 : 1;
    report(name, ratios.at(-1), { atLeast, times });
  }
  if (ratios.length > 1) {
    report("four moves, geometric mean", geometricMean(ratios), { atLeast: 3 });
  }
}

/** One search starts from all gates at once, so more of them add no work. */
async function manyGates(chosen) {
  for (const [name, gates] of chosen("gates", { "4,096": 4096, "262,144": 262144 })) {
    const entry = (map) => lifegate(map, {}, breadthFirst(map)());
    const [few, many] = [64, gates].map((count) => entry(scattered(SIDE, 0.25, count)));
    const times = await contest({ few, many }, 15);
    report(`${name}: time / time with 64`, times.many / times.few, { atMost: 1.5, times });
  }
}

const PRICED = {
  "octile, open floor 1024²": () => [open(SIDE, 1), "octile"],
  "octile, 25% walls 1024²": () => [scattered(SIDE, 0.25, 1), "octile"],
  "octile, cave 512²": () => [cave(512, 1), "octile"],
  "octile, cave 1024², 64 gates": () => [cave(SIDE, 64), "octile"],
  "weights 1–9, open floor 1024²": () => [weighted(open(SIDE, 1), 9), "four"],
  "weights 1–9, cave 512²": () => [weighted(cave(512, 1), 9), "four"],
  "weights 1–255, 25% walls 1024²": () => [weighted(scattered(SIDE, 0.25, 64), 255), "four"],
  "weights 1–9, eight moves, cave 1024²": () => [weighted(cave(SIDE, 1), 9), "eight"],
  "weights 1–9, octile, cave 1024²": () => [weighted(cave(SIDE, 1), 9), "octile"],
};

async function priced(chosen) {
  for (const [name, make] of chosen("Dijkstra", PRICED)) {
    const [map, moves] = make();
    const want = dijkstra(map, moves)();
    const times = await contest({
      Lifegate: lifegate(map, { moves }, want),
      "heap JS": baseline(() => dijkstra(map, moves), want),
    });
    report(name, times["heap JS"] / times.Lifegate, { atLeast: 4, times });
  }
}

/**
 * The times of a series of edits, each with its `distances()`, and of the fill before them. Each is
 * the best of seven runs, so that the worst is the engine's and not the machine's.
 */
function timeEdits(map, edits) {
  const best = edits.map(() => Infinity);
  let fill = Infinity;
  for (let round = 0; round < 7; round++) {
    const [board, rooms] = [boardOf(map), map.rooms.slice()];
    const start = performance.now();
    board.fill_gates(NO_COPY);
    fill = Math.min(fill, performance.now() - start);
    edits.forEach((cell, index) => {
      rooms[cell] = rooms[cell] === INF ? -1 : INF;
      const start = performance.now();
      board.set(cell % SIDE, Math.floor(cell / SIDE), rooms[cell] < 0 ? Cell.Wall : Cell.Empty);
      board.distances(NO_COPY);
      best[index] = Math.min(best[index], performance.now() - start);
    });
    assertSame(board.distances(), breadthFirst({ ...map, rooms })());
    board.free();
  }
  return { fill, toggles: best.sort((a, b) => a - b) };
}

const REPAIRED = {
  "open floor": () => open(SIDE, 64),
  "25% walls": () => scattered(SIDE, 0.25, 64),
  maze: () => maze(SIDE, 64),
};

function repair(chosen) {
  for (const [name, make] of chosen("repair", REPAIRED)) {
    const [map, roll] = [make(), dice(3)];
    const cells = Array.from({ length: 1100 }, () => roll(SIDE * SIDE));
    const { fill, toggles } = timeEdits(
      map,
      cells.filter((cell) => map.rooms[cell] !== 0).slice(0, 1000),
    );
    const [median, worst] = [toggles[500], toggles[999]];
    report(`${name}: fill / median toggle`, fill / median, {
      atLeast: 50,
      times: { fill, median },
    });
    report(`${name}: worst toggle / fill`, worst / fill, { atMost: 1.5, times: { worst } });
  }
}

/** The least cap on the engine's memory, in whole bytes a cell, under which a fill succeeds. */
async function bytesPerCell(map, options) {
  const board = boardOf(map);
  try {
    for (let bytes = 1; ; bytes++) {
      await init({ memory: bytes * map.rooms.length });
      try {
        board.fill_gates(options);
        return bytes;
      } catch (error) {
        if (!/memory/i.test(error.message)) throw error;
      }
    }
  } finally {
    board.free();
    await init({ memory: 2 ** 30 });
  }
}

const GROWN = {
  ...FOUR_MOVES,
  "weights 1–9, cave": (side) => weighted(cave(side, 64), 9),
  "octile, cave": (side) => cave(side, 64),
};

async function growth(chosen) {
  for (const [name, make] of chosen("growth", GROWN)) {
    const options = { moves: name.includes("octile") ? "octile" : "four" };
    const [small, large] = [make(SIDE), make(4 * SIDE)];
    const entry = (map) => lifegate(map, options, dijkstra(map, options.moves)());
    const times = await contest({ "1024²": entry(small), "4096²": entry(large) }, 4);
    report(`${name}: time a cell`, times["4096²"] / times["1024²"] / 16, { atMost: 2, times });
    report(`${name}: bytes a cell`, await bytesPerCell(large, options), {
      unit: " bytes",
      atMost: 15,
    });
  }
}

/** A gate walks 200 steps, and after each the field is filled as far as the limit. */
function walk(side, limit) {
  const reached = (distances) => distances.reduce((sum, value) => sum + (value < INF), 0);
  return {
    prepare() {
      const board = new Board(side, side);
      board.set(199, 300, Cell.Gate);
      board.fill_gates({ limit });
      return board;
    },
    run(board) {
      for (let x = 200; x < 400; x++) {
        board.set(x - 1, 300, Cell.Empty);
        board.set(x, 300, Cell.Gate);
        board.fill_gates({ limit, ...NO_COPY });
      }
      return board.distances(NO_COPY);
    },
    check: (got) => assertSame([reached(got)], [2 * limit * (limit + 1) + 1]),
  };
}

/** A reach of 100 steps is 2% of the small board, where a whole fill is the quicker way. */
async function limited(chosen) {
  for (const [name, limit] of chosen("limit", { 10: 10, 25: 25, 100: 100 })) {
    const times = await contest({ "1024²": walk(SIDE, limit), "4096²": walk(4 * SIDE, limit) });
    const target = limit < 100 ? { atMost: 2 } : {};
    report(`${name} steps: time on 16× the cells`, times["4096²"] / times["1024²"], {
      ...target,
      times,
    });
  }
}

export default async function fields(only) {
  const chosen = (group, workloads) =>
    Object.entries(workloads)
      .map(([name, workload]) => [`${group}, ${name}`, workload])
      .filter(([name]) => name.includes(only));
  const fills = [fourMoves, manyGates, priced, repair, growth, limited];
  for (const part of [...fills, flow, routes, shortRouteGrowth]) await part(chosen);
}
