import init, { Board, Cell, memoryUsed } from "lifegate";
import { expect, test } from "vitest";

test("nothing works before init, and the message says why", () => {
  expect(() => new Board(1, 1)).toThrow(/await init\(\)/);
});

test("running out of memory is an error that leaves the board whole", async () => {
  await init();
  const board = new Board(2048, 2048);
  board.randomize({ seed: 1 });
  const before = board.save("json");
  await init({ memory: memoryUsed() + 1000 });
  for (const call of [
    () => board.clone(),
    () => board.set(0, 0, Cell.Wall),
    () => board.weigh(0, 0, 2),
    () => board.fill_gates(),
    () => board.field(),
    () => board.live(),
    () => board.save("rle"),
    () => board.resize(4096, 4096),
    () => board.randomize(),
    () => board.identify(),
    () => Board.parse(before),
    () => Board.maze(999, 999),
  ]) {
    expect(call).toThrow(/Out of memory/);
  }
  await init({ memory: 2 ** 30 });
  expect(board.save("json")).toBe(before);
  board.free();
  expect(memoryUsed()).toBe(0);
});

test("a long identification keeps to the limit", async () => {
  const board = new Board(40, 40, { edges: "wrap", rule: "B2/S" });
  board.randomize({ seed: 1, density: 0.2 });
  await init({ memory: 2 ** 20 });
  expect(() => board.identify()).toThrow(/Out of memory/);
});

test("addresses above 2 GiB work, and the end of wasm's 4 GiB is an error too @soak", async () => {
  await init({ memory: 2 ** 32 });
  const ballast = Array.from({ length: 65 }, () => new Board(16384, 16384));
  const board = new Board(8192, 2048);
  board.set(8191, 2047, Cell.Live);
  board.set(0, 0, Cell.Gate);
  expect(board.cells({ copy: false }).byteOffset).toBeGreaterThan(2 ** 31);
  expect(board.cells().at(-1)).toBe(128);
  expect(board.fill_gates().at(-2)).toBe(8190 + 2047);

  expect(() => {
    for (let side = 16384; ;) {
      try {
        ballast.push(new Board(side, side));
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError || (side /= 2) < 1) throw error;
      }
    }
  }).toThrow(/Out of memory/);
  board.tick();
  expect([board.population, board.rule]).toEqual([0, "B3/S23"]);
});
