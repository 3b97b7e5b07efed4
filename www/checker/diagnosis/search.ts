// The usual slips of a breadth-first search.
import { placesOf } from "../problems/boards.js";
import { addingOnce, asQueue, withFixedSize } from "../source/mends.js";
import type { Addition } from "./evidence.js";
import { anyCures, areRight, attemptAll, type Inquiry, sampleOf } from "./experiment.js";
import type { Finding } from "./finding.js";
import { at } from "./output.js";

const MOST_LISTS = 3;

const listsOf = ({ evidence }: Inquiry) => evidence.waitingLists().slice(0, MOST_LISTS);

export async function stack(inquiry: Inquiry): Promise<Finding | undefined> {
  const { language, source } = inquiry.runner;
  for (const [container, name] of listsOf(inquiry)) {
    const taken = container.kind !== "heap" && inquiry.evidence.firstOvertaking(container);
    if (!taken || !(await anyCures(inquiry, asQueue(source.code, language, name)))) continue;
    return {
      cause: "stack",
      message: `Line ${taken.line} takes the newest cell from ${name}, as from a stack, so cells leave out of order: if it takes the oldest, the same code is right.`,
      step: taken.step,
      label: "Go to the pop",
    };
  }
  return undefined;
}

export async function levelSize(inquiry: Inquiry): Promise<Finding | undefined> {
  const { language, source } = inquiry.runner;
  const { lines } = inquiry.evidence.index;
  for (const [container, name] of listsOf(inquiry)) {
    for (const line of new Set(lines)) {
      if (!(await anyCures(inquiry, [withFixedSize(source.code, language, name, line)]))) continue;
      const first = lines.indexOf(line);
      const grown = inquiry.evidence.additionsTo(container).find(({ step }) => step > first);
      return {
        cause: "level-size",
        message: `Line ${line} reads the size of ${name} while ${name} grows and shrinks, so levels are mixed: with the size read once before each level, the same code is right.`,
        step: Math.max(lines.indexOf(line, grown?.step), first),
        label: "Go to the loop",
      };
    }
  }
  return undefined;
}

export async function queuedTwice(inquiry: Inquiry): Promise<Finding | undefined> {
  const { language, source } = inquiry.runner;
  const tried = new Set<string>();
  for (const [container, name] of inquiry.evidence.waitingLists()) {
    const additions = inquiry.evidence.additionsTo(container);
    const cells = additions.map(({ cell }) => at(cell));
    const again = additions.find((_, index) => cells.indexOf(cells[index]) < index);
    if (!again || tried.has(name)) continue;
    tried.add(name);
    if (!(await anyCures(inquiry, addingOnce(source.code, language, name)))) continue;
    return {
      cause: "queued-twice",
      message: `Line ${again.line} queues ${at(again.cell)} more than once: mark a cell when it is added to ${name}, and not when it is taken.`,
      step: again.step,
      label: "Go to the second time",
    };
  }
  return undefined;
}

/** The experiment changes the boards, and not the code: each keeps only its first source. */
export async function oneSource({
  problem,
  runner,
  evidence,
}: Inquiry): Promise<Finding | undefined> {
  const { source, kinds } = problem;
  const { input } = evidence.run;
  const sources = placesOf(input, (cell) => cell === source);
  // All the sources may have been listed, in a list that is not the queue.
  const lists = evidence.waitingLists().map(([container]) => container);
  const queues = lists.filter(({ removals }) => removals > 0);
  const added = (queues.length > 0 ? queues : lists)
    .flatMap((container) => evidence.additionsTo(container))
    .filter(({ cell }) => input[cell.row]?.[cell.column] === source)
    .sort((a, b) => a.time - b.time);
  // The search itself may come upon other sources, from another place in the code.
  const siteOf = ({ line, step }: Addition) => `${line} ${evidence.index.calls[step].calledFrom}`;
  const queued = added.filter((one) => siteOf(one) === siteOf(added[0]));
  if (sources.length < 2 || new Set(queued.map(({ cell }) => at(cell))).size !== 1)
    return undefined;

  const withSource = sampleOf(problem).filter((board) => board.flat().includes(source!));
  const boards = [input, ...withSource].map((board) => {
    let seen = 0;
    return board.map((row) =>
      row.map((cell) => (cell === source && seen++ > 0 ? kinds[0].value : cell)),
    );
  });
  if (!(await areRight(problem, await attemptAll(runner, boards)))) return undefined;
  const { name } = kinds.find(({ value }) => value === source)!;
  return {
    cause: "one-source",
    message: `Only one ${name} is queued, by line ${queued[0].line}, and the board has ${sources.length}: on boards that have just one, the same code is right.`,
    step: queued[0].step,
    label: "Go to where it is queued",
  };
}
