import type { BoardView } from "./board-view.js";

/** Unless a speed is given, a wave crosses a large board in about this long. */
const CROSSING_SECONDS = 4;
const LEAST_SPEED = 4;
/** Time lost to a slower frame is not made up. */
const LONGEST_FRAME_MS = 100;

/** How far from the gates the search is shown to have come. */
export class Wavefront {
  /** Only rooms this near to a gate are shown as reached. */
  distance = Infinity;
  /** Distance a second. */
  speed: number | undefined;

  readonly #view: BoardView;
  /** Stands for the current spreading; one that finds another here ends. */
  #turn: object | null = null;

  constructor(view: BoardView) {
    this.#view = view;
  }

  get spreading(): boolean {
    return this.#turn !== null;
  }

  /** The distance, if there is a field and the wave is not yet across it. */
  get partWay(): number | undefined {
    return this.#view.board.status.fill && this.distance < Infinity ? this.distance : undefined;
  }

  /** The largest distance in the last frame, so 0 until one with a field has been drawn. */
  get farthest(): number {
    return Math.ceil(this.#view.frame?.farthest ?? 0);
  }

  get reach(): number {
    return Math.min(this.distance, this.farthest);
  }

  moveTo(distance: number): void {
    if (distance === this.distance && !this.spreading) return;
    this.#turn = null;
    this.#show(distance);
  }

  /** For a slider. At its end the wave is left open, so that it covers whatever is drawn next. */
  slideTo(distance: number): void {
    this.moveTo(this.farthest > 0 && distance >= this.farthest ? Infinity : distance);
  }

  hold(): void {
    this.moveTo(this.distance);
  }

  /** Spreads to the end, from the gates if it is there already. */
  spread(): Promise<void> {
    if (this.distance >= this.farthest) this.distance = 0;
    return this.spreadTo(Infinity);
  }

  /** It waits while off screen, and jumps to a goal that is behind it. */
  async spreadTo(goal: number): Promise<void> {
    if (goal <= this.distance) return this.moveTo(goal);
    const turn = (this.#turn = {});
    let { distance } = this;
    for (let last = performance.now(); ;) {
      this.#show(Math.max(this.distance, Math.floor(distance)));
      await nextFrame(this.#view);
      if (this.#turn !== turn) return;
      if (distance >= Math.min(goal, this.farthest)) return this.moveTo(goal);
      const speed = this.speed ?? Math.max(LEAST_SPEED, this.farthest / CROSSING_SECONDS);
      const now = performance.now();
      distance = Math.min(goal, distance + (speed * Math.min(now - last, LONGEST_FRAME_MS)) / 1000);
      last = now;
    }
  }

  #show(distance: number): void {
    this.distance = distance;
    this.#view.changed();
  }
}

async function nextFrame(view: BoardView): Promise<void> {
  const once = new AbortController();
  await new Promise((resolve) => view.on("frame", resolve, once.signal));
  once.abort();
}
