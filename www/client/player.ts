import { recalls, replaces } from "../worker/commands.js";
import { Emitter } from "./emitter.js";
import type { RemoteBoard } from "./remote-board.js";

/** `rate` steps a second, of `step` generations each. */
export interface Speed {
  rate: number;
  step: bigint;
}

export interface Journey {
  from: bigint;
  to: bigint;
  slow?: boolean;
}

type Course = Pick<Player, "speed" | "loop" | "halt">;

export const FRAME_RATE = 60;

/** Frames come a little early or late; a step that is due within this long is taken now. */
const SLACK_MS = 4;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/**
 * Moves a board through time. The engine works only when asked, a slice at a time, so stopping is
 * simply not asking again.
 */
export class Player extends Emitter<{ change: void }> {
  speed: Speed = { rate: 10, step: 1n };
  /** On reaching this generation, playing starts again from the last edit. */
  loop: bigint | null = null;
  /** On reaching this generation, playing pauses. */
  halt: bigint | null = null;
  playing = false;
  /** The `goTo` that is under way. */
  journey: Journey | null = null;

  readonly #board: RemoteBoard;
  /** Stands for the current activity; one that finds another here ends. */
  #turn: object = {};

  constructor(board: RemoteBoard) {
    super();
    this.#board = board;
    board.on("command", (command) => {
      if (replaces(command) || recalls(command)) this.pause();
    });
  }

  #begin(playing: boolean, journey: Journey | null): object {
    this.playing = playing;
    this.journey = journey;
    this.#turn = {};
    this.emit("change");
    return this.#turn;
  }

  /** Playing, or on a journey that takes more than one slice. */
  get running(): boolean {
    return this.playing || this.journey?.slow === true;
  }

  /** Stops playing or travelling. */
  pause(): void {
    if (!this.playing && !this.journey) return;
    this.#begin(false, null);
    this.#board.snapshotSoon();
  }

  play(): void {
    if (this.playing) return;
    const turn = this.#begin(true, null);
    this.#during(turn, this.#play(turn)).catch(this.#board.report);
  }

  /** Plays at another speed than the chosen one, until a generation or a pause. */
  playTo(halt: bigint, speed: Speed): Promise<void> {
    const turn = this.#begin(true, null);
    return this.#during(turn, this.#play(turn, { speed, loop: null, halt }));
  }

  toggle(): void {
    if (this.running) this.pause();
    else this.play();
  }

  /** Goes to a generation, forwards or back. `joined` extends the last undo step. */
  goTo(to: bigint, joined = false): Promise<void> {
    const turn = this.#begin(false, { from: this.#board.status.generation, to });
    return this.#during(turn, this.#reach(to, turn, !joined));
  }

  /** Goes on from where the board is heading, so that quick steps add up. */
  step(generations: bigint): Promise<void> {
    const { generation, origin } = this.#board.status;
    const to = (this.journey?.to ?? generation) + generations;
    return this.goTo(to > origin ? to : origin);
  }

  /** Returns to the last edit. */
  reset(): Promise<void> {
    return this.goTo(0n);
  }

  async #during(turn: object, activity: Promise<void>): Promise<void> {
    try {
      await activity;
    } finally {
      if (this.#turn === turn) this.pause();
    }
  }

  async #reach(target: bigint, turn: object, begins: boolean): Promise<void> {
    await this.#board.advance(target, begins);
    while (this.#turn === turn && this.#board.status.generation < target) {
      if (this.journey) this.journey.slow = true;
      await this.#board.advance(target, false);
    }
  }

  async #play(turn: object, course: Course = this): Promise<void> {
    // Commands that are still on their way may move the generation.
    await this.#board.ask("status");
    let last = -Infinity;
    for (let begins = true; this.#turn === turn;) {
      const now = await nextFrame();
      const interval = 1000 / course.speed.rate;
      if (this.#turn !== turn || now + SLACK_MS < last + interval) continue;
      // Keep the beat, but do not catch up on time lost to slow steps or a hidden tab.
      last = now - last > 2 * interval ? now : last + interval;
      const next = this.#nextGeneration(course);
      await this.#reach(next, turn, begins);
      if (next === course.halt) return;
      begins = false;
    }
  }

  #nextGeneration({ speed, loop, halt }: Course): bigint {
    const { generation, origin } = this.#board.status;
    const next = generation + speed.step;
    if (halt !== null && generation < halt && halt <= next) return halt;
    if (loop === null || loop <= origin || next < loop) return next;
    return 0n;
  }
}
