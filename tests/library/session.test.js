// The engine behind the page, driven as the page drives it.
import fc from "fast-check";
import init, { memoryUsed } from "lifegate";
import { expect, test } from "vitest";
import { Session } from "../../www/worker/session.ts";

await init();

const command = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
const point = fc.record({ x: fc.nat(69), y: fc.nat(9) });
const side = fc.integer({ min: 1, max: 70 });
const area = fc.record({ x: fc.nat(5), y: fc.nat(5), width: side, height: side });
const TEXTS = ["b2o$2o$bo!", "#####\n#G..#\n#####", "x = 3, y = 1, rule = B36/S23:T70,10\n3o!"];

const brush = fc.record({
  paint: fc.constantFrom("cell", "wall", "gate", "erase", { weight: 9 }),
  figure: fc.constantFrom("freehand", "line", "rectangle", "block", "flood"),
  size: fc.constantFrom(1, 3),
});
const plain = (...types) => fc.record({ type: fc.constantFrom(...types) });

/** A command, or a number of generations to go forwards or back. */
const action = fc.oneof(
  fc.integer({ min: -20, max: 60 }),
  { weight: 3, arbitrary: command("press", { at: point, brush }) },
  { weight: 3, arbitrary: command("drag", { to: point }) },
  { weight: 3, arbitrary: plain("release", "release", "cancel") },
  command("grab", { at: point }),
  command("select", { area }),
  command("turn", { turn: fc.constantFrom("left", "right", "flipX", "flipY") }),
  command("float", { text: fc.constantFrom(...TEXTS), at: point }),
  plain("place", "grow", "selectAll", "clearInside", "clearOutside"),
  command("randomize", { area, density: fc.constant(0.4), seed: fc.nat() }),
  command("bound", { area, edges: fc.constantFrom("dead", "wrap") }),
  command("open", { text: fc.constantFrom(...TEXTS) }),
  command("rule", { rule: fc.constantFrom("B3/S23", "B3/S2-i34q") }),
  command("fill", { options: fc.constantFrom(null, {}, { moves: "octile" }) }),
  plain("clear", "unbound", "liveToWalls"),
);

/** All that a command may be refused for, besides a floating piece. */
const REFUSALS = /need a bounded board|^Nothing encloses this area/;

function perform(session, action) {
  if (typeof action === "object") return session.apply(action);
  const { generation, origin } = session.status();
  const target = generation + BigInt(action) < origin ? origin : generation + BigInt(action);
  for (let begins = true; session.advance(target, begins).status.generation < target;)
    begins = false;
}

test("any run of edits and ticks undoes to the start, redoes to the end, and leaks nothing", () => {
  const property = fc.property(fc.array(action, { maxLength: 25, size: "max" }), (actions) => {
    const session = new Session();
    const board = () => session.save("json");
    session.apply({ type: "open", text: TEXTS[2] });
    const start = board();
    for (const action of actions) {
      const before = board();
      const endsGesture = session.status().pressed && ["drag", "release"].includes(action.type);
      try {
        perform(session, action);
      } catch (error) {
        const { selection, edges } = session.status();
        if (error.code === "floating") expect(selection.floating).toBe(true);
        else expect([error.message, edges]).toEqual([expect.stringMatching(REFUSALS), null]);
        if (!endsGesture) expect(board()).toBe(before);
      }
    }
    session.apply({ type: "deselect" });
    const end = board();
    while (session.status().canUndo) session.apply({ type: "undo" });
    expect(board()).toBe(start);
    while (session.status().canRedo) session.apply({ type: "redo" });
    expect(board()).toBe(end);
    session.free();
    expect(memoryUsed()).toBe(0);
  });
  // A case that fails leaves its session unfreed, so every shrunk one would seem to leak.
  fc.assert(property, { seed: 1, numRuns: 300, endOnFailure: true });
});

test("a board that cannot hold a field does not keep one", () => {
  const session = new Session();
  expect(session.apply({ type: "open", text: '{"lifegate":1,"field":{}}' }).status.fill).toBeNull();
  session.apply({ type: "open", text: TEXTS[1], fill: {} });
  const area = { x: 0, y: 0, width: 9000, height: 9000 };
  expect(session.apply({ type: "bound", area, edges: "dead" }).status.fill).toBeNull();
  session.free();
});

test("a board that has outgrown memory can still be undone", async () => {
  const session = new Session();
  session.apply({ type: "open", text: TEXTS[2] });
  session.apply({ type: "bound", area: { x: 0, y: 0, width: 4096, height: 4096 }, edges: "dead" });
  await init({ memory: memoryUsed() + 100_000 });
  expect(session.apply({ type: "undo" }).status).toMatchObject({
    size: { width: 70 },
    canRedo: false,
  });
  await init({ memory: 2 ** 30 });
  session.free();
});

test("any part of a vast pattern is copied, in a format that holds it", () => {
  const session = new Session();
  session.apply({ type: "open", text: "o100000$100001bo!" });
  session.apply({ type: "selectAll" });
  expect(session.copy()).toContain("o100000$100001bo!");
  session.apply({ type: "select", area: { x: 1, y: 0, width: 200_000, height: 200_000 } });
  expect(session.copy()).toMatch(/x = 1, y = 1, .*\no!/);
  expect(session.apply({ type: "clearInside" }).status.population).toBe(1n);

  session.apply({ type: "open", text: "bo$2bo$3o!" });
  perform(session, 2 ** 80);
  session.apply({ type: "selectAll" });
  expect(session.copy()).toMatch(/^\[M2\]/);
  session.free();
});

test("four right turns of any selection, anywhere, leave the board as it was", () => {
  const far = fc.constantFrom(0, 4000);
  const property = fc.property(
    fc.constantFrom("", ":P30,20", ":T30,20"),
    area,
    far,
    (grid, area, far) => {
      const session = new Session();
      session.apply({ type: "open", text: `x = 0, y = 0, rule = B3/S23${grid}\n!` });
      session.apply({
        type: "randomize",
        area: { ...area, x: 0, width: 80 },
        density: 0.4,
        seed: 1,
      });
      const before = session.save("json");
      const { width, height } = area;
      session.apply({
        type: "select",
        area: { ...area, width: width + far, height: height + far },
      });
      for (let turns = 0; turns < 4; turns++) session.apply({ type: "turn", turn: "right" });
      expect([session.apply({ type: "deselect" }).dropped, session.save("json")]).toEqual([
        0,
        before,
      ]);
      session.free();
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a command of the wrong shape is an error, and the engine goes on", () => {
  const session = new Session();
  expect(() => session.apply({ type: "drag", to: { x: 0.5, y: 0 } })).toThrow(/0\.5/);
  expect(() => session.apply({ type: "sing" })).toThrow(/sing/);
  expect(session.apply({ type: "set", at: { x: 1, y: 1 }, paint: "cell" }).status.population).toBe(
    1n,
  );
  session.free();
});
