// The engines as they are compiled to wasm, against Life on a plain set of cells.
import init, { Board, Cell, memoryUsed } from "lifegate";
import { beforeEach, expect, test } from "vitest";

const ENGINES = [undefined, "tiles", "hashlife"];
const GLIDER = "bo$2bo$3o!";
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);

beforeEach(() => init({ memory: 2 ** 30 }));

function randomFrom(seed) {
  const below = (n) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) >>> 0) * n * 2 ** -32);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

// A neighbourhood is nine bits in reading order from the highest, and a rule a test of one.
const neighbours = (bits) => bits.toString(2).replaceAll("0", "").length;
const life = (around) => neighbours(around) === 3 || (neighbours(around) === 4 && around & 16);

function countingRule({ below }, mask, suffix) {
  const some = (least) => [0, 1, 2, 3, 4, 5, 6, 7, 8].slice(least, neighbours(mask) + 1);
  const [birth, survival] = [2, 0].map((least) => some(least).filter(() => below(2)));
  const lives = (around) => (around & 16 ? survival : birth).includes(neighbours(around & mask));
  return [`B${birth.join("")}/S${survival.join("")}${suffix}`, lives];
}

const RULES = [
  () => ["B3/S23", life],
  (random) => countingRule(random, 0b111_101_111, ""),
  (random) => countingRule(random, 0b010_101_010, "V"),
  (random) => countingRule(random, 0b110_101_011, "H"),
  function hensel() {
    const opposite = [0b010_010_010, 0b000_111_000];
    const q = [0b110_110_001, 0b011_011_100, 0b100_011_011, 0b001_110_110];
    const lives = (around) => (life(around) && !opposite.includes(around)) || q.includes(around);
    return ["B3/S2-i34q", lives];
  },
  function map({ below }) {
    const bytes = Buffer.from(Array.from({ length: 64 }, (_, i) => below(i ? 256 : 128)));
    const lives = (around) => bytes[around >> 3] & (128 >> (around & 7));
    return [`MAP${bytes.toString("base64").replaceAll("=", "")}`, lives];
  },
];

const key = (x, y) => (y + 2048) * 4096 + x + 2048;

/** One generation. `land` gives the key of the cell that a point stands for, if that can live. */
function plainStep(cells, lives, land = key) {
  const arounds = new Map();
  for (const cell of cells) {
    const [x, y] = [(cell % 4096) - 2048, (cell >> 12) - 2048];
    for (let bit = 0; bit < 9; bit++) {
      const at = land(x + (bit % 3) - 1, y + Math.floor(bit / 3) - 1);
      if (at !== undefined) arounds.set(at, (arounds.get(at) ?? 0) | (1 << bit));
    }
  }
  return new Set([...arounds.keys()].filter((at) => lives(arounds.get(at))));
}

function cellsOf(board) {
  const [flat, cells] = [board.live(), new Set()];
  for (let i = 0; i < flat.length; i += 2) cells.add(key(flat[i], flat[i + 1]));
  return cells;
}

function expectCells(board, cells) {
  const listed = (keys) => Int32Array.from(keys).sort().join();
  expect(listed(cellsOf(board))).toBe(listed(cells));
  expect(board.population).toBe(cells.size);
}

test.each(seeds(90))("a bounded board matches plain Life, seed %i", (seed) => {
  const random = randomFrom(seed);
  const [rule, lives] = RULES[seed % RULES.length](random);
  const width = random.pick([1, 2, 31, 63, 64, 65, 127, 128, 129, 257]);
  const height = random.pick([1, 2, 7, 8, 9, 33, 63, 64, 65, 129]);
  const edges = random.pick(["dead", "wrap"]);
  const board = new Board(width, height, { rule, edges });
  board.randomize({ seed });
  const fixed = new Set();
  const land = (x, y) => {
    const at = key((x + width) % width, (y + height) % height);
    return fixed.has(at) || (edges === "dead" && at !== key(x, y)) ? undefined : at;
  };
  let cells = cellsOf(board);
  for (let round = 0; round < 2; round++) {
    const generations = 1 + random.below(5);
    board.tick(generations);
    for (let i = 0; i < generations; i++) cells = plainStep(cells, lives, land);
    expectCells(board, cells);
    for (let walls = random.pick([0, 1, 200]); walls > 0; walls--) {
      const [x, y] = [random.below(width), random.below(height)];
      board.set(x, y, random.pick([Cell.Wall, Cell.Gate]));
      fixed.add(key(x, y));
      cells.delete(key(x, y));
    }
  }
  board.free();
});

test.each(seeds(60))(
  "the plane matches plain Life whatever is done to it, seed %i",
  async (seed) => {
    const random = randomFrom(seed);
    const [rule, lives] = RULES[seed % RULES.length](random);
    const board = Board.unbounded({ rule });
    board.randomize({ seed, area: { x: -20, y: -9, width: 24, height: 20 } });
    const tight = random.below(3) === 0;
    const memory = tight ? memoryUsed() + random.below(40_000) : 2 ** 30;
    let [cells, generation] = [cellsOf(board), 0];
    const tick = () => board.tick(random.pick([1, 1, 2, 3, 7, 16]));
    const actions = [
      tick,
      tick,
      () => board.force(random.pick(ENGINES)),
      // One small slice of a run of 0x20 generations, which is then given up.
      () => board.raw.advance("20", random.below(5000)),
      () => {
        const [x, y, live] = [random.below(70) - 35, random.below(70) - 35, random.below(3) > 0];
        board.set(x, y, live ? Cell.Live : Cell.Empty);
        cells[live ? "add" : "delete"](key(x, y));
      },
    ];
    for (let turn = 0; turn < 14; turn++) {
      await init({ memory });
      try {
        random.pick(actions)();
      } catch (error) {
        if (!tight || !/Out of memory/.test(error.message)) throw error;
      }
      await init({ memory: 2 ** 30 });
      for (; generation < board.generation; generation++) cells = plainStep(cells, lives);
      expectCells(board, cells);
    }
    board.free();
  },
);

test.each([
  ["B3/S23", "dead", 300, 230],
  ["B3/S23", "wrap", 515, 521],
  ["B3/S2-i34q", "dead", 1030, 65],
  ["B013/S23", "klein x", 513, 512],
])("a long run of %s, edges %s, sleeps to what single steps give", (rule, edges, width, height) => {
  const sleeping = new Board(width, height, { edges, rule });
  sleeping.randomize({ seed: width });
  for (let x = 0; x < width; x += 7) sleeping.set(x, 40, Cell.Wall);
  const stepping = sleeping.clone();
  sleeping.tick(1501);
  for (let step = 0; step < 1501; step++) stepping.tick();
  expect(sleeping.save("json")).toBe(stepping.save("json"));
  for (const board of [sleeping, stepping]) board.free();
});

test("the engines agree on a long run, with plenty of memory and with little", async () => {
  const endings = new Set();
  for (const spare of [2 ** 29, 2 ** 20]) {
    for (const engine of ENGINES) {
      await init({ memory: memoryUsed() + spare });
      const board = Board.unbounded();
      board.randomize({ seed: 5, area: { x: -50, y: 7, width: 150, height: 150 } });
      board.force(engine);
      board.tick(5001);
      endings.add(board.save("rle"));
      board.free();
    }
  }
  expect(endings.size).toBe(1);
});

test("a run that outgrows memory says so, and leaves a whole generation", async () => {
  const [starved, fed] = [0, 1].map(() => Board.parse("x = 4, y = 2, rule = B2/S\n2o$obo!"));
  await init({ memory: memoryUsed() + 300_000 });
  expect(() => starved.tick(2 ** 20)).toThrow(/Out of memory/);
  await init({ memory: 2 ** 30 });
  expect(starved.generation).toBeGreaterThan(60);
  fed.tick(starved.generation);
  expect(starved.save("rle")).toBe(fed.save("rle"));
  for (const board of [starved, fed]) board.free();
});

test.each(ENGINES)("a glider flies to the last generation, engine %s at first", (engine) => {
  const board = Board.parse(GLIDER);
  board.force(engine);
  board.tick(4);
  board.force();
  board.tick(2n ** 1000n - 4n);
  expect(board.exact()).toEqual({ generation: 2n ** 1000n, population: 5n });
  expect(board.bounds()).toEqual({ x: 2 ** 998, y: 2 ** 998, width: 3, height: 3 });
  expect(Board.parse(board.save("macrocell")).bounds()).toEqual(board.bounds());
  expect(() => board.tick()).toThrow(/Too large/);
  board.free();
});

// An idle board would give up its results to this one, so the tests above free theirs.
test(
  "a run with too little memory ever to finish says so @soak",
  { timeout: 120_000 },
  async () => {
    const board = Board.parse("b2o$2o$bo!");
    board.tick(2048);
    board.force("hashlife");
    await init({ memory: memoryUsed() + 30_000 });
    expect(() => board.tick(2n ** 100n)).toThrow(/Out of memory/);
    expect(board.population).toBe(116);
  },
);
