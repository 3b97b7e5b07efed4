// Rules of many states or a longer range, in wasm, against definitions written out plainly here.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import init, { Board, Cell, decodeLink, encodeLink } from "lifegate";
import { describe, expect, test } from "vitest";
import { Session } from "../../www/worker/session.ts";

await init();

/** How many cells within `range` of the centre pass `test`, the centre left out. */
function count(at, range, test) {
  let found = 0;
  for (let y = -range; y <= range; y++)
    for (let x = -range; x <= range; x++) found += (x || y) && test(at(x, y)) ? 1 : 0;
  return found;
}
const firing = (at, range = 1) => count(at, range, (state) => state === 1);
const within = (number, least, most) => number >= least && number <= most;

/** A cell takes the state of its west neighbour, unless that is 0; then it takes its north one's. */
const DRIFT = `@RULE Drift
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
var a={0,1,2}
var b=a
var c=a
var d=a
var w={1,2}
a,b,c,d,w,w
a,b,c,d,0,b
@NAMES
2 heavy`;

/** The same as a tree, which asks north, west, east, south and the centre in turn. */
const DRIFT_TREE = `@RULE DriftTree
@TREE
num_states=3
num_neighbors=4
num_nodes=13
1 0 0 0\n1 1 1 1\n1 2 2 2
2 0 0 0\n2 1 1 1\n2 2 2 2
3 3 3 3\n3 4 4 4\n3 5 5 5
4 6 7 8\n4 7 7 8\n4 8 7 8
5 9 10 11`;

/** Each rule's range and next state. `at(x, y)` is the state so far from the cell. */
const RULES = {
  "345/2/4": [
    1,
    (own, at) => {
      if (own === 0) return firing(at) === 2 ? 1 : 0;
      return own === 1 && within(firing(at), 3, 5) ? 1 : (own + 1) % 4;
    },
  ],
  BriansBrain: [1, (own, at) => (own ? (own + 1) % 3 : Number(firing(at) === 2))],
  WireWorld: [1, (own, at) => [0, 2, 3, within(firing(at), 1, 2) ? 1 : 3][own]],
  "R2,C0,M1,S7..12,B7..9,NM": [
    2,
    (own, at) => Number(within(firing(at, 2) + own, 7, own ? 12 : 9)),
  ],
  "R3,C3,S8-16,B9-12": [
    3,
    (own, at) => {
      if (own === 2) return 0;
      return within(firing(at, 3), ...(own ? [8, 16] : [9, 12])) ? 1 : 2 * own;
    },
  ],
  LifeHistory: [
    1,
    (own, at) => {
      const live = count(at, 1, (state) => state % 2 === 1);
      if (own % 2 === 0) return live === 3 ? { 0: 1, 2: 1, 4: 3, 6: 6 }[own] : own;
      const lives = within(live, 2, 3) && count(at, 1, (state) => state === 6) === 0;
      return lives ? own : { 1: 2, 3: 4, 5: 4 }[own];
    },
  ],
  [DRIFT]: [1, (_, at) => at(-1, 0) || at(0, -1)],
  [DRIFT_TREE]: [1, (_, at) => at(-1, 0) || at(0, -1)],
};

const rowsOf = (board, { x, y, width, height }) =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => board.state(x + column, y + row)),
  );

function plainStep(rows, next, wraps) {
  const fold = (index, size) => (wraps ? ((index % size) + size) % size : index);
  return rows.map((row, y) =>
    row.map((own, x) =>
      next(own, (dx, dy) => rows[fold(y + dy, rows.length)]?.[fold(x + dx, row.length)] ?? 0),
    ),
  );
}

test.each(Object.keys(RULES).map((rule) => [rule.split("\n")[0], rule]))(
  "%s runs as it is defined",
  (_, rule) => {
    const [range, next] = RULES[rule];
    const side = fc.constantFrom(1, 2, 15, 16, 17, 33);
    const kind = fc.constantFrom("dead", "wrap", "tiles", "hashlife", "plane");
    const states = fc.array(fc.nat(13), { minLength: 37, maxLength: 37 });
    const property = (width, height, kind, states, generations) => {
      const bounded = kind === "dead" || kind === "wrap";
      const board = bounded
        ? new Board(width, height, { edges: kind, rule })
        : Board.unbounded({ rule });
      if (!bounded && kind !== "plane") board.force(kind);
      for (let index = 0; index < width * height; index++) {
        const state = states[(index * index + (index >> 2)) % states.length] % board.stateCount;
        board.setState(index % width, Math.floor(index / width), state);
      }
      const room = bounded ? 0 : range * generations;
      const area = { x: -room, y: -room, width: width + 2 * room, height: height + 2 * room };
      let expected = rowsOf(board, area);
      for (let done = 0; done < generations; done++)
        expected = plainStep(expected, next, kind === "wrap");
      board.tick(generations);
      expect(rowsOf(board, area).join("\n")).toBe(expected.join("\n"));
      expect(board.states().length / 3).toBe(expected.flat().filter(Boolean).length);
      board.free();
    };
    fc.assert(fc.property(side, side, kind, states, fc.integer({ min: 1, max: 11 }), property), {
      seed: 1,
      numRuns: 25,
    });
  },
);

test("Langton's ant has laid 104 generations of highway for each 2 cells that it travels", () => {
  const ant = Board.parse("x = 1, y = 1, rule = Langtons-Ant\nB!");
  const place = () => {
    const all = ant.states();
    const at = all.findIndex((state, index) => index % 3 === 2 && state > 1);
    return [all[at - 2], all[at - 1], ant.population];
  };
  ant.tick(11_000);
  const before = place();
  ant.tick(104);
  expect(place().map((value, index) => Math.abs(value - before[index]))).toEqual([2, 2, 12]);
});

test("live means an odd state under History, and any but 0 elsewhere", () => {
  const marked = Board.parse("x = 4, y = 1, rule = LifeHistory\nBCDE!");
  expect([marked.population, marked.bounds().x, marked.get(2, 0)]).toEqual([2, 1, Cell.Empty]);
  const wires = Board.parse("x = 3, y = 1, rule = WireWorld\nABC!");
  expect([wires.population, wires.get(2, 0), wires.stateNames[3]]).toEqual([3, Cell.Live, "wire"]);
  wires.set(2, 0, Cell.Live);
  wires.set(1, 0, Cell.Empty);
  expect([...wires.states()]).toEqual([0, 0, 1, 2, 0, 1]);
  expect(() => wires.setState(0, 0, 4)).toThrow(/0 to 3/);
  expect([...Board.parse("bo!").states()]).toEqual([1, 0, 1]);
});

describe("a rule file", () => {
  const pattern = "x = 2, y = 1, rule = Drift\nAB!";

  test("is asked for by name", () => {
    expect(() => Board.parse(pattern)).toThrow(
      expect.objectContaining({ missingRule: "Drift", line: 1 }),
    );
  });

  test.each([
    ["passed", pattern, { rules: [DRIFT_TREE, DRIFT] }],
    ["after the pattern", `${pattern}\n\n${DRIFT}`],
    ["before it", `${DRIFT}\n\n${pattern}`],
    ["with CRLF", `${pattern}\n${DRIFT}`.replaceAll("\n", "\r\n")],
    ["in the same fence", `Look:\n[code]\n${pattern}\n${DRIFT}\n[/code]`],
    ["in the next fence", `[code]${pattern}[/code]\nThe rule:\n[code]${DRIFT}[/code]`],
    ["in the fence before", `[code]${DRIFT}[/code]\nA pattern:\n[code]${pattern}[/code]`],
  ])("may be %s", (_, text, options) => {
    const board = Board.parse(text, options);
    expect(board).toMatchObject({
      rule: "Drift",
      ruleFile: `${DRIFT}\n`,
      warnings: [],
      population: 2,
    });
  });

  test("goes along in json, RLE and links", async () => {
    const board = Board.parse(pattern, { rules: [DRIFT] });
    const { text } = await decodeLink(await encodeLink(board.save("json")));
    for (const saved of [board.save("json"), board.save("rle"), text]) {
      expect(Board.parse(saved).save("json")).toBe(board.save("json"));
    }
    const name = board.rule;
    board.rule = name;
    expect(board.stateNames).toEqual(["", "", "heavy"]);
  });

  test("alone is an empty plane", () => {
    expect(Board.parse(DRIFT)).toMatchObject({ rule: "Drift", population: 0, edges: null });
  });

  test("has its faults placed in the whole text", () => {
    const text = `${pattern}\n${DRIFT.replace("a,b,c,d,w,w", "a,b,c,d,w,9")}`;
    expect(() => Board.parse(text)).toThrow(/^Line 13: In the rule Drift: state 9/);
  });
});

test("MCell's files open with their rule and board", () => {
  const file =
    "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD 9x5\n#WRAP 1\n#D Hi\n#L .2A$\n#L BC";
  const board = Board.parse(file);
  expect(board).toMatchObject({ rule: "345/2/4", width: 9, edges: "wrap", comments: ["Hi"] });
  expect(board.save("rle")).toMatch("2$4.2A$3.BC!");
  expect(() => Board.parse("#MCell 4.20\n#GAME Margolus\n#L A")).toThrow(/Line 2.*Margolus/);
});

test("json is in version 2 only where version 1 cannot hold the board", () => {
  const version = (rule) => JSON.parse(Board.unbounded({ rule }).save("json")).lifegate;
  expect(["B36/S23", "23/3/2", "/2/3", "LifeHistory", "R2,C2,S1,B2"].map(version)).toEqual([
    1, 1, 2, 2, 2,
  ]);
});

test.each([
  [
    "board-v2-states.json",
    "LifeHistory",
    [-2, 5, 1, -1, 5, 2, 0, 5, 3, -2, 6, 4, -1, 6, 5, 0, 6, 6],
  ],
  ["board-v2-table.json", "Drift", [1, 0, 2, 2, 0, 1, 3, 1, 2]],
])("%s opens whole", (name, rule, states) => {
  const board = Board.parse(readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8"));
  expect([board.rule, [...board.states()], board.generation, board.warnings]).toEqual([
    rule,
    states,
    7,
    [],
  ]);
});

test("a session paints, copies, reports and draws states", () => {
  const session = new Session();
  const { status } = session.apply({
    type: "open",
    text: "x = 2, y = 1, rule = Drift\nAB!",
    rules: [DRIFT],
  });
  expect(status).toMatchObject({ stateCount: 3, hexagonal: false, stateNames: ["", "", "heavy"] });
  session.apply({ type: "set", at: { x: 2, y: 0 }, paint: { state: 2 } });
  session.apply({ type: "selectAll" });
  session.apply({ type: "float", text: session.copy(), at: { x: 1, y: 1 } });
  session.apply({ type: "place" });
  expect([0, 1, 2].map((x) => session.report({ x, y: 1 }).state)).toEqual([1, 2, 2]);

  const [white, black] = [0xffffffff, 0xff000000];
  const colours = ["wall", "gate", "accent", "mud", "young", "old", "trail", "envelope"].map(
    (key) => [key, black],
  );
  const palette = {
    ...Object.fromEntries(colours),
    board: white,
    live: black,
    heat: Array(5).fill(0),
    regions: Array(7).fill(0),
  };
  const viewport = { x: 0n, y: 0n, cellLog2: 0, columns: 4, rows: 1 };
  const style = {
    palette,
    shading: "plain",
    wavefront: 0,
    fromAfar: false,
    gateRadius: 0,
    counts: false,
  };
  const frame = (detailed) =>
    session.frame({ viewport, history: false, style: { ...style, detailed } });
  const { pixels, stateColours } = frame(false);
  expect(new Set(stateColours).size).toBe(3);
  expect([...new Uint32Array(pixels.buffer)]).toEqual(
    [1, 2, 2, 0].map((state) => stateColours[state]),
  );
  const { inks } = frame(true).details;
  expect([...inks.slice(0, 3)]).toEqual([1, 2, 2].map((state) => stateColours[state]));

  expect(() => session.apply({ type: "rule", rule: "Life" })).toThrow("lossy: true");
  session.apply({ type: "rule", rule: "Life", lossy: true });
  expect(session.report({ x: 2, y: 1 }).state).toBe(1);
  session.apply({ type: "undo" });
  expect(session.report({ x: 2, y: 1 }).state).toBe(2);
  session.free();
});
