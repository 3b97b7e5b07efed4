import { RawCensus, type RawBoard } from "../../crate/pkg/lifegate.js";
import { STUDY_LIMIT } from "./identify.js";
import { nameOf } from "./names.js";
import type { Rect } from "./options.js";
import type { Sliced } from "./slices.js";

/** Where one object is: the rectangle holds it for one `period`, in which it moves by `dx, dy`. */
export interface Sighting extends Rect {
  period: number;
  dx: number;
  dy: number;
}

export interface CensusRow {
  /** Null for objects too large to spell, or that repeat only beside a wall or an edge. */
  apgcode: string | null;
  name: string | null;
  count: number;
}

export interface Census {
  /** The board's first generation that holds just these objects. */
  generation: number;
  /** The commonest first. */
  objects: CensusRow[];
  /** For each row of `objects`, where they are in that generation. Empty if they lie past 2⁵². */
  sightings: Sighting[][];
}

/** @internal A census under way. */
export class CensusTaking implements Sliced<Census> {
  readonly #raw: RawCensus;
  /** The names are those of shapes on squares. */
  readonly #hexagonal: boolean;

  constructor(board: RawBoard, limit = STUDY_LIMIT) {
    this.#raw = new RawCensus(board, limit);
    this.#hexagonal = board.is_hexagonal();
  }

  resume(budget: number): Census | null {
    const census = this.#raw.resume(budget);
    if (!census) return null;
    const { generation, kinds } = census;
    return {
      generation,
      objects: kinds.map(({ apgcode = null, count }) => ({
        apgcode,
        name: this.#hexagonal ? null : nameOf(apgcode),
        count,
      })),
      sightings: kinds.map(({ sightings }) =>
        sightings.map(({ area, period, shift }) => ({ ...area, period, dx: shift.x, dy: shift.y })),
      ),
    };
  }

  free(): void {
    this.#raw.free();
  }
}
