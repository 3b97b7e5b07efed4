// The runs of a replay under one clock.
import type { Snapshot } from "../recording/snapshot.js";
import type { Replay } from "../recording/stored.js";
import { Timeline } from "../recording/timeline.js";
import {
  type Group,
  isOrdered,
  MOST_GROUPS,
  type Diagram,
  diagramsOf,
  SET_KINDS,
} from "./diagram.js";

/** This many steps are looked at beforehand, to learn what the run will need room for. */
const SAMPLES = 16;
const MOST_GRIDS = 4;

/** One run at one step. */
export interface RunState {
  run: PlayedRun;
  snapshot: Snapshot;
  groups: Group[];
  /** The input first. A grid that does not exist at this step has its place kept by a blank one. */
  diagrams: Diagram[];
  isOver: boolean;
}

export class PlayedRun {
  readonly name: string;
  readonly language: string;
  readonly result?: string;
  readonly lines: string[];
  readonly timeline: Timeline;
  readonly last: number;
  /** Reads and writes in the whole run. */
  readonly work: number;
  /** The containers of cells and the other grids that it uses. Each keeps its colour and place. */
  readonly groupNames: string[] = [];
  private readonly blanks = new Map<string, Diagram>();

  constructor(
    private readonly replay: Replay,
    { name, language, code, recording, result }: Replay["runs"][number],
  ) {
    this.name = name;
    this.language = language;
    this.result = result;
    this.lines = code.trimEnd().split("\n");
    this.timeline = new Timeline(recording, replay.takes);
    this.last = Math.max(0, this.timeline.length - 1);
    this.work = this.timeline.workAt(this.last);
    for (let sample = 0; sample <= SAMPLES; sample++) {
      this.stateAt(Math.round((sample * this.last) / SAMPLES));
    }
  }

  stateAt(step: number): RunState {
    const snapshot = this.timeline.at(step);
    const groups = this.withSlots(snapshot);
    const { takes, kinds } = this.replay;
    const [input, ...others] = diagramsOf(snapshot, takes === "cells" ? SET_KINDS : kinds, groups);
    for (const { name, cells, origin } of others) {
      if (this.blanks.has(name) || this.blanks.size + 1 >= MOST_GRIDS) continue;
      const blank = cells.map((row) => Array(row.length));
      this.blanks.set(name, { name, cells: blank, origin, kinds: [] });
    }
    const kept = [...this.blanks.values()].map(
      (blank) => others.find(({ name }) => name === blank.name) ?? blank,
    );
    const diagrams = input ? [input, ...kept] : [];
    return { run: this, snapshot, groups, diagrams, isOver: step === this.last };
  }

  private withSlots({ groups }: Snapshot): Group[] {
    const names = this.groupNames;
    const orderedFirst = groups.toSorted((a, b) => Number(isOrdered(b)) - Number(isOrdered(a)));
    return orderedFirst.flatMap((group) => {
      if (!names.includes(group.name) && names.length < MOST_GROUPS) names.push(group.name);
      const slot = names.indexOf(group.name);
      return slot < 0 ? [] : { ...group, slot };
    });
  }
}

/**
 * One run is stepped by line. Two are stepped by work, one read or write at a time, since a line
 * means more in one language than in another.
 */
export class Clock {
  readonly runs: PlayedRun[];
  readonly last: number;
  private readonly byWork: boolean;

  constructor(readonly replay: Replay) {
    this.runs = replay.runs.map((run) => new PlayedRun(replay, run));
    this.byWork = this.runs.length > 1 && this.runs.every(({ work }) => work > 0);
    this.last = Math.max(...this.runs.map((run) => (this.byWork ? run.work : run.last)));
  }

  statesAt(position: number): RunState[] {
    return this.runs.map((run) => run.stateAt(this.stepOf(run, position)));
  }

  private stepOf({ timeline, work, last }: PlayedRun, position: number): number {
    if (!this.byWork || position === 0) return Math.min(position, last);
    return position >= work ? last : timeline.stepAtWork(position);
  }
}
