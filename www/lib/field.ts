import {
  type FieldData,
  field_downhill,
  field_flee,
  field_flow,
  field_nearest,
  field_next,
  field_path,
  field_regions,
} from "../../crate/pkg/lifegate.js";
import type { Board } from "./board.js";
import { choice, integer, real } from "./check.js";
import { failure, rangeError, typeError } from "./errors.js";
import { INF, hasCorners, type FillOptions } from "./fill.js";
import { TRAVEL_KEYS, costBytes, placesOf, rawTravel } from "./travel.js";
import type { Place, TravelOptions } from "./travel.js";
import { checkOptions } from "./check-options.js";

/** A cell that routes may end on. Its value is 0 by default; a lower one attracts from farther. */
export type Goal =
  readonly [x: number, y: number, value?: number] | { x: number; y: number; value?: number };

export interface FieldOptions extends TravelOptions {
  /** Where routes lead, in place of the board's gates. A blocked one needs `closest` to attract. */
  goals?: Iterable<Goal>;
}

export interface StepOptions {
  /** Rules out a cell to step to, such as one that another unit stands on. */
  avoid?: (x: number, y: number) => boolean;
}

const FIELD_KEYS = [...TRAVEL_KEYS, "goals"];
const STEP_KEYS = ["avoid"];

function goalTriples(goals: Iterable<Goal> | undefined): Float64Array | undefined {
  if (goals === undefined) return undefined;
  const refuse = (): never => {
    throw typeError("goals must be a list of [x, y], [x, y, value] or { x, y, value }.");
  };
  if (!(Symbol.iterator in Object(goals))) refuse();
  const triples: number[] = [];
  for (const goal of goals) {
    if (Object(goal) !== goal) refuse();
    const [x, y, value = 0] = Symbol.iterator in goal ? goal : [goal.x, goal.y, goal.value];
    triples.push(integer("A goal's x", x), integer("A goal's y", y));
    triples.push(real("A goal's value", value, 1 - INF, INF - 1));
  }
  return Float64Array.from(triples);
}

const TABLES = ["csv", "matrix"] as const;

/** Rows of values as text: `"csv"`, or `"matrix"`, a nested array to paste into code. */
export function formatDistances(
  values: Int32Array | Float64Array,
  width: number,
  format: (typeof TABLES)[number],
): string {
  choice("format", format, TABLES);
  integer("width", width, values.length > 0 ? 1 : 0);
  if (values.length % width > 0) {
    throw rangeError(`${values.length} values do not make whole rows of ${width}.`);
  }
  if (values.length > 2 ** 24) {
    throw rangeError("Too large: the limit is 2^24 cells listed one by one.", "limit");
  }
  const rows: string[] = [];
  for (let start = 0; start < values.length; start += width) {
    const row = values.subarray(start, start + width);
    rows.push(format === "csv" ? `${row.join(",")}\n` : `  [${row.join(", ")}]`);
  }
  return format === "csv" ? rows.join("") : `[\n${rows.join(",\n")}\n]\n`;
}

/** Fields can be mixed if they agree in all of this. */
function describeShape({ width, height, edges, moves, cutCorners }: FieldData): string {
  const corners = cutCorners && hasCorners(moves) ? " that cut corners" : "";
  return `${width}×${height} with ${edges} edges and ${moves} moves${corners}`;
}

function addShare(sum: Float64Array, values: Float64Array, share: number): void {
  for (let cell = 0; cell < sum.length; cell++) {
    const value = values[cell];
    // Unreached stays the worst that a cell can be, unless it does not count at all.
    if (value !== Infinity) sum[cell] += share * value;
    else if (share !== 0) sum[cell] += Infinity;
  }
}

/**
 * A distance field that later changes to its board leave as it is. Make one with `board.field()`.
 * It holds no engine memory, so there is nothing to free.
 */
export class Field {
  readonly width: number;
  readonly height: number;
  /** In row order: `NaN` where blocked, `Infinity` where unreached. */
  readonly values: Float64Array;
  readonly #data: FieldData;

  /** @internal */
  constructor(data: FieldData) {
    this.#data = data;
    this.width = data.width;
    this.height = data.height;
    this.values = data.values;
  }

  /** @internal */
  static of(board: Board, options: FieldOptions): Field {
    const travel = rawTravel(board.raw, options);
    checkOptions("field", options, FIELD_KEYS);
    const costs = options.costs === undefined ? undefined : costBytes(options.costs, board);
    const goals = goalTriples(options.goals);
    const { values, weights } = board.raw.field(travel, costs, goals);
    const { width, height } = board;
    const { moves, cutCorners } = travel.options as Required<FillOptions>;
    const edges = board.edges!;
    return new Field({ values, weights, width, height, edges, moves, cutCorners, mixed: false });
  }

  /**
   * The sum of several fields, each times its share; a negative share repels. Its `next` is the
   * lowest neighbour. A cell is blocked or unreached if it is so in any of them.
   */
  static mix(parts: Iterable<readonly [field: Field, share: number]>): Field {
    const listed = Symbol.iterator in Object(parts) ? [...parts] : [];
    if (listed.length === 0 || !listed.every((part) => part?.[0] instanceof Field)) {
      throw typeError("Field.mix takes a list of one or more [field, share].");
    }
    const first = listed[0][0].#whole();
    const values = new Float64Array(first.values.length);
    for (const [field, share] of listed) {
      const [wanted, shape] = [first, field.#whole()].map(describeShape);
      if (shape !== wanted) {
        throw rangeError(`Cannot mix a field of ${wanted} and one of ${shape}.`);
      }
      addShare(values, field.values, real("A field's share", share, -INF, INF));
    }
    return new Field({ ...first, values, mixed: true });
  }

  /** The value of one cell. */
  get(x: number, y: number): number {
    this.#at(x, y);
    return this.values[y * this.width + x] ?? NaN;
  }

  /**
   * The cell to step to; `null` where the route ends, or if there is none. With `avoid` it is the
   * best step downhill that is not ruled out, and `null` means wait.
   */
  next(x: number, y: number, options?: StepOptions): Place | null {
    const best = this.#place(field_next(this.#at(x, y), x, y));
    checkOptions("next", options, STEP_KEYS);
    const avoid = options?.avoid;
    if (avoid === undefined) return best;
    if (typeof avoid !== "function") throw typeError("avoid must be a function of x and y.");
    if (!best || !avoid(best[0], best[1])) return best;
    for (const cell of field_downhill(this.#whole(), x, y).subarray(1)) {
      const detour = this.#place(cell)!;
      if (!avoid(detour[0], detour[1])) return detour;
    }
    return null;
  }

  /** The cells from this one to its goal, both included; `null` if it is unreached. */
  path(x: number, y: number): Place[] | null {
    const path = field_path(this.#at(x, y), x, y);
    return path ? placesOf(path) : null;
  }

  /** The cell that this one's route ends on; `null` if it is unreached. */
  nearest(x: number, y: number): Place | null {
    return this.#place(field_nearest(this.#at(x, y), x, y));
  }

  /** The reached cell of highest value, the first in row order among equals; or `null`. */
  farthest(): Place | null {
    let found: number | undefined;
    let most = -Infinity;
    this.values.forEach((value, cell) => {
      if (value > most && value < Infinity) {
        found = cell;
        most = value;
      }
    });
    return this.#place(found);
  }

  /** Every cell's step in row order, as pairs `dx, dy`: zeros where `next` gives `null`. */
  flow(): Int8Array {
    return field_flow(this.#whole());
  }

  /** For every cell in row order, `y * width + x` of its `nearest` goal, or -1. */
  regions(): Int32Array {
    return field_regions(this.#whole());
  }

  /**
   * The field that leads away from this one's goals, within the cells that it reaches. The further
   * `strength` is above 1, the more its routes dare to pass the danger for a distant refuge.
   */
  flee(strength = 1.2): Field {
    const numbers = field_flee(this.#whole(), real("strength", strength, 0, INF));
    return new Field({ ...this.#data, ...numbers, mixed: false });
  }

  /** The values as text: `"csv"`, or `"matrix"`, a nested array to paste into code. */
  save(format: (typeof TABLES)[number]): string {
    return formatDistances(this.#whole().values, this.width, format);
  }

  #place(cell: number | undefined): Place | null {
    return cell === undefined ? null : [cell % this.width, Math.floor(cell / this.width)];
  }

  #whole(): FieldData {
    if (this.#data.values.length === this.width * this.height) return this.#data;
    throw failure(
      "invalid",
      "This field's values were transferred away; transfer a copy of them instead.",
    );
  }

  #at(x: number, y: number): FieldData {
    integer("x", x, 0, this.width - 1);
    integer("y", y, 0, this.height - 1);
    return this.#whole();
  }
}
