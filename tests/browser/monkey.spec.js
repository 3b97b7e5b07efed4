// A seeded run of random actions, through the page's own keys, pointer events and controls.
import fc from "fast-check";
import { expect, test } from "./page.js";

const [ROUNDS, ACTIONS_A_ROUND] = [8, 300];

/** Runs in the page. Each action is three numbers. Returns the errors that were shown. */
async function act(app, actions) {
  const root = document.querySelector("lifegate-playground").shadowRoot;
  const canvas = root.querySelector("lifegate-canvas").shadowRoot.querySelector("canvas");
  const pick = (choices, number) => choices[number % choices.length];
  const send = (target, event) => target.dispatchEvent(event);
  const key = (key, ctrlKey) =>
    send(document.body, new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true }));
  const point = (type, number) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const at = { clientX: left + (number % width), clientY: top + ((number >> 11) % height) };
    send(canvas, new PointerEvent(type, at));
  };
  const TEXTS = ["bo$2bo$3o!", "[[0,1,1],[1,1,0]]", "#####\n#G..#\n#####", "b2o$2o$bo!"];
  const RULES = ["B3/S23", "B36/S23", "B3/S2-i34q", "B2/S34H"];
  const moves = [
    (a, b) => [point("pointerdown", a), point("pointermove", b), point("pointerup", b)],
    (a) => [point("pointerdown", a), point("pointerup", a)],
    (a) => key(pick([..."12345678"], a)),
    (a) => key(pick([" ", " ", "Enter", "b", "r", "g", "n", "f", "Escape"], a)),
    (a) => key(pick([..."<>xy[]d", "Delete", "ArrowUp", "ArrowLeft"], a)),
    (a) => key(pick([..."zzya"], a), true),
    (a) => app.update({ panel: pick([null, null, "share", "setup", "field", "files"], a) }),
    (a) => app.apply({ type: "rule", rule: pick(RULES, a) }),
    (a, b) => {
      const area = { x: 0, y: 0, width: 1 + (a % 130), height: 1 + (b % 70) };
      const edges = pick(["dead", "wrap"], b >> 8);
      return app.apply(a % 5 ? { type: "bound", area, edges } : { type: "unbound" });
    },
    (a) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pick(TEXTS, a));
      send(document.body, new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    (a) => pick([...root.querySelectorAll(".bar button:not([title^=P], [title^=C])")], a)?.click(),
  ];
  const errors = [];
  const watching = new AbortController();
  app.board.on("error", ({ message }) => errors.push(message), watching.signal);
  for (const [index, [move, a, b]] of actions.entries()) {
    await pick(moves, move)(a, b);
    await app.board.ask("status");
    if (index % 4 === 0) await new Promise(requestAnimationFrame);
  }
  watching.abort();
  app.player.pause();
  app.update({ panel: null });
  // Flooding the open plane is rightly refused.
  return errors.filter((message) => !message.startsWith("Nothing encloses"));
}

test("thousands of random actions show no error and no growth", async ({ lifegate, page }) => {
  test.slow();
  const devtools = await page.context().newCDPSession(page);
  const measure = async () => {
    await lifegate.drawn();
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return { nodes, jsEventListeners, usedSize };
  };
  const numbers = fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat()));
  const readings = [];
  await lifegate.open();
  for (let round = 0; round < ROUNDS; round++) {
    const actions = fc.sample(numbers, { seed: round, numRuns: ACTIONS_A_ROUND });
    expect(await lifegate.app(act, actions)).toEqual([]);
    if (round < 2) await lifegate.reload();
    else readings.push(await measure());
  }
  // Whatever leaked once an action would add thousands.
  const [first, last] = [readings[0], readings.at(-1)];
  expect(last.nodes - first.nodes).toBeLessThan(300);
  expect(last.jsEventListeners - first.jsEventListeners).toBeLessThan(50);
  expect(last.usedSize - first.usedSize).toBeLessThan(1.5e6);
});
