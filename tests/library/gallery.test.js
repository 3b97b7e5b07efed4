import init, { Board, Cell, INF } from "lifegate";
import { describe, expect, test } from "vitest";
import { PATTERNS } from "../../www/playground/gallery/patterns.js";
import { search } from "../../www/playground/gallery/search.js";
import { SCENES } from "../../www/playground/gallery/scenes.js";

await init();

/** The live cells, sorted, as seen from `origin`. */
function cells(board, origin = { x: 0, y: 0 }) {
  const live = board.live();
  const at = (_, i) => `${live[2 * i] - origin.x},${live[2 * i + 1] - origin.y}`;
  return Array.from({ length: live.length / 2 }, at).sort();
}

const shape = (board) => cells(board, board.bounds() ?? undefined).join(" ");

/** What `measure` gives now and after each of the next `count - 1` generations. */
function watch(board, count, measure) {
  return Array.from({ length: count }, () => {
    const value = measure(board);
    board.tick();
    return value;
  });
}

const populations = (board, count) => watch(board, count, () => board.population);

/** The least shift under which the whole series is the same. */
const periodOf = (series) =>
  series.findIndex((_, p) => p > 0 && series.slice(p).every((value, i) => value === series[i]));

/** Cells moved in one period along the faster axis and the slower, by the pattern's own account. */
function stride({ speed, period }) {
  if (speed.endsWith("oblique")) return /\((\d+),(\d+)\)/.exec(speed).slice(1).map(Number);
  const [, cells, generations, way] = /^(\d*)c\/?(\d*) (orthogonal|diagonal)$/.exec(speed);
  const moved = (period * (cells || 1)) / (generations || 1);
  return [moved, way === "diagonal" ? moved : 0];
}

const sizes = (...moves) => moves.map(Math.abs).sort((a, b) => b - a);

function repeats(board, pattern) {
  const [first, ...later] = watch(board, pattern.period + 1, () => [shape(board), board.bounds()]);
  const [last, { x, y }] = later.at(-1);
  expect(last).toBe(first[0]);
  expect(later.slice(0, -1).map(([drawn]) => drawn)).not.toContain(first[0]);
  expect(sizes(x - first[1].x, y - first[1].y)).toEqual(pattern.speed ? stride(pattern) : [0, 0]);
  if (board.rule === "B3/S23")
    expect(board.identify().name.toLowerCase()).toBe(pattern.name.toLowerCase());
}

/** The share of the live cells that are there again after some generations, one `move` further on. */
function shareMoved(board, generations, [fast, slow]) {
  const later = board.clone();
  later.tick(generations);
  const before = cells(board).map((cell) => cell.split(",").map(Number));
  const moved = (dx, dy) => before.filter(([x, y]) => later.get(x + dx, y + dy)).length;
  const ways = [1, -1].flatMap((a) =>
    [1, -1].flatMap((b) => [moved(a * fast, b * slow), moved(a * slow, b * fast)]),
  );
  return Math.max(...ways) / before.length;
}

const CHECKS = {
  "still life": repeats,
  oscillator: repeats,
  spaceship: repeats,
  gun(board, { period }) {
    board.tick(1000);
    const counts = populations(board, 4 * period);
    const gains = counts.slice(period).map((count, i) => count - counts[i]);
    expect([[5], [10]]).toContainEqual([...new Set(gains)]);
  },
  // Seen from its engine, all but the first debris repeats, and does so no sooner.
  puffer(board, { speed, period }) {
    board.tick(12_000);
    expect(board.population).toBeGreaterThan(1000);
    const periods = Array.from({ length: period }, (_, i) => i + 1).filter((tried) => {
      const move = stride({ speed, period: tried });
      const whole = period % tried === 0 && Number.isInteger(move[0]);
      return whole && shareMoved(board, tried, move) > 0.85;
    });
    expect(periods).toEqual([period]);
  },
  // The population alone cannot date it, as it may be steady before the last object has formed.
  async methuselah(board, { lifespan }) {
    expect((await board.census()).generation).toBe(lifespan);
    board.tick(lifespan);
    expect([1, 2, 3, 6]).toContain(periodOf(populations(board, 200)));
  },
  // The glider leaves another way, and all else is as it was.
  reflector(board) {
    const before = cells(board);
    board.tick(480);
    const after = cells(board);
    const glider = (cells, others) => {
      const alone = Board.unbounded();
      for (const cell of cells)
        if (!others.includes(cell)) alone.set(...cell.split(",").map(Number), 1);
      return alone.identify();
    };
    const [arriving, leaving] = [glider(before, after), glider(after, before)];
    expect([arriving.name, leaving.name]).toEqual(["glider", "glider"]);
    expect(leaving.direction).not.toBe(arriving.direction);
  },
  replicator(board, { period }) {
    const parent = cells(board, board.bounds()).map((cell) => cell.split(",").map(Number));
    board.tick(period);
    const { x, y, width, height } = board.bounds();
    let copies = 0;
    for (let top = y; top < y + height; top++) {
      for (let left = x; left < x + width; left++) {
        copies += parent.every(([dx, dy]) => board.get(left + dx, top + dy) === Cell.Live);
      }
    }
    expect(copies).toBeGreaterThan(1);
    expect(board.population).toBe(copies * parent.length);
  },
};

describe("patterns", () => {
  test.each(PATTERNS)("$name is the $kind that it claims to be", (pattern) => {
    const board = Board.parse(pattern.rle);
    expect(board.warnings).toEqual([]);
    return CHECKS[pattern.kind](board, pattern);
  });

  test.each([
    ["snark", "Snark"],
    ["Herschel", "Herschel"],
    ["tub", "Tub"],
    ["lwss", "Lightweight spaceship"],
    ["fishhook", "Eater 1"],
    ["eater1", "Eater 1"],
    ["xs7_2596", "Loaf"],
    ["p30 gun", "Gosper glider gun"],
    ["spaceships 2c/7", "Weekender"],
  ])("a search for %s finds %s first", (query, name) => {
    expect(search(query)[0].name).toBe(name);
  });

  test("a search for a period or an apgcode's start finds all of that and no other", () => {
    const ofPeriod = PATTERNS.filter(({ period, kind }) => period === 3 && kind === "oscillator");
    for (const query of ["p3 oscillator", "oscillators period 3", "xp3_"])
      expect(
        search(query)
          .map(({ name }) => name)
          .sort(),
      ).toEqual(ofPeriod.map(({ name }) => name).sort());
  });

  test("no two entries share a name", () => {
    const names = [...PATTERNS, ...SCENES].map((entry) => entry.name);
    expect(new Set(names).size).toBe(names.length);
  });
});

describe("scenes", () => {
  const open = (name) => Board.parse(SCENES.find((scene) => scene.name === name).text);
  const distance = (board, x, y) => board.distances()[y * board.width + x];
  const cycle = (board) => periodOf(watch(board, 130, () => cells(board).join(" ")));

  test.each(SCENES)("$name has Life, walls and gates, and opens cleanly", ({ name, text }) => {
    const board = Board.parse(text);
    expect([board.name, board.warnings]).toEqual([name, []]);
    const saved = JSON.parse(board.save("json"));
    for (const layer of ["live", "walls", "gates"]) expect(saved[layer]).toContain("o");
  });

  test("the opening runs for ever, its door opens and shuts, and one room is sealed", () => {
    const board = open("The gatehouse");
    expect(cycle(board)).toBe(30);
    const behindTheDoor = watch(board, 30, () => distance(board, 20, 27));
    expect([Math.min(...behindTheDoor), Math.max(...behindTheDoor)]).toEqual([20, 40]);
    expect(new Set(watch(board, 30, () => distance(board, 46, 1)))).toEqual(new Set([INF]));
  });

  test("the opening for upright screens runs for ever too", () => {
    const board = open("Pulsar court");
    expect(cycle(board)).toBe(30);
    expect(new Set(watch(board, 30, () => distance(board, 22, 27)))).toEqual(new Set([INF]));
  });

  test("exactly one of the three sluices is open, each in its turn", () => {
    const board = open("Three sluices");
    const doors = [5, 15, 25];
    const openDoors = () =>
      doors.filter((door) => {
        const alone = board.clone();
        for (let y = 0; y < board.height; y++)
          if (Math.abs(y - door) > 1) alone.set(13, y, Cell.Wall);
        return distance(alone, 2, 15) !== INF;
      });
    const turns = watch(board, 15, openDoors);
    expect(turns.map((turn) => turn.length)).toEqual(Array(15).fill(1));
    expect(new Set(turns.flat())).toEqual(new Set(doors));
    expect(cycle(board)).toBe(15);
  });

  test("the vaults are broken open one after another", () => {
    const board = open("Breaking the seals");
    const reached = () => [7, 22, 37].filter((x) => distance(board, x, 25) !== INF).length;
    expect([...new Set(watch(board, 70, reached))]).toEqual([0, 1, 2, 3]);
    expect(board.population).toBe(0);
  });

  test("the route takes the bridge at some times and the marsh at others", () => {
    const board = open("Bridge or marsh");
    const wades = () => board.path(3, 13).some(([x, y]) => board.weight(x, y) > 1);
    expect(new Set(watch(board, 30, wades))).toEqual(new Set([true, false]));
    expect(cycle(board)).toBe(30);
  });

  test("the galaxy turns, and a diagonal step in its court costs √2", () => {
    const board = open("Galaxy court");
    expect(distance(board, 26, 8)).toBeCloseTo(Math.SQRT2);
    expect(cycle(board)).toBe(8);
  });

  test("the ring road's ships come round again, and routes cross the edge", () => {
    const board = open("Ring road");
    const jumps = (path) => path.some(([, y], i) => i > 0 && Math.abs(y - path[i - 1][1]) > 1);
    expect(jumps(board.path(24, 29))).toBe(true);
    expect(cycle(board)).toBe(40);
  });
});
