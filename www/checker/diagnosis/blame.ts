// Finds the line that first computed a wrong cell.
//
// The last write to the cell may only carry a value from elsewhere, as `board[r][c] = next[r][c]`
// and `board[r][c] >>= 1` do. A small board cannot show that, so a second run on a large one does:
// a pass only carries if, when it begins, some grid already settles every cell that it will leave.
import { isGrid, spell, wrongCells } from "../answers.js";
import { placesOf } from "../problems/boards.js";
import type { Container } from "../recording/event-index.js";
import type { Place } from "../recording/snapshot.js";
import type { Plain } from "../run.js";
import type { Evidence } from "./evidence.js";
import type { Proving } from "./experiment.js";
import type { Finding } from "./finding.js";
import { at, cellAt, hasShapeOf, reason } from "./output.js";

/** Of many wrong cells, this many are followed back. */
const MOST_CELLS = 12;
/** A value is followed through this many passes. */
const MOST_PASSES = 3;
/** A longer run is not searched for the visit to a cell that was never written. */
const MOST_STEPS = 20_000;

/** Whether cells that are equal in `from` are always equal in `to`. */
function settles(from: Plain[][], to: Plain[][]): boolean {
  const results = new Map<string, string>();
  const ends = to.flat();
  return from.flat().every((cell, index) => {
    if (!results.has(`${cell}`)) results.set(`${cell}`, `${ends[index]}`);
    return results.get(`${cell}`) === `${ends[index]}`;
  });
}

/** The first step of the loops around a line: all that runs from there on runs again later. */
function passStart(lines: number[], line: number): number {
  let start = lines.indexOf(line);
  const later = new Set(lines.slice(start));
  while (start > 0 && later.has(lines[start - 1])) start--;
  return start;
}

/** The name of the grid that the pass around `line` carries to the answer, if it only does that. */
function carriedFrom({ evidence, want }: Proving, line: number): string | undefined {
  const { index, timeline, answer, last, run } = evidence;
  const start = passStart(index.lines, line);
  const got = answer && evidence.plainAt(answer, index.times[last]);
  if (start < 0 || !hasShapeOf(got, want)) return undefined;
  for (const [grid, name] of timeline.containersAt(start)) {
    const cells = evidence.plainAt(grid, index.times[start]);
    if (!hasShapeOf(cells, want) || settles(run.input, cells) || !settles(cells, got)) continue;
    // If the grid settles the right answer too, then it is this pass that loses it.
    const isLostHere = settles(cells, want) && `${got}` !== `${want}`;
    return isLostHere ? undefined : name;
  }
  return undefined;
}

/** The store that first made a cell's value, if one did, and the passes that then carried it. */
function originOf(evidence: Evidence, proving: Proving | undefined, cell: Place) {
  const { problem, index, last } = evidence;
  let grid: Container | undefined = evidence.answer;
  let store = grid && evidence.lastStore(grid, cell, index.times[last]);
  let where = at(cell);
  let after = "";
  for (let pass = 0; store && proving && pass < MOST_PASSES; pass++) {
    const name = carriedFrom(proving, store.line);
    const from: Container | undefined = name ? evidence.named(name, store.step) : undefined;
    if (!from) break;
    // A row that is copied in one go is made after its source.
    const earlier = evidence.lastStore(from, cell, index.times[store.step]);
    // Where an input may hold any number, the pass may take one of those for a mark.
    if (!earlier && problem.range) break;
    after ||= `, which line ${store.line} only carries into the answer as ${spell(problem, store.value)}`;
    if (from !== grid) where = `${at(cell)} of ${name}`;
    [grid, store] = [from, earlier];
  }
  const isStartingValue = store?.isMaking && proving?.evidence.fillsRows(store.line);
  return { store: isStartingValue ? undefined : store, where, after };
}

/** The lines that lead to a write on the proving board, in cells that start and end like this one. */
function guardsOf(proving: Proving, start: Plain, end: Plain | undefined): number[] {
  const { evidence, want } = proving;
  const alike = placesOf(
    evidence.run.input,
    (cell, place) =>
      (cell === start || evidence.problem.range !== undefined) && cellAt(want, place) === end,
  );
  return alike.slice(0, MOST_CELLS).flatMap((cell) => {
    const { store } = originOf(evidence, proving, cell);
    return store ? evidence.index.lines[evidence.timeline.over(store.step, -1)] : [];
  });
}

/** Where a cell's fate is decided: at one of `guards`, or else at the end of its longest visit. */
function decidingStep(evidence: Evidence, cell: Place, guards: number[]): number | undefined {
  const { timeline, index, last } = evidence;
  let best: { length: number; step: number } | undefined;
  let guarded: number | undefined;
  let length = 0;
  for (let step = 1; step < Math.min(last, MOST_STEPS); step++) {
    const call = index.calls[step];
    if (call.depth > 1) {
      length += Math.sign(length);
      continue;
    }
    const [cursor] = timeline.cursors.at(call, index.times[step]);
    length = cursor?.row === cell.row && cursor.column === cell.column ? length + 1 : 0;
    const isForwards = index.lines[step] > index.lines[timeline.over(step, -1)];
    if (length === 0 || !isForwards) continue;
    if (guards.includes(index.lines[step])) guarded = step;
    if (length > (best?.length ?? 0)) best = { length, step };
  }
  return guarded ?? best?.step;
}

function blameCell(
  evidence: Evidence,
  proving: Proving | undefined,
  cell: Place,
  want: Plain[][],
): Finding {
  const { problem, index, run } = evidence;
  const { store, where, after } = originOf(evidence, proving, cell);
  if (store) {
    const message = `Line ${store.line} leaves ${spell(problem, store.value)} in ${where}${after}.`;
    return { message, step: store.step, label: "Go to the write" };
  }
  const unwritten = `${where} is ${after ? "not written before the last pass" : "never written"}.`;
  if (!problem.simultaneous) return { message: unwritten };
  const guards = proving ? guardsOf(proving, cellAt(run.input, cell)!, cellAt(want, cell)) : [];
  const step = decidingStep(evidence, cell, guards);
  if (step === undefined) return { message: unwritten };
  const message = `${where} is left as it was, after line ${index.lines[step]}.`;
  return { message, step, label: "Go to the line" };
}

/** Of the wrong cells, the one that went wrong first. */
export function blame(
  evidence: Evidence,
  got: Plain,
  want: Plain,
  proving?: Proving,
): Finding | undefined {
  const { problem, run, answer, index, last } = evidence;
  const isRecorded = answer && `${evidence.plainAt(answer, index.times[last])}` === `${got}`;
  if (!isRecorded || !isGrid(want) || !hasShapeOf(got, want)) return undefined;
  const [first] = wrongCells(problem, got, want)
    .map((cell) => ({
      cell,
      time: evidence.lastStore(answer, cell, Infinity)?.time ?? index.times[last],
    }))
    .sort((a, b) => a.time - b.time)
    .slice(0, MOST_CELLS)
    .map(({ cell }) => ({ cell, finding: blameCell(evidence, proving, cell, want) }))
    .sort((a, b) => (a.finding.step ?? last) - (b.finding.step ?? last));
  const why = reason(problem, run.input, want, first.cell);
  return { ...first.finding, message: `${first.finding.message} ${why}` };
}
