// Identify and the census, through the library.
import init, { Board } from "lifegate";
import { expect, test } from "vitest";

await init();

const R_PENTOMINO = "b2o$2o$bo!";
const PULSAR = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const LATE_HIT = "3o$o$bo18$21bo$22bo$20b3o299998$300020b2o$300020b2o!";

test("the R-pentomino's census is the known one, and the board stays as it is", async () => {
  const board = Board.parse(R_PENTOMINO);
  const { generation, objects, sightings } = await board.census();
  expect([generation, board.generation]).toEqual([1103, 0]);
  expect(objects.map(({ count, name }) => `${count} ${name}`).join(", ")).toBe(
    "8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf",
  );
  expect(objects[0]).toEqual({ apgcode: "xs4_33", name: "block", count: 8 });
  board.tick(generation);
  for (const { x, y, width, height } of sightings[0])
    expect([width, height, board.get(x, y), board.get(x + 1, y + 1)]).toEqual([2, 2, 1, 1]);
});

test("what does not settle has no census, and the error says why", async () => {
  await expect(Board.parse(GUN).census()).rejects.toThrow("grows for ever");
  await expect(Board.parse(R_PENTOMINO).census({ limit: 500 })).rejects.toThrow("after 500 gen");
  await expect(Board.parse(LATE_HIT).census()).rejects.toThrow("two of its parts meet");
});

test("identify gives an oscillator's figures, and null where they do not apply", () => {
  expect(Board.parse(PULSAR).identify()).toMatchObject({
    apgcode: PULSAR,
    name: "pulsar",
    heat: expect.closeTo(42.67),
    volatility: expect.closeTo(0.73),
    mod: 3,
    leastPopulation: 48,
    greatestPopulation: 72,
  });
  const none = { apgcode: null, name: null, heat: null, volatility: null, mod: null };
  expect(Board.parse(R_PENTOMINO).identify()).toMatchObject({ kind: "settles", ...none });
});

test("identify claims no more than it knows", () => {
  expect(Board.parse(LATE_HIT).identify()).toMatchObject({
    kind: "unknown",
    description: expect.stringMatching(/two of its parts meet in about 1,199,9\d\d generations/),
  });
  expect(Board.parse("20000000o!").identify().description).toMatch(/^Too large to identify/);
  const glider = Board.parse("bo$2bo$3o!");
  glider.tick(2n ** 60n);
  expect(glider.identify()).toMatchObject({ name: "glider", volatility: null, mod: 2 });
});

test("both can be stopped part way", async () => {
  const soup = new Board(1024, 1024, { edges: "wrap", rule: "B34/S34" });
  soup.randomize({ seed: 1 });
  for (const method of ["identify", "census"]) {
    const stopped = soup[method]({ signal: AbortSignal.timeout(30) });
    await expect(stopped).rejects.toMatchObject({ name: "TimeoutError" });
  }
  const { signal } = new AbortController();
  expect((await Board.parse("3o!").identify({ signal })).name).toBe("blinker");
});

test("a glider on a torus is a glider, which comes round", () => {
  expect(Board.parse("x = 3, y = 3, rule = B3/S23:T60,60\nbo$2bo$3o!").identify()).toMatchObject({
    ...{ kind: "spaceship", name: "glider", period: 4, dx: 1, dy: 1, lap: 240 },
    description: expect.stringMatching(/c\/4 diagonal, which comes round in 240 generations\.$/),
  });
  expect(Board.parse("bo$2bo$3o!").identify().lap).toBeNull();
});

test("under a hexagonal rule an object has one code, along any of the three axes", async () => {
  const board = Board.parse("x = 22, y = 2, rule = B2/S34H\n2o8bo9bo$10bo10bo!");
  expect((await board.census()).objects).toEqual([{ apgcode: "xp2_3", name: null, count: 3 }]);
});

test("blocks side by side count one by one, and a census of very many can be stopped", async () => {
  const blocks = (side) => {
    const row = "2ob".repeat(side);
    return Board.parse(`${`${row}$${row}2$`.repeat(side)}!`);
  };
  for (const side of [2, 5, 100]) {
    const { objects } = await blocks(side).census();
    expect(objects).toEqual([{ apgcode: "xs4_33", name: "block", count: side * side }]);
  }
  // A bounded board repeats at once, so all the work is in telling the objects apart.
  const many = blocks(400);
  many.resize(1200, 1200);
  const stopped = many.census({ signal: AbortSignal.timeout(30) });
  await expect(stopped).rejects.toMatchObject({ name: "TimeoutError" });
});
