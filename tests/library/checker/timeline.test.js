// What the debugger makes of a recording.
import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { Clock } from "../../../www/checker/debugger/clock.js";
import { cellViews } from "../../../www/checker/debugger/diagram.js";
import { commentary, spellValue } from "../../../www/checker/debugger/words.js";
import { seeded } from "../../../www/checker/problems/boards.js";
import { problemNamed } from "../../../www/checker/problems/index.js";
import { record } from "../../../www/checker/record.js";
import { EventIndex } from "../../../www/checker/recording/event-index.js";
import { Recorder } from "../../../www/checker/recording/recorder.js";
import { readReplay, writeReplay } from "../../../www/checker/recording/stored.js";
import { Timeline } from "../../../www/checker/recording/timeline.js";
import { recordReplay } from "../../../www/checker/replays.js";
import { replayElement } from "../../../www/checker/snippets.js";
import { packText, unpackText } from "../../../www/lib/link.js";
import { changed, copying, lineOf, solution } from "../../solutions/index.js";
import { gates, life, runnerOf } from "./runners.js";

const INF = 2 ** 31 - 1;
const ROOMS = [
  [0, INF, INF, INF],
  [INF, -1, INF, 0],
  [INF, INF, INF, INF],
];
const [QUEUE, DEPTH] = ["queue", "depth"].map((name) => solution(name, "javascript"));

async function run(problem, code, input) {
  const { recording } = await record(runnerOf(problem, code), input);
  const timeline = new Timeline(recording, problem.signature.takes);
  const steps = Array.from({ length: timeline.length }, (_, step) => timeline.at(step));
  return { timeline, steps, on: (mark) => steps.filter(({ line }) => line === lineOf(code, mark)) };
}

const spell = (places) => places.map(({ row, column }) => `${row}${column}`).join(" ");

test("a container at any time is what a plain array held then", () => {
  const [recorder, random] = [new Recorder(Infinity), seeded(1)];
  const below = (limit) => Math.floor(random() * limit);
  const [items, states] = [[], []];
  recorder.contents(0, "list", "list", []);
  for (let step = 0; step < 3000; step++) {
    recorder.line(1);
    states.push([...items]);
    const at = [0, items.length, below(items.length)][below(3)];
    const [removed, added] = [Math.min(below(2), items.length - at), below(3) ? [step] : []];
    items.splice(at, removed, ...added);
    recorder.splice(0, at, removed, added);
    if (at < items.length && below(2)) recorder.write(0, at, (items[at] = -step));
  }
  const { containers, times } = new EventIndex(recorder.finish());
  for (let trial = 0; trial < 300; trial++) {
    const step = below(states.length);
    expect(containers.get(0).itemsAt(times[step])).toEqual(states[step]);
  }
});

test("a search shows its queue, its cursors and what has just changed", async () => {
  const { steps, on } = await run(gates, QUEUE, ROOMS);
  const queues = on("loop").map(({ groups }) => spell(groups[0].cells));
  expect(queues.slice(0, 3)).toEqual(["00 13", "13 01 10", "01 10 03 23 12"]);
  const [write] = on("write");
  expect(write.cursors).toEqual([
    { label: "r, c", row: 0, column: 0 },
    { label: "nr, nc", row: 0, column: 1 },
  ]);
  expect([spell(write.grids[0].writes), spell(steps[write.step + 1].grids[0].changed)]).toEqual([
    "01",
    "01",
  ]);
  const fresh = steps[write.step + 2].calls[0].variables.find(({ name }) => name === "queue");
  expect([fresh.changed, spellValue(fresh.value)]).toEqual([true, "[[1, 3], [0, 1]]"]);
  expect(fresh.value.items.map((item) => item.changed)).toEqual([false, true]);
  expect(steps.at(-1).grids[0].cells).toEqual(await gates.solve(structuredClone(ROOMS)));
});

test.each([
  ["steps first", "[0, r, c]", "[, r, c]", "[distance, nr, nc]"],
  ["column first", "[c, r]", "[c, r]", "[nc, nr]"],
  ["objects", "{ r, c }", "{ r, c }", "{ r: nr, c: nc }"],
])("a queue of cells is found however they are written: %s", async (_, gate, taken, next) => {
  let code = changed(QUEUE, "enqueue([r, c])", `enqueue(${gate})`);
  code = changed(changed(code, "const [r, c]", `const ${taken}`), "([nr, nc])", `(${next})`);
  const { on } = await run(gates, code, ROOMS);
  expect(spell(on("loop")[2].groups[0].cells)).toBe("01 10 03 23 12");
});

test("the commentary tells what has changed, and what the line will do", async () => {
  const contender = { name: "", runner: runnerOf(gates, QUEUE), code: QUEUE };
  const [played] = new Clock((await recordReplay(gates, [contender], ROOMS)).replay).runs;
  const write = played.timeline.index.lines.indexOf(lineOf(QUEUE, "write"));
  const after = (steps) => commentary(played.stateAt(write + steps)).replaceAll("\u00a0", " ");
  expect(after(0)).toContain("writes (0, 1).");
  expect(after(1)).toContain("Now rooms (0, 1) = 1.");
  expect(after(2)).toContain("Now queue holds 2 cells.");
});

test("a map of cells shows its numbers on them", async () => {
  const problem = problemNamed("life-infinite");
  const code = problem.usual.javascript;
  const contender = { name: "", runner: runnerOf(problem, code), code };
  const pair = [0, 1].map((column) => [0, column]);
  const clock = new Clock((await recordReplay(problem, [contender], pair)).replay);
  const [{ diagrams, run }] = clock.statesAt(clock.last);
  const slot = run.groupNames.indexOf("counts");
  const counts = cellViews(diagrams[0], { row: -1, column: -1, rows: 3, columns: 4 }).map((row) =>
    row.map(({ badges }) => badges.find((badge) => badge.slot === slot).text).join(""),
  );
  expect(counts).toEqual(["1221", "1111", "1221"]);
});

test("a copy is a second board, and its reads are work", async () => {
  const { steps, on } = await run(life, copying("javascript"), [
    [0, 1, 0],
    [0, 1, 0],
  ]);
  const [board, copy] = on("read")[0].grids;
  expect([board.name, copy.name, spell(board.reads), spell(copy.reads)]).toEqual([
    "board",
    "old",
    "",
    "00",
  ]);
  expect(steps.at(-1).reads).toBeGreaterThanOrEqual(on("read").length);
  expect(steps.flatMap(({ groups }) => groups)).toEqual([]);
});

test("recursion is a path, and can be stepped over, out of and by changes", async () => {
  const { timeline, steps } = await run(gates, DEPTH, ROOMS);
  const deep = steps.find(({ path }) => spell(path) === "00 01 02");
  expect(deep.calls.map(({ name }) => name)).toEqual(["wallsAndGates", "visit", "visit", "visit"]);
  const call = deep.step - 1;
  const after = timeline.over(call, 1);
  expect([steps[after].calls.length, timeline.out(deep.step, 1)]).toEqual([3, after]);
  expect(timeline.over(after, -1)).toBe(call);

  const valueAt = (step) => steps[step].grids[0].cells[2][3];
  const changes = [...steps.keys()].filter(
    (step) => step > 0 && valueAt(step) !== valueAt(step - 1),
  );
  const next = (step, way) => timeline.nextChange(step, { grid: 0, row: 2, column: 3 }, way);
  expect(changes.length).toBeGreaterThan(1);
  expect([0, ...changes].map((step) => next(step, 1))).toEqual([...changes, undefined]);
  expect(changes.map((step) => next(step, -1))).toEqual([undefined, ...changes.slice(0, -1)]);
});

describe("a stored replay", () => {
  const frozen = readFileSync(new URL("../../frozen/replay-v1.txt", import.meta.url), "utf8");

  test("holds all of a 6×6 run, in under 20 kB", async () => {
    const code = copying("javascript").replace("{", "{ const far = [Infinity, NaN];");
    const input = life.generate(6, 6, seeded(1));
    const { replay } = await recordReplay(
      life,
      [{ name: "Mine", runner: runnerOf(life, code), code }],
      input,
    );
    const text = await writeReplay(replay);
    expect(await readReplay(text.replace(/.{70}/g, "$&\n  "))).toEqual(replay);
    expect(replayElement(text).length).toBeLessThan(20_000);
  });

  test("goes through Markdown unchanged", () => {
    const html = replayElement("v1.a-_b_-c--d", 3);
    const markdown = new MarkdownIt({ html: true, typographer: true });
    expect(markdown.render(`Words.\n\n${html}\n\nMore.`)).toContain(html);
  });

  test("of the first version opens whole, with two runs on one clock", async () => {
    const clock = new Clock(await readReplay(frozen));
    const boardsAt = (tick) => clock.statesAt(tick).map(({ snapshot }) => snapshot.grids[0].cells);
    const solved = await gates.solve(structuredClone(ROOMS));
    expect(clock.runs.map(({ name }) => name)).toEqual(["Depth first", "One queue"]);
    expect([boardsAt(0), boardsAt(clock.last)]).toEqual([
      [ROOMS, ROOMS],
      [solved, solved],
    ]);
    expect(clock.statesAt(clock.runs[1].work).map(({ isOver }) => isOver)).toEqual([false, true]);
  });

  test("is refused with the cause if it is not whole", async () => {
    const json = await unpackText(frozen.trim().slice(3), "");
    const altered = async (from, to) => `v1.${await packText(changed(json, from, to))}`;
    for (const [text, cause] of [
      [" ", "no recording"],
      [frozen.replace("v1", "v2"), "later version"],
      [frozen.slice(0, 500), "cut off"],
      [frozen.slice(10), "cut off"],
      [await altered('"ops":[', '"ops":[77,'), "damaged"],
      [await altered('"ops":[', '"ops":[0,'), "damaged"],
      [await altered('"code":', '"code":7,"":'), "damaged"],
    ]) {
      await expect(readReplay(text)).rejects.toThrow(cause);
    }
  });
});
