// One step of a recording, as a replay shows it. `Timeline.at` makes these.
import type { Plain } from "../run.js";
import type { Kind } from "./format.js";

export interface Place {
  row: number;
  column: number;
}

/** A value as a person thinks of it. */
export type Shown =
  | { kind: "scalar"; text: string; changed: boolean }
  | {
      /** A `map`'s items are tuples of key and value, and a `record`'s of field and value. */
      kind: Kind | "tuple";
      /** Such as `deque`. Empty for a tuple. */
      type: string;
      /** The first items of `length`, front first. */
      items: Shown[];
      length: number;
      changed: boolean;
    };

export interface Variable {
  name: string;
  value: Shown;
  /** The step before this one changed it, or something in it. */
  changed: boolean;
  /** Its place in `Snapshot.grids`, if it is drawn as one. */
  grid?: number;
}

export interface Call {
  name: string;
  /** The line that it has reached. */
  line: number;
  variables: Variable[];
}

export interface Grid {
  /** The variable that holds it. */
  name: string;
  cells: Plain[][];
  /** Where `cells[0][0]` lies. It is (0, 0) but for a set of cells, and for a grid with a border. */
  origin: Place;
  /** The cells that this step's line reads and writes, and those that the step before changed. */
  reads: Place[];
  writes: Place[];
  changed: Place[];
}

/** Two variables that index a cell, such as `nr, nc`. It may lie off the board. */
export interface Cursor extends Place {
  label: string;
}

export interface GroupCell extends Place {
  /** The number that a map holds for it. */
  value?: number;
}

/** A queue, stack, heap, set, map or list whose items are cells. */
export interface CellGroup {
  name: string;
  kind: Kind;
  /** In the container's order. A cell that is in it twice is here twice. */
  cells: GroupCell[];
}

/**
 * The state as `line` is about to run. The last step is the state at the end, with the line that
 * ended the run. All places are the problem's rows and columns.
 */
export interface Snapshot {
  step: number;
  line: number;
  /** Outermost first. The variables of a call are worked out only when they are asked for. */
  calls: Call[];
  globals: Variable[];
  /** The first is the input. The rest are the other grids that a variable holds now. */
  grids: Grid[];
  cursors: Cursor[];
  groups: CellGroup[];
  /** The cell of each open call of a recursive function, outermost first. */
  path: Place[];
  /** On the last step, what the solution returned, if anything. */
  returned?: Shown;
  /** Reads and writes of all grids so far. */
  reads: number;
  writes: number;
}

/** What `Timeline.nextChange` follows: a cell of one of a step's grids, or a variable of a call. */
export type Target = ({ grid: number } & Place) | { call: number; variable: string };
