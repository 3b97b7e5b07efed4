// The population over a run, as far as it is known.
import type { Snapshot } from "../../worker/commands.js";
import { RemoteBoard } from "../../client/remote-board.js";

const MOST_SAMPLES = 900;
/** A line joins two samples only if they are within this many parts of the run's length. */
const FINEST_GAP = 100n;

export interface Sample {
  generation: bigint;
  population: bigint;
}

export class PopulationLog {
  readonly origin: bigint;
  /** The greatest population that was seen. */
  peak = 0n;
  /** Every generation from the origin to before this one has been seen. */
  unseen: bigint;
  /** One sample for each `#spacing` generations. It is odd, so that a short period still shows. */
  #samples = new Map<bigint, Sample>();
  #spacing = 1n;

  constructor(origin: bigint) {
    this.origin = origin;
    this.unseen = origin;
  }

  record({ generation, population }: Sample): void {
    if (generation === this.unseen) this.unseen++;
    if (population > this.peak) this.peak = population;
    this.#keep({ generation, population });
    while (this.#samples.size > MOST_SAMPLES) {
      const samples = this.#samples.values();
      this.#samples = new Map();
      this.#spacing *= 3n;
      for (const sample of samples) this.#keep(sample);
    }
  }

  #keep(sample: Sample): void {
    const place = (sample.generation - this.origin) / this.#spacing;
    if (!this.#samples.has(place)) this.#samples.set(place, sample);
  }

  /** The samples up to `furthest` in order, split wherever too much between two is unknown. */
  stretches(furthest: bigint): Sample[][] {
    const widestGap = (furthest - this.origin) / FINEST_GAP;
    const samples = [...this.#samples.values()].sort((a, b) => Number(a.generation - b.generation));
    const stretches: Sample[][] = [];
    for (const [index, sample] of samples.entries()) {
      const gap = index > 0 ? sample.generation - samples[index - 1].generation : null;
      const joins =
        gap !== null && (gap === 1n || gap <= widestGap || sample.generation < this.unseen);
      if (joins) stretches.at(-1)!.push(sample);
      else stretches.push([sample]);
    }
    return stretches;
  }
}

/** Runs a copy of the board from its last edit, and records each generation until `signal` aborts. */
export async function replayInto(
  log: PopulationLog,
  { text, origin }: Snapshot,
  furthest: bigint,
  signal: AbortSignal,
): Promise<void> {
  const copy = new RemoteBoard();
  try {
    await copy.ask("apply", { type: "open", text: origin ?? text });
    while (log.unseen <= furthest && !signal.aborted)
      log.record((await copy.ask("advance", log.unseen, false)).status as Sample);
  } finally {
    copy.free();
  }
}
