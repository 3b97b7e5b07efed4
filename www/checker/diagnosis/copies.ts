// The usual slips of changing a board in place, and of working on a copy of it.
import { answerOf, expected, isGrid, same, spell, wrongCells } from "../answers.js";
import type { Container } from "../recording/event-index.js";
import { isReference, Op } from "../recording/format.js";
import type { Access, Plain } from "../run.js";
import { withOwnRows, writingBack } from "../source/mends.js";
import type { Evidence } from "./evidence.js";
import { anyCures, areRight, attemptAll, type Inquiry, provingBoard } from "./experiment.js";
import type { Finding } from "./finding.js";
import { at, cellAt, hasShapeOf } from "./output.js";

const MOST_SUSPECTS = 12;
const MOST_ACCESSES = 20_000;

/** The variables that hold this grid as the run ends. */
function holdersOf(evidence: Evidence, grid: Plain | undefined): string[] {
  const { timeline, index, last } = evidence;
  const held = [Math.max(last - 1, 0), last].flatMap((step) => [...timeline.containersAt(step)]);
  const holdsIt = (one: Container) => same(evidence.plainAt(one, index.times[last]), grid);
  return held.filter(([one]) => holdsIt(one)).map(([, name]) => name);
}

/** Where the parameter last comes to mean another grid, and what that holds in the end. */
function rebinding(evidence: Evidence, parameter: string) {
  const { index, timeline, last } = evidence;
  const [call] = index.calls;
  for (const time of call.variables.get(parameter)?.toReversed() ?? []) {
    const bound = index.containerOf(call.valueAt(parameter, time + 1));
    if (!bound || bound === timeline.grids.input || time < index.times[0]) continue;
    return { ...evidence.momentOf(time), grid: evidence.plainAt(bound, index.times[last]) };
  }
  return undefined;
}

/** The answer was made, and never reached the caller's board. */
export async function notInPlace({
  problem,
  runner,
  evidence,
  proving,
}: Inquiry): Promise<Finding | undefined> {
  const { index, timeline, run, last } = evidence;
  if (problem.signature.gives !== "in-place" || run.fault) return undefined;
  const want = await expected(problem, run.input);
  const given = timeline.containersAt(0).get(timeline.grids.input!);
  const parameter = given ?? problem.signature.parameter;
  // On a tiny board a grid may be right by chance.
  const proved = proving ? holdersOf(proving.evidence, proving.want) : [];
  const holders = holdersOf(evidence, want).filter((name) => proved.includes(name));
  const mend = writingBack(
    runner.language,
    parameter,
    holders.find((name) => name !== parameter) ?? "result",
  );

  const rebound = given && same(run.board, run.input) && rebinding(evidence, given);
  if (rebound) {
    const message = `Line ${rebound.line} only gives the name ${parameter} to another grid, so the caller's board does not change. Write that grid into it, with ${mend}.`;
    const cause = same(rebound.grid, want) ? "rebound" : undefined;
    return { cause, message, step: rebound.step, label: "Go to the line" };
  }
  const isByValue = !given && holders.some((name) => index.calls[0].valueAt(name, index.times[0]));
  if (same(run.returned, want)) {
    const isProved = !proving || same(proving.evidence.run.returned, proving.want);
    const extent = isProved ? "" : " here, though not on every board";
    const how = isByValue ? "Take it by reference, with &" : `Write it back with ${mend}`;
    const message = `The board that it returns is right${extent}, but the problem says to change ${parameter} in place. ${how}.`;
    return { cause: "returned", message, step: last, label: "Go to the return" };
  }
  if (holders.length === 0 || !same(run.board, run.input)) return undefined;
  const message = isByValue
    ? `${holders[0]} ends as the right board, but the function has only a copy of the caller's. Take it by reference, with &.`
    : `${holders[0]} ends as the right board, but is never written back to ${parameter}. Do that with ${mend}.`;
  return { cause: "not-written-back", message, step: last, label: "Go to the end" };
}

/** Such as `True` for 1, or `"0"` for 0. */
export async function wrongType({
  problem,
  runner,
  evidence,
}: Inquiry): Promise<Finding | undefined> {
  const { run, answer, index, last } = evidence;
  const [got, want] = [answerOf(problem, run), await expected(problem, run.input)];
  if (run.fault || !isGrid(want) || !hasShapeOf(got, want)) return undefined;
  const cells = wrongCells(problem, got, want);
  const loosely = (value?: Plain) => `${typeof value === "boolean" ? Number(value) : value}`;
  const [cell] = cells;
  if (!cell || cells.some((one) => loosely(cellAt(got, one)) !== loosely(cellAt(want, one))))
    return undefined;

  const value = cellAt(got, cell);
  const isPythons = typeof value === "boolean" && runner.language === "python";
  const text = isPythons ? (value ? "True" : "False") : spell(problem, value);
  const store = answer && evidence.lastStore(answer, cell, index.times[last]);
  const who = store ? `Line ${store.line}` : "The code";
  const wanted = `${typeof cellAt(want, cell)} ${spell(problem, cellAt(want, cell))}`;
  const message = `${who} leaves ${text} in ${at(cell)}, where the problem wants the ${wanted}. Converted, the board is right.`;
  return { cause: "wrong-type", message, step: store?.step, label: "Go to the write" };
}

export async function sharedRows(inquiry: Inquiry): Promise<Finding | undefined> {
  const { index, timeline, last } = inquiry.evidence;
  const { language, source } = inquiry.runner;
  const { input } = timeline.grids;
  const rowsOf = (grid: Container, time: number) =>
    grid
      .itemsAt(time)
      .filter(isReference)
      .map(({ id }) => id);
  const given = input ? rowsOf(input, index.times[0]) : [];
  for (const grid of index.containers.values()) {
    const rows = grid !== input && grid.longest >= given.length ? rowsOf(grid, Infinity) : [];
    const isRepeated = new Set(rows).size < rows.length;
    if (!isRepeated && !rows.some((id) => given.includes(id))) continue;

    // The mend goes before the first line below the one that completed the grid.
    const made = inquiry.evidence.momentOf(grid.changes.at(-1)!);
    const call = index.calls[made.step];
    const next = index.lines.findIndex(
      (line, step) => step > made.step && line > made.line && index.calls[step] === call,
    );
    const name = next >= 0 && next < last && timeline.containersAt(next).get(grid);
    if (
      !name ||
      !(await anyCures(inquiry, [withOwnRows(source.code, language, name, index.lines[next])]))
    )
      continue;
    const sharing = isRepeated ? "are all one row" : "are the board's own rows, and no copies";
    return {
      cause: "shared-rows",
      message: `The rows of ${name} that line ${made.line} makes are shared: they ${sharing}. With a copy of each row, the same code is right.`,
      step: made.step,
      label: "Go to the copy",
    };
  }
  return undefined;
}

/**
 * Lines that read overwritten cells, such that the solution becomes right if they alone are given
 * the old board: on the failing board, and on a large one, which rules out luck.
 */
async function guiltyLines({ problem, runner, evidence }: Inquiry): Promise<number[]> {
  const boards = [provingBoard(problem), evidence.run.input];
  const traced = await attemptAll(runner, boards, { watch: "work", mostAccesses: MOST_ACCESSES });
  const isStale = ({ kind, row, column, value }: Access, board: number) =>
    kind === "read" && value !== boards[board][row][column];
  const stale = traced.flatMap(
    ({ accesses }, board) => accesses?.steps?.filter((one) => isStale(one, board)) ?? [],
  );
  const suspects = [...new Set(stale.map(({ line }) => line))].slice(0, MOST_SUSPECTS);
  const cures = async (oldReads: number[]) =>
    areRight(problem, await attemptAll(runner, boards, { watch: "work", oldReads }));
  for (let count = 1; count <= suspects.length; count++) {
    let guilty = suspects.slice(0, count);
    if (!(await cures(guilty))) continue;
    for (const line of guilty.slice(0, -1)) {
      const others = guilty.filter((one) => one !== line);
      if (await cures(others)) guilty = others;
    }
    return guilty;
  }
  return [];
}

export async function overwritten(inquiry: Inquiry): Promise<Finding | undefined> {
  const { problem, evidence } = inquiry;
  const { index, timeline, run, last } = evidence;
  const board = timeline.grids.input;
  if (!problem.simultaneous || run.fault || !board) return undefined;
  const accesses = [];
  for (
    let time = index.times[0];
    time < index.times[last] && accesses.length < MOST_ACCESSES;
    time++
  ) {
    const cell = timeline.grids.accessAt(time);
    if (cell) accesses.push({ time, cell, isRead: index.eventAt(time)[0] === Op.read });
  }
  const stale = accesses.flatMap(({ time, cell, isRead }) => {
    const store = isRead && evidence.lastStore(board, cell, time);
    const old = run.input[cell.row][cell.column];
    return store && store.value !== old ? { ...evidence.momentOf(time), cell, store, old } : [];
  });
  const lines = stale.length > 0 ? await guiltyLines(inquiry) : [];
  const reads = stale.filter(({ line }) => lines.includes(line));
  // A mark may be read as it should be, but a value that an input could hold cannot.
  const isOrdinary = (cell: Plain) => problem.kinds.some(({ value }) => value === cell);
  const read = reads.find(({ store }) => isOrdinary(store.value)) ?? reads[0];
  if (!read) return undefined;
  const change = `from ${spell(problem, read.old)} to ${spell(problem, read.store.value)}`;
  return {
    cause: "overwritten",
    message: `Line ${read.line} reads ${at(read.cell)} after line ${read.store.line} has overwritten it, ${change}. That is the cause: given the old values, the same code is right.`,
    step: read.step,
    label: "Go to the read",
  };
}
