import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import init, { Board, Cell, INF, memoryUsed } from "lifegate";
import { describe, expect, test, vi } from "vitest";

await init();

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const GLIDER = "bo$2bo$3o!";

describe("arguments", () => {
  const board = new Board(4, 3);
  board.set(1, 1, Cell.Live);
  const before = board.save("json");

  test.each([
    [() => board.get(4, 0), /off this 4×3 board/],
    [() => board.set(-1, 0, Cell.Live), /off this 4×3 board/],
    [() => board.set(2 ** 32, 0, Cell.Live), /off this 4×3 board/],
    [() => board.set(0.5, 0, Cell.Live), /x must be a whole number/],
    [() => board.set(0, NaN, Cell.Live), /y must be a whole number/],
    [() => board.set(0, 0, 2), /cell must be one of/],
    [() => board.weigh(0, 0, 256), /1 to 255/],
    [() => board.path(0, 3), /off this/],
    [() => board.tick(-1), /n must be/],
    [() => board.tick(1.5), /n must be/],
    [() => board.tick("1"), /n must be/],
    [() => board.tick(2n ** 2000n), /2\^1000/],
    [() => board.fill_gates({ moves: "ten" }), /"four", "six", "eight", "octile"/],
    [() => board.save("gif"), /format must be one of/],
    [() => (board.rule = "W31"), /odd Wolfram/],
    [() => (board.edges = "mirror"), /"dead", "wrap"/],
    [() => board.resize(2e9, 2e9), /2\^28/],
    [() => new Board(-1, 1), /width must be/],
    [() => new Board(2 ** 53, 2 ** 53), /2\^28/],
    [() => Board.from([0, 1, 0], 2, 2), /needs 4 values/],
    [() => Board.parse(), /text must be a string/],
    [() => Board.unbounded().set(0, 0, Cell.Wall), /bounded board/],
    [() => Board.unbounded().fill_gates(), /bounded board/],
    [() => Board.unbounded().cells(), /bounded board/],
  ])("%s is refused", (call, message) => {
    expect(call).toThrow(message);
    expect(board.save("json")).toBe(before);
  });

  test("a fault in a text carries its line and column", () => {
    const fault = expect.objectContaining({ line: 2, column: 3 });
    expect(() => Board.parse("x = 3, y = 1\nboCo!")).toThrow(fault);
  });
});

describe("views", () => {
  test("cells() is the engine's own memory, a bit a cell", () => {
    const board = new Board(70, 3);
    for (const x of [63, 64, 65]) board.set(x, 1, Cell.Live);
    const cells = board.cells({ copy: false });
    expect([cells.length, cells[board.stride + 7], cells[board.stride + 8]]).toEqual([48, 128, 3]);
    board.tick();
    expect([0, 1, 2].map((y) => cells[y * board.stride + 8])).toEqual([1, 1, 1]);
  });

  test("getters never end a view, wherever the heap ends", () => {
    const kept = [];
    for (let side = 1; side < 3000; side += 53) {
      const board = Board.parse(
        `#N Name\n#C Note\nx = 1, y = 1, rule = B3/S23:P${side},${side}\no!`,
      );
      const view = board.cells({ copy: false });
      kept.push(board, board.name, board.rule, board.comments, board.exact(), board.bounds());
      kept.push(board.get(0, 0), board.weight(0, 0));
      expect(view.length).toBe(board.stride * side);
    }
  });

  test("distances are never stale", () => {
    const board = Board.from([0, INF, INF, INF], 4, 1);
    expect([...board.fill_gates({ copy: false })]).toEqual([0, 1, 2, 3]);
    board.set(1, 0, Cell.Live);
    expect([[...board.distances({ copy: false })], board.path(3, 0)]).toEqual([
      [0, -1, INF, INF],
      null,
    ]);
    board.tick();
    expect([board.nearest(3, 0), board.next(3, 0)].join(" ")).toBe("0,0 2,0");
    board.edges = "wrap";
    expect([...board.distances({ copy: false })]).toEqual([0, 1, 2, 1]);
  });

  test("a board is collected, but not while its view is held", async () => {
    const settle = async () => {
      collectGarbage();
      // Finalizers run in a task of their own.
      await new Promise(setImmediate);
      return memoryUsed();
    };
    await settle();
    const views = [new Board(16384, 16384).cells({ copy: false })];
    await settle();
    expect(await settle()).toBeGreaterThanOrEqual(views.pop().length);
    await expect.poll(settle, { timeout: 10_000 }).toBeLessThan(2 ** 25);
  });
});

describe("time", () => {
  test("generation and population are exact", () => {
    const board = Board.parse(GLIDER);
    board.tick(2n ** 200n + 4n);
    expect(board.exact()).toEqual({ generation: 2n ** 200n + 4n, population: 5n });
    expect(board.bounds()).toEqual({ x: 2 ** 198, y: 2 ** 198, width: 3, height: 3 });
    expect(() => board.live()).toThrow(/2\^53/);
  });

  test("a bounded board that repeats jumps as far as the plane does", () => {
    const board = Board.parse(`x = 3, y = 3, rule = B3/S23:T8,8\n${GLIDER}`);
    const stepped = board.clone();
    board.tick(2n ** 900n + 5n);
    stepped.tick(5);
    expect(board.live()).toEqual(stepped.live());
  });

  test("run reports progress, and an abort leaves a whole generation", async () => {
    const board = new Board(1024, 1024);
    board.randomize({ seed: 1 });
    const [copy, stop] = [board.clone(), new AbortController()];
    const onProgress = vi.fn(() => setTimeout(() => stop.abort(new Error("Enough."))));
    await expect(board.run(1e9, { signal: stop.signal, onProgress })).rejects.toThrow("Enough.");
    expect(onProgress).toHaveBeenLastCalledWith(BigInt(board.generation), 10n ** 9n);
    await copy.run(board.generation);
    expect(copy.save("rle")).toBe(board.save("rle"));
  });

  test("a clone goes its own way, and a freed board says that it is", () => {
    const board = Board.parse(GLIDER);
    const clone = board.clone();
    board.tick(4);
    board.free();
    board.free();
    expect([clone.generation, clone.bounds().x]).toEqual([0, 0]);
    expect(() => board.tick()).toThrow(/freed/);
  });
});

describe("identify", () => {
  const gun =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

  test.each([
    ["2o$2o!", { kind: "still life", period: 1 }],
    ["3o!", { kind: "oscillator", period: 2 }],
    [GLIDER, { kind: "spaceship", speed: "c/4 diagonal", direction: "south-east" }],
    ["bo2bo$o$o3bo$4o!", { kind: "spaceship", speed: "c/2 orthogonal", direction: "west" }],
    ["2o$o!", { kind: "settles", after: 1, period: 1 }],
    ["b2o$2o$bo!", { kind: "settles", after: 1103 }],
    ["6bo$2o$bo3b3o!", { kind: "dies", after: 130 }],
    [gun, { kind: "grows", period: 30 }],
    [`x = 3, y = 3, rule = B3/S23:P9,9\n${GLIDER}`, { kind: "settles", period: 1 }],
  ])("%s", (text, identity) => {
    const board = Board.parse(text);
    expect(board.identify()).toMatchObject(identity);
    expect(board.generation).toBe(0);
  });

  test("it gives up at its limit", () => {
    const identity = Board.parse("b2o$2o$bo!").identify({ limit: 50 });
    expect(identity.description).toBe("Has not settled after 50 generations.");
  });
});
