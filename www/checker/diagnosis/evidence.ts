// A recorded run, with the questions that a diagnosis asks of it.
import type { Problem } from "../problems/problem.js";
import type { Recorded } from "../record.js";
import type { Container, EventIndex } from "../recording/event-index.js";
import { Op } from "../recording/format.js";
import { PlainValues } from "../recording/plain-values.js";
import type { Place } from "../recording/snapshot.js";
import { Timeline } from "../recording/timeline.js";
import type { Plain } from "../run.js";

/** Of a long run, only this many containers and changes to each are looked at. */
const MOST_CONTAINERS = 40;
const MOST_CHANGES = 600;

/** An event, with the step and the line that made it. */
export interface Moment {
  time: number;
  step: number;
  line: number;
}

/** A cell that is put into a queue, a stack or a list of cells. */
export interface Addition extends Moment {
  cell: Place;
}

export class Evidence {
  readonly timeline: Timeline;
  readonly index: EventIndex;
  readonly last: number;
  private readonly values: PlainValues;

  constructor(
    readonly problem: Problem,
    readonly run: Recorded,
  ) {
    this.timeline = new Timeline(run.recording, problem.signature.takes);
    this.index = this.timeline.index;
    this.last = this.timeline.length - 1;
    this.values = new PlainValues(this.index);
  }

  /** The container that holds the answer. */
  get answer(): Container | undefined {
    const isInPlace = this.problem.signature.gives === "in-place";
    return isInPlace
      ? this.timeline.grids.input
      : this.index.containerOf(this.index.calls[this.last].returned);
  }

  plainAt(container: Container, time: number): Plain[] {
    return container.itemsAt(time).map((item) => this.values.at(item, time));
  }

  /** What a line does after a call has returned is its own doing, and not that call's. */
  momentOf(time: number): Moment {
    const { index } = this;
    let step = index.stepOf(time);
    if (step < 0) return { time, step, line: 0 };
    let { depth } = index.calls[step];
    for (let at = index.times[step]; at < time; at++) {
      const [op] = index.eventAt(at);
      depth += Number(op === Op.call) - Number(op === Op.leave);
    }
    while (step > 0 && index.calls[step].depth > Math.max(depth, 1)) step--;
    return { time, step, line: index.lines[step] };
  }

  /** The container that a variable or a field of this name holds at a step. */
  named(name: string, step: number): Container | undefined {
    return [...this.timeline.containersAt(step)].find(([, one]) => one === name)?.[0];
  }

  /** The last store to a cell of a grid before `time`. It may be part of the making of its row. */
  lastStore(grid: Container, { row, column }: Place, time: number) {
    const { index } = this;
    const cells = index.containerOf(grid.itemsAt(time)[row]);
    const found = cells?.changes.findLast((at) => {
      const [op, , position] = index.eventAt(at);
      return at < time && op !== Op.remove && position === column;
    });
    if (found === undefined || found < index.times[0]) return undefined;
    const [op, , , operand] = index.eventAt(found);
    const value = this.values.at(index.recording.values[operand], time);
    return { ...this.momentOf(found), value, isMaking: op === Op.insert };
  }

  /** Whether a line makes rows that are written to later, so that it only gives starting values. */
  fillsRows(line: number): boolean {
    const rows = [...this.timeline.grids.rowIds].flatMap(
      (id) => this.index.containers.get(id) ?? [],
    );
    return rows.some(
      ({ writes, changes }) => writes > 0 && this.momentOf(changes[0]).line === line,
    );
  }

  /** The containers in which cells wait for their turn, by name. */
  waitingLists(): [Container, string][] {
    const { index, timeline } = this;
    const changing = [...index.containers.values()].filter(({ kind, changes, longest }) => {
      const isOrdered = kind !== "set" && kind !== "map" && kind !== "record";
      const isBuiltAtOnce = index.stepOf(changes[0]) === index.stepOf(changes.at(-1)!);
      return isOrdered && longest > 0 && !isBuiltAtOnce;
    });
    return changing.slice(0, MOST_CONTAINERS).flatMap((container): [Container, string][] => {
      const name = timeline.containersAt(index.stepOf(container.changes.at(-1)!)).get(container);
      return name && timeline.groups.holdsCells(container) ? [[container, name]] : [];
    });
  }

  additionsTo(container: Container): Addition[] {
    const { index, timeline } = this;
    // What it held before the first line ran, as a global array does, was never added.
    const changes = container.changes.filter((time) => time >= index.times[0]);
    return changes.slice(0, MOST_CHANGES).flatMap((time) => {
      const cell =
        index.eventAt(time)[0] === Op.insert && timeline.groups.cellAddedAt(container, time);
      return cell ? { ...this.momentOf(time), cell } : [];
    });
  }

  /** The first time that the newest item leaves while an older one is still waiting. */
  firstOvertaking(container: Container): Moment | undefined {
    const arrivals: number[] = [];
    for (const time of container.changes.slice(0, MOST_CHANGES)) {
      const [op, , position, removed] = this.index.eventAt(time);
      if (op === Op.insert) arrivals.splice(position, 0, time);
      if (op !== Op.remove) continue;
      const [left] = arrivals.splice(position, removed);
      if (removed === 1 && arrivals.length > 0 && left > Math.max(...arrivals))
        return this.momentOf(time);
    }
    return undefined;
  }
}
