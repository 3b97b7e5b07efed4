import type { Stage } from "../view/stage.js";
import { Emitter } from "../client/emitter.js";

/** Unless a speed is given, a wave crosses a large board in about this long. */
const CROSSING_SECONDS = 4;
const LEAST_SPEED = 4;

/** The wavefront on a board of rooms: how far from the gates the search is shown to have come. */
export class Wave extends Emitter<{ change: void }> {
  spreading = false;
  /** Distance a second. */
  speed: number | undefined;

  readonly #stage: Stage;
  /** Stands for the current spreading; one that finds another here ends. */
  #turn: object = {};
  #farthest = 0;

  constructor(stage: Stage) {
    super();
    this.#stage = stage;
    stage.on("frame", (frame) => {
      const farthest = Math.ceil(frame.farthest);
      if (farthest === this.#farthest) return;
      this.#farthest = farthest;
      this.emit("change");
    });
  }

  /** The largest distance in the last frame, so 0 until one with a field has been drawn. */
  get farthest(): number {
    return this.#farthest;
  }

  get reach(): number {
    return Math.min(this.#stage.wavefront, this.#farthest);
  }

  /** At its end the wave is left open, so that it covers whatever the reader draws next. */
  moveTo(distance: number): void {
    this.hold();
    this.#show(distance);
  }

  hold(): void {
    this.#turn = {};
    this.spreading = false;
    this.emit("change");
  }

  /** Spreads to the end, from the gates if it is there already. It waits while off screen. */
  async spread(): Promise<void> {
    const turn = (this.#turn = {});
    const stage = this.#stage;
    let distance = stage.wavefront >= this.#farthest ? 0 : stage.wavefront;
    this.spreading = true;
    for (let last = performance.now(); this.#turn === turn;) {
      this.#show(Math.floor(distance));
      await nextFrame(stage);
      if (this.#turn !== turn) return;
      if (distance >= this.#farthest) return this.moveTo(Infinity);
      const speed = this.speed ?? Math.max(LEAST_SPEED, this.#farthest / CROSSING_SECONDS);
      const now = performance.now();
      distance += (speed * Math.min(now - last, 100)) / 1000;
      last = now;
    }
  }

  #show(distance: number): void {
    const ended = this.#farthest > 0 && distance >= this.#farthest;
    this.#stage.update({ wavefront: ended ? Infinity : distance });
    this.emit("change");
  }
}

function nextFrame(stage: Stage): Promise<void> {
  const once = new AbortController();
  return new Promise<void>((resolve) => stage.on("frame", () => resolve(), once.signal)).then(() =>
    once.abort(),
  );
}
