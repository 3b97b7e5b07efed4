import { RawIdentifier } from "../../crate/pkg/lifegate.js";
import type { Identity as RawIdentity, RawBoard } from "../../crate/pkg/lifegate.js";
import { nameOf } from "./names.js";
import type { Sliced } from "./slices.js";

export interface Identity {
  /** `settles` becomes one of the first three, or leaves only such things flying apart. */
  kind: "still life" | "oscillator" | "spaceship" | "settles" | "dies" | "grows" | "unknown";
  /** Generations until it dies, settles or grows steadily; for `unknown`, how many were tried. */
  after: number;
  /** Null if the pattern as a whole never repeats or grows steadily. */
  period: number | null;
  /** How far it moves in one period. */
  dx: number;
  dy: number;
  /** For what moves: such as "c/4 diagonal" and "south-east". */
  speed: string | null;
  direction: string | null;
  /** For a spaceship on a board with joined edges: generations until it is back where it was. */
  lap: number | null;
  /** This and the keys below it are null but for a still life, oscillator or spaceship. */
  apgcode: string | null;
  name: string | null;
  /** The mean number of cells that change in a generation. */
  heat: number | null;
  /** The share of the cells that are ever live which also change. Null for a spaceship. */
  volatility: number | null;
  /** Generations until it first comes back, perhaps turned or mirrored. */
  mod: number | null;
  leastPopulation: number | null;
  greatestPopulation: number | null;
  /** What it is, as a sentence. */
  description: string;
}

export interface StudyOptions {
  /** The most generations to run: 100,000 by default. */
  limit?: number;
  signal?: AbortSignal;
}

export const STUDY_LIMIT = 100_000;
export const MOST_STUDY_LIMIT = 2 ** 24;

const NOTHING_KNOWN = {
  ...{ period: null, dx: 0, dy: 0, speed: null, direction: null, lap: null },
  ...{ apgcode: null, name: null, heat: null, volatility: null, mod: null },
  ...{ leastPopulation: null, greatestPopulation: null },
};

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const generations = (count: number): string =>
  `${count.toLocaleString("en")} generation${count === 1 ? "" : "s"}`;

function speedOf(dx: number, dy: number, period: number, hexagonal: boolean): string {
  // The steps along two axes that make up the shift. Hexagons have a third axis to choose from.
  const steps = hexagonal ? [dx, dy, dx - dy] : [dx, dy];
  const [short, long] = steps.map(Math.abs).sort((a, b) => a - b);
  if (short !== 0 && short !== long) return `(${long},${short})c/${period} oblique`;
  const [cells, generations] = [long, period].map((part) => part / gcd(long, period));
  const fraction = `${cells > 1 ? cells : ""}c${generations > 1 ? `/${generations}` : ""}`;
  return `${fraction} ${short === 0 ? "orthogonal" : "diagonal"}`;
}

function directionOf(dx: number, dy: number): string {
  const parts = [
    ["north", "", "south"][Math.sign(dy) + 1],
    ["west", "", "east"][Math.sign(dx) + 1],
  ];
  return parts.filter(Boolean).join("-");
}

function describeRepeat(repeat: RawIdentity & { fate: "repeats" }, hexagonal: boolean): Identity {
  const { after, period, shift, lap = null, statistics } = repeat;
  const { x: dx, y: dy } = shift;
  const moves = dx !== 0 || dy !== 0;
  const speed = moves ? speedOf(dx, dy, period, hexagonal) : null;
  // Each row of hexagons is drawn half a cell to the left of the one above.
  const direction = moves ? directionOf(hexagonal ? dx - dy / 2 : dx, dy) : null;
  const round = lap === null ? "" : `, which comes round in ${generations(lap)}`;
  const kind = moves ? "spaceship" : period === 1 ? "still life" : "oscillator";
  const what = {
    spaceship: `a spaceship of period ${period}, moving ${direction} at ${speed}${round}`,
    oscillator: `an oscillator of period ${period}`,
    "still life": "a still life",
  }[kind];
  const motion = { ...NOTHING_KNOWN, after, period, dx, dy, speed, direction, lap };
  if (!statistics) {
    const description = `Settles after ${generations(after)} into ${what}.`;
    return { ...motion, kind: "settles", description };
  }
  const {
    apgcode = null,
    heat,
    volatility = null,
    leastPopulation,
    greatestPopulation,
  } = statistics;
  return {
    ...motion,
    kind,
    apgcode,
    name: hexagonal ? null : nameOf(apgcode),
    heat,
    volatility,
    mod: statistics.modulus ?? null,
    leastPopulation,
    greatestPopulation,
    description: `A${what.slice(1)}.`,
  };
}

function describe(identity: RawIdentity, hexagonal: boolean): Identity {
  const { after } = identity;
  const wait = generations(after);
  const say = (kind: Identity["kind"], description: string): Identity => ({
    ...NOTHING_KNOWN,
    kind,
    after,
    description,
  });
  switch (identity.fate) {
    case "repeats":
      return describeRepeat(identity, hexagonal);
    case "dies":
      return say("dies", after === 0 ? "There are no live cells." : `Dies out after ${wait}.`);
    case "scatters":
      return after === 0
        ? say("settles", "Has settled already, with spaceships flying away.")
        : say("settles", `Settles after ${wait}, with spaceships flying away.`);
    case "grows": {
      const { period } = identity;
      const sentence = `Grows for ever, by the same number of cells every ${generations(period)}.`;
      return { ...say("grows", sentence), period };
    }
    case "tooLarge":
      return say("unknown", "Too large to identify: the limit is 2^24 live cells.");
    case "meets":
      return say(
        "unknown",
        `Quiet for now, but two of its parts meet in about ${generations(identity.meeting)}.`,
      );
    case "unknown":
      return after === 0
        ? say("unknown", "Too large to identify in the time allowed.")
        : say("unknown", `Has not settled after ${wait}.`);
  }
}

/** @internal An identification under way. */
export class Identification implements Sliced<Identity> {
  readonly #raw: RawIdentifier;
  readonly #hexagonal: boolean;

  constructor(board: RawBoard, limit = STUDY_LIMIT) {
    this.#raw = new RawIdentifier(board, limit);
    this.#hexagonal = board.is_hexagonal();
  }

  resume(budget: number): Identity | null {
    const identity = this.#raw.resume(budget);
    return identity ? describe(identity, this.#hexagonal) : null;
  }

  /** The `x, y` pairs of an identified oscillator's changing cells, and of its constant ones. */
  parts(): { rotor: Float64Array; stator: Float64Array } {
    return { rotor: this.#raw.cells(false), stator: this.#raw.cells(true) };
  }

  free(): void {
    this.#raw.free();
  }
}
